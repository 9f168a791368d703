// Keeps the screen on at the table. Browsers allow it only over HTTPS, and let go when the page is hidden.
let lock;

async function hold() {
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", hold);
addEventListener("click", hold, true); // WebKit grants it only during a gesture
hold();
