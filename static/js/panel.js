// The task form: which row it is for, and keeping the server's preview in step with what it holds.
import { all, on } from "./page.js";
import { refresh } from "./parts.js";

let shown;

function readFrom(part, address) {
  part.dataset.src = address;
  refresh(part);
}

function sorted(query) {
  const values = new URLSearchParams(query);
  values.sort();
  return values.toString();
}

function preview(form) {
  const part = form.closest("[data-src]");
  const [path, lastQuery] = part.dataset.src.split("?");
  const query = sorted(new FormData(form));
  if (query !== sorted(lastQuery)) readFrom(part, `${path}?${query}`);
}

function introduce(form) {
  // A row picked with Enter is one more Enter from the call.
  const byKeyboard = document.activeElement.dataset.finds || form.elements.type?.required;
  if (byKeyboard) (form.querySelector("[data-first]") ?? form.querySelector(".primary"))?.focus();
  document.querySelector(".matrix tr:has([aria-current=true])")?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("updated", () => {
  const form = document.querySelector("form.task");
  for (const button of all(".matrix tbody th button")) {
    button.setAttribute("aria-current", button.value === form?.dataset.key);
  }
  if (form && form !== shown) introduce(form);
  else if (form?.matches("[data-previews]")) preview(form);
  shown = form;
});
on("input", "[data-previews]", preview);
on("saved", "[data-then-get]", (form) => {
  const part = form.closest("[data-src]");
  document.querySelector("[data-finds]").value = "";
  form.remove(); // at once, or it could be sent again while its successor is on the way
  readFrom(part, form.dataset.thenGet);
});
// These may be meant for a secret roll or for none, so Enter must not tell the players.
on("keydown", ".task :is(.needs, [name=reason])", (_, event) => {
  if (event.key === "Enter") event.preventDefault();
});
// One character's number sets the row's task for them alone, where its column says whose it is.
on("click", ".matrix tbody td", (cell, { target }) => {
  const row = cell.parentElement.querySelector("th button");
  if (target !== cell || !row) return;
  const who = cell.closest("table").rows[0].cells[cell.cellIndex].dataset.character;
  if (!who) return row.click();
  document.querySelector("form.task")?.remove(); // or it would keep the boxes that were ticked by hand
  htmx.ajax("GET", row.getAttribute("hx-get"), { source: row, values: { who } });
});
on("click", "[data-answers-all]", (button) => {
  all("[data-answers]", button.closest(".call")).forEach((each) => each.click());
});

// A long order of turns follows whoever acts.
let acting;
document.addEventListener("updated", () => {
  const row = document.querySelector(".turns > [aria-current]");
  if (row?.id !== acting) row?.scrollIntoView({ block: "nearest" });
  acting = row?.id;
});
