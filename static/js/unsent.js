// Words that were typed and never sent outlast their field, whether an update takes it away or the page goes.
import { forget, handBack, queue, stamp, store } from "./outbox.js";
import { TEXT, all, edited, emit, load, on, pause, visible, words } from "./page.js";

const { identityOf } = await load("morph");

const SEARCHES = "[type=search], [data-finds]";
const returned = new WeakMap(); // the text of each field that its writer has been given back
let beforeUpdate = [];
let returning = 0;
let reloadsItself = false;

function unsentIn(root) {
  const waiting = queue.flatMap(({ typed = [] }) => typed);
  return all(TEXT, root).filter(
    (field) =>
      edited.has(field) &&
      field.value !== field.defaultValue &&
      field.value !== returned.get(field) &&
      !field.matches(SEARCHES) &&
      !waiting.some(([control, sent]) => control === field && sent === field.value),
  );
}

// In the shape of a refused change, which the outbox keeps until its writer has seen it.
function asChange(fields) {
  const values = fields.map((field) => [identityOf(field), field.value]);
  const typedNames = values.filter(([, text]) => /\p{L}/u.test(text)).map(([name]) => name);
  const typed = fields.map((field) => [field, field.value]);
  return stamp({ values, typed, typedNames, refusal: words.unsent });
}

export async function returnText(change) {
  if (!change.typedNames?.length) return;
  for (const [field, text] of change.typed ?? []) returned.set(field, text);
  returning++;
  await handBack(change);
  returning--;
}

export const hasUnsent = () => unsentIn().length > 0;

export async function returnEverything() {
  while (queue.length) await pause(30);
  await pause(30); // what was just refused is handed back first, with its own reason
  returnText(asChange(unsentIn()));
  while (queue.length || returning) await pause(30);
}

// After a reload. Resolves to whether every word has found its field again.
async function putBack({ values, typedNames }) {
  for (let tries = 0; tries < 40 && all("[data-later]").some(visible); tries++) await pause(50);
  const homeless = values.filter(([identity, text]) => {
    const twins = all(TEXT).filter((field) => identityOf(field) === identity);
    const [field] = twins;
    if (twins.length !== 1 || edited.has(field) || field.disabled) return typedNames.includes(identity);
    field.value = text;
    field.closest("details")?.setAttribute("open", "");
    emit(field, "input");
    return false;
  });
  return !homeless.length;
}

// From an earlier page. What was never sent has no path.
export async function takeOver(change) {
  const givenUp = change.left && performance.getEntriesByType("navigation")[0]?.type !== "reload";
  if (givenUp || (!change.path && (await putBack(change)))) forget(change);
  else returnText(change);
}

// Whoever turns to something else, or closes a dialog, has given its text up.
document.addEventListener("updating", ({ detail: { asked } }) => (beforeUpdate = asked ? [] : unsentIn()));
document.addEventListener("updated", () => {
  const lost = beforeUpdate.splice(0).filter((field) => !field.isConnected);
  if (lost.length) returnText(asChange(lost));
});
on("gone", "dialog", (dialog) => returnText(asChange(unsentIn(dialog))));

// By now what saves itself has gone to the outbox. Only the next page can tell a reload by hand from leaving.
function keepThroughReload({ persisted }) {
  const change = asChange(unsentIn());
  if (reloadsItself && change.values.length) store(change);
  else if (change.typedNames.length && !persisted) store({ ...change, left: true });
}
document.addEventListener("reloading", () => (reloadsItself = true));
addEventListener("pagehide", keepThroughReload);
