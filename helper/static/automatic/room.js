// Shares a phone's room between the board and the hand, so that every card of the hand is in sight.
import { all, byId, one } from "../page/dom.js";

const pane = one("[data-pane=board]");
// In px. Room for a spell is counted in even while there is none, so that casting one rearranges nothing.
const [GAP, FOR_A_SPELL, MIN_CARD_WIDTH, MIN_CARD_HEIGHT, WORDY_CARD_HEIGHT] = [4, 84, 58, 46, 58];
const TILES_IN_A_ROW = [3, 4, 5];

function fitTiles(room) {
  const lanes = byId("lanes");
  const width = Math.min(...all(".tiles", lanes).map((list) => list.clientWidth), 420);
  for (const count of TILES_IN_A_ROW) {
    lanes.style.setProperty("--tile", `${Math.floor((width + GAP) / count - GAP - 0.5)}px`);
    const height = all(".lane", lanes).reduce((sum, lane) => sum + lane.offsetHeight + GAP, 0);
    if (height <= room || count === TILES_IN_A_ROW.at(-1)) return height;
  }
}

function fit() {
  if (!pane.offsetWidth || document.body.matches(".typing")) return;
  const [hand, room] = [byId("held"), pane.parentElement.clientHeight - FOR_A_SPELL];
  const cards = hand.children.length;
  const mostColumns = Math.floor((hand.clientWidth + GAP) / (MIN_CARD_WIDTH + GAP));
  const rowsOf = (columns) => Math.max(Math.ceil(cards / columns), 1);
  const hasWords = Boolean(one(".words", hand));
  const wanted = rowsOf(hasWords ? 4 : mostColumns) * (WORDY_CARD_HEIGHT + GAP);
  const left = room - fitTiles(room - wanted);
  let columns = hasWords ? Math.max(Math.floor(hand.clientWidth / 170), 2) : Math.min(mostColumns, 4);
  while (columns < mostColumns && rowsOf(columns) * ((hasWords && columns < 4 ? MIN_CARD_HEIGHT + 4 : WORDY_CARD_HEIGHT) + GAP) > left) columns += 1;
  hand.style.setProperty("--columns", String(columns));
  hand.style.setProperty("--rows", String(rowsOf(columns)));
  hand.dataset.narrow = String(hand.clientWidth / columns < 100);
}

addEventListener("page-changed", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();
