// Holds all typing that is not yet in a file. No refresh, link or reload empties it.
//
// A draft has the `id` of its field or input, its `value`, a `label`, and the `page` that shows it.
// One whose field is not on screen is listed in the corner instead.

import { element } from "./messages.js";
import { shownSecrets } from "./page.js";

const KEY = `drafts ${document.body.dataset.home}`;
const drafts = new Map(JSON.parse(sessionStorage.getItem(KEY)));
const painters = {};
let hasSaved = false;
let shownApart;

const scope = () => new URL(location.href).searchParams.get("file") ?? location.pathname;
export const draftAt = (id) => drafts.get(`${scope()} ${id}`);
export const allDrafts = () => [...drafts.values()];
export const isHeld = (draft) => drafts.get(`${draft.scope} ${draft.id}`) === draft;
export const isUnsaved = (draft) => JSON.stringify(draft.value) !== draft.sent;
export const holderOf = (draft) => (draft.scope === scope() ? document.getElementById(draft.id) : null);

// `paint(holder, draft)` shows a draft of this kind in its field.
export function paintWith(kind, paint) {
  painters[kind] = paint;
}

export function hold(draft) {
  drafts.set(`${scope()} ${draft.id}`, Object.assign(draft, { scope: scope(), page: location.href }));
  return draft;
}

export function release(draft) {
  if (isHeld(draft)) drafts.delete(`${draft.scope} ${draft.id}`);
  delete holderOf(draft)?.dataset.typed;
  showDrafts();
}

export function noteSaved() {
  hasSaved = true;
}

export function showDrafts() {
  for (const draft of allDrafts()) {
    const holder = holderOf(draft);
    if (holder) painters[draft.kind](holder, draft);
  }
  sessionStorage.setItem(KEY, JSON.stringify([...drafts]));
  const unsaved = allDrafts().filter(isUnsaved);
  const isOnItsWay = (draft) => draft.isSending && !draft.fault;
  showApart(unsaved.filter((draft) => !holderOf(draft) && !isOnItsWay(draft)));
  const words = !unsaved.length ? (hasSaved ? "Saved" : "") : unsaved.every(isOnItsWay) ? "Saving…" : "Not saved";
  const status = document.getElementById("saved");
  if (status && status.textContent !== words) status.replaceChildren(words);
  // Words that are still being typed will save themselves, and need no alarm.
  const isStuck = (draft) => !isOnItsWay(draft) && (draft.fault || draft.kind === "text");
  status?.classList.toggle("stuck", unsaved.some(isStuck));
}

function showApart(apart) {
  const list = document.getElementById("drafts");
  const isHidden = shownSecrets() === "hidden";
  const state = JSON.stringify([isHidden, apart.map(({ id, value, fault }) => [id, value, fault])]);
  if (shownApart === state) return;
  shownApart = state;
  list.replaceChildren(...apart.map((draft) => cardOf(draft, isHidden)));
}

function cardOf(draft, isHidden) {
  const about = element("div", {}, element("strong", {}, `Not saved: ${isHidden ? "your typing" : draft.label}`));
  if (!isHidden) {
    const value = [draft.value].flat().join("\n");
    about.append(element("textarea", { value, readOnly: true, rows: 2, ariaLabel: "What you typed" }));
    if (draft.fault) about.append(element("p", {}, draft.fault));
  }
  const discard = element("button", { type: "button", className: "small", onclick: () => release(draft) }, "Discard");
  const back = draft.isGone || isHidden ? "" : element("a", { href: draft.page, className: "button small" }, "Go back to it");
  about.append(element("p", { className: "buttons" }, back, discard));
  return element("section", { className: "toast failed draft" }, about);
}

document.addEventListener("refreshed", showDrafts);
