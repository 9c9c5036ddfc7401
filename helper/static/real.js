// REAL Magic: a card that is played with anything from the pad is a creature, whatever the card list says.
"use strict";

const addForm = document.getElementById("add");

document.addEventListener(
  "submit",
  ({ target }) => {
    if (target !== addForm || !document.getElementById("by-hand")) return;
    addForm.elements.type.value = draftsOf(addForm).some((field) => field.closest("#by-hand")) ? "creature" : "cast";
  },
  true,
);

// Most refusals of a creature ask for its size.
document.addEventListener("refused", ({ detail }) => {
  if (["cast", "creature"].includes(detail.get("type")) && !detail.has("card_id")) steadily(() => showPane("pad"));
});
