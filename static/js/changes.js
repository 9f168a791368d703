// Turns what a control would post into a change for the outbox.
import { allSaved, finish, loadDialogs, post, queue, setValue, store, twinsOf, valueOf } from "./outbox.js";
import { TEXT, all, baseTexts, defaultOf, edited, emit, load, on, stateKey, stateOf, words } from "./page.js";
import { loadMorph } from "./parts.js";
import "./stream.js";

// What goes away when it succeeds. Tapping it again while it waits is impatience, not a second action.
const ONCE = "[data-once], [data-closes], [data-then], [data-then-get], .prompt, .undo";
const posted = new WeakSet(); // self-saving fields that nobody has typed in since

const usesOwnDice = () => document.querySelector("[name=own][aria-pressed=true]");

function labelOf(control, texts) {
  const group = control.closest("[role=group][aria-label], form[aria-label]")?.getAttribute("aria-label");
  const { textContent } = control.labels?.[0]?.firstChild ?? control;
  const name = control.getAttribute("aria-label") ?? (control.elements ? "" : textContent.slice(0, 80));
  const typed = texts.map(({ value }) => (value.length > 40 ? `…${value.slice(-40)}` : value));
  return [group, name, ...typed].join(" ").replace(/\s+/g, " ").trim();
}

// The dice that a roll begins with, such as "1d100", or "d6" where only their kind is known.
function usualDice(source, form) {
  if (!usesOwnDice() || !source.matches("[data-roll], [data-dice]")) return;
  if (document.querySelector("[data-no-dice]:checked")) return;
  const written = form?.elements.expression?.value.replace(/^\s*d/i, "1d").replace("%", "100");
  const [, count, sides] =
    /^\s*(\d*) ?d ?(\d+)/i.exec(written ?? source.closest("[data-dice]")?.dataset.dice) ?? [];
  return sides > 1 && sides <= 100 && count <= 30 ? { count: +count, sides: +sides } : undefined;
}

// A long text is sent with the text that it started from, so that the server can merge it with others' edits.
// Pauses in typing share one waiting change, unless that may have reached the server already.
function sendBase(change) {
  const field = change.source;
  const unsent = queue.findLast((other) => other.source === field && !other.tries);
  setValue(change, "base", unsent ? valueOf(unsent, "base") : (baseTexts.get(field) ?? field.defaultValue));
  if (unsent) finish(unsent, "replaced");
  baseTexts.set(field, field.value);
  change.merges = true;
}

// The refused text never arrived, so whatever follows it starts from further back.
function takeBackBase(change) {
  const next = queue.find((other) => other.merges && other.path === change.path);
  if (next) {
    setValue(next, "base", valueOf(change, "base"));
    store(next);
  } else if (change.source) baseTexts.set(change.source, valueOf(change, "base"));
  return next;
}

function clearForm({ form, typed }) {
  if (!form || "keeps" in form.dataset) return;
  for (const [control, sent] of typed) {
    if (stateOf(control) !== sent || !control.matches("input:not([type=hidden]), textarea")) continue;
    control[stateKey(control)] = defaultOf(control);
    edited.delete(control);
  }
}

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, elt: source, path, formData, triggeringEvent } = event.detail;
  if (verb !== "post") return;
  event.preventDefault();
  if (posted.has(source)) return;
  if (source.matches(TEXT)) {
    posted.add(source);
    formData.set(source.name, source.value); // not a namesake's in the same form
  }
  const values = [...formData].filter(([, value]) => value.name !== ""); // no file was chosen
  const isField = source.matches("input, select, textarea");
  const form = source.elements ? source : isField ? null : source.form;
  const once = !isField && source.closest(ONCE);
  if (once && twinsOf({ path, values }).length) return;
  const controls = form ? all("input, select, textarea", form) : isField ? [source] : [];
  const texts = controls.filter((control) => control.matches(TEXT) && edited.has(control) && control.value);
  const change = {
    path,
    values,
    asMade: values,
    source,
    form,
    hasFile: values.some(([, value]) => value instanceof File),
    label: labelOf(triggeringEvent?.submitter ?? source, texts),
    typed: controls.map((control) => [control, stateOf(control)]),
    typedNames: texts.filter(({ value }) => /\p{L}/u.test(value)).map(({ name }) => name),
    usualDice: usualDice(source, form),
    clearForm: () => clearForm(change),
  };
  if (source.matches("[data-merges]")) sendBase(change);
  post(change);
  source.classList.add("pending");
  // The form is ready for the next line at once, with or without a server.
  change.cleared = form && !once && !change.hasFile;
  if (change.cleared) clearForm(change);
  emit(source, "posted", change);
});

for (const outcome of ["accepted", "refused", "dropped"]) {
  document.addEventListener(outcome, async ({ detail: { change, reply } }) => {
    if (!queue.some(({ source }) => source === change.source)) change.source?.classList.remove("pending");
    if (outcome === "refused" && change.merges && takeBackBase(change)) return; // the later text holds this one
    (await load("outcomes"))[outcome](change, reply);
  });
}

// Leaving a field saves it, but neither Back nor a tap on an iPhone's button leaves it.
function saveTyping() {
  const field = document.activeElement;
  if (edited.has(field) && field.matches(TEXT) && field.matches("[hx-post]")) htmx.trigger(field, "change");
}

// On a page where everything else saves itself, a filled line is meant to be added.
function saveAll() {
  saveTyping();
  for (const form of all("[data-enter-moves-on] form[hx-post]")) {
    if (all(TEXT, form).some((field) => edited.has(field) && field.value.trim())) form.requestSubmit();
  }
}

on("input", "*", (field) => posted.delete(field));
on("pointerdown", "a, button", saveTyping);
document.addEventListener("visibilitychange", saveTyping);
addEventListener("pagehide", saveAll);

on("click", "[data-after-saving]", async (link, event) => {
  event.preventDefault();
  const wasWrong = document.querySelector("[aria-invalid]");
  saveAll();
  await allSaved();
  await load("outcomes");
  const wrong = document.querySelector("[aria-invalid]");
  if (!wrong || (wrong === wasWrong && link.dataset.warned && confirm(words.leaveUnsaved)))
    return location.assign(link.href);
  link.dataset.warned = true;
  wrong.focus();
});

async function leave() {
  saveAll();
  (await load("outcomes")).leave();
}
document.addEventListener("unwelcome", leave, { once: true });

// The switch flips at once, so that the next roll asks for dice even without a server.
on("posted", "[name=own][aria-pressed]", (button) => {
  button.setAttribute("aria-pressed", !!button.value);
  button.value = button.value ? "" : "on";
});

// What a first view can do without is fetched at the first touch, or once the page has settled.
function loadRest() {
  loadMorph();
  load("outcomes");
  load("unsent");
  load("zoom");
  if (document.body.dataset.seat) loadDialogs();
}
for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, loadRest, true);
setTimeout(loadRest, usesOwnDice() ? 0 : 10000);
