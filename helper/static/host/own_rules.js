// "Your own rules": keep the rules page and each field's notes up with the form.
import { askJson } from "../page/ask.js";
import { all, byId, fieldsOf, on, one } from "../page/dom.js";
import { tell } from "../page/page.js";

const rulesForm = byId("rules-form");
const PAUSE_MS = 250;
let pause, checking;
let placeInForm = 0;
let unsaved = rulesForm?.hasAttribute("data-unsaved");

// Marks the points that the last choice changed, and brings the first into view where the page scrolls by itself.
function showRules(html) {
  const text = byId("rules-text");
  const before = new Set(all("li", text).map((point) => point.textContent));
  text.innerHTML = html;
  const changed = all("li", text).filter((point) => !before.has(point.textContent));
  for (const point of changed) {
    const mark = document.createElement("mark");
    mark.append(...point.childNodes);
    point.append(mark);
  }
  const page = byId("rules-page");
  if (changed.length) page.scrollTop = changed[0].offsetTop - page.clientHeight / 3;
}

function showNotes(kind, notes) {
  for (const place of all(`[data-${kind}]`)) {
    const words = notes[place.dataset[kind]] ?? "";
    if (place.textContent !== words) place.textContent = words; // Else a screen reader repeats it.
  }
}

async function check() {
  checking?.abort();
  checking = new AbortController();
  const { signal } = checking;
  try {
    const body = fieldsOf(rulesForm);
    const { page, mistakes, warnings } = await askJson(rulesForm.dataset.check, { method: "POST", body, signal });
    if (page) showRules(page);
    showNotes("mistake", mistakes);
    showNotes("warning", warnings);
    for (const field of all("[name][aria-describedby]", rulesForm)) field.ariaInvalid = field.name in mistakes ? "true" : null;
  } catch (error) {
    if (!signal.aborted) tell(error.message);
  }
}

on("input", "#rules-form", () => {
  unsaved = true;
  clearTimeout(pause);
  pause = setTimeout(check, PAUSE_MS);
});
on("submit", "#rules-form", () => {
  unsaved = false;
  clearTimeout(pause);
  checking?.abort();
});
// On a phone the rules page is below the form.
on("click", "#to-rules", () => {
  placeInForm = scrollY;
  const page = byId("rules-page");
  page.focus({ preventScroll: true });
  (page.querySelector("mark") ?? page.querySelector("h2"))?.scrollIntoView({ block: "center" });
});
on("click", "#back-to-form", () => {
  byId("to-rules").focus({ preventScroll: true });
  scrollTo(0, placeInForm);
});
on("change", "#kind-file", (input) => input.files.length && input.form.submit());
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
addEventListener("pageshow", () => {
  // Going back to the page, a browser fills in what was chosen.
  byId("kind-file")?.form.reset();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (rulesForm && arrival?.type === "back_forward") check();
});
one("#rules-form [aria-invalid=true]")?.focus();
