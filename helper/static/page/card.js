// A shown card: its picture appears once it is whole, and a tap opens that picture or the rulings.
import { askHtml } from "./ask.js";
import { all, byId, on } from "./dom.js";
import { withTapGuard } from "./tap_guard.js";

const RETRY_MS = [300, 1000, 2000, 4000, 8000, 12000];
const tries = new WeakMap();
const dialog = byId("about-card");
const body = dialog.querySelector(".dialog-body");

// The helper never keeps a request waiting for long, so a slow picture is asked for again.
const settle = (image) => {
  if (!image.matches?.(".picture img")) return;
  if (image.naturalWidth) return void (image.parentElement.disabled = false);
  const count = tries.get(image) ?? 0;
  tries.set(image, count + 1);
  if (count < RETRY_MS.length) setTimeout(() => image.isConnected && image.setAttribute("src", image.getAttribute("src")), RETRY_MS[count]);
};
for (const type of ["load", "error"]) document.addEventListener(type, (event) => settle(event.target), true);
all(".picture img").filter((image) => image.complete).forEach(settle);

const open = (title, content) => {
  dialog.querySelector("h2").textContent = title;
  body.replaceChildren(content);
  withTapGuard(() => dialog.showModal());
  body.scrollTop = 0;
};

on("click", ".picture", (button) => open(button.dataset.title, button.querySelector("img").cloneNode()));
on("click", "[data-rulings]", async (button) => {
  const content = document.createElement("div");
  open(`Rulings: ${button.dataset.title}`, content);
  try {
    content.innerHTML = await askHtml(button.dataset.rulings);
  } catch (error) {
    content.textContent = error.message;
  }
});

// Once a fair game is on, what was opened before it would be a hint.
document.addEventListener("pushed", ({ detail }) => {
  if (!("lookup" in detail) || byId("search")) return;
  dialog.close();
  body.replaceChildren();
});
