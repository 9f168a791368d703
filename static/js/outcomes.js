// Shows how each change ended: accepted, refused by the server, or dropped by its maker.
import { finish, queue, twinsOf } from "./outbox.js";
import {
  TEXT,
  all,
  defaultOf,
  edited,
  emit,
  load,
  notice,
  on,
  stateKey,
  stateOf,
  visible,
  words,
} from "./page.js";
import { refresh } from "./parts.js";
import { applyReply } from "./stream.js";

const { returnEverything, returnText } = await load("unsent");

let told = { lines: [], time: 0 };

function clearError(scope) {
  all(".field-error", scope).forEach((message) => message.remove());
  all("[aria-invalid]", scope).forEach((control) => control.removeAttribute("aria-invalid"));
}

on("input", "form [aria-invalid]", (field) => field.value || clearError(field.form));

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

export async function accepted(change, reply) {
  const { source, form, path, asMade, cleared, typed = [] } = change;
  const destination = reply.header("HX-Redirect");
  if (destination) twinsOf({ path, values: asMade }).forEach((twin) => finish(twin, "dropped"));
  if (!queue.some((other) => other.source === source)) {
    for (const [control, sent] of typed) {
      if (stateOf(control) === sent && !(cleared && !("keeps" in form.dataset))) edited.delete(control);
    }
  }
  if (form && !cleared) change.clearForm();
  if (source) clearError(form ?? source.parentElement ?? source);
  await applyReply(reply.header("Fieldsheet-Entry"), reply.text);
  if (source?.matches(`select, ${TEXT}`)) refresh(source.closest("[data-src]"));
  emit(form ?? source, "saved");
  if (destination) location.assign(destination);
}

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

export function dropped(change) {
  if (change.diceAsked || !change.form) withdraw(change);
  if (change.diceAsked && change.form?.isConnected === false)
    returnText(Object.assign(change, { refusal: words.unsent }));
  if (!change.source?.matches(TEXT)) return;
  edited.delete(change.source);
  refresh(change.source.closest("[data-src]"));
}

// Taps that waited are refused long after they were made, and maybe several at once, so each is named.
function tell({ label, made }, message) {
  const now = Date.now();
  const late = label && now - made > 2000;
  const earlier = late && now - told.time < 2000 ? told.lines : [];
  told = { lines: [...earlier, late ? `${label}: ${message}` : message], time: now };
  notice(told.lines.join(" · "));
}

export async function refused(change, { header, message, status }) {
  const { source, form } = change;
  const stillShown = withdraw(change) && status !== 404;
  const field = form ? form.elements[header("Fieldsheet-Field")] : source;
  const inline = stillShown && field?.matches?.(`select, ${TEXT}`);
  if (inline) field.closest("details")?.setAttribute("open", "");
  if (inline && visible(field)) return showError(field, form, message);
  if (!change.typedNames?.length || (stillShown && visible(source))) return tell(change, message);
  await returnText(Object.assign(change, { refusal: message }));
}

// The character or the seat is no longer this person's. They leave with whatever they had typed.
export async function leave() {
  await returnEverything();
  location.assign(document.body.dataset.home ?? location.pathname);
}
