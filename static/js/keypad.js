// Real dice, typed as they fell. It knows nothing of sending: the outbox asks, and waits for the faces.
import { all, load, parse } from "./page.js";

const { hold, overlap, targets } = await load("holding");

let turn = Promise.resolve(); // one keypad at a time, in the order of the taps

// The last digit sends the dice, so an Enter or an "OK" from habit would press whatever lies beneath.
function absorbHabit(okBox) {
  const ignoreEnter = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", ignoreEnter, { capture: true, once: true, signal: AbortSignal.timeout(1500) });
  for (const { control, box } of targets()) if (overlap(box, okBox)) hold(control);
}

function openKeypad(templates, change, resolve) {
  const pad = document.importNode(templates.getElementById("keypad"), true);
  const hint = pad.querySelector("small");
  const key = (value) => pad.querySelector(`[value="${value}"]`);
  let faces = [];
  let digits = "";
  let sides, count; // a count of 0 is not known: "OK" says when all are in

  function say(word, face) {
    hint.textContent = hint.dataset[word]
      .replace("{sides}", sides)
      .replace("{face}", face)
      .replace("{count}", count);
  }

  function show() {
    pad.querySelector("output").value = [...faces, `${digits}_`].join(" ");
    key("rest").disabled = !!digits; // it would throw them away
  }

  function describe(dice, title) {
    if (dice.sides !== sides || faces.length > dice.count) [faces, digits] = [[], ""];
    ({ sides, count } = dice);
    if (title) pad.querySelector("h2").textContent = title;
    for (const digit of all("[data-digit]", pad)) digit.hidden = (+digit.value || 10) > sides;
    if (!count) say("anyNumber");
    else say({ 10: "ten", 100: "hundred" }[sides] ?? "plain");
    show();
    if (count && faces.length === count) close({ faces });
  }

  function describeReply(html) {
    const needed = parse(html).firstElementChild;
    const [purpose, dice] = [...needed.children].map(({ textContent }) => textContent);
    describe({ sides: +needed.dataset.sides, count: +needed.dataset.count }, purpose || dice);
  }

  function close(typed) {
    change.keypad = null;
    pad.close();
    pad.remove();
    resolve(typed);
  }

  function endDie() {
    const meansHighest = (sides === 10 && digits === "0") || (sides === 100 && digits === "00");
    const face = meansHighest ? sides : +digits;
    digits = "";
    if (face >= 1 && face <= sides) faces.push(face);
    else say("impossible", face);
  }

  // A die is complete when no further digit could belong to it. Only "10" of a D100 needs a third.
  function isComplete() {
    if (sides <= 10) return true;
    if (digits.length === 1) return digits * 10 > sides;
    return !(sides === 100 && digits === "10");
  }

  function press(value) {
    if (value === "rest") return close({ faces, rollRest: true });
    if (value === "back") {
      if (digits) digits = digits.slice(0, -1);
      else faces.pop();
    } else if (value === "ok") {
      if (digits) endDie();
      else if (count || !faces.length) say("incomplete");
      else return close({ faces });
    } else {
      digits += value;
      if (isComplete()) endDie();
    }
    show();
    if (!count || faces.length < count) return;
    const okBox = key("ok").getBoundingClientRect();
    close({ faces });
    if (value !== "ok") absorbHabit(okBox);
  }

  pad.querySelector(".keys").onclick = ({ target }) => target.value && press(target.value);
  pad.onkeydown = (event) => {
    const ownsEnter = event.target.matches("[data-close], [value=rest]");
    const value = { Backspace: "back", Enter: !ownsEnter && "ok" }[event.key] ?? /^\d$/.exec(event.key)?.[0];
    if (!value) return;
    event.preventDefault();
    press(value);
  };
  pad.onmousedown = ({ target, offsetY, detail }) => target === pad && offsetY < 0 && detail < 2 && close();
  pad.onclose = () => resolve();
  change.keypad = { close, describe: describeReply };
  document.body.append(pad);
  pad.showModal();
  if (change.neededDice) describeReply(change.neededDice);
  else describe(change.usualDice, change.label);
}

// Resolves to { faces, rollRest }, or to nothing if the roll is called off.
export function readDice(templates, change, stillWanted) {
  const read = () =>
    new Promise((resolve) => (stillWanted() ? openKeypad(templates, change, resolve) : resolve()));
  return (turn = turn.then(read, read));
}
