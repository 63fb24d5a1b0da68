// The solver plays a short win out, with its reasons. The player sets the pace, or takes over.

import { button, enable, h } from "../core/dom.js";
import { retool, tool } from "../core/icons.js";
import { filled, labels, locale } from "../core/labels.js";
import { announce, thinking } from "../core/voice.js";

/** @import { Showing } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function showMe({ state, requests, marks, panel }) {
  let [running, moving, timer, speed] = [true, false, 0, 1];
  /** @type {Promise<unknown>} */
  let steps = Promise.resolve();
  /** @type {Showing | null} */
  let next = null;

  /** @type {(name: string) => () => void} */
  const byHand = (name) => () => {
    run(false);
    steps = steps.then(() => advance(name));
  };
  const [heading, words] = [h("h2", {}, labels.showingWin), h("p", { class: "detail" })];
  const note = h("p", { class: "aside" });
  const toggle = tool("pause", labels.pause, () => run(!running));
  const back = tool("previous", labels.back, byHand("show_back"));
  const pace = button({ class: "tool speed", title: labels.speed }, () =>
    setSpeed(next?.speeds ?? []),
  );
  const controls = h(
    "div",
    { class: "controls compact" },
    back,
    toggle,
    tool("next", labels.step, byHand("show_next")),
    pace,
    tool("skip", labels.skipToEnd, byHand("show_rest")),
    button({ class: "button" }, () => panel.close(), labels.takeOver),
  );
  const signal = panel.open(
    "show-me",
    labels.showMe,
    h("div", { class: "words" }, heading, words, note),
    controls,
  );
  panel.closeOnMove(signal, () => moving && state.table.state === "playing");
  const unwatched = () => state.paused || state.covered || state.gone;
  state.on("status", () => running && unwatched() && run(false), signal);
  setSpeed([speed]);
  toggle.focus();
  steps = thinking(requests.consult("show_me"), labels.seekingWin).then(present);

  /** @type {(speeds: number[]) => void} The next of them, and after the fastest the slowest. */
  function setSpeed(speeds) {
    speed = speeds.find((each) => each > speed) ?? speeds[0] ?? speed;
    pace.textContent = `${speed.toLocaleString(locale())}×`;
    pace.ariaLabel = filled(labels.speedIs, { speed });
    run(running);
  }

  /** @type {(wanted: boolean) => void} */
  function run(wanted) {
    running = wanted;
    retool(toggle, running ? "pause" : "play", running ? labels.pause : labels.play);
    clearTimeout(timer);
    if (!running || !next) return;
    const wait = (1000 * next.seconds) / speed;
    timer = setTimeout(() => (steps = steps.then(() => advance("show_next"))), wait);
  }

  /** @param {Showing | null} announced */
  function present(announced) {
    next = announced;
    if (signal.aborted) return;
    if (!next) return panel.close();
    heading.textContent = next.heading;
    words.textContent = next.reason;
    note.textContent = next.note;
    if (!running) announce(next.said);
    enable(back, next.canStepBack);
    marks.showArrows([{ move: next.move, tone: "advised" }], next.cards);
    run(running);
  }

  /** @type {(name: string) => Promise<void>} */
  async function advance(name) {
    if (!next || (name === "show_back" && !next.canStepBack)) return;
    await requests.inTurn(async () => {
      if (signal.aborted) return;
      // Unwatched, it would finish the game, or change one that a dialog is asking about.
      if (state.paused || document.hidden || document.querySelector("dialog[open]"))
        return run(false);
      moving = true;
      const { also = [] } = await requests.sendAloud(name);
      moving = false;
      present(/** @type {any} */ (also.find(({ kind }) => kind === "Showing")) ?? null);
    });
  }
}
