// Keeps the page equal to the server: fragments are morphed in by id, and stale parts are read again.
// A fragment that is a table stands for its one row.
import { all, edited, emit, load, notice, parse, reload, untilDone, visible, words } from "./page.js";
import "./taps.js";

export { edited };
const reading = new Set();
const due = new Set();
const overtaken = new Set();
let soon;

const fetchIdiomorph = () =>
  new Promise((onload, onerror) => {
    const src = new URL("../vendor/idiomorph.min.js", import.meta.url);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
let morphing;
// There is nothing to morph until the server sends something, so this is no part of a first view.
export const loadMorph = () =>
  (morphing ??= Promise.all([load("morph"), load("holding"), untilDone(fetchIdiomorph)]));

function place(fresh, onlyExisting, morph) {
  let node = document.getElementById(fresh.id);
  const home = !onlyExisting && fresh.dataset.into && document.querySelector(fresh.dataset.into);
  // Its place may be in a part whose first reading is under way, and would come without it.
  for (const part of reading) if (!node && !onlyExisting && "later" in part.dataset) due.add(part);
  if (node) morph(node, fresh);
  else if (home) node = fresh;
  else return;
  if (home && !node.open) home.prepend(node);
  if (home && node.showModal && !node.open) node.showModal();
  htmx.process(node);
  // A read that began before this fragment was made would put the old state back.
  for (const part of reading) if (!onlyExisting && part.contains(node)) due.add(part);
}

export async function apply(html, { onlyExisting = false, except = [], asked = false } = {}) {
  const [{ morph }, { guardingTaps }] = await loadMorph();
  guardingTaps(() => {
    emit(document, "updating", { asked });
    const fragments = [...parse(html).children];
    const sent = fragments.map(({ id }) => id);
    for (const fresh of fragments) {
      if (fresh.dataset.stale) stale(fresh.dataset.stale.split(" "), sent);
      else if (!except.includes(fresh.id)) place(fresh.rows?.[0] ?? fresh, onlyExisting, morph);
    }
    emit(document, "updated");
  });
  readSoon(); // a part may have come back into view
}

function watchedBy(part) {
  const { watch, whileShown } = part.dataset;
  const mayShow = whileShown && (part.textContent.trim() || reading.has(part));
  return (mayShow ? `${watch} ${whileShown}` : watch).split(" ");
}

// A part that was sent together with the topics is up to date already.
export function stale(topics, sent = []) {
  for (const part of all("[data-src]")) {
    const watched = sent.includes(part.id) ? [] : watchedBy(part);
    if (topics.some((topic) => topic === "*" || watched.includes(topic))) due.add(part);
  }
  readSoon();
}

// After a change of this page's own: whatever is being read already is older than what the page shows.
export function refresh(part) {
  if (part) due.add(part);
  if (reading.has(part)) overtaken.add(part);
  readDue();
}

// One action can bring several events, so this waits a moment for the rest.
const readSoon = () => (soon ??= setTimeout(readDue, 15));

// Hidden parts wait until they are shown.
export function readDue() {
  soon = clearTimeout(soon);
  for (const part of due) if (!part.isConnected) due.delete(part);
  readAll([...due].filter((part) => visible(part.parentElement)));
}

// A part waits for a reading of the one around it, which is older but might arrive later.
const isBeingRead = (part) => [...reading].some((each) => each.contains(part));

// Parts share a request, unless one has values of its own to send, or may be gone.
function readAll(parts) {
  const together = [];
  for (const part of parts.filter((part) => !isBeingRead(part))) {
    if (part.closest("dialog, form") || part.dataset.src.includes("?")) read([part]);
    else together.push(part);
  }
  if (together.length) read(together);
}

async function read(parts) {
  const sources = parts.map((part) => part.dataset.src);
  const [first, ...rest] = parts.filter((part) => !parts.includes(part.parentElement.closest("[data-src]")));
  const address = [first.dataset.src, ...rest.map((part) => part.dataset.src.split("/").pop())].join();
  for (const part of parts) {
    due.delete(part);
    reading.add(part);
  }
  const morphLoaded = loadMorph();
  let reply;
  await htmx.ajax("GET", address, { source: first, handler: (_, { xhr }) => (reply = xhr) }).catch(() => {});
  await morphLoaded;
  parts.forEach((part) => reading.delete(part));
  const outdated = parts.filter(
    (part, place) => overtaken.delete(part) || part.dataset.src !== sources[place],
  );
  if (reply?.status === 401) return reload(); // which leads through the sign-in page and back
  if (reply?.status === 404) return first.showModal ? emit(first, "gone") : emit(document, "unwelcome");
  if (!reply?.getResponseHeader("Fieldsheet-Reply")) return setTimeout(() => parts.forEach(refresh), 1000);
  apply(reply.responseText, { onlyExisting: true, except: outdated.map(({ id }) => id) });
}

export const messageOf = (status, type, text) =>
  type?.startsWith("text/plain") && text ? text.slice(0, 400) : words.serverError.replace("{status}", status);

// Whatever a button fetches goes the same way, so that no page can ever be swapped into a row.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr } = detail;
  detail.shouldSwap = detail.isError = false;
  if (xhr.status === 401) reload();
  else if (xhr.getResponseHeader("Fieldsheet-Reply")) apply(xhr.responseText, { asked: true });
  else notice(messageOf(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText));
});
// What is read depends on its address alone, not on the roll options around it.
document.addEventListener("htmx:configRequest", ({ detail: { verb, elt, formData } }) => {
  if (verb === "get" && !elt.closest("form, [name]") && !elt.matches("[hx-include]"))
    [...formData.keys()].forEach((name) => formData.delete(name));
});
document.addEventListener("htmx:sendError", ({ target }) => {
  if (target.matches("button")) notice(words.unreachable);
});
document.addEventListener("gone", ({ target }) => target.close());
document.addEventListener("input", ({ target }) => edited.add(target));

htmx.config.timeout = 8000;
all("[data-later]").forEach((part) => due.add(part));
for (const type of ["resize", "toggle"]) addEventListener(type, readDue, true);
// Once the page has settled every tab gets a first reading, to have something to show if the network drops.
const readAhead = (wait) => setTimeout(() => readAll(all("[data-later]")), wait);
readAhead(10000);
addEventListener("click", () => readAhead(1500), { once: true });
