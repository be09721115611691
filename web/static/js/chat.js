// The conversation. The server renders each turn; this browser alone keeps them, with the context for a follow-up.

import { completeNames } from "./completion.js";
import { drawEmbeddedGraphs } from "./graph.js";
import { attempt, find, postJson, storedList } from "./page.js";

const MAX_TURNS = 40;

const [thread, composer, input, problem] = ["#thread", "#composer", "#question", "#problem"].map((id) => find(id));
const saved = storedList("agriqa.turns");

function save() {
  saved.write([...thread.children].slice(-MAX_TURNS).map((turn) => turn.outerHTML));
}

function showLatest() {
  thread.lastElementChild?.scrollIntoView({ block: "start" });
}

async function ask(question, earlierTurn) {
  const context = earlierTurn && JSON.parse(earlierTurn.dataset.context);
  const text = find("#pasted").value;
  const documents = text.trim() ? [{ title: "Your text", text }] : [];
  const response = await postJson("/turn", { question, context, documents });
  thread.insertAdjacentHTML("beforeend", await response.text());
  if (input.value === question) input.value = "";
  save();
  showLatest();
}

async function giveVerdict(button) {
  const turn = button.closest(".turn");
  await postJson("/api/feedback", {
    key: button.parentElement.dataset.key,
    question: find(".question", turn).textContent,
    answer: find(".reply", turn).innerText,
    helpful: button.value === "up",
  });
  for (const thumb of button.parentElement.children) thumb.ariaPressed = String(thumb === button);
  save();
}

find("main").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = event.target === composer;
  const earlierTurn = event.target.closest(".turn") ?? thread.lastElementChild;
  attempt(composer, problem, () => ask(typed ? input.value : event.submitter.value, earlierTurn));
  // The pressed button is about to go. On a phone, though, focus would raise the keyboard over the answer.
  if (matchMedia("(hover: hover)").matches) input.focus({ preventScroll: true });
});

thread.addEventListener("click", ({ target }) => {
  const thumb = target.closest(".thumbs button");
  if (thumb) attempt(thumb.parentElement, problem, () => giveVerdict(thumb));
});

function explain({ target: details }) {
  if (!details.open) return;
  drawEmbeddedGraphs(details);
  if (details.contains(document.activeElement)) details.scrollIntoView({ block: "nearest" });
}

thread.addEventListener("toggle", explain, { capture: true });

find("#clear").addEventListener("click", () => {
  thread.replaceChildren();
  find("#pasted").value = "";
  save();
  input.focus();
});

completeNames(input, find("#completions"));
thread.insertAdjacentHTML("afterbegin", saved.read().join(""));
if (location.search) {
  history.replaceState(null, "", "/"); // or a reload would ask it again
  save();
}
history.scrollRestoration = "manual";
showLatest();
