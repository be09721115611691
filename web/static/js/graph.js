// Draws {nodes, edges} as SVG. d3-force lays it out once; nodes with an address are ordinary links.

import { element, shape } from "./page.js";

const MARGIN = 52;
const MAX_LABEL = 20;
const MAX_LABELLED_EDGES = 5;
const MAX_IN_COLUMNS = 30;
const EVIDENCE = ["HAS_FACT", "STATED_IN", "HAS_PASSAGE", "QUOTED_FROM"];

export function drawEmbeddedGraphs(root) {
  for (const holder of root.querySelectorAll("[data-graph]")) drawGraph(holder, JSON.parse(holder.dataset.graph));
}

export function drawGraph(holder, { nodes, edges }) {
  const width = Math.max(holder.clientWidth, 280);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const edge of edges) Object.assign(edge, { source: byId.get(edge.source), target: byId.get(edge.target) });
  for (const node of nodes) node.isHub = edges.filter(({ source, target }) => [source, target].includes(node)).length > 2;

  const facts = nodes.filter((node) => node.kind === "fact").length;
  const isEvidence = facts && nodes.length <= MAX_IN_COLUMNS && edges.every(({ label }) => EVIDENCE.includes(label));
  const roomForAll = Math.round(170 + (nodes.length * 5600) / Math.min(width, 480));
  const height = isEvidence ? 20 + 64 * facts : Math.min(720, roomForAll);
  if (isEvidence) inColumns(nodes, width, height);
  else byForces(nodes, edges, width, height);

  const arrow = { id: "arrow", viewBox: "0 0 8 8", refX: 20, refY: 4, markerWidth: 7, markerHeight: 7, orient: "auto" };
  const kinds = new Set(nodes.map((node) => node.kind));
  holder.replaceChildren(
    shape(
      "svg",
      { viewBox: `0 0 ${width} ${height}` },
      shape("marker", arrow, shape("path", { d: "M0 0 8 4 0 8Z" })),
      ...edges.map((edge) => drawEdge(edge, width > 400 && (isEvidence || edges.length <= MAX_LABELLED_EDGES))),
      ...nodes.map(drawNode),
    ),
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

function byForces(nodes, edges, width, height) {
  const simulation = d3
    .forceSimulation(nodes)
    .force("link", d3.forceLink(edges).distance(Math.min(width, height) / 2.4).strength(0.3))
    .force("apart", d3.forceManyBody().strength(-260))
    .force("centre", d3.forceCenter())
    .force("labels", d3.forceCollide(nodes.length > 60 ? 14 : 38))
    .stop();
  for (let step = 0; step < 300; step++) {
    for (const node of simulation.tick().nodes()) {
      node.x = clamp(node.x, width / 2 - MARGIN);
      node.y = clamp(node.y, height / 2 - 28);
    }
  }
  for (const node of nodes) {
    node.x += width / 2;
    node.y += height / 2 - 14;
  }
}

const clamp = (value, reach) => Math.max(-reach, Math.min(reach, value));

function drawEdge({ source, target, label }, labelled) {
  const ends = { x1: source.x, y1: source.y, x2: target.x, y2: target.y, "marker-end": "url(#arrow)" };
  const middle = { class: "relation", x: (source.x + target.x) / 2, y: (source.y + target.y) / 2 + 3 };
  const caption = labelled ? shape("text", middle, label) : "";
  return shape("g", {}, shape("title", {}, label), shape("line", ends), caption);
}

function drawNode({ label, kind, href, x, y, isHub }) {
  const lines = wrapped(label).map((line, index) => shape("text", { y: 22 + 13 * index }, line));
  return shape(
    href ? "a" : "g",
    { class: `kind-${kind} ${isHub ? "hub" : ""}`, transform: `translate(${x} ${y})`, ...(href && { href }) },
    shape("title", {}, label),
    shape("circle", { r: isHub ? 11 : 8 }),
    ...lines,
  );
}

/** At most two short lines. */
function wrapped(label) {
  const lines = label.match(/\S.{0,13}(?=\s|$)|\S+/gu) ?? [];
  const shown = lines.slice(0, 2).map((line) => (line.length > MAX_LABEL ? `${line.slice(0, MAX_LABEL)}…` : line));
  if (lines.length > 2) shown[1] += "…";
  return shown;
}
