// The pool game's few habits. "Roll" and "Needs" work in either order: whichever comes second rolls.
import { all } from "./page.js";
import { edited } from "./parts.js";

const needs = document.getElementById("needs");
let shownChoice;
const disarm = () => all(".armed").forEach((skill) => skill.classList.remove("armed"));
const competenceBoxes = () => all("[type=checkbox][name=competence]");

// The toolbar's box and those of waiting calls are one choice.
function copyCompetence([from] = competenceBoxes()) {
  competenceBoxes().forEach((box) => (box.checked = from.checked));
}

function sync() {
  const number = needs?.value.trim();
  for (const note of all("[data-shows-needs]")) {
    note.textContent = number ? `needs ${number}` : note.closest(".armed") ? "first pick what it needs" : "";
  }
  for (const count of all("[data-chosen-of]")) {
    count.value = `${all("[name=competences]:checked").length} of ${count.dataset.chosenOf} chosen`;
  }
  copyCompetence();
  const choice = document.querySelector("#choice form");
  if (choice && choice !== shownChoice && document.querySelector(":is(.pool, #choice) :focus-visible"))
    choice.focus();
  shownChoice = choice;
}

document.addEventListener("htmx:confirm", (event) => {
  if (!event.target.matches(".roll")) return;
  disarm();
  if (needs.value.trim()) return;
  event.preventDefault();
  const asked = all("[data-asked-for]").find((each) => each.dataset.askedFor === event.target.value);
  if (asked) return asked.form.requestSubmit();
  const skill = event.target.parentElement;
  skill.classList.add("armed");
  skill.querySelector("details").open = true;
  skill.querySelector("[data-sets]").focus();
  sync();
});
document.addEventListener("keydown", ({ key, target }) => {
  if (/^[1-3]$/.test(key)) target.closest(".armed")?.querySelector(`[data-sets][value="${key}"]`).click();
});
document.addEventListener("click", ({ target }) => {
  if (target.closest(".armed [data-sets]")) target.closest(".armed").querySelector(".roll").click();
  else if (target.closest(".tries summary, .ways")) disarm();
  const tab = target.closest("[data-opens-tab]")?.dataset.opensTab;
  if (tab) document.querySelector(`[data-tab=${tab}]`).click();
});
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches(".tries [open]")) target.parentElement.scrollIntoView({ block: "nearest" });
  },
  true,
);
document.addEventListener("input", ({ target }) => {
  if (target.name === "competence") copyCompetence([target]);
  sync();
});
for (const type of ["updated", "posted"]) document.addEventListener(type, sync);
sync();

// A table takes minutes to type, and Escape is easy to hit.
function guardTable(event) {
  const dialog = event.target.closest("dialog:has(.tabling)");
  const closing =
    dialog && (event.type === "click" ? event.target.matches("[data-close]") : event.key === "Escape");
  const typed = closing && all("input, select", dialog).some((control) => edited.has(control));
  if (!typed || confirm("Close without saving?")) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["keydown", "click"]) addEventListener(type, guardTable, true);
