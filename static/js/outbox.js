// Every change waits here, through reloads, and is sent in order under one key until the server answers.
import { all, apply, edited, messageOf, notice, refresh, request, visible } from "./parts.js";
import { streamed } from "./stream.js";

const { page, seat, csrf } = document.body.dataset;
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const tab = randomId();
const shelf = `outbox ${seat} `;
const courier = document.body.appendChild(document.createElement("i"));
const queue = Object.keys(localStorage)
  .filter((name) => name.startsWith(shelf))
  .sort()
  .map((name) => JSON.parse(localStorage[name]));
let sending = false;
let unsaved = false;

const stateOf = (control) => (/checkbox|radio/.test(control.type) ? control.checked : control.value);
const pause = (time) => new Promise((wake) => setTimeout(wake, time));

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, elt: source, path, formData } = event.detail;
  if (verb !== "post" || source === courier) return;
  event.preventDefault();
  // A second tap on something that is slow to answer means the same action, not another.
  const again = queue.some((letter) => letter.source === source) && (unsaved || source.elements);
  if (again && source.matches("button, form:not([data-repeats])")) return;
  if (source.matches(".number")) formData.set(source.name, source.value); // not a namesake's in the same form
  const values = [...formData];
  if (source.dataset.version) values.push(["version", source.dataset.version], ["tab", tab]);
  const form = source.elements ? source : source.matches("button") && source.form;
  const controls = form ? all("input, select, textarea", form) : source.matches("button") ? [] : [source];
  post({ path, values, source, form, typed: controls.map((control) => [control, stateOf(control)]) });
  source.dispatchEvent(new Event("posted", { bubbles: true }));
});

export function post(letter) {
  letter.key ??= randomId();
  letter.name = `${shelf}${Date.now()} ${letter.key}`;
  queue.push(letter);
  letter.source?.classList.add("pending");
  localStorage[letter.name] = JSON.stringify(letter, ["name", "key", "path", "values"]);
  send();
}

function warn(why = "Trying again…") {
  unsaved = true;
  notice(`Not saved yet. ${why}`, true);
}

async function send() {
  if (sending) return;
  sending = true;
  for (let tries = 0; queue.length;) {
    const [letter] = queue;
    const values = new FormData();
    letter.values.forEach((pair) => values.append(...pair));
    courier.setAttribute("hx-request", `{"timeout":${Math.min(3000 + 1000 * tries++, 30000)}}`);
    const slow = setTimeout(warn, 2000);
    const headers = { "Idempotency-Key": letter.key, "Fieldsheet-Page": page, "X-CSRFToken": csrf };
    const reply = await request("POST", letter.path, { source: courier, values, headers });
    clearTimeout(slow);
    const ours = reply?.getResponseHeader("Fieldsheet-Reply");
    if (!ours && !((reply?.status > 403 && reply.status < 502) || reply?.status === 400)) {
      warn(reply && `${messageOf(reply)} Trying again…`);
      await pause(700);
      continue;
    }
    tries = 0;
    queue.shift();
    localStorage.removeItem(letter.name);
    letter.source?.classList.remove("pending");
    if (unsaved) notice("");
    unsaved = false;
    if (ours === "keypad") import("./keypad.js").then(({ ask }) => ask(letter, reply.responseText));
    else if (ours) saved(letter, reply);
    else refused(letter, reply);
  }
  sending = false;
}

export async function allSaved() {
  while (queue.length) await pause(30);
}

function clearError(scope) {
  all(".field-error", scope).forEach((message) => message.remove());
  all("[aria-invalid]", scope).forEach((control) => control.removeAttribute("aria-invalid"));
}

function saved({ source, form, typed = [] }, reply) {
  for (const [control, sent] of typed) {
    if (stateOf(control) !== sent) continue; // typed on since
    const resets = form && !("keeps" in form.dataset);
    if (resets && control.matches("input, textarea")) {
      control.value =
        control.type === "checkbox" || control.type === "radio" ? control.value : control.defaultValue;
      control.checked = control.defaultChecked;
    }
    edited.delete(control);
  }
  if (source) clearError(form || source.parentElement || source);
  if (!streamed.has(reply.getResponseHeader("Fieldsheet-Entry"))) apply(reply.responseText);
  if (source?.matches("input:not([type=checkbox]), select, textarea")) refresh(source.closest("[data-src]"));
  (form || source)?.dispatchEvent(new Event("saved", { bubbles: true }));
  const destination = reply.getResponseHeader("HX-Redirect");
  if (destination) location.assign(destination);
}

function refused({ source, form }, reply) {
  const field = form ? form.elements[reply.getResponseHeader("Fieldsheet-Field")] : source;
  const typedIn = field?.matches?.("input:not([type=checkbox], [type=hidden]), select, textarea");
  if (source?.type === "checkbox") {
    source.checked = source.defaultChecked;
    edited.delete(source);
  }
  if (!typedIn || !visible(field)) return notice(messageOf(reply));
  clearError(form || field.parentElement);
  const message = document.createElement("small");
  message.className = "error field-error";
  message.role = "alert";
  message.textContent = messageOf(reply);
  field.setAttribute("aria-invalid", "true");
  field.parentElement.append(message);
  if (form) field.focus();
}

// Half-typed text goes out before the page does.
document.addEventListener("visibilitychange", () => {
  const field = document.activeElement;
  if (document.hidden && edited.has(field) && field.matches("textarea[hx-post]"))
    htmx.trigger(field, "change");
});
send();
