// A field shows the table's present state, which is its default in the HTML, unless a player has changed it: a draft.
import { all, byId, fieldsOf, on } from "../page/dom.js";
import { applyChoices } from "../page/page.js";

const FIELDS = "input:not([type=hidden]), select, textarea";

// A form's own fields may stand elsewhere on the page.
const allFields = (root) => (root.elements ? [...root.elements].filter((each) => each.matches(FIELDS)) : all(FIELDS, root));
export const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const entered = (field) => (isTick(field) ? field.checked : field.value);

export function present(field) {
  if (!field.options) return isTick(field) ? field.defaultChecked : field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) || field.options[0])?.value ?? "";
}

export const isDraft = (field) => entered(field) !== present(field);

export function enter(field, value) {
  // Writing the same value again would move the caret.
  if (entered(field) !== value) field[isTick(field) ? "checked" : "value"] = value;
}

// Each field under a name that says what it is for, and so outlasts a change of its place or of its element.
function fieldsIn(root) {
  const fields = new Map();
  for (const field of allFields(root)) {
    const within = field.closest("[id]")?.getAttribute("id");
    const action = field.form?.querySelector("[type=hidden][name=type]")?.value;
    const item = isTick(field) || field.name.endsWith("[]") ? field.getAttribute("value") : "";
    let name = JSON.stringify([within, action, field.name, item]);
    while (fields.has(name)) name += "+";
    fields.set(name, field);
  }
  return fields;
}

// Returns a function that puts these drafts back, and the present state into every other field.
export function keepDrafts(root) {
  const drafts = new Map([...fieldsIn(root)].filter(([, field]) => isDraft(field)).map(([name, field]) => [name, entered(field)]));
  return () => {
    const fields = fieldsIn(root);
    for (const [name, field] of fields) if (!drafts.has(name)) enter(field, present(field));
    for (const [name, field] of fields) {
      if (!drafts.has(name)) continue;
      enter(field, drafts.get(name));
      if (field.selectedIndex === -1) enter(field, present(field)); // That choice is not offered any more.
    }
  };
}

// Returns a function that gives the focus and the caret back to the field that has them.
export function keepFocus(root) {
  const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (document.activeElement ?? {});
  const [name] = [...fieldsIn(root)].find(([, field]) => field === document.activeElement) ?? [];
  return () => {
    const field = name && fieldsIn(root).get(name);
    if (!field || field === document.activeElement) return;
    field.focus({ preventScroll: true });
    if (field.selectionStart != null) field.setSelectionRange(selectionStart, selectionEnd);
  };
}

export const draftsOf = (form) => allFields(form).filter((field) => isDraft(field) && !field.closest("[data-stays]"));

// What is inside data-stays is kept from one action to the next.
function dropDrafts(form) {
  for (const field of draftsOf(form)) enter(field, present(field));
  applyChoices();
}

// Empties a form for the next action. Returns a function that puts it back, unless the player has gone on typing.
export function clear(form) {
  const putBack = keepDrafts(form);
  dropDrafts(form);
  return () => {
    if (!draftsOf(form).length) putBack();
    applyChoices();
  };
}

// A form marked data-edits sends its hidden fields, and only those others that were changed. A list goes whole.
export function fieldsToSend(form) {
  const fields = fieldsOf(form);
  if (!("edits" in form.dataset)) return fields;
  const changed = new Set(draftsOf(form).map((field) => field.name));
  for (const { name } of allFields(form)) if (!changed.has(name)) fields.delete(name);
  return fields;
}

// What was typed and then left behind must not be sent with a later action.
const openAfresh = (part) => all("form[data-action]", part).forEach(dropDrafts);
on("click", "[data-opens]", (button) => openAfresh(byId(button.dataset.opens)));
on("click", "details:not([open]) > summary", (summary) => openAfresh(summary.parentElement));
