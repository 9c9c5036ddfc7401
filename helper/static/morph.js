// Makes a live region match new HTML while keeping what a player is doing in it: typing, focus, open parts.
"use strict";

function morph(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const putBack = [keepDrafts(region), keepFocus(region)];
  morphChildren(region, template.content);
  putBack.forEach((each) => each());
}

function morphChildren(parent, wanted) {
  // Not `.id`: on a form that would be its field of that name.
  const key = (node) => node.getAttribute?.("id") || "";
  const kept = new Set([...wanted.children].map(key));
  const byKey = new Map();
  for (const child of [...parent.children]) {
    if (key(child) && !kept.has(key(child))) child.remove();
    else if (key(child)) byKey.set(key(child), child);
  }
  let place = parent.firstChild;
  for (const fresh of [...wanted.childNodes]) {
    const old = key(fresh) ? byKey.get(key(fresh)) : place && !key(place) && place;
    if (!old || old.nodeName !== fresh.nodeName) {
      parent.insertBefore(fresh, place);
      continue;
    }
    // Moving an element would take its focus away, so the text in its way goes instead.
    while (place !== old && place.nodeType === Node.TEXT_NODE) {
      place = place.nextSibling;
      place.previousSibling.remove();
    }
    if (old === place) place = place.nextSibling;
    else parent.insertBefore(old, place);
    morphNode(old, fresh);
  }
  while (place) {
    const next = place.nextSibling;
    place.remove();
    place = next;
  }
}

function morphNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if (old.hasAttribute("data-own")) return;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}
