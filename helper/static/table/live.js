// Keeps the page up to date with its table, through sleep, lost Wi-Fi and a restart of the helper.
import { askJson } from "../page/ask.js";
import { all, byId, one } from "../page/dom.js";
import { applyChoices } from "../page/page.js";
import { recall, remember } from "../page/storage.js";
import { withTapGuard } from "../page/tap_guard.js";
import { morph, patch } from "./morph.js";
import "./fit.js";

export const table = document.body.dataset;
const SILENCE_MS = 12000; // Over two heartbeats.
export const RETRY_MS = 1000;
const UNREADABLE_RETRY_MS = 15000;
let source, timer;
let paused = null; // Between two streams: the helper's mark for what this page shows.

export const gameShown = () => byId("game-number").textContent;
// The shared screen says so, as its browser may hold a seat too.
export const viewer = () => new URLSearchParams(table.seat ? { seat: table.seat } : { screen: "" });
export const isGone = () => !byId("gone").hidden;

export function newId() {
  // crypto.randomUUID needs a secure context, which a LAN address is not.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}

// The same in all of a browser's windows, so that the helper can leave them some connections for taps.
function browserId() {
  if (!recall("localStorage", "kitgen-browser")) remember("localStorage", "kitgen-browser", newId());
  return recall("localStorage", "kitgen-browser") ?? "no-storage";
}

// Each try at a table that is gone counts as a wrong code, so the page tries again only when it is woken.
export function setGone(gone) {
  byId("gone").hidden = !gone;
  // What did not count stays in sight.
  const [dropped, home] = [byId("dropped"), one(gone ? "#gone" : ".prompts")];
  if (dropped.parentElement !== home) home.prepend(dropped);
  if (!gone) return;
  hangUp();
  setConnection("");
  all("dialog[open]").forEach((dialog) => dialog.close());
}

export function setConnection(message) {
  byId("connection").textContent = message;
}

function connectIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(connect, milliseconds);
}

function hangUp() {
  clearTimeout(timer);
  source?.close();
  paused = null;
}

// A page with no stream of its own need not wait for its turn to see what it has just done.
export function catchUp() {
  if (paused) connect();
}

function connect() {
  const query = new URLSearchParams({ browser: browserId(), shown: paused ?? "" });
  hangUp();
  // A browser has only six connections for all of its tabs. One that must say when it is its move keeps its own.
  if (document.hidden && !byId("own-move")) return;
  source = new EventSource(`/api/tables/${table.code}/events?${query}&${viewer()}`);
  source.onmessage = (event) => {
    heard();
    show(JSON.parse(event.data));
  };
  source.addEventListener("heartbeat", heard);
  source.addEventListener("pause", (event) => {
    const { milliseconds, shown } = JSON.parse(event.data);
    hangUp();
    paused = shown;
    connectIn(milliseconds);
  });
  source.addEventListener("leave", () => {
    hangUp();
    location.reload();
  });
  source.onerror = lost;
  timer = setTimeout(lost, SILENCE_MS);
}

function heard() {
  setGone(false);
  setConnection("");
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE_MS);
}

async function lost() {
  const wasRefused = source.readyState === EventSource.CLOSED;
  hangUp();
  if (isGone() && wasRefused) return;
  setConnection("Offline. Trying again…");
  connectIn(RETRY_MS);
  const failure = wasRefused && (await askJson(`/api/tables/${table.code}`).catch((error) => error));
  if (failure.status === 404) return setGone(true);
  if (failure.status !== 507) return;
  hangUp();
  setConnection(failure.message);
  connectIn(UNREADABLE_RETRY_MS);
}

// "drawn" is for what belongs to the same change of the page, and "pushed" for what follows from it.
function show({ version, regions, patches }) {
  const detail = { ...regions, ...patches };
  withTapGuard(() => {
    for (const [name, changes] of Object.entries(detail)) {
      const region = byId(name);
      if (region) (name in regions ? morph : patch)(region, changes);
    }
    table.version = version;
    applyChoices();
    markSeat();
    document.dispatchEvent(new CustomEvent("drawn", { detail }));
  });
  document.dispatchEvent(new CustomEvent("pushed", { detail }));
}

// Most HTML is the same for every seat, so each phone marks what is its own.
function markSeat() {
  for (const each of all("[data-column]")) each.toggleAttribute("data-mine", each.dataset.column === table.seat);
}

function wake() {
  connect();
  // Only a secure context has a wake lock. Elsewhere, a phone that slept catches up at once.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", connect);
addEventListener("pagehide", hangUp);
addEventListener("pageshow", wake);
markSeat();
