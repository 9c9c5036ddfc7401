// On every page, a control that has just appeared, moved or changed takes no tap.
import { all } from "./dom.js";
import { recall, remember } from "./storage.js";

const GUARD_MS = 400;
const CONTROLS = "button, a, summary, .held input";
const FINGER_PX = 48;
const guardedUntil = new WeakMap();
let calmAt = 0; // When no control is guarded any more.
let arrival; // A page that has just opened is guarded where the finger last was.
let lastTap = { button: null, time: -Infinity };

function arrive() {
  arrival = { ...recall("sessionStorage", "tap"), until: performance.now() + GUARD_MS };
  document.documentElement.classList.add("ready"); // Until now, base.css let no tap through.
}

function placeAndMeaning(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const { act, dialog, withdraws, tap } = control.dataset;
  return width ? [Math.round(x), Math.round(y), Math.round(width), Math.round(height), act, dialog, withdraws, tap, control.disabled].join() : "";
}

// Every change of the page goes through here.
export function withTapGuard(change) {
  const before = new Map(all(CONTROLS).map((control) => [control, placeAndMeaning(control)]));
  change();
  dispatchEvent(new Event("page-changed"));
  for (const control of all(CONTROLS)) {
    const now = placeAndMeaning(control);
    if (now && now !== before.get(control)) guardedUntil.set(control, (calmAt = performance.now() + GUARD_MS));
  }
}

function isGuarded({ target, screenX, screenY }) {
  const isUnderFinger = Math.hypot(screenX - arrival.screenX, screenY - arrival.screenY) < FINGER_PX;
  const until = target.matches?.("dialog") ? calmAt : (guardedUntil.get(target.closest?.(CONTROLS)) ?? 0);
  return performance.now() < Math.max(until, isUnderFinger ? arrival.until : 0);
}

// Life buttons are meant to be tapped quickly, and say so with data-repeats.
export function isDoubleTap(button, event) {
  const isSoon = event.timeStamp - lastTap.time < GUARD_MS;
  const isAgain = button === lastTap.button || event.detail > 1;
  if (isSoon && isAgain && !("repeats" in button.dataset)) return true;
  lastTap = { button, time: event.timeStamp };
  return false;
}

// A key press, and the click that a form makes of Enter, have no detail. No finger has slipped there.
addEventListener(
  "click",
  (event) => {
    if (!event.detail || !arrival) return;
    if (!isGuarded(event)) return remember("sessionStorage", "tap", { screenX: event.screenX, screenY: event.screenY });
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
addEventListener("DOMContentLoaded", arrive);
addEventListener("pageshow", (event) => event.persisted && arrive());
