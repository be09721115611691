// The conversation. The server renders each turn; this browser alone keeps them, with the context for a follow-up.

import { completeNames } from "./completion.js";
import { addTurn, eraseTurns, savedTurns, updateTurn } from "./conversation.js";
import { drawEmbeddedGraphs } from "./graph.js";
import { attempt, element, find, postJson, stored } from "./page.js";

const [thread, composer, input, problem] = ["#thread", "#composer", "#question", "#problem"].map((id) => find(id));
const [pasted, news, cleared] = ["#pasted", "#news", "#cleared"].map((id) => find(id));
const [place, savedPlace] = [find("#place"), stored("agriqa.place")];
const ownText = stored("agriqa.text", "sessionStorage");
let asking; // stops the request under way
let undoClearing;

/** The address becomes the link to the last answer, if it has one. */
function showLatest() {
  const turn = thread.lastElementChild;
  history.replaceState(turn?.dataset.key, "", turn?.dataset.link || "/");
  turn?.scrollIntoView({ block: "start" });
}

async function ask(question, button) {
  const earlier = button?.closest("[data-context]") ?? thread.lastElementChild;
  const context = earlier && JSON.parse(earlier.dataset.context);
  const documents = pasted.value.trim() ? [{ title: "Your text", text: pasted.value }] : [];
  asking = new AbortController();
  const response = await postJson("/turn", { question, context, documents, place: place.value }, asking.signal);
  thread.insertAdjacentHTML("beforeend", await response.text());
  if (button?.dataset.cause) thread.lastElementChild.append(otherCauses(button, earlier));
  if (input.value === question) input.value = "";
  cleared.hidden = true;
  addTurn(thread.lastElementChild);
  showLatest();
}

/** A diagnosis's causes follow the asker, who may have opened the wrong one. */
function otherCauses(opened, earlier) {
  const buttons = [...opened.closest("form").elements].map(({ value, dataset: { cause } }) =>
    element("button", { name: "q", value, "data-cause": cause, "aria-current": cause === opened.dataset.cause }, cause),
  );
  const label = element("span", { class: "muted small" }, "Possible causes:");
  return element("form", { class: "chips other-causes", "data-context": earlier.dataset.context }, label, ...buttons);
}

async function giveVerdict(button) {
  const turn = button.closest(".turn");
  const { key, question = find(".question", turn).textContent, answer } = button.parentElement.dataset;
  await postJson("/api/feedback", { key, question, answer, helpful: button.value === "up" });
  for (const thumb of button.parentElement.children) thumb.ariaPressed = String(thumb === button);
  updateTurn(turn);
}

/** Over plain HTTP a page may not use the clipboard, so the link is shown to be copied. */
async function share(url) {
  if (navigator.share && matchMedia("(hover: none)").matches) return navigator.share({ url }).catch(() => {});
  const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  const box = element("input", { value: url, readonly: "", "aria-label": "Link to this answer" });
  news.replaceChildren(isCopied ? "The link is copied." : "Copy this link:", box);
  news.hidden = false;
  box.select();
  box.addEventListener("blur", () => (news.hidden = true));
}

function setOwnText(text) {
  pasted.value = text;
  ownText.write([text]);
}

function clear() {
  asking?.abort();
  const [turns, text, restore] = [[...thread.children], pasted.value, eraseTurns()];
  undoClearing = () => {
    restore();
    thread.prepend(...turns);
    setOwnText(pasted.value || text);
  };
  thread.replaceChildren();
  setOwnText("");
  cleared.hidden = false;
  showLatest();
  find("button", cleared).focus();
}

function explain({ target: details }) {
  if (!details.open) return;
  drawEmbeddedGraphs(details);
  if (details.contains(document.activeElement)) details.scrollIntoView({ block: "nearest" });
}

find("main").addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.target === composer ? undefined : event.submitter;
  attempt(composer, problem, () => ask((button ?? input).value, button));
  // The pressed button is about to go. On a phone, though, focus would raise the keyboard over the answer.
  if (matchMedia("(hover: hover)").matches) input.focus({ preventScroll: true });
});

thread.addEventListener("click", (event) => {
  const [thumb, link] = [".thumbs button", ".share"].map((selector) => event.target.closest(selector));
  if (thumb) attempt(thumb.parentElement, problem, () => giveVerdict(thumb));
  if (!link) return;
  event.preventDefault();
  share(link.href);
});

thread.addEventListener("toggle", explain, { capture: true });
pasted.addEventListener("input", () => ownText.write([pasted.value]));
composer.addEventListener("keydown", ({ key }) => key === "Escape" && asking?.abort());
find("#stop").addEventListener("click", () => {
  asking?.abort();
  input.focus();
});
find("#clear").addEventListener("click", clear);
find("button", cleared).addEventListener("click", () => {
  cleared.hidden = true;
  undoClearing();
  showLatest();
  input.focus({ preventScroll: true });
});

function notePlace() {
  find("#place-name").textContent = place.value.trim() && `: ${place.value.trim()}`;
  savedPlace.write([place.value]);
}

place.value = savedPlace.read()[0] ?? "";
place.addEventListener("input", notePlace);
place.addEventListener("change", () => {
  // A new setting replaces the place that the conversation named.
  const turn = thread.lastElementChild;
  if (!turn) return;
  turn.dataset.context = JSON.stringify({ ...JSON.parse(turn.dataset.context), place: "" });
  updateTurn(turn);
});
notePlace();
completeNames(input, find("#completions"));
pasted.value = ownText.read()[0] ?? "";
// The server has answered the address. That is a new turn, unless this tab had put the address there.
const linked = thread.firstElementChild;
if (linked && history.state) linked.remove();
thread.insertAdjacentHTML("afterbegin", savedTurns());
if (linked?.isConnected) addTurn(linked);
history.scrollRestoration = "manual";
showLatest();
