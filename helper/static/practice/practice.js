// Practice: a question and its verdict, and a sprint. One field serves throughout, so that the keyboard stays up.
import { askHtml } from "../page/ask.js";
import { byId, fieldsOf, on, one } from "../page/dom.js";
import { withTapGuard } from "../page/tap_guard.js";

const TICK_MS = 200;
const ENDING_SECONDS = 10;
const line = byId("line");
const field = line?.elements.name;

const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const post = async (body, button) => {
  const url = button?.getAttribute("formaction") ?? line.getAttribute("action");
  return askHtml(url, { method: "POST", body });
};
const answer = (button) => new URLSearchParams([...fieldsOf(line), ...(button?.name ? [[button.name, button.value]] : [])]);

// A phone raises its keyboard only for a focus that comes straight from a tap.
const openLine = () => {
  line.hidden = false;
  field.focus();
};
on("mousedown", "#line button", (_button, event) => event.preventDefault());

const runQuestions = () => {
  let busy = false;

  const show = (page) => {
    for (const id of ["above", "slip", "below"]) byId(id).replaceChildren(...page.getElementById(id).childNodes);
    line.hidden = page.getElementById("line").hidden;
    if (line.hidden) one("button, a", byId("below")).focus({ preventScroll: true });
    else field.value = "";
    scrollTo(0, 0);
  };

  const refuse = (message) => {
    byId("slip").textContent = message;
    line.hidden = Boolean(one(".onward"));
    field.focus();
    byId("slip").scrollIntoView({ block: "nearest" });
  };

  const turnTo = async (fetchPage) => {
    if (busy) return;
    busy = true;
    try {
      const page = parse(await fetchPage());
      withTapGuard(() => show(page));
    } catch (error) {
      withTapGuard(() => refuse(error.message));
    }
    busy = false;
  };

  line.addEventListener("submit", (event) => {
    event.preventDefault();
    turnTo(() => post(answer(event.submitter), event.submitter));
  });
  on("click", "[data-next]", (button) => {
    field.value = "";
    withTapGuard(openLine);
    turnTo(async () => askHtml(button.dataset.next));
  });
  // A key that is held down would skip the verdict.
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
};

const runSprint = (sprint) => {
  const list = byId("named");
  let sent = Promise.resolve(); // Names go one by one, while the player types on.

  const send = async (body) => {
    try {
      list.insertAdjacentHTML("afterbegin", await post(body));
      byId("score").textContent = one("*", list).dataset.score;
    } catch (error) {
      const textContent = error.status ? error.message : `“${body.get("name")}” did not count. ${error.message}`;
      list.prepend(Object.assign(document.createElement("li"), { className: "unsure", textContent }));
    }
  };

  const take = () => {
    const body = answer();
    if (field.value.trim()) sent = sent.then(() => send(body));
    field.value = "";
  };

  line.addEventListener("submit", (event) => {
    event.preventDefault();
    take();
    field.focus();
  });
  on("click", "#go", () => {
    const end = Date.now() + Number(sprint.dataset.seconds) * 1000;
    field.required = false;
    withTapGuard(() => {
      byId("ready").hidden = true;
      openLine();
    });
    const timer = setInterval(() => {
      const left = Math.max(0, (end - Date.now()) / 1000);
      byId("seconds").textContent = String(Math.ceil(left));
      sprint.querySelector("progress").value = left;
      sprint.classList.toggle("ending", left <= ENDING_SECONDS);
      if (left) return;
      clearInterval(timer);
      take();
      line.hidden = true;
      sent.then(() => location.replace(sprint.dataset.result));
    }, TICK_MS);
  });
};

const countOlderTables = async (note) => {
  try {
    const page = parse(await askHtml(note.dataset.count, { method: "POST" }));
    withTapGuard(() => one("main").replaceWith(page.querySelector("main")));
  } catch (error) {
    note.textContent = error.message;
  }
};

if (byId("uncounted")) countOlderTables(byId("uncounted"));
if (byId("question")) runQuestions();
if (byId("sprint")) runSprint(byId("sprint"));
