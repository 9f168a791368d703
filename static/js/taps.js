// Which clicks are meant: not the second half of a double click, nor one aimed at what an update replaced.
import { notice, on, words } from "./page.js";

const CONTROLS = "button, a, summary, [type=checkbox], label:has([type=checkbox])";
export const heldUntil = new WeakMap();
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
export const sinceLastTap = () => performance.now() - previous.time;

addEventListener("click", judge, true);
addEventListener("pointerdown", (event) => (press = event), true);
on("input", "input:not([type=checkbox]), textarea", () => (previousKeyed = {}));
on("keydown", "button, input", (_, event) => event.repeat && event.key === "Enter" && event.preventDefault());
