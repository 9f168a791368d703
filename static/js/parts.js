// Keeps the page equal to the server: fragments are morphed in by id, and stale parts are read again.
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const visible = (element) => element.getClientRects().length;
export const typingIn = (element) => element.closest("input:not([type=checkbox]), select, textarea, dialog");
export const edited = new WeakSet(); // controls whose unsaved input no update may touch
const reading = new Set();
const due = new Set();

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    // Or an Enter meant for "Damage" could press the "Reveal" that took its place.
    if (old.localName === "button" && old.getAttribute("hx-post") !== fresh.getAttribute("hx-post"))
      old.blur();
    return !edited.has(old);
  },
  beforeNodeRemoved: (old) => !old.matches?.(".field-error"),
  beforeAttributeUpdated: (name) => name !== "open",
};

export function apply(html, { onlyExisting = false } = {}) {
  const body = new DOMParser().parseFromString(`<template>${html}`, "text/html").querySelector("template");
  for (const fresh of [...body.content.children]) {
    if (fresh.dataset.stale) {
      stale(fresh.dataset.stale.split(" "));
      continue;
    }
    let node = document.getElementById(fresh.id);
    const home = !onlyExisting && fresh.dataset.into && document.querySelector(fresh.dataset.into);
    if (node) Idiomorph.morph(node, fresh, { callbacks });
    else if (home) node = fresh;
    else continue;
    if (home && !node.open) home.prepend(node);
    if (home && node.showModal && !node.open) node.showModal();
    htmx.process(node);
    // A read that began before this fragment was made would put the old state back.
    const part = node.closest("[data-src]");
    if (!onlyExisting && reading.has(part)) due.add(part);
  }
  document.dispatchEvent(new Event("updated"));
  readDue(); // a part may have come back into view
}

export function stale(topics) {
  for (const part of all("[data-src]")) {
    const watched = part.dataset.watch.split(" ");
    if (topics.some((topic) => topic === "*" || watched.includes(topic))) due.add(part);
  }
  readDue();
}

export function refresh(part) {
  if (part) due.add(part);
  readDue();
}

// Hidden parts wait until they are shown.
export function readDue() {
  for (const part of due) {
    if (!part.isConnected) due.delete(part);
    else if (visible(part.parentElement)) read(part);
  }
}

async function read(part) {
  const { src } = part.dataset;
  if (reading.has(part)) return;
  due.delete(part);
  reading.add(part);
  const reply = await request("GET", src, { source: part });
  reading.delete(part);
  if (reply?.status === 404) return part.showModal ? part.close() : leave();
  if (!reply?.getResponseHeader("Fieldsheet-Reply")) {
    return setTimeout(() => refresh(part), 1000);
  }
  if (part.dataset.src === src) apply(reply.responseText, { onlyExisting: true });
  readDue();
}

export const leave = () => location.assign(document.body.dataset.home ?? location.pathname);

// Resolves to the reply, or to nothing if the network failed.
export async function request(verb, path, options) {
  let reply;
  await htmx.ajax(verb, path, { ...options, handler: (_, { xhr }) => (reply = xhr) }).catch(() => {});
  if (reply?.status === 401) location.reload(); // which leads through the sign-in page and back
  return reply;
}

let noticeTimer;
export function notice(text, lasting = false) {
  const box = document.getElementById("notice");
  clearTimeout(noticeTimer);
  if (box.textContent !== text) box.textContent = text;
  box.togglePopover(!!text);
  if (!lasting) noticeTimer = setTimeout(() => notice("", true), 6000);
}

export const messageOf = (reply) =>
  reply.getResponseHeader("Content-Type")?.startsWith("text/plain") && reply.responseText
    ? reply.responseText.slice(0, 400)
    : `The server answered with an error (${reply.status}).`;

// Whatever a button fetches goes the same way, so that no page can ever be swapped into a row.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap = detail.isError = false;
  if (detail.xhr.status === 401) location.reload();
  else if (detail.xhr.getResponseHeader("Fieldsheet-Reply")) apply(detail.xhr.responseText);
  else notice(messageOf(detail.xhr));
});
// What is read depends on its address alone, not on the roll options around it.
document.addEventListener("htmx:configRequest", ({ detail: { verb, elt, formData } }) => {
  if (verb === "get" && !elt.closest("form, [name]"))
    [...formData.keys()].forEach((name) => formData.delete(name));
});
document.addEventListener("htmx:sendError", ({ target }) => {
  if (target.matches("button")) notice("The server cannot be reached. Try again in a moment.");
});
document.addEventListener("input", ({ target }) => edited.add(target));

htmx.config.timeout = 8000;
all("[data-later]").forEach((part) => due.add(part));
addEventListener("resize", readDue);
// Once the page has settled every tab gets a first reading, to have something to show if the network drops.
const readAhead = (wait) => setTimeout(() => all("[data-later]").forEach(read), wait);
readAhead(10000);
addEventListener("click", () => readAhead(1500), { once: true });
