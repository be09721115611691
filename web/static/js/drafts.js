// Keeps what was typed into a page's other forms while one of them is saved and the page is loaded again.

import { stored } from "./page.js";

const drafts = stored(`agriqa.drafts ${location.pathname}`, "sessionStorage");

const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const current = (field) => (isTick(field) ? field.checked : field.value);

function given(field) {
  if (field.options) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
  return isTick(field) ? field.defaultChecked : field.defaultValue;
}

/** It holds the server's value too, so that a draft is dropped once that has changed. */
function keyOf(field) {
  const subject = field.form.querySelectorAll("button[name], [type=hidden]:not([name=csrf_token])");
  const form = [field.form.getAttribute("action"), ...[...subject].map(({ value }) => value)];
  return JSON.stringify([form, field.name, isTick(field) && field.value, given(field)]);
}

const fields = () => [
  ...document.querySelectorAll("main form[method=post]:not([data-sent]) :is(input, textarea, select):not([type=hidden], [type=file])"),
];

export function keepDrafts() {
  const kept = new Map(drafts.read());
  for (const field of fields().filter((field) => kept.has(keyOf(field)))) {
    field[isTick(field) ? "checked" : "value"] = kept.get(keyOf(field));
    field.closest("details")?.setAttribute("open", "");
  }
  addEventListener("pagehide", () => {
    const changed = fields().filter((field) => current(field) !== given(field));
    drafts.write(changed.map((field) => [keyOf(field), current(field)]));
  });
}
