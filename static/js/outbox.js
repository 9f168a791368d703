// Every change waits here, through reloads, and is sent in order under one key until the server answers.
//
// A change is { key, made, path, values, label, typedNames }, which is stored, and whatever its maker adds.
// The outbox tells the document how each one ends, by the events "accepted", "refused" and "dropped".
import { emit, load, notice, parse, pause, reload, untilDone, words } from "./page.js";
import { messageOf } from "./parts.js";

const STORED = [
  "storageKey",
  "key",
  "made",
  "confirmed",
  "path",
  "values",
  "label",
  "typedNames",
  "merges",
  "refusal",
  "left",
];
const MOST_LISTED = 8;
const { page, seat, csrf, dialogs } = document.body.dataset;
const storagePrefix = `outbox ${seat} `;
export const queue = [];
let sending = false;
let warning = "";
let lastMade = 0;
let loading;

// Storage may be full or switched off. The change then still waits, for as long as the page is open.
export function store(change) {
  try {
    if (change.hasFile) throw new TypeError();
    localStorage[change.storageKey] = JSON.stringify(change, STORED);
    change.unstored = false;
  } catch {
    change.unstored = true;
  }
}

export function forget(change) {
  try {
    localStorage.removeItem(change.storageKey);
  } catch {}
}

// Takes over what an earlier page left unsent. If that page sends it too, the key makes it count once.
function adopt() {
  try {
    for (const storageKey of Object.keys(localStorage).sort()) {
      if (!storageKey.startsWith(storagePrefix) || queue.some((own) => own.storageKey === storageKey))
        continue;
      const change = { made: 0, ...JSON.parse(localStorage[storageKey]), storageKey };
      if (change.refusal) load("unsent").then(({ takeOver }) => takeOver(change));
      else queue.push(change);
    }
  } catch {}
  sendAll();
}

async function fetchDialogs() {
  const reply = await fetch(dialogs);
  if (!reply.headers.has("Fieldsheet-Reply")) throw new Error(reply.status);
  return { templates: parse(await reply.text()) };
}

export const loadDialogs = () =>
  (loading ??= Promise.all([untilDone(fetchDialogs), load("keypad"), load("questions")]).then((loaded) =>
    Object.assign(...loaded),
  ));

// Typed text that was refused stays stored until its writer has seen it.
export async function handBack(change) {
  store(change);
  const { showRefused, templates } = await loadDialogs();
  await showRefused(templates, change);
  forget(change);
}

export function setValue(change, name, value) {
  change.values = [...change.values.filter(([other]) => other !== name), [name, value]];
}
export const valueOf = (change, name) => change.values.find(([other]) => other === name)?.[1];

export const twinsOf = ({ path, values }) =>
  queue.filter((other) => other.path === path && `${other.asMade}` === `${values}`);

export function stamp(change) {
  change.key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  change.made = lastMade = Math.max(Date.now(), lastMade + 1);
  change.tick = performance.now();
  change.storageKey = `${storagePrefix}${change.made} ${change.key}`;
  return change;
}

export function post(change) {
  queue.push(stamp(change));
  store(change);
  showWaiting();
  // The server names the dice and what they are for. If it is slow, they are typed without it.
  if (change.usualDice) setTimeout(() => change.diceAsked || askDice(change), warning ? 0 : 300);
  sendAll();
}

export function finish(change, outcome, reply) {
  if (!queue.includes(change)) return;
  queue.splice(queue.indexOf(change), 1);
  forget(change);
  change.keypad?.close();
  showWaiting();
  emit(document, outcome, { change, reply }); // as an event, so that no fault in a listener reaches the outbox
}

function showWaiting(why = warning) {
  if (why && queue.length) {
    const labels = queue.map(({ label }) => label).filter(Boolean);
    if (labels.length > MOST_LISTED) labels.splice(0, labels.length - MOST_LISTED, "…");
    const waiting = words.waiting
      .replace("{count}", queue.length)
      .replace("{list}", () => labels.join(" · "));
    notice(`${why} ${queue.some(({ unstored }) => unstored) ? words.unstored : ""} ${waiting}`, true);
  } else if (warning) notice("");
  warning = queue.length ? why : "";
}

function askDice(change, html) {
  change.diceAsked = true;
  change.neededDice = html;
  if (change.typingDice) return change.keypad?.describe(html);
  change.typingDice = loadDialogs().then(async ({ readDice, templates }) => {
    const typed = await readDice(templates, change, () => queue.includes(change));
    change.typingDice = null;
    if (!typed) return finish(change, "dropped");
    setValue(change, "dice", [valueOf(change, "dice"), ...typed.faces].filter(Boolean).join());
    if (typed.rollRest) setValue(change, "roll_rest", "on");
    if (!change.neededDice) setValue(change, "dice_typed_ahead", "on");
    if (queue.includes(change)) store(change);
  });
}

async function askAboutStale(age) {
  const now = Date.now();
  const isStale = ({ merges, made, confirmed = made }) => !merges && now - confirmed >= age;
  const stale = queue.filter((change, place) => !place || isStale(change));
  showWaiting("");
  const { confirmStale, templates } = await loadDialogs();
  const wanted = await confirmStale(templates, stale);
  for (const change of stale) {
    if (!wanted.includes(change)) finish(change, "dropped");
    else store(Object.assign(change, { confirmed: Date.now() }));
  }
}

// Resolves to the reply, or to nothing if the network failed.
async function request(change, timeout) {
  const body = change.hasFile ? new FormData() : new URLSearchParams();
  change.values.forEach((pair) => body.append(...pair));
  const headers = {
    "HX-Request": "true",
    "Idempotency-Key": change.key,
    "Fieldsheet-Page": page,
    "X-CSRFToken": csrf,
  };
  // The clock may have been set back, and the page's own stands still while the phone sleeps.
  const waited = Math.max(Date.now() - change.made, Math.floor(performance.now() - change.tick) || 0);
  if (waited > 100 && !change.merges) headers["Fieldsheet-Waited"] = waited;
  if (change.confirmed) headers["Fieldsheet-Confirmed"] = Date.now() - change.confirmed;
  // A small change outlives the page that is being left.
  const keepalive = !change.hasFile && `${body}`.length < 30000;
  // Each try of an upload gets longer, or on a slow line it would hold up every later change for good.
  const signal = AbortSignal.timeout(change.hasFile ? 120000 * change.tries : timeout);
  try {
    const response = await fetch(change.path, { method: "POST", body, headers, keepalive, signal });
    const { status } = response;
    const text = await response.text();
    const header = (name) => response.headers.get(name);
    const message = messageOf(status, header("Content-Type"), text);
    return { status, text, header, message, kind: header("Fieldsheet-Reply") };
  } catch {}
}

// Anything else may pass: a lost sign-in, a proxy without its server, a Wi-Fi portal's page.
const isRefusal = ({ status }) => status === 400 || (status > 403 && status < 502);

async function send(change) {
  const { values } = change;
  change.tries = (change.tries ?? 0) + 1;
  const slowTimer = setTimeout(showWaiting, 2000, words.notSaved);
  const reply = await request(change, Math.min(2000 + 1000 * change.tries, 30000));
  clearTimeout(slowTimer);
  if (reply?.kind === "keypad") {
    showWaiting("");
    if (values === change.values && queue.includes(change)) askDice(change, reply.text);
  } else if (reply?.kind === "stale") await askAboutStale(+reply.text);
  else if (reply?.kind) finish(change, "accepted", reply);
  else if (reply && isRefusal(reply)) {
    showWaiting("");
    finish(change, "refused", reply);
  } else {
    if (reply?.status === 401) reload(); // which leads through the sign-in page and back
    showWaiting(reply ? `${words.notSaved} ${reply.message}` : words.notSaved);
    await pause(700);
  }
}

async function sendAll() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const [change] = queue;
    try {
      await (change.typingDice ?? send(change));
    } catch (error) {
      reportError(error);
      change.typingDice = null;
      await pause(700);
    }
  }
  sending = false;
}

export async function allSaved() {
  while (queue.length) await pause(30);
}

if (seat) {
  adopt();
  addEventListener("pageshow", ({ persisted }) => persisted && adopt());
  addEventListener(
    "beforeunload",
    (event) => queue.some(({ unstored }) => unstored) && event.preventDefault(),
  );
}
