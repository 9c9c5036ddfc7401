// Keeps the page steady: all fits its place, and a control that has just appeared, moved or changed takes no tap.
"use strict";

const GUARD_MS = 400;
const CONTROLS = "button, a, summary, .held input";
const [MIN_TILE, MIN_TEXT] = [60, 13]; // In px. Past these, a lane or a card scrolls in its place.
const guardedUntil = new WeakMap();
let calmAt = 0; // When no control is guarded any more.

function fitTiles(list) {
  const gap = parseFloat(getComputedStyle(list).columnGap);
  const [width, height] = [list.offsetWidth + gap - 1, list.offsetHeight + gap - 1];
  const holds = (size) => Math.floor(width / (size + gap)) * Math.floor(height / (size + gap));
  let size = Math.floor(9.5 * parseFloat(getComputedStyle(document.documentElement).fontSize));
  while (size > MIN_TILE && holds(size) < list.children.length) size -= 1;
  list.style.setProperty("--tile", `${size}px`);
}

function fitText(card) {
  card.style.removeProperty("font-size");
  for (let size = parseFloat(getComputedStyle(card).fontSize); size > MIN_TEXT && card.scrollHeight > card.clientHeight + 1; ) {
    card.style.setProperty("font-size", `${(size -= 1)}px`);
  }
}

// A report with no room for its rolls is told by its outcomes.
function fitStory(story) {
  story.classList.remove("brief");
  if (!story.querySelector(".detail")) return story.style.removeProperty("font-size");
  fitText(story);
  if (story.scrollHeight <= story.clientHeight + 1) return;
  story.classList.add("brief");
  fitText(story);
}

function fit() {
  all(".story").forEach(fitStory);
  all(".screen .tiles").forEach(fitTiles);
  all("main [data-fit]").forEach(fitText);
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
  fit();
  for (const control of all(CONTROLS)) {
    const now = placeAndMeaning(control);
    if (now && now !== before.get(control)) guardedUntil.set(control, (calmAt = performance.now() + GUARD_MS));
  }
}

// A key press, and the click that a form makes of Enter, have no detail. No finger has slipped there.
addEventListener(
  "click",
  (event) => {
    const control = event.target.closest?.(CONTROLS);
    const isBackdrop = event.target.matches?.("dialog");
    if (!event.detail || performance.now() >= (isBackdrop ? calmAt : (guardedUntil.get(control) ?? 0))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();
