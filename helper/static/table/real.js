// REAL Magic: a card that is played with anything from the pad is a creature, whatever the card list says.
import { byId } from "../page/dom.js";
import { withTapGuard } from "../page/tap_guard.js";
import { draftsOf } from "./forms.js";
import { showPane } from "./panes.js";

const addForm = byId("add");

document.addEventListener(
  "submit",
  ({ target }) => {
    if (target !== addForm || !byId("by-hand")) return;
    addForm.elements.type.value = draftsOf(addForm).some((field) => field.closest("#by-hand")) ? "creature" : "cast";
  },
  true,
);

// Most refusals of a creature ask for its size.
document.addEventListener("refused", ({ detail }) => {
  if (["cast", "creature"].includes(detail.get("type")) && !detail.has("card_id")) withTapGuard(() => showPane("pad"));
});
