import { button, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { labels } from "../core/labels.js";

/** @import { Child } from "../core/dom.js" */

/**
 * A modal sheet, which Escape, its button or a click outside closes.
 * @type {(title: string, kind: string, ...children: Child[]) => HTMLDialogElement}
 */
export function openDialog(title, kind, ...children) {
  const id = `${kind}-heading`;
  const close = tool("close", labels.close, () => dialog.close());
  const heading = h("h2", { id, tabindex: -1 }, title);
  const body = h("div", { class: "body" }, ...children);
  const dialog = h(
    "dialog",
    { class: kind, "aria-labelledby": id },
    h("div", { class: "head" }, heading, close),
    body,
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Not a click outside: a drag from inside, or the rest of a double click that opened the dialog.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener(
    "click",
    (event) => pressedOutside && event.target === dialog && event.detail < 2 && dialog.close(),
  );
  // One that waits for the server can be asked for twice.
  const earlier = /** @type {?HTMLDialogElement} */ (document.querySelector(`dialog.${kind}`));
  earlier?.close();
  earlier?.remove();
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) heading.focus();
  // So that a keyboard can scroll it.
  if (!body.querySelector("button, input")) body.tabIndex = 0;
  return dialog;
}

/** @type {(kind: string, go: () => unknown, ...label: Child[]) => HTMLElement} It closes its dialog first. */
export function leaving(kind, go, ...label) {
  const element = button({ class: kind }, () => element.closest("dialog")?.close(), ...label);
  element.addEventListener("click", () => go());
  return element;
}

/** Where a dialog says what went wrong. It comes into view whenever it does. */
export function problemLine() {
  const line = h("p", { class: "problem", role: "alert" });
  const show = () => line.textContent && line.scrollIntoView({ block: "nearest" });
  new MutationObserver(show).observe(line, { childList: true });
  return line;
}

/**
 * Keeps `state.covered`.
 * @param {import("../page.js").Page} page
 */
export function watchDialogs({ state }) {
  new MutationObserver(() => {
    // Looking through a waste is part of play, so its time counts.
    state.update({ covered: document.querySelector("dialog[open]:not(.waste)") !== null });
  }).observe(document.body, { childList: true });
}

/** @type {(question: import("../core/types.js").Question) => Promise<boolean>} */
export function confirm({ heading, text, yes, no }) {
  const keep = button({ class: "button", autofocus: true }, () => dialog.close(), no);
  const agree = button({ class: "button primary" }, () => dialog.close("yes"), yes);
  const buttons = h("div", { class: "buttons" }, keep, agree);
  const dialog = openDialog(heading, "confirm", h("p", {}, text), buttons);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
