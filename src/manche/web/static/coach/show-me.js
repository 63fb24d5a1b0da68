// The solver plays the win out, and the player can pause it, step it, or take over.

import { h } from "../core/dom.js";
import { retool, tool } from "../core/icons.js";
import { ask, inTurn, sendAloud } from "../core/session.js";
import { on, state, view } from "../core/state.js";
import { say } from "../core/voice.js";
import { counted } from "../core/words.js";
import { showArrows } from "../table/marks.js";
import { closeOnMove, closePanel, openPanel } from "./panel.js";
import { thinking } from "./thinking.js";

/** @import { Outlook } from "../core/types.js" */

// A long win goes by faster than a short one.
const PACE = { short: 900, long: 420 };

/** @type {AbortSignal | null} */
let showing = null;

export function isShowing() {
  return showing !== null && !showing.aborted;
}

export function showMe() {
  let [running, moving, timer] = [true, false, 0];
  /** @type {Promise<unknown>} */
  let steps = Promise.resolve();
  /** @type {Outlook | null} */
  let next = null;

  const [heading, words] = [h("h2", {}, "Showing a win"), h("p", { class: "detail" })];
  const toggle = tool("pause", "Pause", () => run(!running));
  const step = tool("next", "Step", () => {
    run(false);
    steps = steps.then(advance);
  });
  const note = "If the solver finishes the game, it is not your win.";
  const text = h("div", { class: "words" }, heading, words, h("p", { class: "aside" }, note));
  const controls = h(
    "div",
    { class: "controls" },
    toggle,
    step,
    tool("close", "Take over", closePanel),
  );
  const signal = (showing = openPanel("Show me", text, controls));
  closeOnMove(signal, () => moving && view().state === "playing");
  on("status", () => running && (state.paused || state.gone) && run(false), signal);
  toggle.focus();
  steps = prepare();

  /** @type {(wanted: boolean) => void} */
  function run(wanted) {
    running = wanted;
    retool(toggle, running ? "pause" : "play", running ? "Pause" : "Play");
    schedule();
  }

  function schedule() {
    clearTimeout(timer);
    if (!running || !next) return;
    timer = setTimeout(
      () => (steps = steps.then(advance)),
      next.left > 40 ? PACE.long : PACE.short,
    );
  }

  async function prepare() {
    next = await thinking(/** @type {Promise<Outlook | null>} */ (ask("outlook")));
    if (signal.aborted) return;
    if (!next?.move) {
      closePanel();
      if (next) say(next.text, { tone: next.verdict });
      return;
    }
    heading.textContent = `Showing a win: ${counted(next.left, "move")} to go`;
    words.textContent = `${next.move.words}.`;
    showArrows([{ move: next.move, tone: "advised" }]);
    schedule();
  }

  async function advance() {
    const move = next?.move?.text;
    next = null;
    await inTurn(async () => {
      if (signal.aborted || !move) return;
      // Unwatched, it would finish the game, or change one that a dialog is asking about.
      if (state.paused || document.hidden || document.querySelector("dialog[open]")) {
        run(false);
        return;
      }
      moving = true;
      await sendAloud("move", { move, shown: true });
      moving = false;
    });
    if (!signal.aborted) await prepare();
  }
}
