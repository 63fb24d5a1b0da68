// The review of a game, present or past: its chances, its mistakes, its proofs and the way back.

import { button, fill, h, terms } from "../core/dom.js";
import { icon, tool } from "../core/icons.js";
import { filled, labels } from "../core/labels.js";
import { announce, say } from "../core/voice.js";
import { continuePast } from "../games.js";
import { drawGraph, legend } from "./graph.js";
import { lineLink } from "./line.js";
import { learn, showMistake, storyOf } from "./puzzles.js";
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

/**
 * `chosen` is the moment that the player chose, in place of the summary.
 * @type {(page: Page, past?: PastGame | null, chosen?: number | null) => Promise<void>}
 */
export async function openReview(page, past = null, chosen = null) {
  const { state, requests, marks, panel } = page;
  const { moves } = past ?? state.table;
  const ending = !past && isOver(state) ? `${state.table.ending} ` : "";
  const heading = ending ? labels.losses[state.table.state] : labels.review;
  const [scores, graph] = [h("dl", { class: "scores" }), h("div", { class: "graph" })];
  const detail = h("p", { class: "detail working", tabindex: 0 }, ending, labels.reviewing);
  const [chips, proof] = [h("div", { class: "chips" }), h("div", { class: "proof" })];
  const back = button({ class: "button primary", hidden: true }, () => goBack(mainWay()));
  const teach = button(
    { class: "button", hidden: true, "aria-label": labels.learn },
    () => learn(page, past, () => openReview(page, past)),
    icon("hint"),
    h("span", { class: "when-wide" }, labels.learn),
    h("span", { class: "when-narrow" }, labels.learnShort),
  );
  /** @type {Review | null} */
  let review = null;
  /** @type {(number | null)[]} The moment of each chip. */
  const moments = [];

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
  if (chosen !== null || past || state.table.state === "won") choose(chosen);
  new ResizeObserver(() => review && drawGraph(graph, review)).observe(graph);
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
    if (!now.summary) return;
    drawGraph(graph, now);
    fill(scores, ...terms(now.scores));
    addChips(now);
    teach.hidden = !(now.settled && now.mistakes.length);
    if (now.settled && !before?.settled && chosen === null) announce(now.summary);
    proof.classList.toggle("working", !now.finished);
    if (now.finished) {
      const link = button({ class: "link" }, () => showProof(now), now.proofLabel);
      fill(proof, now.proof ? link : h("span", {}, now.proofLabel), legend(now));
    }
    const [at, wasHidden] = [mainWay(), back.hidden];
    const why = at === now.rewindTo ? h("small", {}, now.whyRewind) : "";
    back.hidden = at === null;
    fill(back, icon("undo"), h("span", {}, wayBack(at ?? 0), " ", why));
    if (wasHidden && document.activeElement === document.body) back.focus();
    // What the player is reading stays, unless it has just turned out to be a mistake.
    if (chosen === null) summarise();
    else if (mistakeAt(now) && !(before && mistakeAt(before))) choose(chosen);
  }

  /**
   * Chips are only added, at the end, so none moves under a finger.
   * @param {Review} now
   */
  function addChips({ mistakes, detours }) {
    const all = [{ before: null, label: labels.summary }, ...mistakes, ...detours];
    for (const each of all.slice(moments.length)) {
      const number = "number" in each ? h("b", {}, String(each.number)) : "";
      chips.append(button({ class: "chip" }, () => choose(each.before), number, " ", each.label));
      moments.push(each.before);
    }
  }

  /** @param {Review} known */
  function mistakeAt(known) {
    return known.mistakes.find(({ before }) => before === chosen);
  }

  /** The review's own rewind. It stays on offer, whatever moment is on show. */
  function mainWay() {
    return review?.rewindTo ?? (review?.finished && past?.unfinished ? moves : null);
  }

  /** @param {number} at */
  function wayBack(at) {
    if (!at) return past ? labels.playOnFromDeal : labels.rewindToDeal;
    return filled(past ? labels.playOnFrom : labels.rewindTo, { move: at });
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
    tell(-1, said);
    announce(said);
  }

  function summarise() {
    if (!review?.summary) return;
    const { worst, settled } = review;
    const remarks = review.remarks && h("span", { class: "remarks" }, review.remarks);
    const see = button({ class: "link" }, () => choose(worst), labels.seeIt);
    tell(0, review.summary, worst === null ? review.proof : settled && see, remarks);
    detail.classList.toggle("working", !settled);
    marks.showArrows([]);
  }

  /** @type {(at: number, frame: Frame) => void} */
  function shown(at, { said, landing }) {
    if (chosen === null) return summarise();
    const mistake = review?.mistakes.find(({ before }) => before === at);
    // The last moment of the game on the table is no place to go back to.
    const elsewhere = (at < moves || past?.unfinished) && landing !== mainWay();
    tell(
      moments.indexOf(at),
      mistake ? storyOf(mistake) : `${said} ${review?.notes[at] ?? ""}`,
      mistake && lineLink(page, past, mistake, () => openReview(page, past, at)),
      elsewhere && button({ class: "link" }, () => goBack(landing), wayBack(landing)),
    );
    if (mistake) announce(mistake.said);
    showMistake(marks, mistake);
  }

  /** @type {(chip: number, ...parts: (string | HTMLElement | false | null | undefined)[]) => void} */
  function tell(chip, ...parts) {
    fill(detail, ...parts.flatMap((part) => (part ? [part, " "] : [])));
    detail.classList.remove("working");
    detail.scrollTop = 0;
    const pressed = chips.children[chip];
    if (pressed?.ariaPressed !== "true")
      pressed?.scrollIntoView({ block: "nearest", inline: "nearest" });
    for (const each of chips.children) each.ariaPressed = String(each === pressed);
  }

  /** @param {number | null} kept */
  async function goBack(kept) {
    if (past) return continuePast(page, "take_up", { past: past.id, moves: kept });
    const { said, better, lost } = (await requests.act("rewind", { moves: kept })) ?? {};
    if (better) marks.showArrows([{ move: better, tone: "advised" }]);
    if (said) say(said, { tone: lost ? "unwinnable" : "advice" });
  }
}
