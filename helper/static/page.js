// What every page does: dialogs, messages, and fields that depend on a choice.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

const toast = document.getElementById("toast");
let toastTimer;

function tell(message) {
  // An open dialog covers everything outside itself.
  (document.querySelector("dialog[open]") || document.body).prepend(toast);
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 6000);
}

// Resolves to the response, or throws the helper's own sentence.
async function ask(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error("The helper does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw Object.assign(new Error(body.error || `The helper refused that (${response.status}).`), { status: response.status });
}

// data-when="field=one two" shows a fieldset only while its form's field has one of those values.
function applyChoices() {
  for (const part of all("[data-when]")) {
    const [field, values] = part.dataset.when.split("=");
    part.hidden = part.disabled = !values.split(" ").includes(part.form.elements[field].value);
  }
}

on("click", "[data-opens]", (button) => steadily(() => document.getElementById(button.dataset.opens).showModal()));
on("click", "dialog", (dialog, event) => event.target === dialog && dialog.close());
on("click", "[data-back]", (button) => (history.length > 1 ? history.back() : location.assign(button.dataset.back || "/")));
on("click", "[data-replaces]", (link, event) => {
  event.preventDefault();
  location.replace(link.href);
});
on("submit", "[data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());
document.addEventListener("change", () => steadily(applyChoices));
addEventListener("pageshow", applyChoices);
applyChoices();
