// Talks to the server, one request at a time, and keeps the page as the files stand.

import { toast } from "./messages.js";
import { morph } from "./morph.js";

const GONE = "sheetforge is not answering. If it was stopped, start it and open its new address.";
const LEAVING_MS = 3000;
const main = () => document.getElementById("main");

// For a version of the file, the one that this tab's own change made of it.
const successors = new Map();
let queue = Promise.resolve();
let waiting = 0;
let isLeaving = false;

export const shownVersion = () => main().dataset.version;
// Either "shown" or "hidden".
export const shownSecrets = () => main().dataset.secrets;
export const isLeavingByLink = () => isLeaving;
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export function inTurn(work) {
  waiting += 1;
  document.documentElement.dataset.busy = "";
  queue = queue
    .then(work)
    .catch((error) => toast(error instanceof TypeError ? GONE : String(error), { isFault: true }))
    .finally(() => {
      if (--waiting === 0) delete document.documentElement.dataset.busy;
    });
  return queue;
}

// A click is for the version that was on screen, and for what this tab's typing has since made of
// it. One that `namesItsItem` also follows this tab's other such clicks.
export function versionFor(seen, { namesItsItem = false } = {}) {
  const passed = new Set();
  for (let next; (next = successors.get(seen)) && !passed.has(seen); seen = next.version) {
    if (next.by === "click" && !namesItsItem) break;
    passed.add(seen);
  }
  return seen;
}

// Gives the reply, which has `problems` if it was refused. Call it in turn. `by` is "typing" or
// "click" for a change that names its item.
export async function post(url, body, by) {
  let reply;
  try {
    const response = await fetch(url, { method: "POST", body });
    reply = { ...(await response.json()), isConflict: response.status === 409 };
    if (response.status >= 500) reply.isUnanswered = true;
  } catch {
    return { problems: [{ beside: GONE, whole: GONE }], isUnanswered: true };
  }
  if (by && reply.version && reply.version !== reply.replaced) {
    successors.delete(reply.version);
    successors.set(reply.replaced, { version: reply.version, by });
  }
  if (reply.isConflict) await refresh();
  return reply;
}

// Does what a reply says: shows its words, goes where it points, or shows this page afresh.
export async function follow(reply) {
  const next = new URL(reply.go ?? location.href, location.href);
  if (!isSameScreen(next)) {
    sessionStorage.setItem("reply", JSON.stringify(reply));
    return leaveFor(next);
  }
  if (next.href !== location.href) history.pushState(null, "", next);
  else tell("changed");
  await refresh();
  announce(reply);
}

// The page stays busy until it has gone, or it is plain that it will not.
export async function leaveFor(url) {
  isLeaving = true;
  location.assign(url);
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
  isLeaving = false;
}

export function announce(reply) {
  if (reply.says) toast(reply.says, { undo: reply.undo });
  if (reply.task) tell("task", reply.task);
}

export function isSameScreen(url) {
  const file = (each) => new URL(each).searchParams.get("file");
  return url.pathname === location.pathname && file(url) === file(location.href);
}

export async function refresh() {
  const fresh = parse(await (await fetch(location.href)).text());
  const { dataset } = fresh.getElementById("main") ?? {};
  if (!dataset) throw new TypeError();
  const isStale = dataset.version !== shownVersion() || dataset.secrets !== shownSecrets();
  const focused = document.activeElement;
  document.title = fresh.title;
  for (const id of ["masthead", "main", "tasks"]) {
    morph(document.getElementById(id), fresh.getElementById(id));
  }
  // Undo may have brought this version back, and what was made of it is gone.
  successors.delete(dataset.version);
  if (!focused.isConnected) main().focus({ preventScroll: true });
  tell("refreshed", { isStale });
}
