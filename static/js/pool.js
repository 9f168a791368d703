// The pool game's few habits. "Roll" and "Needs" work in either order: whichever comes second rolls.
import { all } from "./parts.js";

const needs = document.getElementById("needs");
const disarm = () => all(".armed").forEach((skill) => skill.classList.remove("armed"));

function sync() {
  const number = needs?.value.trim();
  all("[data-shows-needs]").forEach((note) => (note.textContent = number ? `needs ${number}` : ""));
  for (const count of all("[data-chosen-of]")) {
    count.value = `${all("[name=competences]:checked").length} of ${count.dataset.chosenOf} chosen`;
  }
}

document.addEventListener("htmx:confirm", (event) => {
  if (!event.target.matches(".roll")) return;
  disarm();
  if (needs.value.trim()) return;
  event.preventDefault();
  const skill = event.target.parentElement;
  skill.classList.add("armed");
  skill.querySelector("details").open = true;
  skill.querySelector("[data-sets]").focus();
});
document.addEventListener("click", ({ target }) => {
  if (target.closest(".armed [data-sets]")) target.closest(".armed").querySelector(".roll").click();
  else if (target.closest(".tries summary, .ways")) disarm();
  const tab = target.closest("[data-opens-tab]")?.dataset.opensTab;
  if (tab) document.querySelector(`[data-tab=${tab}]`).click();
});
document.addEventListener("toggle", ({ target }) => {
  if (target.matches(".tries [open]")) target.parentElement.scrollIntoView({ block: "nearest" });
}, true);
document.addEventListener("input", sync);
document.addEventListener("updated", sync);
sync();
