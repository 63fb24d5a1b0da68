// The strip under the cards, which a review, a replay or "Show me" takes in turn.

import { byId, fill, withAttributes } from "../core/dom.js";
import { say } from "../core/voice.js";
import { focusTable } from "../table/spots.js";

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/state.js" */
/** @import { Marks } from "../table/marks.js" */

export class Panel {
  #element = byId("panel");
  /** @type {AbortController | null} */
  #opened = null;
  /** What Escape and the browser's Back do. Whoever opens the panel may set it. */
  onDismiss = () => this.close();

  /**
   * @param {State} state
   * @param {Marks} marks
   */
  constructor(state, marks) {
    this.state = state;
    this.marks = marks;
  }

  listen() {
    this.state.on("status", () => (this.#element.inert = this.state.cardsHidden()));
  }

  get isOpen() {
    return this.#opened !== null && !this.state.cardsHidden();
  }

  dismiss() {
    if (this.isOpen) this.onDismiss();
  }

  /** @type {(label: string) => boolean} */
  shows(label) {
    return this.#opened !== null && this.#element.ariaLabel === label;
  }

  /**
   * The signal says when the panel has been closed, or taken for something else.
   * @type {(label: string, ...children: Child[]) => AbortSignal}
   */
  open(label, ...children) {
    this.close();
    say(null);
    this.onDismiss = () => this.close();
    this.#opened = new AbortController();
    fill(withAttributes(this.#element, { hidden: false, "aria-label": label }), ...children);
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
    this.state.on(
      "position",
      () => this.state.view?.revision === revision || expected?.() || this.close(),
      signal,
    );
  }
}
