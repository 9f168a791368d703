// The page's one live stream. Phones drop streams without a word, so silence counts as a loss.
import { TEXT, all, edited, emit, reload, words } from "./page.js";
import { apply, stale } from "./parts.js";

const SILENCE = 10000;
// Over plain HTTP a browser has six connections to a server for all its windows, and a stream holds one.
// So only the oldest few windows keep theirs. The rest look in every second, and when told of news.
const MOST_STREAMS = 3;
const windows = new BroadcastChannel("streams");
const windowId = Date.now() + Math.random();
const olderWindows = new Map(); // when each was last heard from
const { stream, page } = document.body.dataset;
// A server that has been upgraded since has other scripts and styles, and makes the page reload.
const assets = new URL("..", import.meta.url).pathname;
export const streamed = new Set();
let { cursor } = document.body.dataset;
let source, timer, offlineTimer, readySince, resting, replied;

// An action's entry comes both in its reply and by the stream. Whichever is first counts.
export async function applyReply(entry, html) {
  if (streamed.has(entry)) return;
  replied = html;
  await apply(html);
}

function show(live) {
  const state = document.getElementById("live");
  const text = live ? words.live : words.notLive;
  if (state.textContent !== text) state.textContent = text;
  state.className = live ? "good" : "bad";
}

function close() {
  source?.close();
  clearTimeout(timer);
  readySince = resting = 0;
}

function lost(wait) {
  close();
  // The server ends streams whenever seats change; that is over too soon to be worth telling.
  offlineTimer ??= setTimeout(show, 600, false);
  timer = setTimeout(open, wait);
}

function heard(news) {
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE, 0);
  windows.postMessage({ id: windowId, news });
  restIfCrowded();
}

function restIfCrowded() {
  const others = [...olderWindows.values()].filter((time) => Date.now() - time < SILENCE);
  if (!readySince || others.length < MOST_STREAMS) return;
  close();
  resting = true;
  timer = setTimeout(open, 1000);
}

function hearWindow({ data: { id, news, gone, arrived } }) {
  if (arrived && readySince) windows.postMessage({ id: windowId });
  if (id > windowId) return;
  olderWindows.set(id, gone ? 0 : Date.now());
  if (resting && news === stream) open();
  else restIfCrowded();
}

async function checkWelcome() {
  const reply = await fetch(location.pathname, { method: "HEAD", redirect: "manual" }).catch(() => {});
  if (reply?.type === "opaqueredirect") reload();
  else if (reply?.status === 404) emit(document, "unwelcome");
}

// An upgraded server no longer has the scripts that place fragments, and so cannot ask in its usual way.
function reloadIfStranded() {
  if (!window.Idiomorph && !all(TEXT).some((field) => edited.has(field) && field.value)) reload();
}

function giveUp() {
  close();
  windows.postMessage({ id: windowId, gone: true });
}

function open() {
  if (document.hidden) return giveUp();
  close();
  source = new EventSource(`${stream}?${new URLSearchParams({ page, cursor, assets })}`);
  timer = setTimeout(lost, 2500, 0);
  source.onmessage = ({ data, lastEventId }) => {
    if (lastEventId) streamed.add((cursor = lastEventId));
    heard(readySince && lastEventId && stream);
    // After any other event it counts again, or that older one would have the last word.
    if (!replied?.startsWith(data)) apply(data);
    replied = undefined;
  };
  source.addEventListener("ping", () => heard());
  source.addEventListener("outdated", reloadIfStranded);
  source.addEventListener("ready", () => {
    readySince = Date.now();
    offlineTimer = clearTimeout(offlineTimer);
    show(true);
    stale(["presence", "rejoin", "discord"]); // not in the journal, so nothing replays them
    heard();
  });
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) checkWelcome();
    lost(readySince && Date.now() - readySince > 300 ? 0 : 400);
  };
}

if (stream) {
  windows.onmessage = hearWindow;
  windows.postMessage({ id: windowId, arrived: true });
  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", giveUp);
  addEventListener("online", open);
  addEventListener("offline", () => lost(1000));
  open();
}
