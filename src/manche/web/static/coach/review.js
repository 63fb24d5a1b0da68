// Where did I lose it? The game's moves, coloured by the solver, and the way back.

import { button, fill, h } from "../core/dom.js";
import { icon, tool } from "../core/icons.js";
import { act, ask } from "../core/session.js";
import { on, state, view } from "../core/state.js";
import { announce, say } from "../core/voice.js";
import { openNewGame } from "../dialogs/new-game.js";
import { restart } from "../games.js";
import { showArrows } from "../table/marks.js";
import { closeOnMove, closePanel, openPanel } from "./panel.js";
import { waitingWords } from "./thinking.js";
import { timeline } from "./timeline.js";

/** @import { Move, Verdict } from "../core/types.js" */

/**
 * @typedef {object} Review
 * @property {string} summary
 * @property {{verdict: Verdict, positions: number}[]} stretches
 * @property {number | null} rewindTo
 * @property {Move | null} losing
 * @property {Move | null} better
 */

const LEGEND = { winnable: "Winnable", unknown: "Unknown", unwinnable: "Lost" };

export function isOver() {
  return state.view?.state === "lost" || state.view?.state === "stuck";
}

export function installReview() {
  on("position", () => isOver() && openReview());
}

export async function openReview() {
  const { ending, moves } = view();
  const summary = h(
    "p",
    { class: "detail working" },
    waitingWords("Looking for the turning point"),
  );
  const words = h("div", { class: "words" }, h("h2", {}, ending ?? "Review"), summary);
  const controls = h(
    "div",
    { class: "controls" },
    button({ class: "button spare" }, restart, "Restart"),
    button({ class: "button spare" }, openNewGame, "New game"),
    tool("close", "Close", closePanel),
  );
  const line = h(
    "div",
    { class: "moments" },
    h("div", { class: "timeline" }, h("div", { class: "track" })),
  );
  const signal = openPanel("Review", words, controls, line);
  closeOnMove(signal);
  if (ending) announce(ending);

  /** @type {Review | null} */
  const review = await ask("review");
  if (signal.aborted) return;
  summary.classList.remove("working");
  summary.textContent = review?.summary ?? "The review was interrupted.";
  if (!review) {
    controls.prepend(button({ class: "button primary" }, openReview, "Try again"));
    return;
  }
  announce(review.summary);
  const { rewindTo, stretches, losing, better } = review;
  let chosen = rewindTo;
  const rewind = button(
    { class: "button primary" },
    () => chosen !== null && rewindGame(chosen, review),
  );
  const caption = h("p", { class: "aside" }, "Slide along to see any move.");

  /** @type {(at: number | null) => void} */
  const offer = (at) => {
    chosen = at;
    rewind.hidden = at === null;
    fill(rewind, icon("undo"), at ? `Rewind to move ${at}` : "Rewind to the deal");
  };
  /** @type {(at: number, said: string) => void} */
  const shown = (at, said) => {
    const turning = at === rewindTo;
    caption.textContent =
      turning && better
        ? `The table ${at ? `after move ${at}` : "at the deal"}. The gold arrow keeps the win.`
        : said;
    offer(at < moves ? at : rewindTo);
    showArrows([
      ...(turning && losing ? [/** @type {const} */ ({ move: losing, tone: "losing" })] : []),
      ...(turning && better ? [/** @type {const} */ ({ move: better, tone: "advised" })] : []),
    ]);
  };
  const { element, goTo } = timeline({
    moves,
    stretches,
    query: {},
    wanted: () => !signal.aborted,
    shown,
  });
  const keys = stretches.map(({ verdict }) =>
    h("li", { "data-verdict": verdict }, LEGEND[verdict]),
  );
  fill(line, element, caption, h("ul", { class: "legend" }, ...keys));
  if (rewindTo !== null) {
    summary.append(
      " ",
      button({ class: "link" }, () => goTo(rewindTo), "See it"),
    );
  }
  offer(rewindTo);
  controls.prepend(rewind);
  if (!document.querySelector("dialog[open]")) rewind.focus();
}

/** @type {(moves: number, review: Review) => Promise<void>} */
async function rewindGame(moves, { rewindTo, better }) {
  const reply = await act("rewind", { moves });
  // The rewind keeps a move's automatic moves, and so may stop a little later.
  if (reply?.refusal || view().moves !== rewindTo || !better) return;
  showArrows([{ move: better, tone: "advised" }]);
  say(`${better.words} keeps the win.`, { tone: "advice" });
}
