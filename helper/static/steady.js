// On every page, a control that has just appeared, moved or changed takes no tap.
// This script is not deferred, as a page may be shown and tapped before the others run.
"use strict";

const GUARD_MS = 400;
const CONTROLS = "button, a, summary, .held input";
const FINGER_PX = 48;
const guardedUntil = new WeakMap();
let calmAt = 0; // When no control is guarded any more.
let arrival = { ...tapBefore(), until: Infinity }; // A page that has just opened is guarded where the finger last was.

// Storage may be full or switched off. The page works without it.
function tapBefore() {
  try {
    return JSON.parse(sessionStorage.getItem("tap"));
  } catch {
    return null;
  }
}

function keepTap({ screenX, screenY }) {
  try {
    sessionStorage.setItem("tap", JSON.stringify({ screenX, screenY }));
  } catch {}
}

function arrive() {
  arrival = { ...tapBefore(), until: performance.now() + GUARD_MS };
}

function placeAndMeaning(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const { act, sheet, withdraws } = control.dataset;
  return width ? [Math.round(x), Math.round(y), Math.round(width), Math.round(height), act, sheet, withdraws, control.disabled].join() : "";
}

// Every change of the page goes through here.
function steadily(change) {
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

// A key press, and the click that a form makes of Enter, have no detail. No finger has slipped there.
addEventListener(
  "click",
  (event) => {
    if (!event.detail) return;
    if (!isGuarded(event)) return keepTap(event);
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
addEventListener("DOMContentLoaded", arrive);
addEventListener("pageshow", (event) => event.persisted && arrive());
