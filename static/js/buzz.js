// One buzz for each new thing that wants this player: their turn, or an attack to answer.
import { all } from "./page.js";

let buzzed = [];

function buzz() {
  const now = all("[data-buzz]").map(({ dataset }) => dataset.buzz);
  if (now.some((each) => !buzzed.includes(each))) navigator.vibrate?.([120, 60, 120]);
  buzzed = now;
}

document.addEventListener("updated", buzz);
buzz();
