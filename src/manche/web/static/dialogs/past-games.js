// The list of a game's results, and what can be done with each.

import { replay } from "../coach/replay.js";
import { openReview } from "../coach/review.js";
import { button, h } from "../core/dom.js";
import { download } from "../core/files.js";
import { tool } from "../core/icons.js";
import { tellRefusal } from "../core/requests.js";
import { dealText } from "../core/words.js";
import { open } from "../games.js";
import { OUTCOMES, outcomeOf } from "./chart.js";

/** @import { Entry, Result, Results } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {Results} first
 * @param {{close: () => void, failed: () => void}} dialog
 */
export function pastGames(page, { game, title }, first, { close, failed }) {
  const { requests } = page;
  const list = h("ol", { class: "past" }, ...first.results.map(row));
  const hidden = first.results.length >= first.played;
  const more = button({ class: "button", hidden }, older, "Older games");
  return [list, more];

  async function older() {
    const skip = list.children.length;
    /** @type {Results | null} */
    const found = await requests.lookUp("results", { game, skip: String(skip) });
    if (!found) failed();
    // A second press may have asked for the same page.
    else if (list.children.length === skip) list.append(...found.results.map(row));
    more.hidden = list.children.length >= first.played;
  }

  /** @type {(result: Result) => Promise<void>} */
  async function save({ id, deal }) {
    /** @type {{text: string} | null} */
    const record = await requests.lookUp("record", { game, past: id });
    if (record) download(`manche-${deal ?? "layout"}-${id.slice(0, 6)}.txt`, record.text);
    else failed();
  }

  /** @type {(result: Result) => HTMLElement} */
  function row(result) {
    const ended = new Date(result.ended * 1000);
    const year = ended.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = ended.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
    /** @type {(label: string, go: typeof replay) => HTMLElement} */
    const leaving = (label, go) => {
      const press = () => {
        close();
        go(page, { ...result, game, title });
      };
      return button({ class: "button" }, press, label);
    };
    const again = async () =>
      tellRefusal(await open(page, "play_on", { past: result.id, moves: 0 }));
    const rest = h(
      "div",
      { class: "buttons", hidden: true },
      leaving("Play again", again),
      leaving("Play on from…", openReview),
      button({ class: "button" }, () => save(result), "Export"),
    );
    const toggle = tool("down", "More", () => {
      toggle.ariaExpanded = String(rest.hidden);
      rest.hidden = !rest.hidden;
    });
    toggle.ariaExpanded = "false";
    return h(
      "li",
      { "data-outcome": outcomeOf(result) },
      h(
        "span",
        {},
        h("strong", {}, OUTCOMES[outcomeOf(result)]),
        ` ${result.daily ? "Daily deal" : dealText(result.deal)}`,
        h("small", {}, `${result.length} · ${day}`),
      ),
      leaving("Review", openReview),
      leaving("Replay", replay),
      toggle,
      rest,
    );
  }
}
