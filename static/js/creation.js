// Text in guided creation saves itself mid-word, so it needs guarding from the updates that this causes.
import { all, edited } from "./parts.js";

const TEXT = "#step [hx-trigger]";
const form = document.getElementById("step");

function saveNow() {
  const field = document.activeElement;
  if (field.matches(TEXT) && edited.has(field)) htmx.trigger(field, "change");
}

form.addEventListener(
  "saved",
  () => document.activeElement.matches(TEXT) && edited.add(document.activeElement),
);
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  const fields = [...all("input, textarea", form), document.querySelector("[form=step]")];
  event.preventDefault();
  fields[fields.indexOf(event.target) + 1].focus();
});
// A tap on an iPhone's button leaves the focus where it was, so no change is announced.
document.addEventListener("pointerdown", ({ target }) => target.closest("a, button") && saveNow());
addEventListener("pagehide", saveNow);
document.addEventListener("visibilitychange", saveNow);
