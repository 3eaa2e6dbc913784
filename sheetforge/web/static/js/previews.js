// Fetches previews, and draws their pages, only while they are in view.

import { element } from "./messages.js";
import { morphChildren } from "./morph.js";
import { parse, shownSecrets } from "./page.js";

const WIDTH_STEP = 100;
// On any screen, since hairlines thicken when a page is drawn small.
const DENSITY = 2;
const inView = new Set();
const shown = new WeakMap();
const fetching = new WeakSet();
let changes = 0;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
    update();
  },
  { rootMargin: "200px" },
);

function update() {
  for (const each of inView) {
    if (!each.isConnected) {
      inView.delete(each);
      watcher.unobserve(each);
    } else if (each.matches("img")) draw(each);
    else fill(each);
  }
}

// Inside data-follows="ID", a preview's address takes the values of that form.
function addressOf(preview) {
  const url = new URL(preview.dataset.preview, location.href);
  const form = document.getElementById(preview.closest("[data-follows]")?.dataset.follows);
  for (const [key, value] of form ? new FormData(form) : []) url.searchParams.append(key, value);
  return url.href;
}

async function fill(preview) {
  const url = addressOf(preview);
  const wanted = `${changes} ${url}`;
  if (shown.get(preview) === wanted || fetching.has(preview)) return;
  fetching.add(preview);
  preview.ariaBusy = "true";
  try {
    const response = await fetch(url, { headers: { "X-Preview": preview.id } });
    const fresh = parse(await response.text()).body;
    if (wanted === `${changes} ${addressOf(preview)}`) morphChildren(preview, fresh);
  } catch {
    preview.replaceChildren(element("p", { className: "notice fault" }, "sheetforge is not answering."));
  }
  shown.set(preview, wanted);
  fetching.delete(preview);
  preview.ariaBusy = "false";
  watch();
}

function draw(image) {
  const pixels = Math.ceil((image.clientWidth * DENSITY) / WIDTH_STEP) * WIDTH_STEP;
  const source = `${image.dataset.src}?width=${Math.max(pixels, 4 * WIDTH_STEP)}`;
  if (!pixels || image.getAttribute("src") === source) return;
  image.onload = () => (image.dataset.loaded = "");
  // The server keeps only its latest documents, so this one may need making again.
  image.onerror = () => {
    image.onerror = null;
    shown.delete(image.closest("[data-preview]"));
    fill(image.closest("[data-preview]")).then(() => (image.src = source));
  };
  image.src = source;
}

function watch() {
  // A page that is out of view must not keep its old picture, which may show a secret.
  for (const image of document.querySelectorAll("img[data-src][src]")) {
    if (!inView.has(image) && !image.getAttribute("src").startsWith(image.dataset.src)) blank(image);
  }
  document.querySelectorAll("[data-preview], img[data-src]").forEach((each) => watcher.observe(each));
  update();
}

function blank(image) {
  image.removeAttribute("src");
  delete image.dataset.loaded;
}

function empty(preview) {
  preview.replaceChildren(document.getElementById("waiting").content.cloneNode(true));
}

function redraw() {
  changes += 1;
  watch();
}

let secrets = shownSecrets();
document.addEventListener("refreshed", ({ detail }) => {
  const now = shownSecrets();
  if (now !== secrets) document.querySelectorAll(".preview").forEach(empty);
  const isStale = detail.isStale || now !== secrets;
  secrets = now;
  (isStale ? redraw : watch)();
});
document.addEventListener("changed", redraw);
document.addEventListener("change", update);
addEventListener("resize", update);

document.addEventListener("click", (event) => {
  const loupe = document.getElementById("loupe");
  const image = event.target.closest("[data-enlarge]")?.querySelector("img");
  if (event.target === loupe) loupe.close();
  if (!image) return;
  const src = `${image.dataset.src}?width=${1000 * DENSITY}`;
  loupe.querySelector("div").replaceChildren(element("img", { src, alt: image.alt }));
  loupe.showModal();
});

watch();
