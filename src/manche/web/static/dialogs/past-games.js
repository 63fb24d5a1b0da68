// The list of a game's past games, and what can be done with each.

import { replay } from "../coach/replay.js";
import { openReview } from "../coach/review.js";
import { button, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { labels, locale } from "../core/labels.js";
import { continuePast } from "../games.js";
import { outcomeOf } from "./chart.js";
import { leaving } from "./dialog.js";
import { saveFile } from "./saving.js";

/** @import { Entry, Result, Results } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @type {(page: Page, entry: Entry, first: Results, failed: () => void) => HTMLElement[]} */
export function pastGames(page, { game, title }, first, failed) {
  const { requests } = page;
  const list = h("ol", { class: "past" }, ...first.past.map(row));
  const hidden = first.past.length >= first.listed;
  const more = button({ class: "button", hidden }, older, labels.olderGames);
  return [list, more];

  async function older() {
    const skip = list.children.length;
    /** @type {Results | null} */
    const found = await requests.lookUp("results", { game, skip: String(skip) });
    if (!found) failed();
    // A second press may have asked for the same page.
    else if (list.children.length === skip) list.append(...found.past.map(row));
    more.hidden = list.children.length >= first.listed;
  }

  /** @type {(past: string) => Promise<void>} */
  async function save(past) {
    /** @type {{text: string, name: string} | null} */
    const record = await requests.lookUp("record", { game, past });
    if (record) saveFile(record.name, record.text);
    else failed();
  }

  /** @type {(result: Result) => HTMLElement} */
  function row(result) {
    const ended = new Date(result.ended * 1000);
    const year = ended.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = ended.toLocaleDateString(locale(), { day: "numeric", month: "short", year });
    const { id, heading, name, length, unfinished } = result;
    const small = h("small", {}, `${length} · ${day.replaceAll(" ", "\u00a0")}`);
    const about = h("span", {}, h("strong", {}, heading), ` ${name}`, small);
    const item = h("li", { "data-outcome": outcomeOf(result) }, about);
    if (!id) return item;
    const past = { ...result, id, game, title };
    /** @type {(label: string, request: string) => HTMLElement} */
    const opening = (label, request) =>
      leaving("button", () => continuePast(page, request, { past: id }), label);
    const watch = leaving("button", () => replay(page, past), labels.replay);
    const review = () => openReview(page, past);
    const rest = h(
      "div",
      { class: "buttons", hidden: true },
      unfinished && watch,
      opening(labels.playAgain, "play_again"),
      leaving("button", review, labels.playOn),
      button({ class: "button" }, () => save(id), labels.export),
    );
    const toggle = tool("down", labels.more, () => {
      toggle.ariaExpanded = String(rest.hidden);
      rest.hidden = !rest.hidden;
    });
    toggle.ariaExpanded = "false";
    const second = unfinished ? opening(labels.continue, "take_up") : watch;
    item.append(leaving("button", review, labels.review), second, toggle, rest);
    return item;
  }
}
