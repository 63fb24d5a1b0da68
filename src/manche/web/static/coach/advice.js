// Hints, "Can I still win?", and what the coach says unasked.

import { labels } from "../core/labels.js";
import { isSaying, notify, say, thinking } from "../core/voice.js";
import { newGame, restart, undoOrRedo } from "../games.js";
import { openReview } from "./review.js";
import { showMe } from "./show-me.js";

/** @import { Move, Offer, Outlook, Reasoned } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { State } from "../core/state.js" */

/** @param {Page} page */
export function installAdvice(page) {
  const { state, marks } = page;
  /** @type {{said: string, offers: Offer[]} | undefined} */
  let doomed;
  state.on("position", ({ fresh }) => {
    state.outlook = null;
    // After a move the last figure stays until the next comes, so that the meter does not flicker.
    if (fresh || state.table.state !== "playing") state.chance = null;
  });
  state.on("told", (/** @type {any} */ step) => {
    if (step.kind === "Chanced") state.update({ chance: step });
    if (step.kind === "Judged") state.update({ outlook: step });
    if (step.kind === "Warned") notify(step.said, "deal");
    if (step.kind === "DrewPast") say(step.said, { tone: "reminder" });
    if (step.kind === "DailyOffered") {
      // It joins the news that the game is lost, which it would otherwise replace unread.
      const lost = isSaying("unwinnable") ? doomed : undefined;
      const offers = buttonsFor(page, [...(lost?.offers ?? []), ...step.offers]);
      if (lost) say(`${lost.said} ${step.said}`, { tone: "unwinnable", offers });
      else say(step.said, { tone: "daily", offers });
    }
    if (step.kind === "Ended") state.update({ ending: step });
    // The page has room under the cards to open a review, and need not just offer it.
    if (step.kind === "Ended" && step.offers[0] === "review") openReview(page);
    if (step.kind === "Doomed") {
      doomed = step;
      marks.showArrows([], step.cards);
      say(step.said, { tone: "unwinnable", offers: buttonsFor(page, step.offers) });
    }
  });
}

/** @type {(page: Page, offers: Offer[]) => import("../core/voice.js").Choice[]} */
function buttonsFor(page, offers) {
  const buttons = {
    review: { label: labels.review, press: () => openReview(page) },
    undo: { label: labels.undo, press: () => undoOrRedo(page, "undo") },
    new: { label: labels.nextDeal, press: () => newGame(page, page.state.table.game) },
    par: { label: labels.tryForPar, press: () => restart(page) },
    daily: {
      label: labels.playDaily,
      press: () => newGame(page, page.state.table.game, { offer: "daily" }),
    },
    show_me: { label: labels.showMe, press: () => showMe(page) },
    outlook: { label: labels.canIWin, press: () => outlook(page) },
  };
  return offers.map((offer) => buttons[offer]);
}

/** @param {State} state */
export function canAdvise(state) {
  return state.atTable() && state.view?.state === "playing";
}

/** @param {Page} page */
export async function hint(page) {
  const { state, requests, display, marks, panel } = page;
  if (!canAdvise(state)) return;
  // A hint is about the game as it stands, and no panel may describe another table.
  panel.close();
  /** @type {(Reasoned & {move: Move | null, aside: string}) | null} */
  const step = await thinking(requests.consult("hint"));
  if (!step || !state.atTable()) return;
  panel.close();
  display.catchUp();
  marks.showArrows(step.move ? [{ move: step.move, tone: "advised" }] : [], step.cards);
  const offers = buttonsFor(page, step.offers);
  say(step.reason, { tone: "advice", aside: `${step.aside} `, offers });
}

/** @param {Page} page */
export async function outlook(page) {
  const { state, requests } = page;
  if (!canAdvise(state)) return;
  page.panel.close();
  /** @type {Outlook | null} */
  const found = await thinking(requests.consult("outlook"));
  if (!found) return;
  state.update({ outlook: found });
  if (!state.atTable()) return;
  page.marks.showArrows([], found.cards);
  say(found.said, { tone: found.verdict, offers: buttonsFor(page, found.offers) });
}
