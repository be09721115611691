// The turns that this browser keeps. Every tab adds to one list, so none writes over another's.

import { stored } from "./page.js";

const MAX_TURNS = 40;

const saved = stored("agriqa.turns");
const isTurn = (key) => (html) => html.includes(`data-key="${key}"`);

function write(turns) {
  const kept = turns.slice(-MAX_TURNS);
  while (!saved.write(kept) && kept.length) kept.shift();
}

export const savedTurns = () => saved.read().join("");

/** A private message is never kept. */
export function addTurn(turn) {
  if (!("private" in turn.dataset)) write([...saved.read(), turn.outerHTML]);
}

export function updateTurn(turn) {
  write(saved.read().map((html) => (isTurn(turn.dataset.key)(html) ? turn.outerHTML : html)));
}

/** Returns what brings them back. */
export function eraseTurns() {
  const erased = saved.read();
  write([]);
  return () => write([...erased, ...saved.read()]);
}
