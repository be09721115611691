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
  const response = await fetch(address, { ...options, headers }).catch(() => {
    throw new Error("Cannot reach the server: check your connection and try again.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ error: `The server replied ${response.status}: try again.` }));
  throw Object.assign(new Error(problem.error), problem);
}

export const postJson = (address, body, headers = {}) =>
  request(address, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

/** Does a form's work once at a time, and shows a failure in its notice. */
export async function attempt(form, notice, work) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  notice.hidden = true;
  try {
    await work();
  } catch (error) {
    notice.textContent = error.message;
    notice.hidden = false;
  } finally {
    form.ariaBusy = "false";
  }
}

/** Storage may be off or full; the page then works without a history. */
export const storedList = (key) => ({
  read() {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? [];
    } catch {
      return [];
    }
  },
  write(items) {
    try {
      localStorage.setItem(key, JSON.stringify(items));
    } catch {}
  },
});
