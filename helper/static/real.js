// REAL Magic: a fresh roll is told from its start, and comes into sight.
"use strict";

let told = all(".report").map((report) => report.textContent).join();

document.addEventListener("pushed", () => {
  const reports = all(".report");
  const telling = reports.map((report) => report.textContent).join();
  if (telling === told) return;
  told = telling;
  all(".steps li").forEach((step, at, steps) => {
    const delay = at * Math.min(300, 4000 / steps.length);
    if (!table.seat && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
      step.animate({ opacity: [0, 1] }, { delay, duration: 200, fill: "backwards" });
    }
  });
  if (!document.activeElement?.matches("input")) reports[0]?.scrollIntoView({ block: "nearest" });
});

// Most refusals of a creature ask for its size.
on("submit", "#add", () => (document.getElementById("by-hand").open = false));
document.addEventListener("refused", ({ detail }) => {
  if (detail.get("type") === "creature") document.getElementById("by-hand").open = true;
});
