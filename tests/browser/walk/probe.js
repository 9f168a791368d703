// Runs in every page of the walk before its own scripts. It watches, and can lose a reply on its way back.
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const pause = (time) => new Promise((wake) => setTimeout(wake, time));
  const shown = (element) => element.checkVisibility();
  const CONTROLS = `:is(button, input, select, textarea):is([hx-post], [hx-get]),
    form[hx-post] button:not([type=button])`;
  const LOCAL_ATTRIBUTES = /^(open|style|data-into|data-warned|aria-(current|invalid|disabled))$/;
  const LOCAL_CLASSES = /^(pending|armed|showing|finding|htmx-.*)$/;
  const LOCAL_ELEMENTS = "dialog, #notice, .field-error, [data-src*='?'], [data-shows-needs]";
  const FEED_LINES = 12; // a live feed grows past the page that a reload begins with
  let requests = 0;

  const realFetch = fetch;
  window.fetch = async (address, options) => {
    const reply = await realFetch(address, options);
    if (options?.method !== "POST" || !walk.repliesToLose) return reply;
    walk.repliesToLose--;
    throw new TypeError("The reply was lost");
  };
  document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    requests++;
    xhr.addEventListener("loadend", () => requests--);
  });

  document.addEventListener("posted", ({ target, detail: { key, path } }) => {
    // What is hidden only keeps the books, such as which handouts have been read.
    if (!target.hidden) report({ event: "posted", key, path });
  });
  for (const event of ["accepted", "refused", "dropped"]) {
    document.addEventListener(event, async ({ detail: { change, reply } }) => {
      const { key, path } = change;
      const sent = `${change.values.filter(([name]) => name !== "base")}`;
      report({ event, key, path, sent, entry: reply?.header?.("Fieldsheet-Entry"), why: reply?.message });
      if (reply?.header?.("Fieldsheet-Entry")) return;
      requests++;
      await pause(150);
      const texts = all("input, textarea").map((field) => field.value);
      report({ event: "handed back", text: texts.join(" ") });
      requests--;
    });
  }

  const addressOf = (control) =>
    control.getAttribute("hx-post") ?? control.getAttribute("hx-get") ?? control.form.getAttribute("hx-post");
  const topDialog = () => all("dialog[open]").pop();

  function outline(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim().replace(/\s+/g, " ") || [];
    if (node.nodeType !== Node.ELEMENT_NODE) return [];
    if (node.matches(LOCAL_ELEMENTS) || walk.chosen.includes(node.id)) return [];
    const attributes = [...node.attributes]
      .filter(({ name }) => !LOCAL_ATTRIBUTES.test(name) && name !== "class")
      .filter(({ name }) => !(name === "aria-pressed" && node.matches("[data-sets]")))
      .map(({ name, value }) => `${name}=${value}`);
    const classes = [...node.classList].filter((name) => !LOCAL_CLASSES.test(name));
    const line = `<${node.localName} ${[...classes.sort(), ...attributes.sort()].join(" ")}>`;
    // What a field that saves itself holds is the server's. Any other holds what its user last put there.
    if (node.matches(":is(input, select, textarea)[hx-post]") && !walk.chosen.includes(addressOf(node)))
      return [`<${node.localName} ${addressOf(node)}>`, `${node.value} ${node.checked}`];
    if (node.matches("input:not([type=hidden]), select, textarea, [form=options]")) return node.localName;
    const children = node.id === "feed" ? [...node.children].slice(0, FEED_LINES) : [...node.childNodes];
    return [line, ...children.flatMap(outline)];
  }

  window.walk = {
    repliesToLose: 0,
    chosen: [],
    offered: [],
    waiting: () => Object.keys(localStorage).filter((name) => name.startsWith("outbox")).length,
    question: () =>
      topDialog()?.matches("#keypad, [data-question]") && (topDialog().dataset.question ?? "dice"),

    // The parts that show something chosen here, and the fields that hold something refused.
    localChoices: () => [
      ...all("[data-src*='?']").map(({ id }) => id),
      ...all("[hx-post][aria-invalid]").map(addressOf),
    ],

    async quiet() {
      const deadline = performance.now() + 20000;
      for (let calm = 0; calm < 2; calm = requests ? 0 : calm + 1) {
        if (performance.now() > deadline) throw new Error(`${requests} requests never ended`);
        await pause(15);
      }
    },

    offers(within) {
      const root = topDialog() ?? (within && document.getElementById(within)) ?? document.body;
      walk.offered = all(CONTROLS, root || document.body).filter(
        (control) => !control.matches(":disabled, [hidden], [hidden] *, [type=file], [readonly], .search *"),
      );
      return walk.offered.map(addressOf);
    },

    // What must be tapped first to bring a control into view, outermost first.
    wayTo(control) {
      const pane = control.closest("[data-pane]");
      if (pane && !shown(pane)) return document.querySelector(`[data-tab=${pane.dataset.pane}]`);
      const folds = all("details:not([open])").filter(
        (fold) => fold.contains(control) && !fold.firstElementChild.contains(control),
      );
      // Some folds hold only their summary, and show what stands beside them.
      const beside = control.closest(".entry") ?? (control.closest(".loose") && pane);
      const more = !shown(control) && beside?.querySelector(":is(.more, .dice):not([open])");
      return (folds[0] ?? (more || null))?.querySelector("summary");
    },

    async pointOn(element) {
      while (element.ariaDisabled === "true") await pause(30);
      if (!element.isConnected || !shown(element)) return null;
      for (const block of ["nearest", "center"]) {
        element.scrollIntoView({ block, inline: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        const point = { x: x + width / 2, y: y + height / 2 };
        const hit = document.elementFromPoint(point.x, point.y);
        if (element.contains(hit) || hit?.closest("label")?.control === element) return point;
      }
      return null;
    },

    fieldsOf: (control) =>
      (control.localName === "button" ? [...(control.form?.elements ?? [])] : [control]).filter(
        (field) =>
          field.matches("input, select, textarea") &&
          !field.matches("[type=hidden], [type=file], :disabled") &&
          (field === control || (shown(field) && !field.matches("[hx-post], [form=options]"))),
      ),

    // Every tab is looked at, since a hidden one is read only then.
    async outline(chosen) {
      walk.chosen = chosen;
      const tabs = all("[data-tab]");
      const current = tabs.find((tab) => tab.ariaCurrent === "true") ?? tabs[0];
      for (const tab of [...tabs, current]) {
        tab?.click();
        for (const search of all(".finds").filter(shown)) {
          search.open = true;
          await walk.quiet();
          search.open = false;
        }
        await walk.quiet();
      }
      return [...document.body.children].flatMap(outline);
    },
  };
})();
