// Draws {nodes, edges} as SVG. d3-force lays it out once; nodes with an address are ordinary links.

import { element, shape } from "./page.js";
import { makeZoomable } from "./viewport.js";

const MARGIN = 52;
const MAX_LABEL = 20;
const MAX_LABELLED_EDGES = 5;
const MAX_IN_COLUMNS = 30;
const FEW = 30; // nodes, whose labels may lie over a dot
const ALWAYS_NAMED = 6; // as may those of the greatest hubs
const LETTER = 6.6; // its width, near enough
const LINE = 13;
const EVIDENCE = ["HAS_FACT", "STATED_IN", "HAS_PASSAGE", "QUOTED_FROM"];

export function drawEmbeddedGraphs(root) {
  for (const holder of root.querySelectorAll("[data-graph]")) drawGraph(holder, JSON.parse(holder.dataset.graph));
}

export function drawGraph(holder, { nodes, edges }) {
  const width = Math.max(holder.clientWidth, 280);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const edge of edges) Object.assign(edge, { source: byId.get(edge.source), target: byId.get(edge.target) });
  for (const node of nodes) node.edges = edges.filter(({ source, target }) => [source, target].includes(node));

  const facts = nodes.filter((node) => node.kind === "fact").length;
  const isEvidence = facts && nodes.length <= MAX_IN_COLUMNS && edges.every(({ label }) => EVIDENCE.includes(label));
  const roomForAll = Math.round(170 + (nodes.length * 5600) / Math.min(width, 480));
  const height = isEvidence ? 20 + 64 * facts : Math.min(720, roomForAll);
  if (isEvidence) inColumns(nodes, width, height);
  else byForces(nodes, edges, width, height);

  const arrow = { id: "arrow", viewBox: "0 0 8 8", refX: 20, refY: 4, markerWidth: 7, markerHeight: 7, orient: "auto" };
  const isLabelled = width > 400 && (isEvidence || edges.length <= MAX_LABELLED_EDGES);
  for (const edge of edges) edge.drawn = drawEdge(edge, isLabelled);
  for (const node of nodes) node.drawn = drawNode(node);
  nodes.sort((one, other) => one.edges.length - other.edges.length); // hubs are drawn on top
  const drawn = [...edges, ...nodes].map((part) => part.drawn);
  const svg = shape("svg", { viewBox: `0 0 ${width} ${height}` }, shape("marker", arrow, shape("path", { d: "M0 0 8 4 0 8Z" })), ...drawn);
  const kinds = new Set(nodes.map((node) => node.kind));
  holder.replaceChildren(
    makeZoomable(svg, nodes, [width, height], (view) => place(nodes, edges, view)),
    svg,
    element("p", { class: "chips legend" }, ...[...kinds].map((kind) => element("span", dotted(kind), kind))),
  );
}

const dotted = (kind) => ({ class: `dotted kind-${kind}` });

/** An answer's evidence reads from left to right: entity, fact, source. */
function inColumns(nodes, width, height) {
  for (const node of nodes) {
    const column = nodes.filter((other) => columnOf(other) === columnOf(node));
    node.x = width / 2 + columnOf(node) * Math.min(width / 2 - MARGIN, 230);
    node.y = (height * (column.indexOf(node) + 0.5)) / column.length - 12;
  }
}

const columnOf = (node) => ({ fact: 0, source: 1 })[node.kind] ?? -1;

/** They settle freely, and are then stretched to the frame: held inside it, they would pile up along its edges. */
function byForces(nodes, edges, width, height) {
  d3.forceSimulation(nodes)
    .force("link", d3.forceLink(edges).distance(90).strength(0.3))
    .force("apart", d3.forceManyBody().strength(-260))
    .force("x", d3.forceX().strength((0.1 * height) / width))
    .force("y", d3.forceY().strength(0.1))
    .force("labels", d3.forceCollide(38))
    .stop()
    .tick(300);
  // Each round evens out the crowded parts, until the frame is filled.
  const spacing = d3.forceCollide(Math.min(42, 0.42 * Math.sqrt((width * height) / nodes.length)));
  const spreading = d3.forceSimulation(nodes).force("spacing", spacing).stop();
  for (let round = 0; round < 40; round++) {
    spreading.tick();
    stretch(nodes, "x", MARGIN, width - MARGIN);
    stretch(nodes, "y", 20, height - 44);
  }
}

function stretch(nodes, axis, from, to) {
  const values = nodes.map((node) => node[axis]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const scale = Math.min(2.5, (to - from) / (most - least || 1));
  for (const node of nodes) node[axis] = (from + to) / 2 + (node[axis] - (least + most) / 2) * scale;
}

function drawEdge({ label }, isLabelled) {
  const caption = isLabelled ? shape("text", { class: "relation" }, label) : "";
  return shape("g", {}, shape("line", { "marker-end": "url(#arrow)" }), caption, shape("title", {}, label));
}

function drawNode({ label, kind, href, edges }) {
  const isHub = edges.length > 2;
  const drawn = shape(
    href ? "a" : "g",
    { class: `node kind-${kind} ${isHub ? "hub" : ""}`, ...(href && { href }) },
    shape("title", {}, label),
    shape("circle", { r: isHub ? 10 : 7 }),
    ...wrapped(label).map((line, index) => shape("text", { y: 22 + LINE * index }, line)),
  );
  for (const [event, isLit] of [["pointerenter", true], ["focus", true], ["pointerleave", false], ["blur", false]]) {
    drawn.addEventListener(event, () => edges.forEach((edge) => edge.drawn.classList.toggle("lit", isLit)));
  }
  return drawn;
}

/** A label that would cover another is hidden until there is room. The best connected nodes have theirs first. */
function place(nodes, edges, view) {
  const at = ({ x, y }) => view.apply([x, y]);
  for (const { source, target, drawn } of edges) {
    const [[x1, y1], [x2, y2]] = [at(source), at(target)];
    d3.select(drawn).select("line").attr("x1", x1).attr("y1", y1).attr("x2", x2).attr("y2", y2);
    d3.select(drawn).select("text").attr("x", (x1 + x2) / 2).attr("y", (y1 + y2) / 2 + 3);
  }
  const dots = nodes.map(at).map(([x, y]) => [x - 6, y - 6, x + 6, y + 6]);
  const labels = [];
  for (const node of nodes.toReversed()) {
    const [[x, y], lines] = [at(node), wrapped(node.label)];
    const reach = (LETTER * Math.max(0, ...lines.map((line) => line.length))) / 2 + 2;
    const box = [x - reach, y + 10, x + reach, y + 13 + LINE * lines.length];
    const covers = (other) => box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3];
    const isCrowded = labels.some(covers) || (nodes.length > FEW && labels.length >= ALWAYS_NAMED && dots.some(covers));
    if (!isCrowded) labels.push(box);
    node.drawn.classList.toggle("crowded", isCrowded);
    node.drawn.setAttribute("transform", `translate(${x} ${y})`);
  }
}

/** At most two short lines. */
function wrapped(label) {
  const lines = label.match(/\S.{0,13}(?=\s|$)|\S+/gu) ?? [];
  const shown = lines.slice(0, 2).map((line) => (line.length > MAX_LABEL ? `${line.slice(0, MAX_LABEL)}…` : line));
  if (lines.length > 2) shown[1] += "…";
  return shown;
}
