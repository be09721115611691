// Sends the admin forms in place, so that a refusal loses nothing that was typed, and follows running jobs.

import { attempt, find, request } from "./page.js";

const REFRESH_MS = 1000;

find("main").addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  attempt(form, find("[role=alert]", form), async () => {
    const response = await request(form.action, { method: "POST", body: new FormData(form, submitter) });
    location.assign((await response.json()).location);
  });
});

/** Parts marked `data-live` are fetched again for as long as any of them is marked `data-running`. */
async function follow() {
  try {
    const response = await request(location.href, { headers: { Accept: "text/html" } });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!find("[data-live]", fresh)) return location.reload(); // signed out
    for (const part of document.querySelectorAll("[data-live]")) update(part, fresh.getElementById(part.id));
  } catch {} // the server may be restarting
  followIfRunning();
}

function update(part, fresh) {
  part.toggleAttribute("data-running", fresh.hasAttribute("data-running"));
  if (part.textContent !== fresh.textContent) part.replaceChildren(...fresh.childNodes);
  part.scrollTop = part.scrollHeight;
}

function followIfRunning() {
  if (find("[data-running]")) setTimeout(follow, REFRESH_MS);
}

followIfRunning();
