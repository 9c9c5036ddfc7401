// The host's pages: replacing the card list, with progress.
"use strict";

const cardPanel = document.getElementById("card-list");
const POLL_MS = 300;

function showJob({ running, message, done, total, failed }) {
  const bar = cardPanel.querySelector("progress");
  bar.hidden = !running;
  if (total) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  const status = cardPanel.querySelector("[role=status]");
  status.textContent = message;
  status.className = running ? "" : `notice ${failed ? "bad" : "good"}`;
}

async function follow(start) {
  try {
    let job = await (await start()).json();
    while (job.running) {
      showJob(job);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      job = await (await ask("/cards/progress")).json();
    }
    showJob(job);
    if (!job.failed) {
      cardPanel.classList.remove("attention");
      all("[data-old-list]").forEach((each) => each.remove());
    }
  } catch (error) {
    showJob({ message: error.message, failed: true });
  }
}

on("click", "#update-cards", () => follow(() => ask("/cards/update", { method: "POST" })));
if (cardPanel?.hasAttribute("data-running")) follow(() => ask("/cards/progress"));
