import { button, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { labels } from "../core/labels.js";

/** @import { Child } from "../core/dom.js" */

/**
 * A modal sheet, which Escape, its button or a click outside closes.
 * @type {(title: string, kind: string, ...children: Child[]) => HTMLDialogElement}
 */
export function openDialog(title, kind, ...children) {
  const id = freeId();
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
  /** @type {HTMLDialogElement | null} */ (document.querySelector(`dialog.${kind}`))?.close();
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) heading.focus();
  // So that a keyboard can scroll it.
  if (!body.querySelector("button, input")) body.tabIndex = 0;
  return dialog;
}

function freeId() {
  let n = 1;
  while (document.getElementById(`dialog-${n}`)) n += 1;
  return `dialog-${n}`;
}

/** Where a dialog says what went wrong. It comes into view whenever it does. */
export function problemLine() {
  const line = h("p", { class: "problem", role: "alert" });
  const show = () => line.textContent && line.scrollIntoView({ block: "nearest" });
  new MutationObserver(show).observe(line, { childList: true });
  return line;
}

/**
 * Keeps `state.covered`. Looking through a waste is part of play, so its time counts.
 * @param {import("../core/state.js").State} state
 */
export function watchDialogs(state) {
  new MutationObserver(() => {
    const covered = document.querySelector("dialog[open]:not(.waste)") !== null;
    if (covered !== state.covered) state.update({ covered });
  }).observe(document.body, { childList: true });
}

/** @type {(question: import("../core/types.js").Question) => Promise<boolean>} */
export function confirm({ heading, text, yes, no }) {
  const dialog = openDialog(
    heading,
    "confirm",
    h("p", {}, text),
    h(
      "div",
      { class: "buttons" },
      button({ class: "button", autofocus: true }, () => dialog.close(), no),
      button({ class: "button primary" }, () => dialog.close("yes"), yes),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
