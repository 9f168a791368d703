// On HTTPS, has the service worker keep this sheet's read-only copy up to date.
import { pause } from "./page.js";
import { streamed } from "./stream.js";

// The first changes are kept at once, and a busy table's less and less often.
const SHORTEST_GAP = 500;
const LONGEST_GAP = 30000;

async function keepUpToDate(workers) {
  await workers.register("/service-worker.js");
  const registration = await workers.ready;
  let entriesKept = -1;
  let gap = SHORTEST_GAP;

  function keep() {
    entriesKept = streamed.size;
    registration.active.postMessage(location.pathname);
  }

  const isBehind = () => streamed.size !== entriesKept;
  document.addEventListener("visibilitychange", () => isBehind() && keep());
  document.addEventListener("unwelcome", keep); // the answer clears it
  for (;;) {
    if (isBehind()) {
      keep();
      gap = Math.min(gap * 2, LONGEST_GAP);
    } else {
      gap = Math.max(gap / 2, SHORTEST_GAP);
    }
    await pause(gap);
  }
}

// A private window may refuse, and the sheet works as well without.
if (navigator.serviceWorker) keepUpToDate(navigator.serviceWorker).catch(() => {});
