// Posts a player's actions: in order, and each exactly once, however often it has to be sent.
// One that does not count is listed until the player has seen it. Both lists outlast a reload.
"use strict";

const ANSWER_MS = 5000;
const OUTBOX = `kitgen-outbox-${table.code}`;
const outbox = { unsent: [], dropped: [], ...recall("sessionStorage", OUTBOX) };
let queue = Promise.resolve();

// A browser may forbid storage. What is remembered then lasts as long as the page.
function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // As above.
  }
}

const saveOutbox = () => remember("sessionStorage", OUTBOX, outbox);

// `words` says what the action is, to a player.
// Resolves to the helper's answer, or to nothing where it refused.
function post(fields, words) {
  // An empty player stands for whoever is playing at this screen.
  const player = table.seat || (fields.has("player") && document.getElementById("who")?.value);
  if (player && !fields.get("player")) fields.set("player", player);
  fields.set("game", gameShown());
  fields.set("id", newId());
  toast.textContent = "";
  const action = { body: String(fields), words, waited: false };
  outbox.unsent.push(action);
  saveOutbox();
  return send(action);
}

function send(action) {
  return (queue = queue.then(async () => {
    const answer = await deliver(action);
    const isRefused = answer.status >= 300;
    if (isRefused) await report(action, answer);
    else {
      catchUp();
      document.dispatchEvent(new CustomEvent("acted", { detail: answer.event }));
    }
    outbox.unsent.shift();
    saveOutbox();
    return isRefused ? null : answer;
  }));
}

// Resolves to the status and the JSON of the answer, or to nothing where none came whole and in time.
async function answerTo(url, options) {
  const patience = new AbortController();
  const clock = setTimeout(() => patience.abort(), ANSWER_MS);
  try {
    const response = await fetch(url, { ...options, signal: patience.signal });
    return { ...(await response.json()), status: response.status };
  } catch {
    return null;
  } finally {
    clearTimeout(clock);
  }
}

// Tries until the helper answers.
async function deliver(action) {
  while (!isGone()) {
    const url = `/t/${table.code}/actions${table.seat ? "" : "?screen"}`;
    const answer = await answerTo(url, { method: "POST", body: new URLSearchParams(action.body) });
    if (answer?.status === 404) setGone(true);
    else if (answer && answer.status !== 429) return answer;
    else {
      if (!answer) setConnection("Offline. What you did is kept, and will be sent.");
      outbox.unsent.forEach((each) => (each.waited = true));
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  return { status: 404, error: "The table is gone." };
}

// A passing message will do only for a slip that the player has just made, and is still looking at.
async function report(action, { status, error = "The helper refused that." }) {
  const fields = new URLSearchParams(action.body);
  const game = status === 409 && (await answerTo(`/api/tables/${table.code}`))?.game;
  const wasOtherGame = game && String(game) !== fields.get("game");
  const mayBeMissed = action.waited || document.hidden || outbox.unsent.length > 1;
  if (wasOtherGame || mayBeMissed || isGone()) {
    outbox.dropped.push({ words: action.words, why: error });
    steadily(showDropped);
  } else tell(error);
  document.dispatchEvent(new CustomEvent("refused", { detail: fields }));
}

function showDropped() {
  const reasons = new Map();
  for (const { words, why } of outbox.dropped) {
    const times = reasons.get(why) ?? reasons.set(why, new Map()).get(why);
    times.set(words, (times.get(words) ?? 0) + 1);
  }
  const written = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const parts = [...reasons].flatMap(([why, times]) => {
    const list = document.createElement("ul");
    for (const [words, count] of times) list.append(written("li", count > 1 ? `${words} (${count} times)` : words));
    return [list, written("p", why)];
  });
  document.getElementById("dropped").hidden = !parts.length;
  document.getElementById("dropped-actions").replaceChildren(...parts);
}

on("click", "#dropped button", () => {
  outbox.dropped = [];
  saveOutbox();
  steadily(showDropped);
});

showDropped();
for (const action of outbox.unsent) send(Object.assign(action, { waited: true }));
