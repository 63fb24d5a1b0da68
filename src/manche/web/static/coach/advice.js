// Hints, and "Can I still win?".

import { say } from "../core/voice.js";
import { openReview } from "./review.js";
import { isShowing, showMe } from "./show-me.js";
import { thinking } from "./thinking.js";

/** @import { Move, Outlook } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { State } from "../core/state.js" */

/** @param {Page} page */
export function installAdvice(page) {
  const { state, requests } = page;
  let asked = "";
  state.on("position", () => (state.outlook = null));
  state.on("status", () => {
    const { view, settings } = state;
    if (!settings?.always_outlook || !view || !state.atTable()) return;
    if (asked === view.revision || isShowing(page)) return;
    asked = view.revision;
    /** @type {Promise<Outlook | null>} */ (requests.consult("standing_outlook")).then(
      (outlook) => {
        if (outlook) state.update({ outlook });
      },
    );
  });
}

/** @param {State} state */
export function canAdvise(state) {
  return state.atTable() && state.view?.state === "playing";
}

/** @param {Page} page */
export async function hint(page) {
  const { state, requests, display, marks } = page;
  if (!canAdvise(state)) return;
  /** @type {{move: Move | null, reason: string} | null} */
  const step = await thinking(requests.consult("hint"));
  if (!step || !state.atTable()) return;
  state.update({ frame: null });
  display.catchUp();
  marks.showArrows(step.move ? [{ move: step.move, tone: "advised" }] : []);
  const offers = step.move ? [] : [{ label: "Can I still win?", press: () => outlook(page) }];
  say(step.reason, {
    tone: "advice",
    aside: `Hint: ${step.move?.words ?? "none"}. `,
    offers,
  });
}

/** @param {Page} page */
export async function outlook(page) {
  const { state, requests } = page;
  if (!canAdvise(state)) return;
  /** @type {Outlook | null} */
  const found = await thinking(requests.consult("outlook"));
  if (!found) return;
  state.update({ outlook: found });
  if (!state.atTable()) return;
  const offer =
    found.verdict === "winnable"
      ? { label: "Show me", press: () => showMe(page) }
      : { label: "Review", press: () => openReview(page) };
  say(found.said, { tone: found.verdict, offers: [offer] });
}
