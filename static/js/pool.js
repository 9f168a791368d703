// The pool game's few habits. "Roll" and "Needs" work in either order: whichever comes second rolls.
import { all, emit } from "./page.js";
import { edited } from "./parts.js";

const MOST_COUNTED = 30; // the keypad takes more only with an "OK" at the end
const needs = document.getElementById("needs");
let shownChoice;
let armedName; // kept here, since an update between "Roll" and "Needs" resets the row's classes

function arm(name) {
  armedName = name;
  for (const { parentElement: skill } of all(".throw")) {
    skill.classList.toggle("armed", !!name && skill.dataset.name === name);
  }
}

const disarm = () => arm();
const competenceBoxes = () => all("[type=checkbox][name=competence]");

// The toolbar's box and those of waiting calls are one choice.
function copyCompetence(from = competenceBoxes()[0]) {
  competenceBoxes().forEach((box) => (box.checked = from.checked));
}

function noteUnderRoll(skill) {
  const { needsNote, unsetNote } = skill.parentElement.dataset;
  const number = skill.dataset.asked ?? needs.value.trim();
  if (number) return needsNote.replace("{number}", number);
  return skill.matches(".armed") ? unsetNote : "";
}

// Ticks in a waiting choice are not on the server until Apply, so the device keeps them through a reload.
const TICKS = "pool ticks";

function storedTicks() {
  try {
    return JSON.parse(localStorage.getItem(TICKS)) ?? {};
  } catch {
    return {};
  }
}

function rememberTicks(form) {
  const ticked = all(":checked", form).map((box) => box.value);
  const latest = Object.entries(storedTicks()).slice(-20);
  try {
    localStorage.setItem(TICKS, JSON.stringify({ ...Object.fromEntries(latest), [form.id]: ticked }));
  } catch {
    // Without storage they last as long as the page.
  }
}

function restoreTicks(form) {
  const ticked = storedTicks()[form.id];
  if (ticked) all("[name=chosen]", form).forEach((box) => (box.checked = ticked.includes(box.value)));
}

// Someone who rolled from the keyboard goes on from it.
function focusNewChoice() {
  const choice = document.querySelector("#choice form");
  const byKeyboard = document.querySelector(":is(.pool, #choice) :focus-visible");
  if (choice && choice !== shownChoice && byKeyboard) choice.focus();
  shownChoice = choice;
}

// So that the keypad knows when every die is in, without the server.
function countDice(pool) {
  const { allround, competent, granted } = pool.dataset;
  const own = competenceBoxes()[0].checked ? competent : allround;
  const help = Math.max(granted, +document.querySelector("[name=help_dice]").value || 0);
  pool.closest("li, form").dataset.dice = `${+own + help}d6`;
}

// The same for the Conductor's secret roll, which is for all who are ticked.
function countEveryonesDice(button) {
  const { helper, helped, help_dice: help } = button.form.elements;
  let count = 0;
  for (const { value, dataset } of all("[name=who]:checked", button.form)) {
    const isHelped = ["", value].includes(helped.value) && helper.value !== dataset.called;
    count += +dataset.ownDice + (isHelped ? +help.value || 0 : 0);
  }
  button.dataset.dice = `${count > 0 && count <= MOST_COUNTED ? count : ""}d6`;
}

function sync() {
  arm(armedName);
  for (const note of all("[data-shows-needs]")) note.textContent = noteUnderRoll(note.closest("li"));
  for (const count of all("[data-counts-chosen]")) {
    count.value = count.dataset.countsChosen.replace("{ticked}", all("[name=competences]:checked").length);
  }
  for (const losses of all("[data-lost-if]")) {
    losses.hidden = losses.dataset.lostIf !== losses.parentElement.querySelector("select").value;
  }
  all("[data-remembers]").forEach(restoreTicks);
  copyCompetence();
  all("[data-allround]").forEach(countDice);
  all("[data-rolls-for-all]").forEach(countEveryonesDice);
  focusNewChoice();
}

function beforeRolling(event) {
  if (!event.target.matches(".throw")) return;
  const skill = event.target.parentElement;
  disarm();
  if (skill.dataset.asked) needs.value = skill.dataset.asked;
  if (needs.value.trim()) return;
  event.preventDefault();
  arm(skill.dataset.name);
  skill.querySelector("details").open = true;
  skill.querySelector("[data-sets]").focus();
  sync();
}

// A large Universe sends a skill's table and odds only once it is opened.
function whenOpened({ target }) {
  if (!target.matches(".tries [open]")) return;
  const skill = target.parentElement;
  skill.scrollIntoView({ block: "nearest" });
  const opened = document.getElementById("opened");
  opened.value = skill.dataset.name;
  if ("brief" in skill.dataset) opened.dispatchEvent(new Event("input", { bubbles: true }));
}

// A table takes minutes to type, and Escape is easy to hit.
function guardTable(event) {
  const dialog = event.target.closest?.("dialog");
  const table = dialog?.querySelector(".tabling");
  if (!table) return;
  const closing = event.type === "click" ? event.target.matches("[data-close]") : event.key === "Escape";
  const typed = closing && all("input, select", dialog).some((control) => edited.has(control));
  if (!typed || confirm(table.dataset.closingQuestion)) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("htmx:confirm", beforeRolling);
document.addEventListener("toggle", whenOpened, true);
document.addEventListener("keydown", ({ key, target }) => {
  if (/^[1-3]$/.test(key)) target.closest(".armed")?.querySelector(`[data-sets][value="${key}"]`)?.click();
});
document.addEventListener("click", ({ target }) => {
  // Not a click, which could be taken for the second half of a double one.
  if (target.closest(".armed [data-sets]")) emit(target.closest(".armed").querySelector(".throw"), "picked");
  else if (target.closest(".tries summary, .ways")) disarm();
  const tab = target.closest("[data-opens-tab]")?.dataset.opensTab;
  if (tab) document.querySelector(`[data-tab=${tab}]`).click();
});
document.addEventListener("input", ({ target }) => {
  if (target.name === "competence") copyCompetence(target);
  if (target.name === "chosen") rememberTicks(target.form);
  sync();
});
for (const type of ["updated", "posted"]) document.addEventListener(type, sync);
for (const type of ["keydown", "click"]) addEventListener(type, guardTable, true);
sync();
