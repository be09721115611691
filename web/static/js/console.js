// The console: the editor, running a query, its history and downloads.

import { drawGraph } from "./graph.js";
import { attempt, element, find, postJson, storedList } from "./page.js";
import { asGraph, asTable } from "./results.js";

const MAX_HISTORY = 20;

const [form, editor, parameters, problem] = ["#console", "#query", "#parameters", "#problem"].map((id) => find(id));
const saved = storedList("agriqa.queries");
let shown; // the last request that worked, and its result

const send = (body) => postJson("/api/cypher", body, { "X-CSRFToken": find("[name=csrf_token]").value });

function highlight() {
  // Prism escapes the text. The added line keeps room for the caret after a final line break.
  editor.previousElementSibling.innerHTML = Prism.highlight(`${editor.value}\n`, Prism.languages.cypher, "cypher");
}

function typedParameters() {
  try {
    return JSON.parse(parameters.value.trim() || "{}");
  } catch {
    throw new Error('The parameters are not JSON: write them like {"id": "tomato"}.');
  }
}

async function run() {
  find("#result").hidden = true;
  const body = { query: editor.value, parameters: typedParameters() };
  const started = performance.now();
  const result = await (await send(body).catch(pointAtFault)).json();
  shown = { body, result };
  remember({ query: body.query, parameters: parameters.value });

  const count = `${result.rows.length.toLocaleString("en")} ${result.rows.length === 1 ? "row" : "rows"}`;
  const summary = find("#summary");
  summary.textContent = result.truncated
    ? `Cut short: only the first ${count}. Use SKIP and LIMIT for the rest.`
    : `${count} in ${Math.round(performance.now() - started)} ms`;
  summary.classList.toggle("warn", result.truncated);
  find("#result").hidden = false;
  find("#table").replaceChildren(asTable(result));
  const graph = asGraph(result);
  find("#views [value=graph]").disabled = !graph.nodes.length;
  showView(graph.edges.length ? "graph" : "table");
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
  const file = await (await send({ ...shown.body, format })).blob();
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
  attempt(form, problem, run);
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
editor.addEventListener("input", highlight);
find("#views").addEventListener("click", ({ target }) => target.value && showView(target.value));
find("#downloads").addEventListener("click", ({ target }) => {
  if (target.value) attempt(form, problem, () => download(target.value));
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
