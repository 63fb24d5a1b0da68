// The strip under the cards, which a review, a replay or "Show me" takes in turn.

import { byId, fill, withAttributes } from "../core/dom.js";
import { on, state, update } from "../core/state.js";
import { say } from "../core/voice.js";
import { showArrows } from "../table/marks.js";
import { focusTable } from "../table/spots.js";

/** @import { Child } from "../core/dom.js" */

const panel = byId("panel");

/** @type {AbortController | null} */
let tenancy = null;

on("status", () => (panel.inert = state.paused));

/**
 * The signal says when the panel has been closed, or taken for something else.
 * @type {(label: string, ...children: Child[]) => AbortSignal}
 */
export function openPanel(label, ...children) {
  closePanel();
  say(null);
  tenancy = new AbortController();
  fill(withAttributes(panel, { hidden: false, "aria-label": label }), ...children);
  return tenancy.signal;
}

export function closePanel() {
  if (!tenancy) return;
  const hadFocus = panel.contains(document.activeElement);
  tenancy.abort();
  tenancy = null;
  fill(withAttributes(panel, { hidden: true }));
  showArrows([]);
  update({ frame: null, replaying: false });
  if (hadFocus) focusTable();
}

/**
 * Closes the panel when the game changes, unless `expected` says that the panel changed it.
 * @type {(signal: AbortSignal, expected?: () => boolean) => void}
 */
export function closeOnMove(signal, expected) {
  const revision = state.view?.revision;
  on("position", () => state.view?.revision === revision || expected?.() || closePanel(), signal);
}
