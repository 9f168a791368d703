// Keeps the page equal to the server: fragments are morphed in by id, and stale parts are read again.
import { all, emit, notice, parse, visible, words } from "./page.js";
import { guardingTaps, isHeld } from "./taps.js";

export const edited = new WeakSet(); // controls whose unsaved input no update may touch
export const baseTexts = new WeakMap(); // what the text in a [data-merges] field was last in step with
const reading = new Set();
const due = new Set();
const overtaken = new Set();

// Replaces only what differs, so that the caret stays by the same words.
function updateText(field, text) {
  const old = field.value;
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  let end = 0;
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  if (old !== text) field.setRangeText(text.slice(start, text.length - end), start, old.length - end);
  baseTexts.set(field, text);
}

// The list is brought up to date around what was chosen.
function keepChoice(old, fresh) {
  if (![...fresh.options].some(({ value }) => value === old.value)) return true;
  for (const option of fresh.options) option.toggleAttribute("selected", option.value === old.value);
  return true;
}

const identityOf = (control) =>
  [
    control.closest("form")?.getAttribute("hx-post"),
    ...["name", "aria-label", "hx-post", "hx-vals"].map((name) => control.getAttribute(name)),
    /checkbox|radio/.test(control.type) && control.value,
  ].join();

// Without an id, a control that is being edited could be taken for its neighbour, or thrown away.
function morph(node, fresh) {
  const lent = all("input, select, textarea", node).filter((old) => edited.has(old) && !old.id);
  for (const [number, old] of lent.entries()) {
    const twins = all(`${old.localName}:not([id])`, fresh).filter(
      (each) => identityOf(each) === identityOf(old),
    );
    if (twins.length === 1) old.id = twins[0].id = `edited-${number}`;
  }
  Idiomorph.morph(node, fresh, { callbacks });
  lent.forEach((old) => old.removeAttribute("id"));
}

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    // Or an Enter meant for "Damage" could press the "Reveal" that took its place.
    if (old.localName === "button" && old.getAttribute("hx-post") !== fresh.getAttribute("hx-post"))
      old.blur();
    if (edited.has(old) && old.options) return keepChoice(old, fresh);
    if (edited.has(old)) return false;
    const hasCaret = old === document.activeElement && old.matches("[data-merges]");
    if (hasCaret) updateText(old, fresh.value);
    else baseTexts.delete(old);
    return !hasCaret;
  },
  beforeNodeRemoved: (old) => !old.matches?.(".field-error, #notice"),
  beforeAttributeUpdated: (name, node) => name !== "open" && !(name === "aria-disabled" && isHeld(node)),
};

function place(fresh, onlyExisting) {
  let node = document.getElementById(fresh.id);
  const home = !onlyExisting && fresh.dataset.into && document.querySelector(fresh.dataset.into);
  if (node) morph(node, fresh);
  else if (home) node = fresh;
  else return;
  if (home && !node.open) home.prepend(node);
  if (home && node.showModal && !node.open) node.showModal();
  htmx.process(node);
  // A read that began before this fragment was made would put the old state back.
  const part = node.closest("[data-src]");
  if (!onlyExisting && reading.has(part)) due.add(part);
}

export function apply(html, { onlyExisting = false } = {}) {
  guardingTaps(() => {
    for (const fresh of [...parse(html).children]) {
      if (fresh.dataset.stale) stale(fresh.dataset.stale.split(" "));
      else place(fresh, onlyExisting);
    }
    emit(document, "updated");
  });
  readDue(); // a part may have come back into view
}

export function stale(topics) {
  for (const part of all("[data-src]")) {
    const watched = part.dataset.watch.split(" ");
    if (topics.some((topic) => topic === "*" || watched.includes(topic))) due.add(part);
  }
  readDue();
}

// After a change of this page's own: whatever is being read already is older than what the page shows.
export function refresh(part) {
  if (part) due.add(part);
  if (reading.has(part)) overtaken.add(part);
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
  let reply;
  await htmx.ajax("GET", src, { source: part, handler: (_, { xhr }) => (reply = xhr) }).catch(() => {});
  reading.delete(part);
  const current = !overtaken.delete(part) && part.dataset.src === src;
  if (reply?.status === 401) return location.reload(); // which leads through the sign-in page and back
  if (reply?.status === 404) return part.showModal ? part.close() : emit(document, "unwelcome");
  if (!reply?.getResponseHeader("Fieldsheet-Reply")) return setTimeout(refresh, 1000, part);
  if (current) apply(reply.responseText, { onlyExisting: true });
  readDue();
}

export const messageOf = (status, type, text) =>
  type?.startsWith("text/plain") && text ? text.slice(0, 400) : words.serverError.replace("{status}", status);

// Whatever a button fetches goes the same way, so that no page can ever be swapped into a row.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr } = detail;
  detail.shouldSwap = detail.isError = false;
  if (xhr.status === 401) location.reload();
  else if (xhr.getResponseHeader("Fieldsheet-Reply")) apply(xhr.responseText);
  else notice(messageOf(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText));
});
// What is read depends on its address alone, not on the roll options around it.
document.addEventListener("htmx:configRequest", ({ detail: { verb, elt, formData } }) => {
  if (verb === "get" && !elt.closest("form, [name]"))
    [...formData.keys()].forEach((name) => formData.delete(name));
});
document.addEventListener("htmx:sendError", ({ target }) => {
  if (target.matches("button")) notice(words.unreachable);
});
document.addEventListener("input", ({ target }) => edited.add(target));

htmx.config.timeout = 8000;
all("[data-later]").forEach((part) => due.add(part));
addEventListener("resize", readDue);
// Once the page has settled every tab gets a first reading, to have something to show if the network drops.
const readAhead = (wait) => setTimeout(() => all("[data-later]").forEach(read), wait);
readAhead(10000);
addEventListener("click", () => readAhead(1500), { once: true });
