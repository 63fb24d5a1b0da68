// The line that was better than a mistake, a move at a time. The game is left alone.

import { button, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { announce } from "../core/voice.js";

/** @import { Mistake, PastGame } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @type {(page: Page, past: PastGame | null, mistake: Mistake, done: () => unknown) => HTMLElement | null} */
export function lineLink(page, past, mistake, done) {
  const open = () => stepThrough(page, past, mistake, done);
  return mistake.hasLine ? button({ class: "link" }, open, labels.stepThrough) : null;
}

/** @type {(page: Page, past: PastGame | null, mistake: Mistake, done: () => unknown) => Promise<void>} */
async function stepThrough({ state, requests, marks, panel }, past, { number, before }, done) {
  /** @type {(step: number) => Promise<any>} */
  const ask = (step) => requests.consult("better_line", { number, step, past: past?.id });
  const first = await ask(1);
  if (!first) return;
  let [at, last] = [1, false];
  const [heading, detail] = [h("h2"), h("p", { class: "detail" })];
  const back = button({ class: "button" }, () => at > 1 && go(at - 1), labels.back);
  const on = button({ class: "button primary" }, () => last || go(at + 1), labels.step);
  const signal = panel.open(
    "puzzle",
    labels.betterLine,
    h("div", { class: "words" }, heading, detail),
    h("div", { class: "controls" }, back, on, tool("close", labels.close, done)),
  );
  panel.closeOnMove(signal);
  show(1, first);
  on.focus();

  /** @param {number} step */
  async function go(step) {
    const found = await ask(step);
    if (found && !signal.aborted) show(step, found);
  }

  /** @type {(step: number, found: any) => void} */
  function show(step, found) {
    [at, last] = [step, found.last];
    // The line draws no card, so the unseen ones are those of the mistake's own moment.
    state.update({ past, replaying: true, frame: { ...found.board, moves: before } });
    marks.showArrows([{ move: found.move, tone: "advised" }], found.cards);
    heading.textContent = found.heading;
    announce((detail.textContent = found.said));
    [back.ariaDisabled, on.ariaDisabled] = [String(at === 1), String(last)];
  }
}
