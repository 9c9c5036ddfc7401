// Keeps the page up to date with its table, through sleep, lost Wi-Fi and a restart of the helper.
"use strict";

const table = document.body.dataset;
const SILENCE_MS = 12000; // Over two heartbeats.
const RETRY_MS = 1000;
const GONE_RETRY_MS = 15000; // Each try at a table that is gone counts as a wrong code.
let source, timer;

function setConnection(message) {
  document.getElementById("connection").textContent = message;
}

function connectIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(connect, milliseconds);
}

function hangUp() {
  clearTimeout(timer);
  source?.close();
}

function connect() {
  hangUp();
  if (document.hidden) return; // A browser has only six connections for all of its tabs.
  source = new EventSource(`/api/tables/${table.code}/events`);
  source.onmessage = (event) => {
    heard();
    show(JSON.parse(event.data));
  };
  source.addEventListener("heartbeat", heard);
  source.addEventListener("pause", (event) => {
    hangUp();
    connectIn(JSON.parse(event.data).milliseconds);
  });
  source.onerror = lost;
  timer = setTimeout(lost, SILENCE_MS);
}

function heard() {
  setConnection("");
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE_MS);
}

async function lost() {
  const wasRefused = source.readyState === EventSource.CLOSED;
  hangUp();
  setConnection("Offline. Trying again…");
  connectIn(RETRY_MS);
  const answer = wasRefused && (await fetch(`/api/tables/${table.code}`).catch(() => null));
  if (![404, 507].includes(answer?.status)) return;
  const { error } = await answer.json().catch(() => ({}));
  hangUp();
  setConnection((answer.status === 507 && error) || "This table is gone: the host has deleted it.");
  connectIn(GONE_RETRY_MS);
}

function show({ version, regions }) {
  const hadResult = document.querySelector("#outcome .outcome.over");
  for (const [name, html] of Object.entries(regions)) {
    const region = document.getElementById(name);
    if (region) morph(region, html);
  }
  table.version = version;
  applyChoices();
  markSeat();
  if (!hadResult) document.querySelector("#outcome .outcome.over")?.scrollIntoView({ block: "center" });
  document.dispatchEvent(new CustomEvent("pushed", { detail: regions }));
}

// The HTML is the same for every seat, so each phone marks what is its own.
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
