// Hints, and "Can I still win?".

import { say } from "../core/voice.js";
import { openReview } from "./review.js";
import { isShowing, showMe } from "./show-me.js";
import { thinking } from "./thinking.js";

/** @import { Move, Outlook, Reasoned } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { State } from "../core/state.js" */

/** @param {Page} page */
export function installAdvice(page) {
  const { state, requests } = page;
  /** @type {(setting: "always_outlook" | "meter", name: string, field: "outlook" | "chance") => void} */
  const standing = (setting, name, field) => {
    let asked = "";
    state.on("status", async () => {
      const { view, settings } = state;
      if (!settings?.[setting]) asked = "";
      else if (view && asked !== view.revision && state.atTable() && !isShowing(page)) {
        asked = view.revision;
        const answer = await requests.consult(name);
        if (answer) state.update({ [field]: answer });
      }
    });
  };
  state.on("position", ({ fresh }) => {
    state.outlook = null;
    // After a move the last figure stays until the next comes, so that the meter does not flicker.
    if (fresh || state.table.state !== "playing" || isShowing(page)) state.chance = null;
  });
  standing("always_outlook", "standing_outlook", "outlook");
  standing("meter", "meter", "chance");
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
  /** @type {(Reasoned & {move: Move | null}) | null} */
  const step = await thinking(requests.consult("hint"));
  if (!step || !state.atTable()) return;
  panel.close();
  display.catchUp();
  marks.showArrows(step.move ? [{ move: step.move, tone: "advised" }] : [], step.cards);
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
  page.panel.close();
  /** @type {Outlook | null} */
  const found = await thinking(requests.consult("outlook"));
  if (!found) return;
  state.update({ outlook: found });
  if (!state.atTable()) return;
  const roomy = state.table.moves > 0 && innerWidth >= 720; // else the menu has the review
  const offers = [
    ...(found.verdict === "winnable" ? [{ label: "Show me", press: () => showMe(page) }] : []),
    ...(roomy || found.verdict !== "winnable"
      ? [{ label: "Review", press: () => openReview(page) }]
      : []),
  ];
  page.marks.showArrows([], found.cards);
  say(found.said, { tone: found.verdict, offers });
}
