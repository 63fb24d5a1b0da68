// Hints, and "Can I still win?".

import { ask } from "../core/session.js";
import { atTable, on, state, update } from "../core/state.js";
import { say } from "../core/voice.js";
import { sentence } from "../core/words.js";
import { catchUp } from "../table/board.js";
import { showArrows } from "../table/marks.js";
import { openReview } from "./review.js";
import { isShowing, showMe } from "./show-me.js";
import { thinking } from "./thinking.js";

/** @import { Move, Outlook } from "../core/types.js" */

export function installAdvice() {
  let asked = "";
  on("position", () => (state.outlook = null));
  on("status", () => {
    const { view, settings } = state;
    if (!settings?.always_outlook || view?.state !== "playing" || !atTable()) return;
    if (asked === view.revision || isShowing()) return;
    asked = view.revision;
    /** @type {Promise<Outlook | null>} */ (ask("outlook")).then((outlook) => {
      if (outlook) update({ outlook });
    });
  });
}

export function canAdvise() {
  return atTable() && state.view?.state === "playing";
}

export async function hint() {
  if (!canAdvise()) return;
  /** @type {{move: Move | null, reason: string} | null} */
  const step = await thinking(ask("hint"));
  if (!step || !atTable()) return;
  update({ frame: null });
  catchUp();
  showArrows(step.move ? [{ move: step.move, tone: "advised" }] : []);
  const offers = step.move ? [] : [{ label: "Can I still win?", press: outlook }];
  say(sentence(step.reason), {
    tone: "advice",
    aside: `Hint: ${step.move?.words ?? "none"}. `,
    offers,
  });
}

export async function outlook() {
  if (!canAdvise()) return;
  /** @type {Outlook | null} */
  const found = await thinking(ask("outlook"));
  if (!found) return;
  update({ outlook: found });
  if (!atTable()) return;
  const offer =
    found.verdict === "winnable"
      ? { label: "Show me", press: showMe }
      : { label: "Review", press: openReview };
  say(found.text, { tone: found.verdict, offers: [offer] });
}
