// Real dice: gathers what the server asked for, then sends the same action again with them.
import { post } from "./outbox.js";
import { apply } from "./parts.js";

// The last digit sends the dice, so an Enter typed from habit would press whatever opened the keypad.
function ignoreEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}

export function ask(letter, html) {
  document.getElementById("keypad")?.remove();
  apply(html);
  const pad = document.getElementById("keypad");
  const sides = +pad.dataset.sides;
  const count = +pad.dataset.count;
  const faces = [];
  let digits = "";

  function send(...extra) {
    const earlier = letter.values.find(([name]) => name === "dice")?.[1];
    const dice = [earlier, ...faces].filter(Boolean).join();
    pad.close();
    addEventListener("keydown", ignoreEnter, {
      capture: true,
      once: true,
      signal: AbortSignal.timeout(1500),
    });
    post({
      ...letter,
      values: [...letter.values.filter(([name]) => name !== "dice"), ["dice", dice], ...extra],
    });
  }

  function type(digit) {
    digits += digit;
    if (sides > 10 && digits.length < 2 && (sides === 100 || digits * 10 <= sides)) return;
    const face = +digits || (sides === 10 || sides === 100 ? sides : 0);
    digits = "";
    if (face >= 1 && face <= sides) faces.push(face);
    else pad.querySelector("small").textContent = `A D${sides} cannot show ${face}.`;
  }

  function press(key) {
    if (key === "rest") return send(["roll_rest", "on"]);
    if (key !== "back") type(key);
    else if (digits) digits = "";
    else faces.pop();
    if (faces.length === count) return send();
    pad.querySelector("output").value = [...faces, `${digits}_`].join(" ");
  }

  pad.querySelector(".keys").onclick = ({ target }) => target.value && press(target.value);
  pad.onkeydown = ({ key }) =>
    /^\d$/.test(key) ? press(key) : key === "Backspace" ? press("back") : undefined;
}
