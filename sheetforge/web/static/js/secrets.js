// Hiding secrets takes effect at once, and in every window.

import { inTurn, refresh, shownSecrets } from "./page.js";

// A window of another browser hears no broadcast.
const POLL_MS = 1500;
const others = new BroadcastChannel(`secrets ${document.body.dataset.home}`);

// The page is blank until it has been made again without them.
function veil() {
  document.documentElement.dataset.veiled = "";
  document.getElementById("loupe").close();
  document.getElementById("toasts").replaceChildren();
}

function catchUp(now) {
  if (now === shownSecrets()) return;
  if (now === "hidden") veil();
  inTurn(refresh);
}

document.addEventListener("submit", ({ target }) => target.id === "secrets" && shownSecrets() === "shown" && veil());

document.addEventListener("answered", ({ detail }) => {
  if (detail.form.id !== "secrets") return;
  delete document.documentElement.dataset.veiled;
  if (detail.isDone) others.postMessage(shownSecrets());
});

document.addEventListener("refreshed", () => shownSecrets() === "hidden" && delete document.documentElement.dataset.veiled);

others.onmessage = ({ data }) => catchUp(data);

setInterval(async () => {
  if (shownSecrets() === "hidden" || "busy" in document.documentElement.dataset) return;
  const response = await fetch(`${document.body.dataset.home}secrets`).catch(() => null);
  if (response?.ok) catchUp(await response.text());
}, POLL_MS);
