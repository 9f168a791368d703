// Runs before the page's own scripts. Times are milliseconds on the page's clock.
{
  const afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage("");
  }));

  const shown = (isThere) => new Promise((done, fail) => {
    setTimeout(fail, 30000, new Error(`Never shown: ${isThere}`));
    new MutationObserver((_, observer) => {
      if (!isThere()) return;
      observer.disconnect();
      done(afterPaint());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
  });

  const live = shown(() => document.querySelector("#live.good"));

  window.stopwatch = {
    async loading() {
      const liveAt = await live;
      const [page] = performance.getEntriesByType("navigation");
      const painted = performance.getEntriesByName("first-contentful-paint")[0].startTime;
      const files = [page, ...performance.getEntriesByType("resource")];
      return {
        painted,
        usable: Math.max(painted, page.domContentLoadedEventEnd),
        live: liveAt,
        bytes: files.reduce((sum, file) => sum + file.transferSize, 0),
      };
    },

    // Returns where to tap, and times from the finger's lifting.
    aim() {
      const button = document.querySelector(".skills button[data-roll]");
      this.tap = Promise.all([
        new Promise((done) => addEventListener("pointerup", (event) => done(event.timeStamp))),
        shown(() => button.matches(".pending")),
      ]).then(([lifted, pending]) => ({ acknowledged: pending - lifted }));
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  };
}
