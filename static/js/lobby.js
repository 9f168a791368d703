// A player who waits here with nobody to play goes to the character that they are given.
import { queue } from "./outbox.js";
import { all, load } from "./page.js";

const inPlay = () => all("a[data-in-play]");
let before = inPlay().length;
let ledOn = false;

// What they claim or make themselves leads on by itself, and not always to the sheet.
document.addEventListener("accepted", ({ detail: { reply } }) => (ledOn ||= !!reply.header("HX-Redirect")));

document.addEventListener("updated", async () => {
  const now = inPlay();
  const given = !before && now.length === 1;
  before = now.length;
  if (!given || (await load("unsent")).hasUnsent()) return;
  if (!queue.length && !ledOn) location.assign(now[0].href);
});
