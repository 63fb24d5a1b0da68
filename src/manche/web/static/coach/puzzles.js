// Mistakes as puzzles: those of a review, or a round of practice. The game is left alone.

import { button, fill, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { announce } from "../core/voice.js";
import { focusTable } from "../table/spots.js";
import { lineLink } from "./line.js";

/** @import { Mistake, Move, PastGame, Posed, Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { Marks } from "../table/marks.js" */

/** @type {(marks: Marks, mistake?: Mistake) => void} */
export function showMistake(marks, mistake) {
  if (!mistake) return marks.showArrows([]);
  const played = /** @type {const} */ ({ move: mistake.played, tone: "losing" });
  marks.showArrows([played, { move: mistake.better, tone: "advised" }], mistake.cards);
}

/** @param {Mistake} mistake */
export function storyOf({ story: [harm, better, why] }) {
  return h("span", {}, harm, " ", h("b", {}, better), " ", why);
}

/** @typedef {(score?: string) => unknown} Done It is told how a round of practice went. */
/** @typedef {{game: string, title: string}} Named */

/** @type {(page: Page, past: PastGame | null, done: Done, skipped?: number) => Promise<void>} */
export async function learn(page, past, done, skipped = 0) {
  const first = await page.requests.consult("next_puzzle", { done: skipped, past: past?.id });
  if (first) setPuzzles(page, first, past, past, done);
}

/** @type {(page: Page, of: Named, kind: string, done: Done) => Promise<void>} */
export async function practise(page, of, kind, done) {
  const first = await page.requests.consult("practise", { of: of.game, kind });
  if (first) setPuzzles(page, first, of, null, done);
}

/**
 * A puzzle is from the `past` game, unless it names its own source, a game `of` those rules.
 * @type {(page: Page, first: Posed, of: ?Named, past: ?PastGame, done: Done) => void}
 */
function setPuzzles(page, first, of, past, done) {
  const { state, requests, marks, panel, mover } = page;
  if (first.kind !== "Puzzle") return void done(first.said);
  let posed = first;
  const following = () => requests.consult("next_puzzle", { done: posed.number, past: past?.id });
  const [heading, detail] = [h("h2"), h("p", { class: "detail" })];
  const answer = button({ class: "button" }, reveal, labels.showAnswer);
  const next = button({ class: "button" }, async () => pose(await following()));
  const signal = panel.open(
    "puzzle",
    labels.puzzle,
    h("div", { class: "words" }, heading, detail),
    h(
      "div",
      { class: "controls" },
      answer,
      next,
      tool("close", labels.close, () => done()),
    ),
  );
  panel.closeOnMove(signal);
  pose(first);

  /** @param {Posed | null} found */
  function pose(found) {
    if (signal.aborted) return;
    if (found?.kind !== "Puzzle") return void done(found?.said);
    const { board, legal, said: task, mistake, source } = (posed = found);
    if (source && of) past = { ...source, game: of.game, title: of.title };
    const { played, before } = mistake;
    heading.textContent = posed.heading;
    mover.hold(null);
    const frame = { ...board, moves: before };
    state.update({ past, replaying: true, frame, puzzle: { board, legal, attempt } });
    marks.showArrows([{ move: played, tone: "losing" }]);
    tell(task, false);
    focusTable();
  }

  /** @type {(fields: object) => Promise<Reply>} */
  async function attempt(fields) {
    const { number, mistake } = posed;
    /** @type {Reply & {good?: boolean, move?: Move}} */
    const reply = await requests.ask("attempt", { ...fields, number, past: past?.id });
    if (signal.aborted || mistake !== posed.mistake || !state.puzzle || reply.undecided)
      return reply;
    const { good, move, said, refusal } = reply;
    mover.hold(null);
    const cards = good ? mistake.cards : [];
    if (move) marks.showArrows([{ move, tone: good ? "advised" : "losing" }], cards);
    tell(said ?? refusal ?? labels.tryThatAgain, Boolean(good));
    return reply;
  }

  function reveal() {
    requests.ask("see_answer", { number: posed.number, past: past?.id });
    showMistake(marks, posed.mistake);
    tell(storyOf(posed.mistake), true);
  }

  /** @type {(text: string | HTMLElement, solved: boolean) => void} */
  function tell(text, solved) {
    const goOn = () => learn(page, past, done, posed.number);
    fill(detail, text, " ", (solved && lineLink(page, past, posed.mistake, goOn)) || "");
    announce(typeof text === "string" ? text : posed.mistake.said);
    answer.hidden = solved;
    next.classList.toggle("primary", solved);
    const onward = solved ? labels.next : labels.skip;
    next.textContent = posed.last ? labels.finish : onward;
    if (!solved) return;
    state.update({ puzzle: null });
    next.focus();
  }
}
