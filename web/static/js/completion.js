// Completes the entity name that is being typed, as an ARIA combobox. Enter still asks unless a name is picked.

import { element, postJson } from "./page.js";

const PAUSE_MS = 120;

export function completeNames(input, list) {
  let completions = [];
  let active = -1;
  let timer;

  function show(found, index = -1) {
    [completions, active] = [found, index];
    list.replaceChildren(...found.map(option));
    list.hidden = !found.length;
    input.ariaExpanded = String(!list.hidden);
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `completion-${active}`);
  }

  function option(completion, index) {
    const { name, entity, kind } = completion;
    const item = element(
      "li",
      { id: `completion-${index}`, role: "option", "aria-selected": index === active, class: `dotted kind-${kind}` },
      name,
      element("span", { class: "muted" }, name === entity ? kind : entity),
    );
    item.addEventListener("mousedown", (event) => accept(event, completion));
    return item;
  }

  function accept(event, { name, replaces }) {
    event.preventDefault();
    input.value = `${input.value.slice(0, -replaces.length)}${name} `;
    close();
  }

  function close() {
    clearTimeout(timer);
    show([]);
  }

  async function lookUp() {
    const text = input.value;
    // Posted, since an address would put a half-typed message in a proxy's log.
    const found = await postJson("/completions", { text: text.slice(-200).toWellFormed() }).then((response) => response.json(), () => []);
    if (text === input.value && document.activeElement === input) show(found);
  }

  input.addEventListener("input", () => {
    close();
    timer = setTimeout(lookUp, PAUSE_MS);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && completions.length) {
      event.preventDefault();
      const from = active < 0 && step < 0 ? 0 : active;
      show(completions, (from + step + completions.length) % completions.length);
    } else if (["Enter", "Tab"].includes(event.key) && active >= 0) accept(event, completions[active]);
    else if (event.key === "Escape") close();
  });
  input.addEventListener("blur", close);
  input.form.addEventListener("submit", close);
}
