// Holds a button that has just taken the place of another, so that a tap aimed at the old one misses.
import { all } from "./page.js";
import { heldUntil, isHeld, sinceLastTap } from "./taps.js";

const REACTION_TIME = 500;

// For as long as it takes to see that something else is under the finger.
export function hold(control) {
  heldUntil.set(control, performance.now() + REACTION_TIME);
  control.setAttribute("aria-disabled", "true");
  setTimeout(() => isHeld(control) || control.removeAttribute("aria-disabled"), REACTION_TIME + 5);
}

const pathOf = (control) => control.getAttribute("hx-post") ?? control.form?.getAttribute("hx-post");
export const actionOf = (control) =>
  [pathOf(control), control.getAttribute("hx-get"), control.getAttribute("hx-vals"), control.value].join();

export const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;

export const targets = () =>
  all("button, [type=checkbox][hx-post]")
    .map((control) => ({ control, action: actionOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.bottom > 0 && box.top < innerHeight);

// Runs `update`, and holds each action that it puts where another was. One's own tap surprises nobody.
export function guardingTaps(update) {
  if (sinceLastTap() < 400) return update();
  const before = targets();
  update();
  const after = targets();
  const missingFrom = (others) => (target) =>
    !others.some(({ action, box }) => action === target.action && overlap(box, target.box));
  const gone = before.filter(missingFrom(after));
  for (const { control, box } of after.filter(missingFrom(before))) {
    if (pathOf(control) && gone.some((old) => overlap(old.box, box))) hold(control);
  }
}
