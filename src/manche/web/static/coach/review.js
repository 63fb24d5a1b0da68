// Where did I lose it? The game's moves, coloured by the solver, and the way back.

import { button, fill, h } from "../core/dom.js";
import { icon, tool } from "../core/icons.js";
import { announce, say } from "../core/voice.js";
import { openNewGame } from "../dialogs/new-game.js";
import { restart } from "../games.js";
import { timeline } from "./timeline.js";

/** @import { Move, Verdict } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { State } from "../core/state.js" */

/**
 * @typedef {object} Review
 * @property {string} said
 * @property {{verdict: Verdict, positions: number}[]} stretches
 * @property {number | null} rewindTo
 * @property {Move | null} losing
 * @property {Move | null} better
 */

const LEGEND = { winnable: "Winnable", unknown: "Unknown", unwinnable: "Lost" };

/** @param {State} state */
export function isOver(state) {
  return state.view?.state === "lost" || state.view?.state === "stuck";
}

/** @param {Page} page */
export function installReview(page) {
  const { state, requests } = page;
  state.on("position", async () => {
    if (state.table.doubtful) {
      if (!(await requests.consult("dead_end"))) return;
      await requests.act("watch");
    }
    if (isOver(state)) openReview(page);
  });
}

/** @param {Page} page */
export async function openReview(page) {
  const { state, requests, marks, panel } = page;
  const { ending, moves } = state.table;
  const summary = h("p", { class: "detail working" }, "Looking for the turning point…");
  const words = h("div", { class: "words" }, h("h2", {}, ending ?? "Review"), summary);
  const controls = h(
    "div",
    { class: "controls" },
    button({ class: "button spare" }, () => restart(page), "Restart"),
    button({ class: "button spare" }, () => openNewGame(page), "New game"),
    tool("close", "Close", () => panel.close()),
  );
  const line = h(
    "div",
    { class: "moments" },
    h("div", { class: "timeline" }, h("div", { class: "track" })),
  );
  const signal = panel.open("Review", words, controls, line);
  panel.closeOnMove(signal);
  if (ending) announce(ending);

  /** @type {Review | null} */
  const review = await requests.consult("review");
  if (signal.aborted) return;
  summary.classList.remove("working");
  summary.textContent = review?.said ?? "The review was interrupted.";
  if (!review) {
    controls.prepend(button({ class: "button primary" }, () => openReview(page), "Try again"));
    return;
  }
  announce(review.said);
  const { rewindTo, stretches, losing, better } = review;
  let chosen = rewindTo;
  const rewind = button(
    { class: "button primary" },
    () => chosen !== null && rewindGame(page, chosen),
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
    marks.showArrows([
      ...(turning && losing ? [/** @type {const} */ ({ move: losing, tone: "losing" })] : []),
      ...(turning && better ? [/** @type {const} */ ({ move: better, tone: "advised" })] : []),
    ]);
  };
  const { element, goTo } = timeline(page, {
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

/** @type {(page: Page, moves: number) => Promise<void>} */
async function rewindGame({ requests, marks }, moves) {
  const { said, better } = (await requests.act("rewind", { moves })) ?? {};
  if (better) marks.showArrows([{ move: better, tone: "advised" }]);
  if (said) say(said, { tone: better ? "advice" : "plain" });
}
