// Shows a player's sheet while the server is away. It keeps only that sheet's script-free copy, and never a
// script, a style or a live page, so there is nothing that an upgrade could leave stale.
const COPIES = "sheets";
const LEADS_TO_A_SHEET = /^\/(c\/\w+\/(s\/\w+\/)?)?$/;
const PATIENCE = 8000; // on a private network, a shut laptop never answers at all

// One at a time, so that a copy on its way cannot arrive after a sign-out has cleared it.
let queue = Promise.resolve();
const inTurn = (task) => (queue = queue.then(task).catch(() => {}));

async function keptPaths() {
  const requests = await (await caches.open(COPIES)).keys();
  return requests.map((request) => new URL(request.url).pathname);
}

async function ask(path, method) {
  const query = new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const signal = AbortSignal.timeout(PATIENCE);
  const reply = await fetch(`${path}kept?${query}`, { method, signal, redirect: "manual" });
  const signedOut = reply.type === "opaqueredirect";
  const answer = reply.headers.get("Fieldsheet-Reply");
  const copies = await caches.open(COPIES);
  if (signedOut || answer === "gone") await copies.delete(path, { ignoreVary: true });
  if (answer === "copy" && method === "GET") await copies.put(path, reply);
}

const dropThoseLost = async () => Promise.allSettled((await keptPaths()).map((path) => ask(path, "HEAD")));

async function copyFor(path) {
  const latest = (await keptPaths()).filter((kept) => kept.startsWith(path)).pop();
  return latest && caches.match(latest, { cacheName: COPIES, ignoreVary: true });
}

async function liveOrKept(request, path) {
  const live = fetch(request);
  const silence = new Promise((giveUp) => setTimeout(giveUp, PATIENCE));
  const reply = await Promise.race([live.catch(() => {}), silence]);
  if (reply?.ok || reply?.type === "opaqueredirect") return reply;
  if (reply) await queue; // the error may be our own, for a seat that is lost
  return (await copyFor(path).catch(() => {})) || live;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(inTurn(() => ask(event.data, "GET"))));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") return;
  const path = new URL(request.url).pathname;
  event.waitUntil(inTurn(path === "/sign-out/" ? () => caches.delete(COPIES) : dropThoseLost));
  if (request.method === "GET" && LEADS_TO_A_SHEET.test(path)) event.respondWith(liveOrKept(request, path));
});
