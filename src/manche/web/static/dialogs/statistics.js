// A game's figures, its chart, and its past games.

import { replay } from "../coach/replay.js";
import { openReview } from "../coach/review.js";
import { button, fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { clockText, counted, dealText } from "../core/words.js";
import { OUTCOMES, chart, outcomeOf } from "./chart.js";
import { openDialog } from "./dialog.js";

/** @import { Catalogue, Entry, Figures, Result, Results } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @type {(figures: Figures) => HTMLElement} */
export function tiles(figures) {
  const parts = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value === "-" ? "–" : value))),
  );
  return h("dl", { class: "tiles" }, ...parts);
}

/** @param {Page} page */
export async function openStatistics(page) {
  const { state, requests } = page;
  /** @type {Catalogue | null} */
  const catalogue = await requests.lookUp("games");
  if (!catalogue) return;
  const entries = catalogue.entries;
  const options = entries.map(({ game, title }) =>
    h("option", { selected: game === state.table.game }, title),
  );
  const select = h("select", { "aria-label": "Game" }, ...options);
  const sheet = h("div");
  const show = async () => {
    const entry = entries[select.selectedIndex];
    /** @type {Results | null} */
    const found = await requests.lookUp("results", { game: entry.game });
    if (found && entry === entries[select.selectedIndex])
      fill(sheet, ...sheetOf(page, entry, found, () => dialog.close()));
  };
  select.addEventListener("change", show);
  await show();
  const dialog = openDialog("Statistics", "statistics", select, sheet);
}

/** @type {(page: Page, entry: Entry, found: Results, close: () => void) => import("../core/dom.js").Child[]} */
function sheetOf(page, { game, title }, { figures, played, nothing, results }, close) {
  const { requests } = page;
  if (!results.length) {
    return [tiles(figures), h("p", { class: "nothing" }, icon("anchor"), nothing)];
  }
  /** @type {(result: Result) => HTMLElement} */
  const row = (result) => {
    const ended = new Date(result.ended * 1000);
    const year = ended.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = ended.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
    const details = [
      counted(result.moves, "move"),
      result.seconds !== null && clockText(result.seconds),
      day,
    ];
    /** @type {(show: typeof replay) => () => void} */
    const opening = (show) => () => {
      close();
      show(page, { ...result, game, title });
    };
    return h(
      "li",
      { "data-outcome": outcomeOf(result) },
      h(
        "span",
        {},
        h("strong", {}, OUTCOMES[outcomeOf(result)]),
        ` ${dealText(result.deal)}`,
        h("small", {}, details.filter(Boolean).join(" · ")),
      ),
      button({ class: "button" }, opening(openReview), "Review"),
      button({ class: "button" }, opening(replay), icon("play"), "Replay"),
    );
  };
  const list = h("ol", { class: "past" }, ...results.map(row));
  const older = async () => {
    /** @type {Results | null} */
    const found = await requests.lookUp("results", { game, skip: String(list.children.length) });
    list.append(...(found?.results ?? []).map(row));
    more.hidden = list.children.length >= played;
  };
  const more = button({ class: "button", hidden: results.length >= played }, older, "Older games");
  return [
    tiles(figures),
    h("h3", {}, "Moves in recent games"),
    chart(results),
    h("h3", {}, "Past games"),
    list,
    more,
  ];
}
