// What every script needs of the page: finding things, listening, its words and its notice.
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const visible = (element) => element.getClientRects().length;
export const typingIn = (element) => element.closest("input:not([type=checkbox]), select, textarea, dialog");
export const pause = (time) => new Promise((wake) => setTimeout(wake, time));
export const emit = (element, type, detail) =>
  element?.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
export function reload() {
  emit(document, "reloading");
  location.reload();
}
export const words = document.getElementById("words").dataset;

export const edited = new WeakSet(); // controls whose unsaved input no update may touch
export const baseTexts = new WeakMap(); // what the text in a [data-merges] field was last in step with

export const TEXT = "textarea, input:not([type=checkbox], [type=radio], [type=hidden], [type=file])";
export const stateKey = (control) => (/checkbox|radio/.test(control.type) ? "checked" : "value");
export const stateOf = (control) => control[stateKey(control)];
export const defaultOf = (control) =>
  stateKey(control) === "checked" ? control.defaultChecked : control.defaultValue;

export async function untilDone(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries);
    } catch {
      await pause(400);
    }
  }
}

// For what is no part of a first view. A browser remembers a failed import, so each try has a new address.
const modules = {};
export const load = (name) =>
  (modules[name] ??= untilDone((tries) => import(`./${name}.js${tries ? `?${tries}` : ""}`)));

export const on = (type, selector, handle) =>
  document.addEventListener(
    type,
    (event) => {
      const element = event.target.closest?.(selector);
      if (element) handle(element, event);
    },
    true,
  );

// Inside a template, table rows stay whole and nothing runs.
export const parse = (html) =>
  new DOMParser().parseFromString(`<template>${html}`, "text/html").querySelector("template").content;

const noticeBox = document.getElementById("notice");
let noticeTimer;

// A lasting notice joins the dock, where it hides no button. Any other floats above everything: before iOS 17
// there are no popovers, and only what is inside a modal dialog shows above it.
function placeNotice() {
  const dialog = all("dialog[open]").pop();
  const dock = !dialog && noticeBox.matches(".lasting") && all(".dock").find(visible);
  const home = dock || (!noticeBox.togglePopover && dialog) || document.body;
  if (noticeBox.parentElement !== home) home.prepend(noticeBox);
  noticeBox.togglePopover?.(!dock && !noticeBox.hidden);
}

export function notice(text, lasting = false) {
  clearTimeout(noticeTimer);
  if (noticeBox.textContent !== text) noticeBox.textContent = text;
  noticeBox.hidden = !text;
  noticeBox.classList.toggle("lasting", lasting);
  placeNotice();
  if (text && !lasting) noticeTimer = setTimeout(notice, 6000, "");
}

on("click", "#notice", () => notice(""));
on("close", "dialog", (dialog) => {
  dialog.remove();
  placeNotice();
});
