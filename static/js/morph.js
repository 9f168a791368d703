// Brings an element up to date in place, sparing whatever is being edited.
import { all, baseTexts, edited } from "./page.js";
import { isHeld } from "./taps.js";

// Replaces only what differs, so that the caret stays by the same words.
function updateText(field, text) {
  const old = field.value;
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  let end = 0;
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  if (old !== text) field.setRangeText(text.slice(start, text.length - end), start, old.length - end);
  baseTexts.set(field, text);
}

// The list is brought up to date around what was chosen.
function keepChoice(old, fresh) {
  if (![...fresh.options].some(({ value }) => value === old.value)) return true;
  for (const option of fresh.options) option.toggleAttribute("selected", option.value === old.value);
  return true;
}

export const identityOf = (control) =>
  [
    control.closest("form")?.getAttribute("hx-post"),
    ...["name", "aria-label", "hx-post", "hx-vals"].map((name) => control.getAttribute(name)),
    /checkbox|radio/.test(control.type) && control.value,
  ].join();

// Without an id, a control that is being edited could be taken for its neighbour, or thrown away.
export function morph(node, fresh) {
  const lent = all("input, select, textarea", node).filter((old) => edited.has(old) && !old.id);
  for (const [number, old] of lent.entries()) {
    const twins = all(`${old.localName}:not([id])`, fresh).filter(
      (each) => identityOf(each) === identityOf(old),
    );
    if (twins.length === 1) old.id = twins[0].id = `edited-${number}`;
  }
  Idiomorph.morph(node, fresh, { callbacks });
  lent.forEach((old) => old.removeAttribute("id"));
}

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    // Or an Enter meant for "Damage" could press the "Reveal" that took its place.
    if (old.localName === "button" && old.getAttribute("hx-post") !== fresh.getAttribute("hx-post"))
      old.blur();
    if (edited.has(old) && old.options) return keepChoice(old, fresh);
    if (edited.has(old)) return false;
    const hasCaret = old === document.activeElement && old.matches("[data-merges]");
    if (hasCaret) updateText(old, fresh.value);
    else baseTexts.delete(old);
    return !hasCaret;
  },
  beforeNodeRemoved: (old) => !old.matches?.(".field-error, #notice"),
  beforeAttributeUpdated: (name, node) => name !== "open" && !(name === "aria-disabled" && isHeld(node)),
};
