// What every script needs: making elements, calling the server, and keeping a list in this browser.

export const find = (selector, root = document) => root.querySelector(selector);

/** Children that are strings become text, never markup. */
export const element = (name, attributes, ...children) => filled(document.createElement(name), attributes, children);

export const shape = (name, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Throws the server's reason, with its other details, when the request is refused. */
export async function request(address, options = {}) {
  const headers = { Accept: "application/json", ...options.headers };
  const response = await fetch(address, { ...options, headers }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("Cannot reach the server: check your connection and try again.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ error: `The server replied ${response.status}: try again.` }));
  throw Object.assign(new Error(problem.error), problem, { status: response.status });
}

export const postJson = (address, body, signal) =>
  request(address, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });

/** Does a form's work once at a time, and shows a failure in its notice. */
export async function attempt(form, notice, work) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  notice.hidden = true;
  try {
    await work();
  } catch (error) {
    if (error.name === "AbortError") return;
    const parts = error.parts ?? [[error.message]];
    notice.replaceChildren(...parts.map(([text, href]) => (href ? element("a", { href }, text) : text)));
    notice.hidden = false;
  } finally {
    form.ariaBusy = "false";
  }
}

/** A list in this browser. Storage may be off or full: `write` says whether it worked. */
export const stored = (key, storage = "localStorage") => ({
  read() {
    try {
      return JSON.parse(window[storage].getItem(key)) ?? [];
    } catch {
      return [];
    }
  },
  write(items) {
    try {
      window[storage].setItem(key, JSON.stringify(items));
      return true;
    } catch {
      return false;
    }
  },
});
