// Which clicks are meant: not the second half of a double click, nor one aimed at what an update replaced.
import { all, notice, on, words } from "./page.js";

const CONTROLS = "button, a, summary, [type=checkbox], label:has([type=checkbox])";
const REACTION_TIME = 500;
const heldUntil = new WeakMap();
let previous = { time: -Infinity };
let previousKeyed = {};
let press = {};

function isDoubleClick(control, { detail, timeStamp, clientX, clientY }) {
  if (!detail) return control === previousKeyed.control && timeStamp - previousKeyed.time < 50;
  if (control.closest(".keys")?.contains(previous.control)) return false;
  const gap = timeStamp - previous.time;
  const stepping = control === previous.control && control.closest("[data-repeats]");
  // A finger has no double click: only a bounce is as quick as this on a stepper.
  if (press.pointerType === "touch")
    return Math.hypot(clientX - previous.x, clientY - previous.y) < 24 && gap < (stepping ? 140 : 300);
  if (!stepping) return detail > 1 && gap < 500;
  // A mouse counts its own clicks. A third shows that the second was a step too.
  if (detail === 3) control.click();
  return detail === 2;
}

function judge(event) {
  const control = event.target.closest?.(CONTROLS);
  if (!control) return;
  const { detail, timeStamp: time, clientX: x, clientY: y } = event;
  const passedOnByLabel = previous.control?.control === control && time - previous.time < 50;
  if (passedOnByLabel) return;
  const doubled = isDoubleClick(control, event);
  const misdirected = detail && press.timeStamp < heldUntil.get(control);
  if (doubled || misdirected) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!doubled) notice(words.replaced);
  } else if (detail) previous = { control, time, x, y };
  else previousKeyed = { control, time };
}

export const isHeld = (control) => heldUntil.get(control) > performance.now();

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
  if (performance.now() - previous.time < 400) return update();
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

addEventListener("click", judge, true);
addEventListener("pointerdown", (event) => (press = event), true);
on("input", "input:not([type=checkbox]), textarea", () => (previousKeyed = {}));
on("keydown", "button, input", (_, event) => event.repeat && event.key === "Enter" && event.preventDefault());
