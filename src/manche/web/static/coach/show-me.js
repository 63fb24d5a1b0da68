// The solver plays the win out, and the player can pause it, step it, or take over.

import { h } from "../core/dom.js";
import { retool, tool } from "../core/icons.js";
import { counted } from "../core/words.js";
import { thinking } from "./thinking.js";

/** @import { Showing } from "../core/types.js" */
/** @import { Page } from "../page.js" */

// A long win goes by faster than a short one.
const PACE = { short: 900, long: 420 };
const LABEL = "Show me";

/** @param {Page} page */
export function isShowing({ panel }) {
  return panel.shows(LABEL);
}

/** @param {Page} page */
export function showMe({ state, requests, marks, panel }) {
  let [running, moving, timer] = [true, false, 0];
  /** @type {Promise<unknown>} */
  let steps = Promise.resolve();
  /** @type {Showing | null} */
  let next = null;

  const [heading, words] = [h("h2", {}, "Showing a win"), h("p", { class: "detail" })];
  const toggle = tool("pause", "Pause", () => run(!running));
  const step = tool("next", "Step", () => {
    run(false);
    steps = steps.then(advance);
  });
  const note = h("p", { class: "aside" });
  const text = h("div", { class: "words" }, heading, words, note);
  const controls = h(
    "div",
    { class: "controls" },
    toggle,
    step,
    tool("close", "Take over", () => panel.close()),
  );
  const signal = panel.open(LABEL, text, controls);
  panel.closeOnMove(signal, () => moving && state.table.state === "playing");
  state.on("status", () => running && (state.paused || state.gone) && run(false), signal);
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
    next = await thinking(/** @type {Promise<Showing | null>} */ (requests.consult("show_me")));
    if (signal.aborted) return;
    if (!next) {
      panel.close();
      return;
    }
    note.textContent = next.said;
    heading.textContent = `Showing a win: ${counted(next.left, "move")} to go`;
    words.textContent = `${next.move.words}.`;
    marks.showArrows([{ move: next.move, tone: "advised" }]);
    schedule();
  }

  async function advance() {
    const move = next?.move;
    next = null;
    await requests.inTurn(async () => {
      if (signal.aborted || !move) return;
      // Unwatched, it would finish the game, or change one that a dialog is asking about.
      if (state.paused || document.hidden || document.querySelector("dialog[open]")) {
        run(false);
        return;
      }
      moving = true;
      await requests.sendAloud("show_next");
      moving = false;
    });
    if (!signal.aborted) await prepare();
  }
}
