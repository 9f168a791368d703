// Turns what a control would post into a change for the outbox, and shows how each change ended.
import { allSaved, finish, handBack, loadDialogs, post, queue, setValue, store, valueOf } from "./outbox.js";
import { all, emit, notice, on, pause, visible, words } from "./page.js";
import { apply, baseTexts, edited, refresh } from "./parts.js";
import { streamed } from "./stream.js";

const TEXT = "textarea, input:not([type=checkbox], [type=radio], [type=hidden], [type=file])";
// What goes away when it succeeds. Tapping it again while it waits is impatience, not a second action.
const ONCE = "[data-once], [data-closes], [data-then], [data-then-get], .prompt, .undo";
const posted = new WeakSet(); // self-saving fields that nobody has typed in since
let returning = 0;

const stateKey = (control) => (/checkbox|radio/.test(control.type) ? "checked" : "value");
const stateOf = (control) => control[stateKey(control)];
const defaultOf = (control) =>
  stateKey(control) === "checked" ? control.defaultChecked : control.defaultValue;
const twinsOf = ({ path, values }) =>
  queue.filter((other) => other.path === path && `${other.asMade}` === `${values}`);
const ownDiceButton = () => document.querySelector("[name=own][aria-pressed]");

function labelOf(control, texts) {
  const group = control.closest("[role=group][aria-label], form[aria-label]")?.getAttribute("aria-label");
  const { textContent } = control.labels?.[0]?.firstChild ?? control;
  const name = control.getAttribute("aria-label") ?? (control.elements ? "" : textContent.slice(0, 80));
  const typed = texts.map(({ value }) => (value.length > 40 ? `…${value.slice(-40)}` : value));
  return [group, name, ...typed].join(" ").replace(/\s+/g, " ").trim();
}

// The dice that a roll begins with, such as "1d100", or "d6" where only their kind is known.
function usualDice(source, form) {
  if (ownDiceButton()?.getAttribute("aria-pressed") !== "true" || !source.matches("[data-roll]")) return;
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

// Whether all that was typed is in the form again: its writer may have begun the next line meanwhile.
function refillForm({ typed = [], cleared }) {
  const free = ([control, sent]) => [sent, defaultOf(control)].includes(stateOf(control));
  if (!cleared) return true;
  if (!typed.every((pair) => !pair[0].matches(TEXT) || free(pair))) return false;
  for (const [control, sent] of typed) {
    if (stateOf(control) === sent) continue;
    control[stateKey(control)] = sent;
    edited.add(control);
  }
  return true;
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
  };
  if (source.matches("[data-merges]")) sendBase(change);
  post(change);
  source.classList.add("pending");
  // The form is ready for the next line at once, with or without a server.
  change.cleared = form && !once && !change.hasFile;
  if (change.cleared) clearForm(change);
  emit(source, "posted", change);
});

function clearError(scope) {
  all(".field-error", scope).forEach((message) => message.remove());
  all("[aria-invalid]", scope).forEach((control) => control.removeAttribute("aria-invalid"));
}

function showError(field, form, text) {
  clearError(form ?? field.parentElement);
  const message = document.createElement("small");
  message.className = "error field-error";
  message.setAttribute("role", "alert");
  message.textContent = text;
  field.setAttribute("aria-invalid", "true");
  field.parentElement.append(message);
  if (form) field.focus();
  const { left, top, height } = message.getBoundingClientRect();
  if (document.elementFromPoint(left + 1, top + height / 2) !== message) notice(text); // covered or scrolled away
}

function whenEnded(outcome, handle) {
  document.addEventListener(outcome, ({ detail: { change, reply } }) => {
    const { source } = change;
    if (!queue.some((other) => other.source === source)) source?.classList.remove("pending");
    handle(change, reply);
  });
}

whenEnded("accepted", (change, reply) => {
  const { source, form, path, asMade, cleared, typed = [] } = change;
  const destination = reply.header("HX-Redirect");
  if (destination) twinsOf({ path, values: asMade }).forEach((twin) => finish(twin, "dropped"));
  if (!queue.some((other) => other.source === source)) {
    for (const [control, sent] of typed) {
      if (stateOf(control) === sent && !(cleared && !("keeps" in form.dataset))) edited.delete(control);
    }
  }
  if (form && !cleared) clearForm(change);
  if (source) clearError(form ?? source.parentElement ?? source);
  if (!streamed.has(reply.header("Fieldsheet-Entry"))) apply(reply.text);
  if (source?.matches(`select, ${TEXT}`)) refresh(source.closest("[data-src]"));
  emit(form ?? source, "saved");
  if (destination) location.assign(destination);
});

// Puts the controls back as they were before the tap. Returns whether what was typed is still in them.
function withdraw(change) {
  const { source } = change;
  change.restoreOptions?.();
  if (source?.matches("select, [type=checkbox], [name=own]")) {
    if (source.type === "checkbox") source.checked = source.defaultChecked;
    edited.delete(source);
    refresh(source.closest("[data-src]"));
  }
  return refillForm(change) && source?.isConnected;
}

whenEnded("dropped", (change) => {
  if (change.diceAsked || !change.form) withdraw(change);
  if (!change.source?.matches(TEXT)) return;
  edited.delete(change.source);
  refresh(change.source.closest("[data-src]"));
});

whenEnded("refused", async (change, { header, message, status }) => {
  const { source, form } = change;
  if (change.merges && takeBackBase(change)) return; // the later text holds this one
  const stillShown = withdraw(change) && status !== 404;
  const field = form ? form.elements[header("Fieldsheet-Field")] : source;
  const inline = stillShown && field?.matches?.(`select, ${TEXT}`);
  if (inline) field.closest("details")?.setAttribute("open", "");
  if (inline && visible(field)) return showError(field, form, message);
  if (!change.typedNames?.length || (stillShown && visible(source))) return notice(message);
  returning++;
  await handBack(Object.assign(change, { refusal: message }));
  returning--;
});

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
on("input", "form [aria-invalid]", (field) => field.value || clearError(field.form));
on("pointerdown", "a, button", saveTyping);
document.addEventListener("visibilitychange", saveTyping);
addEventListener("pagehide", saveAll);

on("click", "[data-after-saving]", async (link, event) => {
  event.preventDefault();
  const wasWrong = document.querySelector("[aria-invalid]");
  saveAll();
  await allSaved();
  const wrong = document.querySelector("[aria-invalid]");
  if (!wrong || (wrong === wasWrong && link.dataset.warned && confirm(words.leaveUnsaved)))
    return location.assign(link.href);
  link.dataset.warned = true;
  wrong.focus();
});

// The character or the seat is no longer this person's. They leave with whatever they had typed.
document.addEventListener(
  "unwelcome",
  async () => {
    saveAll();
    while (queue.length || returning) await pause(30);
    location.assign(document.body.dataset.home ?? location.pathname);
  },
  { once: true },
);

// The switch flips at once, so that the next roll asks for dice even without a server.
on("posted", "[name=own][aria-pressed]", (button) => {
  button.setAttribute("aria-pressed", !!button.value);
  button.value = button.value ? "" : "on";
});
if (ownDiceButton()?.getAttribute("aria-pressed") === "true") loadDialogs();
