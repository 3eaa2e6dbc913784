// Words for the Keeper, in the corner of the page or beside a field; and menus.

const SECONDS_SHOWN = 12;
const REPEAT_MS = 3000;
let faults = 0;
let repeatedAt = -Infinity;

export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const repeatNote = () => element("small", {}, "The second click did nothing.");

export function toast(words, { undo, isFault } = {}) {
  const note = element("div", { className: isFault ? "toast failed" : "toast" });
  const isRepeated = performance.now() - repeatedAt < REPEAT_MS;
  note.append(element("p", {}, words, isRepeated ? repeatNote() : ""));
  if (undo) {
    const version = element("input", { type: "hidden", name: "version", value: undo.version });
    const button = element("button", { className: "small" }, "Undo");
    note.append(element("form", { method: "post", action: undo.url }, version, button));
  }
  const onclick = () => note.remove();
  note.append(element("button", { className: "remove", ariaLabel: "Put away", onclick }, "×"));
  document.getElementById("toasts").replaceChildren(note);
  const seconds = isFault ? 2 * SECONDS_SHOWN : SECONDS_SHOWN;
  setTimeout(() => note.matches(":hover, :focus-within") || note.remove(), seconds * 1000);
}

// The first click's own message may have come already, or may be yet to come.
export function noteRepeat() {
  repeatedAt = performance.now();
  const words = document.querySelector("#toasts p");
  if (!words) toast("");
  else if (!words.querySelector("small")) words.append(repeatNote());
}

export function closeMenus(apartFrom) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu.contains(apartFrom)) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}

// `holder` is a field or a form.
export function showFault(holder, words, ...more) {
  const id = `fault-${++faults}`;
  holder.append(element("p", { id, className: "fault-here", role: "alert" }, words, ...more));
  if (!holder.matches(".field")) return;
  const input = holder.querySelector("input, select, textarea");
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-errormessage", id);
}

export function clearFaults(holder) {
  holder.querySelectorAll(".fault-here").forEach((each) => each.remove());
  for (const input of holder.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
}
