// Shares a phone's room between the board and the hand, so that every card of the hand is in sight.
import { all, byId, one } from "../page/dom.js";

const pane = one("[data-pane=board]");
// In px. Room for a spell is counted in even while there is none, so that casting one rearranges little.
const [GAP, FOR_A_SPELL, MIN_CARD_WIDTH, CARD_HEIGHT, WIDE_CARD] = [4, 76, 58, 48, 170];

// A fight's story is cut short before the hand is.
const heightOf = (part) => (part.matches(".story") ? Math.min(part.scrollHeight, pane.clientHeight / 3) : part.scrollHeight);

// Returns the height of the lanes.
function setTiles(inARow) {
  const lanes = byId("lanes");
  const width = Math.min(...all(".tiles", lanes).map((list) => list.clientWidth), 420);
  lanes.style.setProperty("--tile", `${Math.floor((width + GAP) / inARow - GAP - 0.5)}px`);
  return all(".lane", lanes).reduce((sum, lane) => sum + lane.offsetHeight + GAP, 0);
}

function fit() {
  if (!pane.offsetWidth || document.body.matches(".typing")) return;
  const hand = byId("held");
  const between = all(".story, .glimpses, .by-hand, #spells, #revealed-cards, #options", pane).filter((part) => part.offsetWidth);
  const room = pane.clientHeight - Math.max(FOR_A_SPELL, between.reduce((sum, part) => sum + heightOf(part) + GAP, 0));
  const rowsOf = (columns) => Math.max(Math.ceil(hand.children.length / columns), 1);
  const most = Math.floor((hand.clientWidth + GAP) / (MIN_CARD_WIDTH + GAP));
  const fewest = one(".words", hand) ? Math.max(Math.floor(hand.clientWidth / WIDE_CARD), 2) : Math.min(most, 4);
  // From the roomiest down: how many tiles stand in a row, and how many cards.
  const plans = [[3, fewest], [4, fewest], [4, fewest + 1], [5, fewest + 1], [4, most - 1], [5, most - 1], [5, most]];
  let columns = most;
  for (const [tiles, cards] of plans) {
    columns = Math.min(Math.max(cards, fewest), most);
    if (setTiles(tiles) + rowsOf(columns) * (CARD_HEIGHT + GAP) <= room) break;
  }
  while (columns > fewest && rowsOf(columns - 1) === rowsOf(columns)) columns -= 1;
  hand.style.setProperty("--columns", String(columns));
  hand.style.setProperty("--rows", String(rowsOf(columns)));
  hand.dataset.narrow = String(hand.clientWidth / columns < 100);
}

addEventListener("page-changed", fit);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();
