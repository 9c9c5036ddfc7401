// The helper makes one table for each showing of the form. Back may show it again without asking the helper.
"use strict";

addEventListener("pageshow", (event) => {
  if (event.persisted) document.getElementById("new-table").elements.showing.value = Math.random();
});
