// Sends the admin forms in place, so that a refusal loses nothing that was typed, and follows running jobs.

import { keepDrafts } from "./drafts.js";
import { attempt, find, request } from "./page.js";
import { signedRequest, signIn } from "./session.js";

const REFRESH_MS = 1000;

find("main").addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  attempt(form, find("[role=alert]", form), async () => {
    const sent = signedRequest(form.action, { method: "POST", body: new FormData(form, submitter) });
    const response = await sent.catch((error) => {
      form.elements[error.field]?.focus();
      throw error;
    });
    form.dataset.sent = "";
    location.assign((await response.json()).location);
  });
});

/** Parts marked `data-live` are fetched again for as long as any of them is marked `data-running`. */
async function follow() {
  const response = await request(location.href, { headers: { Accept: "text/html" } }).catch(() => {}); // a restart
  if (response?.redirected) return signIn().then(follow, () => {});
  const text = await response?.text().catch(() => {});
  if (text) {
    const fresh = new DOMParser().parseFromString(text, "text/html");
    for (const part of document.querySelectorAll("[data-live]")) update(part, fresh.getElementById(part.id));
  }
  followIfRunning();
}

function update(part, fresh) {
  part.toggleAttribute("data-running", Boolean(fresh?.hasAttribute("data-running")));
  if (fresh && part.textContent !== fresh.textContent) part.replaceChildren(...fresh.childNodes);
  part.scrollTop = part.scrollHeight;
}

function followIfRunning() {
  if (find("[data-running]")) setTimeout(follow, REFRESH_MS);
}

keepDrafts();
followIfRunning();
