// Takes a finished game's ledger and ideas off the screen once a fair game is on, when they would be hints.
import { askJson } from "../page/ask.js";
import { byId } from "../page/dom.js";

const ASK_MS = 2000;
const closed = byId("ideas-closed");
let askTimer;

// It asks and does not listen, as a browser's few lasting connections belong to the tables.
async function closeIfUnfair() {
  clearTimeout(askTimer);
  if (document.hidden || !closed.hidden) return;
  const answer = await askJson(closed.dataset.table).catch((error) => error);
  if (answer.status === 404) return; // Each try at a table that is gone counts as a wrong code.
  if (answer.lookup_open === false) {
    byId("ideas")?.remove();
    closed.hidden = false;
  }
  clearTimeout(askTimer);
  askTimer = setTimeout(closeIfUnfair, ASK_MS);
}

document.addEventListener("visibilitychange", closeIfUnfair);
addEventListener("pageshow", closeIfUnfair);
