// The task form: which row it is for, and who would manage without a roll.
import { all } from "./page.js";

let shown;

function sync() {
  const form = document.querySelector("form.task");
  for (const button of all(".matrix tbody th button"))
    button.ariaCurrent = button.value === form?.dataset.key;
  // A row picked with Enter is one more Enter from the call.
  if (form && form !== shown && document.activeElement.dataset.finds) form.querySelector(".primary").focus();
  if (form !== shown)
    document.querySelector(".matrix tr:has([aria-current=true])")?.scrollIntoView({ block: "nearest" });
  shown = form;
  const needs = parseInt(form?.elements.needs?.value);
  for (const chip of all("form.task .chip[data-has]")) {
    const nearType = form.elements[`near-${chip.control.value}`]?.selectedOptions[0];
    const manages = +(nearType?.dataset.has ?? chip.dataset.has) >= needs;
    const verdict = chip.querySelector("output");
    verdict.value = needs > 0 ? (manages ? "manages" : "falls short") : "";
    verdict.className = manages ? "good" : "bad";
  }
}

document.addEventListener("updated", sync);
document.addEventListener("input", sync);
document.addEventListener("saved", ({ target }) => {
  if (!target.dataset.thenGet) return;
  document.querySelector("[data-finds]").value = "";
  target.remove(); // at once, or it could be sent again while its successor is on the way
  htmx.ajax("GET", target.dataset.thenGet, { source: document.body });
});
document.addEventListener("keydown", (event) => {
  // These may be meant for a secret roll or for none, so Enter must not tell the players.
  if (event.key === "Enter" && event.target.matches(".task :is(.needs, [name=reason])"))
    event.preventDefault();
});
document.addEventListener("click", ({ target }) => {
  if (target.matches(".matrix tbody td")) target.parentElement.querySelector("th button")?.click();
  if (target.matches("[data-answers-all]"))
    all("[data-answers]", target.closest(".call")).forEach((each) => each.click());
});
