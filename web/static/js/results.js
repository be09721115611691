// A console result as a table or a graph.

import { element } from "./page.js";

const MAX_NODES = 150;

/** An integer past 2⁵³ is kept whole. */
export const readResult = (text) =>
  JSON.parse(text, (_, value, { source } = {}) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? BigInt(source) : value,
  );

export function asTable({ columns, rows }) {
  const headings = columns.map((column) => element("th", { scope: "col" }, column));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(cell)))),
  );
}

function cell(value) {
  const text = typeof value === "string" ? value : written(value);
  const look = [value === null && "muted", typeof value === "object" && "mono", text.length > 40 && "long"];
  return element("td", { class: look.filter(Boolean).join(" ") }, text);
}

/** Nodes and relationships as Cypher writes them. */
function written(value) {
  if (typeof value === "bigint") return String(value);
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  const { _label, _key, _type, _from, _to, ...properties } = value;
  const map = `{${Object.entries(properties).map(([name, item]) => `${name}: ${written(item)}`).join(", ")}}`;
  return _label ? `(:${_label} ${map})` : _type ? `[:${_type} ${map}]` : map;
}

export function asGraph({ rows }) {
  const nodes = new Map();
  const edges = new Map();
  (function collect(value) {
    if (value === null || typeof value !== "object") return;
    if (value._label && value._key) nodes.set(value._key, graphNode(value));
    else if (value._type) {
      edges.set([value._from, value._type, value._to].join(), { source: value._from, target: value._to, label: value._type });
    } else Object.values(value).forEach(collect);
  })(rows);
  const shown = new Map([...nodes].slice(0, MAX_NODES));
  return {
    nodes: [...shown.values()],
    edges: [...edges.values()].filter((edge) => shown.has(edge.source) && shown.has(edge.target)),
    leftOut: nodes.size - shown.size,
  };
}

function graphNode(node) {
  const isEntity = node._label === "Entity";
  return {
    id: node._key,
    label: String(node.name ?? node.title ?? node.text ?? node._label),
    kind: String(isEntity ? node.kind : node._label).toLowerCase(),
    href: isEntity ? `/entity/${encodeURIComponent(node.id)}` : "",
  };
}
