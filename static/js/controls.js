// Tabs, finding, chips and other behaviour that needs no server.
import "./changes.js";
import { all, emit, load, on, typingIn, visible } from "./page.js";
import { edited, readDue } from "./parts.js";

const SELECTED_ON_FOCUS = ".number, [data-enter-moves-on] input:not([type=checkbox])";
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function showTab(name) {
  if (!all("[data-tab]").some((tab) => tab.dataset.tab === name)) return readDue();
  all("[data-pane]").forEach((pane) => pane.classList.toggle("showing", pane.dataset.pane === name));
  all("[data-tab]").forEach((tab) => (tab.ariaCurrent = tab.dataset.tab === name));
  history.replaceState(null, "", `#${name}`);
  readDue();
}

// By name first; only if no name fits, by what a skill covers.
function find(box) {
  // A number after the name, as in "Forensics 35", is what the task needs.
  const words = folded(box.value.replace(/(\D)\s+\d+%?\s*$/, "$1").replace(/[()]/g, " ")).split(/\s+/);
  const list = document.querySelector(box.dataset.finds);
  const rows = all("[data-name]", list);
  const fits = (text) => words.every((word) => ` ${folded(text).replace("(", "")}`.includes(` ${word}`));
  const asked = words[0].length;
  let found = rows.filter((row) => (asked > 1 || !("onRequest" in row.dataset)) && fits(row.dataset.name));
  if (!found.length)
    found = rows.filter((row) => words.every((word) => folded(row.textContent).includes(word)));
  rows.forEach((row) => (row.hidden = !found.includes(row)));
  all("[data-none-found]", list).forEach((hint) => (hint.hidden = !asked || found.length > 0));
  list.classList.toggle("finding", asked > 0);
}

const fieldOf = (chip) => chip.closest("[data-choices]").querySelector(`[name=${chip.dataset.sets}]`);
function syncChips() {
  for (const chip of all("[data-sets]")) chip.ariaPressed = fieldOf(chip).value.trim() === chip.value;
}

function sync() {
  if (document.querySelector("[data-archived]")) import("./archived.js");
  if (document.querySelector("[data-buzz]")) load("buzz");
  all("[data-finds]").forEach(find);
  syncChips();
  for (const time of all("time:empty")) {
    const when = new Date(time.dateTime);
    const day = when.toDateString() === new Date().toDateString() ? undefined : "medium";
    const { lang } = document.documentElement;
    const locale = navigator.language.startsWith(lang) ? [] : lang;
    time.textContent = when.toLocaleString(locale, { dateStyle: day, timeStyle: "short" });
  }
  const first =
    document.querySelector("dialog[open] h2:focus") && document.querySelector("dialog[open] [data-focus]");
  first?.focus();
}

on("click", "[data-tab]", (tab) => showTab(tab.dataset.tab));
on("click", "[data-sets]", (chip) => {
  const field = fieldOf(chip);
  // A second tap takes a modifier off again. What a pool needs is sent by that tap, so it stays.
  field.value = field.name === "modifier" && field.value === chip.value ? "" : chip.value;
  emit(field, "input");
});
on("click", "[data-dated]", (link) => {
  link.search = new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
});
on("click", "[data-close]", (button) => button.closest("dialog").close());
on("pointerdown", "body", (_, { target }) => {
  for (const open of all("[data-pop][open]")) open.open = open.contains(target);
});
on("click", ".menu button", (button) => (button.closest("details").open = false));
on("input", "[data-finds]", find);
on("input", "[data-choices]", syncChips);

let justFocused;
on("focusin", SELECTED_ON_FOCUS, (field) => field.select());
on("mousedown", "*", (target) => (justFocused = target !== document.activeElement && target));
// WebKit drops the selection when the button comes up, so that 5 typed over 0 would make 50.
on("mouseup", SELECTED_ON_FOCUS, (field, event) => {
  if (field !== justFocused) return;
  event.preventDefault();
  field.select();
});

// The options are for one roll, and come back if that roll is cancelled or refused.
on("posted", "[data-roll]", (_, { detail: change }) => {
  const options = document.getElementById("options");
  const chosen = [...(options?.elements ?? [])].filter(
    (field) =>
      field.matches("input") &&
      (field.value !== field.defaultValue || field.checked !== field.defaultChecked),
  );
  const states = chosen.map((field) => [field, { value: field.value, checked: field.checked }]);
  change.restoreOptions = () => {
    for (const [field, state] of states) emit(Object.assign(field, state), "input");
  };
  if (chosen.length) options.reset();
  all("[data-pop][open]").forEach((open) => (open.open = false));
  if (matchMedia("(pointer: coarse)").matches) {
    for (const box of all("[data-finds]")) if (box.value) find(Object.assign(box, { value: "" }));
  }
  syncChips();
  navigator.vibrate?.(12);
});
on("saved", "[data-closes]", (form) => form.closest("dialog")?.close());
on("saved", "[data-then]", ({ dataset }) => location.assign(dataset.then));
on("saved", "[data-then-tab]", ({ dataset }) => showTab(dataset.thenTab));
on("saved", "[data-enter-moves-on] form", (form) => form.querySelector("input").focus());

// A phone has no use for shortcuts until a field calls up its keyboard.
let keys;
const loadKeys = async () => (keys = await import("./keys.js").catch(() => {}));
if (matchMedia("(any-pointer: fine)").matches || document.querySelector("[data-enter-moves-on]")) loadKeys();
on("focusin", "input", loadKeys);
on("keydown", "body", (_, event) => {
  const letter = /^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (letter && !typingIn(event.target)) all("[data-finds]").find(visible)?.select();
  else if (!keys) loadKeys();
  else if (keys.press(event)) event.preventDefault();
});

document.addEventListener("updated", sync);
all("[data-finds]").forEach((box) => edited.add(box));
showTab(location.hash.slice(1));
sync();
if (location.protocol === "https:") import("./awake.js");
document.addEventListener("DOMContentLoaded", () => document.body.classList.add("ready"));
