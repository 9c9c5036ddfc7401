// The room between a screen's fixed parts: its panes, the prompts above them, and what a keyboard leaves of it.
import { all, byId, on, one } from "../page/dom.js";
import { recall, remember } from "../page/storage.js";
import { withTapGuard } from "../page/tap_guard.js";
import { table } from "./live.js";

const firstPane = one("[data-pane]:not([hidden])").dataset.pane;
const PUT_OFF = `kitgen-put-off-${table.code}-${table.seat ?? ""}`;
const putOff = new Map(recall("localStorage", PUT_OFF)); // By a prompt's id: "later", or "done" for news.
let paneBeforePad = firstPane;

const paneShown = () => one("[data-pane]:not([hidden])").dataset.pane;

export function showPane(name) {
  if (!one(`[data-pane=${name}]`)) return;
  if (name === "pad" && paneShown() !== "pad") paneBeforePad = paneShown();
  for (const pane of all("[data-pane]")) pane.hidden = pane.dataset.pane !== name;
  for (const tab of all("[data-shows]")) {
    if (tab.dataset.shows === name) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
}

const closePad = () => paneShown() === "pad" && withTapGuard(() => showPane(paneBeforePad));

on("click", "[data-shows]", ({ dataset: { shows } }) => {
  if (shows === "pad" && paneShown() === "pad") closePad();
  else withTapGuard(() => showPane(shows));
});
on("submit", ".line", closePad);
on("click", "[data-pane=pad] [data-act]", closePad);

function showPrompts() {
  const prompts = all("#prompt-list > *");
  for (const id of putOff.keys()) if (!prompts.some((prompt) => prompt.id === id)) putOff.delete(id);
  for (const prompt of prompts) prompt.toggleAttribute("data-put-off", putOff.has(prompt.id));
  remember("localStorage", PUT_OFF, [...putOff]);
  const waiting = [...putOff.values()].filter((how) => how === "later").length;
  Object.assign(byId("put-off"), { hidden: !waiting, textContent: `${waiting} to answer` });
}

on("click", "[data-closes-prompt]", (button) => {
  putOff.set(button.closest(".prompt").id, button.dataset.closesPrompt);
  withTapGuard(showPrompts);
});
on("click", "#put-off", () => {
  for (const [id, how] of putOff) if (how === "later") putOff.delete(id);
  withTapGuard(showPrompts);
});
document.addEventListener("drawn", showPrompts);
showPrompts();

// iOS lays its keyboard over the page, where others make the page smaller.
let fullHeight = { width: innerWidth, height: innerHeight };
window.visualViewport?.addEventListener("resize", () => {
  if (!table.seat || visualViewport.scale > 1) return;
  const { width, height } = visualViewport;
  if (width !== fullHeight.width || height > fullHeight.height) fullHeight = { width, height };
  withTapGuard(() => {
    document.body.style.setProperty("--height", `${height}px`);
    document.body.classList.toggle("typing", height < 0.8 * fullHeight.height);
    scrollTo(0, 0);
  });
});

// One device for all: the hand is covered as its turn ends, and Back must not bring it out again.
document.addEventListener("acted", ({ detail: event }) => {
  if (["end-turn", "next-turn"].includes(event.type)) byId("cover")?.submit();
});
addEventListener("pageshow", (event) => event.persisted && document.body.matches(".dealt") && location.reload());

// A card that was drawn lies last, where a long hand would hide it.
let cardsHeld = all(".held").length;
document.addEventListener("drawn", () => {
  const held = all(".held");
  if (held.length > cardsHeld && cardsHeld) held[0].parentElement.scrollLeft = held[0].parentElement.scrollWidth;
  cardsHeld = held.length;
});
