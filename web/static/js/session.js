// Requests that need a sign-in. When that has run out, it is asked for in place, so nothing typed is lost.

import { attempt, find, request } from "./page.js";

const dialog = find("#sign-in");
let token = find("[name=csrf_token]").value;
let signingIn;

/** Sends it again once the sign-in or the form's token, which a sign-in in another tab replaces, is renewed. */
export async function signedRequest(address, options = {}) {
  const send = () => request(address, { ...options, headers: { ...options.headers, "X-CSRFToken": token } });
  options.body?.delete?.("csrf_token");
  try {
    return await send();
  } catch (error) {
    if (![401, 403].includes(error.status)) throw error;
    if (!(await renewToken())) await signIn();
    return send();
  }
}

async function renewToken(options) {
  const session = await (await request("/sign-in", options)).json();
  token = session.csrf_token;
  return session.signed_in;
}

export function signIn() {
  return (signingIn ??= new Promise((resolve, reject) => {
    dialog.returnValue = "";
    dialog.onclose = () => {
      signingIn = undefined;
      find("form", dialog).reset();
      if (dialog.returnValue) resolve();
      else reject(new Error("You are signed out, so that was not sent. Send it again to sign in."));
    };
    dialog.showModal();
  }));
}

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(event.target, find("[role=alert]", dialog), async () => {
    await renewToken();
    await renewToken({ method: "POST", headers: { "X-CSRFToken": token }, body: new FormData(event.target) });
    dialog.close("signed in");
  });
});
find("[type=button]", dialog).addEventListener("click", () => dialog.close());
