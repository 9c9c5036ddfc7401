// The sheet that a tap on a card, a player or a name opens. It follows the table for as long as it is open.
"use strict";

const sheet = document.getElementById("sheet");
let sheetShown = null;
let newestSheet = 0;

async function fetchSheet(address) {
  const turn = ++newestSheet;
  const html = await (await ask(`/t/${table.code}/sheets/${address}&${viewer()}`)).text();
  return turn === newestSheet ? html : null;
}

async function openSheet(address) {
  try {
    const html = await fetchSheet((sheetShown = address));
    if (html === null) return;
    steadily(() => {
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
    steadily(() => {
      toast.remove();
      morph(sheet, html);
      (sheet.open ? sheet : document.body).prepend(toast);
    });
  } catch (error) {
    // What it was about is gone.
    if (error.status) steadily(() => sheet.close());
  }
}

on("click", "[data-sheet]:not([data-act])", (button) => openSheet(button.dataset.sheet));
sheet.addEventListener("close", () => {
  if (sheet.open) return;
  document.body.prepend(toast);
  sheet.replaceChildren();
});
document.addEventListener("pushed", refreshSheet);
