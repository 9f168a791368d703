// What the outbox cannot decide alone: whether an old change is still wanted, and what becomes of refused text.
import { all } from "./page.js";

const shown = new Map();

const typedText = ({ values, typedNames = [] }) =>
  values
    .filter(([name]) => typedNames.includes(name))
    .map(([, text]) => text)
    .join("\n");

// Resolves to the value of the button that answered. Escape is no answer, so the question comes back.
function ask(dialog) {
  return new Promise((resolve) => {
    const open = () => {
      document.body.append(dialog);
      dialog.showModal();
    };
    dialog.onclose = open;
    for (const button of all("button[value]", dialog)) {
      button.onclick = () => {
        dialog.onclose = null;
        dialog.close();
        resolve(button.value);
      };
    }
    open();
  });
}

const copyOf = (templates, name) =>
  document.importNode(templates.querySelector(`[data-question=${name}]`), true);

// Resolves to the changes that are to be sent after all.
export async function confirmStale(templates, changes) {
  const dialog = copyOf(templates, "stale");
  const blank = dialog.querySelector("label");
  const rows = changes.map((change) => {
    const row = blank.cloneNode(true);
    const text = typedText(change);
    if (change.label) row.querySelector("span").textContent = change.label;
    if (!change.label?.includes(text)) row.querySelector("small").textContent = text;
    return row;
  });
  blank.replaceWith(...rows);
  const answer = await ask(dialog);
  return changes.filter((_, place) => answer === "send" && rows[place].control.checked);
}

export function showRefused(templates, change) {
  if (shown.has(change.key)) return shown.get(change.key);
  const dialog = copyOf(templates, "refused");
  const field = dialog.querySelector("textarea");
  dialog.querySelector(".error").textContent = change.refusal;
  field.value = typedText(change);
  dialog.querySelector("[data-copies]").onclick = () => {
    field.select();
    document.execCommand("copy"); // the clipboard API needs HTTPS
  };
  shown.set(change.key, ask(dialog));
  return shown.get(change.key);
}
