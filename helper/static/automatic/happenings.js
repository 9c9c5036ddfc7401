// Shows what a push did where it happened: a life total counts, a tile that changed flashes, and one that left fades.
import { all, byId, one } from "../page/dom.js";

const [SHOWN_MS, COUNT_MS] = [1600, 500];
const layer = byId("happenings");
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");
let [lives, tiles] = [new Map(), new Map()];

function showAt(element, { x, y, width, height }, keyframes) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  layer.append(element);
  element.animate(keyframes, SHOWN_MS).onfinish = () => element.remove();
}

// The total itself is always true. What counts is a figure that lies over it.
function count(total, from, to) {
  const [figure, change] = [document.createElement("b"), document.createElement("i")];
  const [box, start] = [total.getBoundingClientRect(), performance.now()];
  Object.assign(change, { textContent: `${to > from ? "+" : "−"}${Math.abs(to - from)}`, className: to > from ? "good" : "bad" });
  figure.className = change.className;
  figure.style.fontSize = change.style.fontSize = getComputedStyle(total).fontSize;
  showAt(figure, box, { opacity: [1, 1, 1, 0] });
  showAt(change, box, { opacity: [1, 1, 1, 0], translate: ["0 60%", "0 130%"] });
  const tick = () => {
    const part = Math.min((performance.now() - start) / COUNT_MS, 1);
    figure.textContent = String(Math.round(from + (to - from) * part));
    if (part < 1) requestAnimationFrame(tick);
  };
  tick();
}

function fade(tile, { box, size }) {
  const ghost = Object.assign(document.createElement("div"), { className: tile.className, innerHTML: tile.innerHTML });
  Object.assign(one("button", ghost), { disabled: true });
  ghost.style.fontSize = size;
  showAt(ghost, box, { opacity: [1, 0.5, 0, 0], filter: ["none", "grayscale(1)"], scale: [1, 0.3] });
}

const lookOf = (tile) => all(".size, .badge", tile).map((part) => part.textContent).join();
const totals = () => all("[data-player] > b").filter((total) => total.offsetWidth);

function note() {
  lives = new Map(totals().map((total) => [total, Number(total.textContent)]));
  const shown = all("#lanes .tile").filter((tile) => tile.offsetWidth);
  tiles = new Map(shown.map((tile) => [tile, { box: tile.getBoundingClientRect(), size: getComputedStyle(tile).fontSize, look: lookOf(tile) }]));
}

function show() {
  if (isCalm.matches || document.hidden) return;
  for (const [total, life] of lives) if (Number(total.textContent) !== life) count(total, life, Number(total.textContent));
  for (const [tile, before] of tiles) {
    const isInPile = all("[data-like]").some((pile) => pile.dataset.like.includes(one("button", tile).dataset.card));
    if (!tile.isConnected && !isInPile) fade(tile, before);
    else if (lookOf(tile) !== before.look) tile.animate({ scale: [1, 1.15, 1], filter: ["none", "brightness(1.2) saturate(2)", "none"] }, COUNT_MS);
  }
}

document.addEventListener("pushed", () => {
  show();
  note();
});
for (const type of ["page-changed", "resize"]) addEventListener(type, () => requestAnimationFrame(note));
note();
