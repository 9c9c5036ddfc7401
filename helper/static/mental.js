// Mental Magic: the pad of mana symbols, and filtering and sorting the ledger.
"use strict";

const physical = document.querySelector("#call [name=from]");
const filter = document.getElementById("ledger-filter");
const order = document.getElementById("ledger-order");

on("click", "#pad-toggle", (button) => {
  const pad = document.getElementById("pad");
  pad.hidden = !pad.hidden;
  button.setAttribute("aria-expanded", !pad.hidden);
});
on("click", "#pad [data-key]", ({ dataset: { key } }) => {
  physical.value = key ? physical.value + key : physical.value.slice(0, -1);
});

on("click", "#untick", (button) => all("[type=checkbox]", button.form).forEach((box) => (box.checked = false)));

const folded = (text) => text.toLowerCase().replace(/æ/g, "ae").normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
const symbolsOf = (text) => [...folded(text)].sort().join("");

function arrangeLedger() {
  const wanted = folded(filter.value);
  const matches = ({ name, player, symbols }) =>
    name.includes(wanted) || player === wanted || symbolsOf(symbols) === symbolsOf(wanted);
  const compare = ({ dataset: a }, { dataset: b }) =>
    order.value === "time" ? b.time - a.time : a[order.value] + a.name < b[order.value] + b.name ? -1 : 1;
  for (const list of all(".ledger ol")) {
    const rows = [...list.children].sort(compare);
    rows.forEach((row, at) => {
      row.hidden = !matches(row.dataset);
      if (list.children[at] !== row) list.insertBefore(row, list.children[at]);
    });
  }
}

filter.addEventListener("input", arrangeLedger);
order.addEventListener("change", arrangeLedger);
document.addEventListener("pushed", ({ detail }) => "ledger" in detail && arrangeLedger());
