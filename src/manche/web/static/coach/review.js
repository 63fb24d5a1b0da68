// The review of a game, present or past: its chances, its mistakes, its proofs and the way back.

import { button, fill, h, terms } from "../core/dom.js";
import { icon, tool } from "../core/icons.js";
import { filled, labels } from "../core/labels.js";
import { announce, say } from "../core/voice.js";
import { continuePast } from "../games.js";
import { drawGraph, legend } from "./graph.js";
import { learn, showMistake } from "./puzzles.js";
import { timeline } from "./timeline.js";

/** @import { Frame, PastGame, Review } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { State } from "../core/state.js" */

/** @param {State} state */
function isOver(state) {
  return state.view?.state === "lost" || state.view?.state === "stuck";
}

/**
 * Leaves a past game for the one in progress, which may have its own ending to tell.
 * @param {Page} page
 */
export function leave(page) {
  const wasPast = page.state.past;
  page.panel.close();
  if (wasPast && isOver(page.state)) openReview(page);
}

/** @type {(page: Page, past?: PastGame | null) => Promise<void>} */
export async function openReview(page, past = null) {
  const { state, requests, marks, panel } = page;
  const { moves } = past ?? state.table;
  const ending = !past && isOver(state) ? `${state.table.ending} ` : "";
  const heading = ending ? labels.losses[state.table.state] : labels.review;
  const [scores, graph] = [h("dl", { class: "scores" }), h("div", { class: "graph" })];
  const detail = h("p", { class: "detail working", tabindex: 0 }, ending, labels.reviewing);
  const [chips, proof] = [h("div", { class: "chips" }), h("div", { class: "proof" })];
  const back = button({ class: "button primary", hidden: true }, goBack);
  const teach = button(
    { class: "button", hidden: true, "aria-label": labels.learn },
    () => learn(page, past, () => openReview(page, past)),
    icon("hint"),
    h("span", { class: "when-wide" }, labels.learn),
    h("span", { class: "when-narrow" }, labels.learnShort),
  );
  /** @type {Review | null} */
  let review = null;
  /** @type {number | null} The moment that the player chose, in place of the summary. */
  let chosen = null;
  /** @type {number | null} Where the way back that is on offer lands. */
  let landing = null;

  const close = tool("close", labels.close, () => leave(page));
  const line = timeline(page, { moves, picture: graph, wanted: () => !signal.aborted, shown });
  const signal = panel.open(
    "review",
    labels.review,
    h("div", { class: "title" }, h("h2", {}, heading), scores),
    detail,
    h("div", { class: "controls" }, back, teach, close),
    h("div", { class: "moments" }, line.element, chips, proof),
  );
  panel.closeOnMove(signal);
  state.update({ past, replaying: Boolean(past) });
  line.slider.addEventListener("input", () => (chosen = line.slider.valueAsNumber));
  if (past || state.table.state === "won") line.goTo(moves);
  announce(ending || labels.review);

  for await (const more of requests.answers("review", { past: past?.id })) {
    if (signal.aborted) return;
    draw(review, (review = more));
  }
  if (!signal.aborted && !review?.finished) {
    const again = button({ class: "link" }, () => openReview(page, past), labels.tryAgain);
    fill(detail, labels.interrupted, " ", again).classList.remove("working");
  }

  /** @type {(before: Review | null, now: Review) => void} */
  function draw(before, now) {
    drawGraph(graph, now);
    proof.classList.toggle("working", !now.finished && Boolean(now.summary));
    if (now.summary && !before?.summary) {
      fill(scores, ...terms(now.scores));
      const each = now.mistakes.map(({ before: at, label }, n) =>
        button({ class: "chip" }, () => choose(at), h("b", {}, String(n + 1)), " ", label),
      );
      const summary = button({ class: "chip" }, () => choose(null), labels.summary);
      fill(chips, summary, ...each);
      teach.hidden = !each.length;
      announce(now.summary);
    }
    if (now.finished) {
      const tell = () => showProof(now);
      fill(proof, button({ class: "link" }, tell, now.proofLabel), legend(now));
    }
    if (chosen === null) summarise();
    const offered = before?.rewindTo === null && now.rewindTo !== null;
    if (offered && document.activeElement === document.body) back.focus();
  }

  /** @type {(at: number | null) => Promise<void>} */
  function choose(at) {
    chosen = at;
    return line.goTo(at ?? moves);
  }

  /**
   * At the last moment that was winnable, without the arrows of a mistake, which it may contradict.
   * @param {Review} review
   */
  async function showProof({ proof: said, stretches: [first] }) {
    await choose(first.verdict === "winnable" ? first.positions - 1 : 0);
    if (signal.aborted) return;
    marks.showArrows([]);
    offer(landing, -1);
    announce((detail.textContent = said));
  }

  function summarise() {
    if (!review?.summary) return;
    const [worst] = review.mistakes;
    const see = worst && button({ class: "link" }, () => choose(worst.before), labels.seeIt);
    fill(detail, `${review.summary} `, see ?? review.proof).classList.remove("working");
    offer(review.rewindTo ?? (past?.unfinished ? moves : null), 0);
    marks.showArrows([]);
  }

  /** @type {(at: number, frame: Frame) => void} */
  function shown(at, frame) {
    if (chosen === null) return summarise();
    const number = review?.mistakes.findIndex(({ before }) => before === at) ?? -1;
    const mistake = review?.mistakes[number];
    const chance = review?.notes[at];
    fill(detail, mistake?.said ?? `${frame.said} ${chance ?? ""}`).classList.remove("working");
    if (mistake) announce(mistake.said);
    showMistake(marks, mistake);
    // The last moment of the game on the table is no place to go back to.
    offer(
      at < moves || past?.unfinished ? frame.landing : (review?.rewindTo ?? null),
      mistake ? number + 1 : -1,
    );
  }

  /** @type {(at: number | null, chip: number) => void} */
  function offer(at, chip) {
    landing = at;
    back.hidden = at === null || (!past && at === moves);
    const toMove = past ? labels.playOnFrom : labels.rewindTo;
    const toDeal = past ? labels.playOnFromDeal : labels.rewindToDeal;
    fill(back, icon("undo"), at ? filled(toMove, { move: at }) : toDeal);
    [...chips.children].forEach((each, n) => (each.ariaPressed = String(n === chip)));
    chips.children[chip]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  async function goBack() {
    if (past) return continuePast(page, "take_up", { past: past.id, moves: landing });
    const { said, better, lost } = (await requests.act("rewind", { moves: landing })) ?? {};
    if (better) marks.showArrows([{ move: better, tone: "advised" }]);
    if (said) say(said, { tone: lost ? "unwinnable" : "advice" });
  }
}
