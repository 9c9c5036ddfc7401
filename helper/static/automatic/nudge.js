// Tells a player who has looked away that it is their move.
import { byId } from "../page/dom.js";
import { recall, remember } from "../page/storage.js";

const LOOKED_AWAY_MS = 3000; // A chime after each quick pass would be a nuisance.
const QUIET = "kitgen-quiet";
const [title, nudges] = [document.title, byId("nudges")];
let [wasDue, dueAt] = [true, 0];
let audio;

function chime() {
  const [tone, loudness, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = 880;
  loudness.gain.setValueAtTime(0.15, now);
  loudness.gain.exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(loudness).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.4);
}

function follow() {
  const isDue = "due" in byId("own-move").dataset;
  document.title = isDue ? `Your move · ${title}` : title;
  if (isDue && !wasDue && nudges.checked) {
    navigator.vibrate?.(60);
    if (audio && Date.now() - dueAt > LOOKED_AWAY_MS) chime();
  }
  if (isDue || wasDue) dueAt = Date.now();
  wasDue = isDue;
}

nudges.checked = !recall("localStorage", QUIET);
nudges.addEventListener("change", () => remember("localStorage", QUIET, !nudges.checked));
// A browser plays no sound until its page has been tapped.
addEventListener("click", () => nudges.checked && (audio ??= new AudioContext()).resume(), true);
document.addEventListener("pushed", follow);
follow();
