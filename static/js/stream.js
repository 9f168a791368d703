// The page's one live stream. Phones drop streams without a word, so silence counts as a loss.
import { apply, leave, stale } from "./parts.js";

const SILENCE = 10000;
const { stream, page } = document.body.dataset;
export const streamed = new Set();
let { cursor } = document.body.dataset;
let source, timer, doubt;

function show(live) {
  const state = document.getElementById("live");
  const text = live ? "Live" : "Not live";
  if (state.textContent !== text) state.textContent = text;
  state.className = live ? "good" : "bad";
}

function close() {
  source?.close();
  clearTimeout(timer);
}

function lost(wait) {
  close();
  // The server ends streams whenever seats change; that is over too soon to be worth telling.
  doubt ??= setTimeout(show, 600, false);
  timer = setTimeout(open, wait);
}

function heard() {
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE, 0);
}

async function checkWelcome() {
  const reply = await fetch(location.pathname, { method: "HEAD", redirect: "manual" }).catch(() => {});
  if (reply?.type === "opaqueredirect") location.reload();
  else if (reply?.status === 404) leave();
}

function open() {
  close();
  if (document.hidden) return;
  let opened = 0;
  source = new EventSource(`${stream}?${new URLSearchParams({ page, cursor })}`);
  timer = setTimeout(lost, 2500, 0);
  source.onmessage = ({ data, lastEventId }) => {
    heard();
    if (lastEventId) streamed.add((cursor = lastEventId));
    apply(data);
  };
  source.addEventListener("ping", heard);
  source.addEventListener("ready", () => {
    opened = Date.now();
    heard();
    doubt = clearTimeout(doubt);
    show(true);
    stale(["presence", "rejoin"]); // these are not in the journal, so nothing replays them
  });
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) checkWelcome();
    lost(opened && Date.now() - opened > 300 ? 0 : 400);
  };
}

if (stream) {
  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", close);
  addEventListener("online", open);
  addEventListener("offline", () => lost(1000));
  open();
}
