// Turns a tap or a form into an action.
"use strict";

const DOUBLE_TAP_MS = 400;
let lastTap = { button: null, time: -Infinity };

const labelOf = (element) => element?.getAttribute("aria-label");
const textOf = (element) => element?.textContent.trim().replace(/\s+/g, " ");

// An action in the words of the controls that made it, such as "Ann's life: Lose 5".
function inWords(control, said) {
  const places = ["dialog", "form"].map((tag) => labelOf(control.closest(tag))).filter(Boolean);
  if (!places.length) places.push(labelOf(control.closest("section")));
  return [...places, said].filter(Boolean).join(": ");
}

function draftInWords(field) {
  if (isTick(field)) return `${textOf(field.labels[0])} ${field.checked ? "ticked" : "not ticked"}`;
  const label = textOf(field.labels[0]?.firstChild);
  return [label, field.options ? textOf(field.selectedOptions[0]) : field.value].filter(Boolean).join(" ");
}

function formInWords(form, button) {
  const drafts = draftsOf(form).filter((field) => field.type !== "radio" || field.checked);
  const verb = labelOf(form) ? "" : textOf(button);
  return inWords(form, [verb, drafts.map(draftInWords).join(", ")].filter(Boolean).join(" "));
}

// Life buttons are meant to be tapped quickly, and say so with data-repeats.
function isDoubleTap(button, event) {
  const isSoon = event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  const isAgain = button === lastTap.button || event.detail > 1;
  if (isSoon && isAgain && !("repeats" in button.dataset)) return true;
  lastTap = { button, time: event.timeStamp };
  return false;
}

on("click", "[data-act]", async (button, event) => {
  if (isDoubleTap(button, event)) return;
  const fields = new URLSearchParams(button.dataset.act);
  const words = labelOf(button) || inWords(button, textOf(button));
  button.closest("dialog[data-closes]")?.close();
  if ((await post(fields, words)) && fields.get("type") === "lookup") revealCard();
});

on("submit", "form[data-action]", async (form, event) => {
  event.preventDefault();
  const isTyped = draftsOf(form).some((field) => !isTick(field));
  // A form is emptied as it is sent, so typed text is never a double tap.
  if (isDoubleTap(form, event) && !isTyped) return;
  if ("edits" in form.dataset && !draftsOf(form).length) return putAway(form);
  const fields = fieldsToSend(form);
  const button = event.submitter;
  if (button?.name) fields.set(button.name, button.value);
  if (button?.dataset.negates) fields.set(button.dataset.negates, -fields.get(button.dataset.negates));
  const words = formInWords(form, button);
  const restore = clear(form);
  const answer = await post(fields, words);
  if (!answer) return fields.get("game") === gameShown() && restore();
  form.dispatchEvent(new CustomEvent("answered", { detail: { event: answer.event, restore } }));
  // An answer may be long in coming, and the player may have begun on the next action.
  if (!draftsOf(form).length) putAway(form);
  if (fields.get("type") === "lookup") revealCard();
});

function putAway(form) {
  form.closest("dialog[data-closes]")?.close();
  if ("folds" in form.dataset) form.closest("details").open = false;
}

function revealCard() {
  const reveal = () => document.querySelector("#shown > *")?.scrollIntoView({ block: "nearest" });
  if (table.seat && !document.activeElement?.closest("#results")) setTimeout(reveal, 100);
}

on("click", "[data-more]", async (button) => {
  try {
    const html = await (await ask(button.dataset.more)).text();
    if (button.isConnected) button.outerHTML = html;
  } catch (error) {
    tell(error.message);
  }
});

on("submit", "form[data-search]", async (form, event) => {
  event.preventDefault();
  try {
    const response = await ask(`${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`);
    document.getElementById("results").innerHTML = await response.text();
  } catch (error) {
    tell(error.message);
  }
});
