// Keyboard shortcuts.
import { all, typingIn, visible } from "./page.js";

function moveOn(field) {
  const fields = all(
    "input:not([data-skipped], [type=hidden]), select, textarea",
    field.closest("[data-enter-moves-on]"),
  );
  fields
    .find((each) => visible(each) && field.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.focus();
}

function takeFirstFound(box) {
  const first = `${box.dataset.finds} :is([data-name], [data-none-found]):not([hidden])`;
  const row = box.value && document.querySelector(first);
  box.select();
  if (row) (row.querySelector("[data-roll]") ?? row.querySelector("button"))?.click();
}

function stepModifier(by) {
  const chips = all("[data-sets=modifier]").filter(visible);
  chips[chips.findIndex((chip) => chip.ariaPressed === "true") + by]?.click();
}

// Whether the key was taken.
export function press({ key, target, ctrlKey, metaKey, altKey, isComposing }) {
  if (altKey || isComposing) return;
  if (ctrlKey || metaKey) {
    if (key === "z" && (!typingIn(target) || target.dataset.finds))
      document.querySelector("#result .undo")?.click();
  } else if (key === "Escape") {
    all("[data-pop][open]").forEach((open) => (open.open = false));
  } else if (key === "Enter" && target.dataset.finds) {
    takeFirstFound(target);
    return true;
  } else if (key === "Enter" && target.matches("[data-enter-moves-on] input") && !target.form) {
    moveOn(target);
  } else if ("+-".includes(key) && (!typingIn(target) || target.dataset.finds)) {
    stepModifier(key === "+" ? 1 : -1);
    return true;
  } else if (/^\d$/.test(key) && target.dataset.finds && target.selectionStart === 0) {
    return true; // one die too many, and no skill's first letter
  }
}
