// Keeps the screen on at the table. Browsers allow it only over HTTPS, and let go when the page is hidden.
const hold = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", hold);
hold();
