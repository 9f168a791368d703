// A player who waits here with nobody to play goes to the character that they are given.
import { queue } from "./outbox.js";
import { all, load } from "./page.js";

const inPlay = () => all("a[data-in-play]");
let before = inPlay().length;

document.addEventListener("updated", async () => {
  const now = inPlay();
  const given = !before && now.length === 1;
  before = now.length;
  // Their own claim leads on by itself.
  if (given && !queue.length && !(await load("unsent")).hasUnsent()) location.assign(now[0].href);
});
