// A file's fields save themselves. Each that is being typed in has a draft, and is marked data-typed.

import { allDrafts, draftAt, hold, holderOf, isHeld, isUnsaved, noteSaved, paintWith, release, showDrafts } from "./drafts.js";
import { clearFaults, element, showFault, toast } from "./messages.js";
import { follow, inTurn, post, shownVersion, versionFor } from "./page.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
const timers = new WeakMap();

const fieldOf = (event) => event.target.closest?.("[data-edit] .field[data-place]");
const urlOf = (inner) => inner.closest("[data-edit]").dataset.edit;
const inputOf = (field) => field.querySelector("input, select, textarea");
const isText = (field) => ["line", "prose", "lines", "number"].includes(field.dataset.control);

export function valueOf(field) {
  const input = inputOf(field);
  switch (field.dataset.control) {
    case "flag":
      return input.checked;
    case "several":
      return [...field.querySelectorAll(":checked")].map((each) => each.value);
    case "lines":
      return input.value.split("\n").map((line) => line.trim()).filter(Boolean);
    default:
      return input.value;
  }
}

export function bodyOf({ place, value = null, ...rest }) {
  const body = new FormData();
  body.set("place", JSON.stringify(place));
  body.set("value", JSON.stringify(value));
  for (const [key, word] of Object.entries(rest)) body.set(key, word);
  return body;
}

const changeOf = ({ place, name, run, seen }, value) => bodyOf({ place, value, label: name, run, seen });

// All that is typed in one visit to a field is one `run`, and is undone together.
function draftOf(field) {
  const { place, label, seen, saved, control } = field.dataset;
  const owner = field.closest("[data-owner]")?.dataset.owner;
  const draft =
    draftAt(field.id) ??
    hold({
      ...{ kind: "field", id: field.id, url: urlOf(field), place: JSON.parse(place), seen, control },
      ...{ name: label, label: owner ? `${label}, of ${owner}` : label },
      ...{ first: JSON.parse(saved), sent: saved, run: crypto.randomUUID() },
    });
  draft.value = valueOf(field);
  return draft;
}

paintWith("field", (field, draft) => {
  // What was saved here has since been changed elsewhere, and the field now shows that.
  if (!isUnsaved(draft) && !field.dataset.typed && field.dataset.seen !== draft.seen) return release(draft);
  Object.assign(field.dataset, { typed: isUnsaved(draft) ? "unsaved" : "saved", seen: draft.seen });
  if (JSON.stringify(valueOf(field)) !== JSON.stringify(draft.value)) fill(field, draft.value);
  if ((field.querySelector(".fault-here")?.firstChild.textContent ?? "") === (draft.fault ?? "")) return;
  clearFaults(field);
  if (draft.fault) showFault(field, draft.fault, ...(draft.theirs ? choices(draft) : []));
});

function fill(field, value) {
  if (field.dataset.control === "flag") inputOf(field).checked = value;
  else if (field.dataset.control !== "several") inputOf(field).value = [value].flat().join("\n");
  else for (const box of field.querySelectorAll("input")) box.checked = value.includes(box.value);
}

function choices(draft) {
  const button = (label, onclick) => element("button", { type: "button", className: "small", onclick }, label);
  const saveMine = () => save(Object.assign(draft, { seen: draft.theirs, theirs: null, sent: null }));
  const keepThat = () => {
    release(draft);
    inTurn(() => follow({}));
  };
  return [" ", button("Save mine", saveMine), button("Keep that", keepThat)];
}

function later(draft, work, milliseconds) {
  clearTimeout(timers.get(draft));
  timers.set(draft, setTimeout(work, milliseconds));
}

// In a pause, half a value may be no value yet, so a refusal is not shown until the field is left.
function save(draft, { isPause = false } = {}) {
  clearTimeout(timers.get(draft));
  if (draft.theirs || draft.isGone) return showDrafts();
  // The first digits of a number are another number.
  if (isPause && draft.control === "number") return showDrafts();
  Object.assign(draft, { isSending: true, isLeft: !isPause });
  showDrafts();
  inTurn(async () => {
    if (!isHeld(draft) || draft.theirs) return;
    const reply = isUnsaved(draft) ? await send(draft, draft.value) : { isIdle: true };
    const isRefused = reply.problems && !reply.isUnanswered && !reply.isConflict;
    draft.isSending = false;
    draft.fault = isRefused && !draft.isLeft ? null : reply.problems?.map((each) => each.beside).join(" ");
    if (reply.isUnanswered) later(draft, () => save(draft, { isPause: !draft.isLeft }), RETRY_MS);
    if (reply.isConflict) Object.assign(draft, { theirs: reply.seen, isGone: !reply.seen });
    // The file must not keep the first half of an entry that came to nothing.
    const isTakenBack = isRefused && draft.hasSavedPart && !(await send(draft, draft.first)).problems;
    if (isTakenBack) draft.hasSavedPart = false;
    showDrafts();
    if (draft.isLeft && !isUnsaved(draft)) {
      draft.fault = null;
      showDrafts();
      release(draft);
    }
    if (isTakenBack || !(reply.problems || (reply.isIdle && !draft.hasSavedPart))) await follow(reply);
  });
}

async function send(draft, value) {
  const reply = await post(draft.url, changeOf(draft, value), "typing");
  if (!reply.problems) {
    Object.assign(draft, { sent: JSON.stringify(value), seen: reply.seen, hasSavedPart: true });
    noteSaved();
  }
  return reply;
}

function upload(field) {
  const input = inputOf(field);
  const { place, label, seen } = field.dataset;
  const [url, body] = [urlOf(field), bodyOf({ place: JSON.parse(place), label, seen, upload: input.files[0] })];
  inTurn(async () => {
    const reply = await post(url, body, "typing");
    input.value = "";
    clearFaults(field);
    if (reply.problems) return reply.problems.forEach((each) => showFault(field, each.beside));
    noteSaved();
    await follow(reply);
  });
}

// Going to another window leaves a field only for a while.
function leave(field, { target }) {
  const isAway = isText(field) && document.activeElement === target && !document.hasFocus();
  const draft = draftAt(field.id);
  if (draft && !(draft.isLeft && draft.isSending)) save(draft, { isPause: isAway });
}

document.addEventListener("input", (event) => {
  const field = fieldOf(event);
  if (!field || field.dataset.control === "picture") return;
  const draft = Object.assign(draftOf(field), { isLeft: false });
  if (!draft.theirs) draft.fault = null;
  later(draft, () => save(draft, { isPause: true }), PAUSE_MS);
  showDrafts();
});

document.addEventListener("change", (event) => {
  const field = fieldOf(event);
  if (field?.dataset.control === "picture") upload(field);
  else if (field) leave(field, event);
});

// A field that a refresh takes off the screen has no event of its own in some browsers.
document.addEventListener("refreshed", () => {
  for (const draft of fieldDrafts()) if (!draft.isLeft && !holderOf(draft)) save(draft);
});

document.addEventListener("focusout", (event) => {
  const field = fieldOf(event);
  if (field && !field.contains(event.relatedTarget)) leave(field, event);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-change]");
  if (!button) return;
  const [url, change, seen] = [urlOf(button), JSON.parse(button.dataset.change), shownVersion()];
  if (change.value === null) change.removes = "yes";
  button.ariaBusy = "true";
  inTurn(async () => {
    const reply = await post(url, bodyOf({ ...change, version: versionFor(seen, { namesItsItem: true }) }), "click");
    button.ariaBusy = null;
    if (reply.problems) return toast(reply.problems[0].beside, { isFault: true });
    // What could not be saved in an item goes with it.
    const within = JSON.stringify(change.place).slice(0, -1);
    for (const draft of change.removes ? fieldDrafts() : []) {
      if (draft.url === url && JSON.stringify(draft.place).startsWith(within)) release(draft);
    }
    await follow(reply);
  });
});

const fieldDrafts = () => allDrafts().filter((draft) => draft.kind === "field");
const mayBeSent = (draft) => isUnsaved(draft) && !(draft.theirs || draft.isGone);

// The tab is closed or reloaded in the middle of a word. Sending it twice does no harm.
addEventListener("pagehide", () => {
  for (const draft of fieldDrafts().filter(mayBeSent)) navigator.sendBeacon(draft.url, changeOf(draft, draft.value));
});

export function resumeFields() {
  for (const draft of fieldDrafts()) {
    if (!isUnsaved(draft)) release(draft);
    else if (mayBeSent(draft)) save(draft);
  }
}
