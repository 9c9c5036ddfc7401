// Posts a player's actions: in order, and each exactly once, however often it has to be sent.
"use strict";

const DOUBLE_TAP_MS = 400;
const ANSWER_MS = 5000;
let queue = Promise.resolve();
let lastTap = { button: null, time: -Infinity };

function newId() {
  // crypto.randomUUID needs a secure context, which a LAN address is not.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}

// Resolves to whether the helper took the action.
function post(fields) {
  if (table.seat && !fields.has("player")) fields.set("player", table.seat);
  fields.set("id", newId());
  toast.textContent = "";
  return (queue = queue.then(() => deliver(fields)));
}

async function deliver(body) {
  for (;;) {
    const patience = new AbortController();
    const clock = setTimeout(() => patience.abort(), ANSWER_MS);
    try {
      const url = `/t/${table.code}/actions${table.seat ? "" : "?screen"}`;
      const response = await fetch(url, { method: "POST", body, signal: patience.signal });
      const answer = await response.json().catch(() => ({}));
      if (response.status !== 429) {
        if (!response.ok) {
          tell(answer.error || "The helper refused that.");
          document.dispatchEvent(new CustomEvent("refused", { detail: body }));
        }
        return response.ok;
      }
    } catch {
      setConnection("Offline. What you did is kept, and will be sent.");
    } finally {
      clearTimeout(clock);
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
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
  button.closest("dialog[data-closes]")?.close();
  if ((await post(fields)) && fields.get("type") === "lookup") revealCard();
});

on("submit", "form[data-action]", async (form, event) => {
  event.preventDefault();
  const isTyped = all("input:not([type=hidden], [type=radio], [type=checkbox])", form).some((each) => each.value !== each.defaultValue);
  // A form is emptied as it is sent, so typed text is never a double tap.
  if (isDoubleTap(form, event) && !isTyped) return;
  const fields = new URLSearchParams(new FormData(form));
  const button = event.submitter;
  if (button?.name) fields.set(button.name, button.value);
  if (button?.dataset.negates) fields.set(button.dataset.negates, -fields.get(button.dataset.negates));
  const restore = clear(form);
  if (!(await post(fields))) return restore();
  form.closest("dialog[data-closes]")?.close();
  if ("folds" in form.dataset) form.closest("details").open = false;
  if (fields.get("type") === "lookup") revealCard();
});

// Empties a form for the next action. Returns a function that puts it back, unless the player has gone on typing.
function clear(form) {
  const controls = all("input:not([type=hidden]), select", form);
  const read = () => controls.map((each) => [each.value, each.checked]);
  const write = (values, wanted) =>
    controls.forEach((each, at) => wanted(each) && ([each.value, each.checked] = values[at]));
  const before = read();
  form.reset();
  write(before, (each) => each.closest("[data-stays]"));
  applyChoices();
  const after = JSON.stringify(read());
  return () => {
    if (JSON.stringify(read()) === after) write(before, () => true);
    applyChoices();
  };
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
