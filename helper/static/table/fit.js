// Sizes the tiles and texts of a table to their places.
import { all } from "../page/dom.js";

const [MIN_TILE, MIN_TEXT] = [60, 13]; // In px. Past these, a lane or a card scrolls in its place.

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

addEventListener("page-changed", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();
