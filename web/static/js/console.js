// The console: the editor, running a query, its history and downloads.

import { drawGraph } from "./graph.js";
import { attempt, element, find, stored } from "./page.js";
import { asGraph, asTable, readResult } from "./results.js";
import { signedRequest } from "./session.js";

const MAX_HISTORY = 20;

const [form, editor, parameters, problem] = ["#console", "#query", "#parameters", "#problem"].map((id) => find(id));
const saved = stored("agriqa.queries");
let shown; // the last request that worked, and its result
let wanted; // the key of the run whose result is to be shown
let queue = Promise.resolve(); // the server runs one query at a time

/** The parameters go as they were typed, since JavaScript would round a large integer. */
function send({ query, parameters }, format, key = "") {
  const body = `{"query": ${JSON.stringify(query)}, "format": "${format}", "parameters": ${parameters.trim() || "{}"}}`;
  return signedRequest(`/api/cypher?key=${key}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

function highlight() {
  // Prism escapes the text. The added line keeps room for the caret after a final line break.
  editor.previousElementSibling.innerHTML = Prism.highlight(`${editor.value}\n`, Prism.languages.cypher, "cypher");
}

function checkParameters(text) {
  try {
    if (JSON.parse(text.trim() || "{}").constructor === Object) return;
  } catch {}
  throw new Error('The parameters are not a JSON object: write them like {"id": "tomato"}.');
}

function start() {
  stop();
  const key = (wanted = Math.random().toString(36).slice(2));
  const asked = { query: editor.value, parameters: parameters.value };
  find("#result").hidden = true;
  queue = queue.then(() => key === wanted && attempt(form, problem, () => run(asked, key)));
}

function stop() {
  if (wanted) signedRequest(`/console/stop?key=${wanted}`, { method: "POST" }).catch(() => {});
  wanted = undefined;
}

async function run(asked, key) {
  const started = performance.now();
  try {
    checkParameters(asked.parameters);
    const result = readResult(await (await send(asked, "json", key)).text());
    if (key === wanted) show(asked, result, performance.now() - started);
  } catch (error) {
    if (key === wanted) pointAtFault(error);
  } finally {
    if (key === wanted) wanted = undefined;
  }
}

function show(asked, result, milliseconds) {
  shown = { asked, result };
  remember(asked);
  markIfEdited();
  const count = `${result.rows.length.toLocaleString("en")} ${result.rows.length === 1 ? "row" : "rows"}`;
  const summary = find("#summary");
  summary.textContent = result.truncated
    ? `Cut short: only the first ${count}. Use SKIP and LIMIT for the rest.`
    : `${count} in ${Math.round(milliseconds)} ms`;
  summary.classList.toggle("warn", result.truncated);
  find("#result").hidden = false;
  find("#table").replaceChildren(asTable(result));
  const graph = asGraph(result);
  find("#views [value=graph]").disabled = !graph.nodes.length;
  showView(graph.edges.length ? "graph" : "table");
}

function markIfEdited() {
  find("#edited").hidden = shown?.asked.query === editor.value && shown.asked.parameters === parameters.value;
}

function pointAtFault(error) {
  if (error.offset !== undefined) {
    const start = [...editor.value].slice(0, error.offset).join("").length; // the server counts code points
    editor.focus();
    editor.setSelectionRange(start, start + (editor.value.slice(start).match(/^\$?\w+/)?.[0].length ?? 1));
  }
  throw error;
}

function showView(view) {
  for (const button of find("#views").children) {
    button.ariaPressed = String(button.value === view);
    find(`#${button.value}`).hidden = button.value !== view;
  }
  if (view !== "graph") return;
  const graph = asGraph(shown.result);
  drawGraph(find("#graph"), graph);
  if (graph.leftOut) find("#graph").append(element("p", { class: "notice warn" }, `${graph.leftOut} more nodes are in the table.`));
}

async function download(format) {
  const file = await (await send(shown.asked, format)).blob();
  const link = element("a", { href: URL.createObjectURL(file), download: `result.${format}` });
  link.click();
  URL.revokeObjectURL(link.href);
}

function remember(entry) {
  saved.write([entry, ...saved.read().filter(({ query }) => query !== entry.query)].slice(0, MAX_HISTORY));
  showHistory();
}

function showHistory() {
  const pick = ({ query, parameters }) =>
    element("li", {}, element("button", { "data-query": query, "data-parameters": parameters, title: query }, query));
  find("#history").replaceChildren(...saved.read().map(pick));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
editor.addEventListener("input", highlight);
form.addEventListener("input", markIfEdited);
find("#stop").addEventListener("click", stop);
find("#views").addEventListener("click", ({ target }) => target.value && showView(target.value));
find("#downloads").addEventListener("click", ({ target }) => {
  if (target.value) queue = queue.then(() => attempt(form, problem, () => download(target.value)));
});
find("aside").addEventListener("click", ({ target }) => {
  if (!target.dataset.query) return;
  editor.value = target.dataset.query;
  parameters.value = target.dataset.parameters;
  highlight();
  editor.focus();
  form.requestSubmit();
});

highlight();
showHistory();
