// Text in guided creation saves itself mid-word, so it needs guarding from the updates that this causes.
import { all } from "./page.js";
import { edited } from "./parts.js";

const form = document.getElementById("step");

form.addEventListener("saved", () => {
  if (document.activeElement.matches("#step [hx-trigger]")) edited.add(document.activeElement);
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  const fields = [...all("input, textarea", form), document.querySelector("[form=step]")];
  event.preventDefault();
  fields[fields.indexOf(event.target) + 1].focus();
});
