// An archived campaign can be read but not played, so whatever would change it is switched off.
import { all, reload } from "./page.js";

// Seats, invitations and the display link can still be withdrawn.
const STILL_ALLOWED = "#seats, #invite, #tv, [data-when-archived]";
const ONLY_READS = "[hx-get], [data-close]";

function switchOff(control) {
  if (control.closest(STILL_ALLOWED) || control.matches(ONLY_READS)) return;
  if (control.localName === "textarea") control.readOnly = true;
  else control.disabled = true;
}

function sync() {
  const restored = document.querySelector("#heading") && !document.querySelector("#heading [data-archived]");
  if (restored) return reload();
  for (const sender of all("[hx-post]")) [...(sender.elements ?? [sender])].forEach(switchOff);
  for (const offer of all(".commands > button, [data-plays]")) offer.hidden = true;
}

document.addEventListener("updated", sync);
sync();
