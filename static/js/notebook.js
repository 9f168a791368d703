// The panel's case file: following what was just made, and the way from a live note to the task and back.
import { showTab } from "./controls.js";
import { all, edited, emit, on } from "./page.js";

let fromNote = false;

document.addEventListener("accepted", ({ detail: { change, reply } }) => {
  const address = change.form?.dataset.turnsTo;
  const made = reply.header("Fieldsheet-Entry");
  if (address && made) htmx.ajax("GET", `${address}?made=${made}`, { source: document.body });
});

on("change", "#open-operation", (select) => edited.delete(select)); // the reply says which is open

on("click", "[data-tab]", () => (fromNote = false));
on("click", "[data-sets-task]", () => {
  document.querySelector("form.task")?.remove(); // or it would keep what was typed for the last one
  showTab("skills");
  fromNote = true;
});
on("posted", "form.task", () => {
  if (fromNote) showTab("notes");
  fromNote = false;
});
on("click", "[data-ends-search]", () => {
  for (const box of all(".case-search input")) emit(Object.assign(box, { value: "" }), "input");
});
