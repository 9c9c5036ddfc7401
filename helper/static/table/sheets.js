// The sheet that a tap on a card, a player or a name opens. It follows the table for as long as it is open.
import { askHtml } from "../page/ask.js";
import { all, byId, on } from "../page/dom.js";
import { tell, toast } from "../page/page.js";
import { withTapGuard } from "../page/tap_guard.js";
import { table, viewer } from "./live.js";
import { morph } from "./morph.js";

const sheet = byId("sheet");
let sheetShown = null;
let newestSheet = 0;

async function fetchSheet(address) {
  const turn = ++newestSheet;
  const html = await askHtml(`/t/${table.code}/sheets/${address}&${viewer()}`);
  return turn === newestSheet ? html : null;
}

export async function openSheet(address) {
  try {
    const html = await fetchSheet((sheetShown = address));
    if (html === null) return;
    withTapGuard(() => {
      all("dialog[open]").forEach((dialog) => dialog === sheet || dialog.close());
      document.body.prepend(toast);
      sheet.innerHTML = html;
      if (!sheet.open) sheet.showModal();
    });
  } catch (error) {
    tell(error.message);
  }
}

async function refreshSheet() {
  if (!sheet.open) return;
  try {
    const html = await fetchSheet(sheetShown);
    if (html === null || !sheet.open) return;
    withTapGuard(() => {
      toast.remove();
      morph(sheet, html);
      (sheet.open ? sheet : document.body).prepend(toast);
    });
  } catch (error) {
    // What it was about is gone.
    if (error.status) withTapGuard(() => sheet.close());
  }
}

on("click", "[data-sheet]:not([data-act])", (button) => openSheet(button.dataset.sheet));
sheet.addEventListener("close", () => {
  if (sheet.open) return;
  document.body.prepend(toast);
  sheet.replaceChildren();
});
document.addEventListener("pushed", refreshSheet);
