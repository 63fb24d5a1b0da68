// The strip under the cards, which a review, a replay or "Show me" takes in turn.

import { byId, fill, withAttributes } from "../core/dom.js";
import { say } from "../core/voice.js";
import { focusTable } from "../table/spots.js";

/** @import { Child } from "../core/dom.js" */

export class Panel {
  #element = byId("panel");
  /** @type {AbortController | null} */
  #opened = null;

  /** @param {import("../page.js").Page} page */
  constructor({ state, marks }) {
    this.state = state;
    this.marks = marks;
    this.state.on("status", () => (this.#element.inert = this.state.cardsHidden()));
  }

  get isOpen() {
    return this.#opened !== null && !this.state.cardsHidden();
  }

  /** For Escape and Back, which do what the panel's own Close does, if it has one. */
  dismiss() {
    const close = this.#element.querySelector('[data-tool="close"]');
    if (this.isOpen) close instanceof HTMLElement ? close.click() : this.close();
  }

  /**
   * The signal says when the panel has been closed, or taken for something else.
   * @type {(kind: string, label: string, ...children: Child[]) => AbortSignal}
   */
  open(kind, label, ...children) {
    this.close();
    say(null);
    this.#opened = new AbortController();
    const attributes = { hidden: false, "data-panel": kind, "aria-label": label };
    fill(withAttributes(this.#element, attributes), ...children);
    this.state.update({});
    return this.#opened.signal;
  }

  close() {
    if (!this.#opened) return;
    const hadFocus = this.#element.contains(document.activeElement);
    this.#opened.abort();
    this.#opened = null;
    fill(withAttributes(this.#element, { hidden: true }));
    this.marks.showArrows([]);
    this.state.update({ frame: null, replaying: false, past: null, puzzle: null });
    if (hadFocus) focusTable();
  }

  /**
   * Closes the panel when the game changes, unless `expected` says that the panel changed it.
   * @type {(signal: AbortSignal, expected?: () => boolean) => void}
   */
  closeOnMove(signal, expected) {
    const revision = this.state.view?.revision;
    const stays = () => this.state.view?.revision === revision || expected?.();
    this.state.on("position", () => stays() || this.close(), signal);
  }
}
