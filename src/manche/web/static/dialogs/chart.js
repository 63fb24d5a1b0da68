// Recent games as bars: as tall as the game was long, and coloured by how it ended.

import { h } from "../core/dom.js";
import { counted } from "../core/words.js";

/** @import { Result } from "../core/types.js" */

const FEWEST_COLUMNS = 20;

/** @type {(result: Result) => string} */
export function outcomeOf({ outcome, helped }) {
  return outcome === "won" && helped ? "helped" : outcome;
}

/** @type {Record<string, string>} */
export const OUTCOMES = { won: "Won", helped: "Won with help", lost: "Lost", shown: "Shown" };

/** @type {(newestFirst: Result[]) => HTMLElement} */
export function chart(newestFirst) {
  const results = [...newestFirst].reverse();
  const most = Math.ceil(Math.max(1, ...results.map(({ moves }) => moves)) / 10) * 10;
  const bars = results.map((result) => {
    const title = `${OUTCOMES[outcomeOf(result)]}, ${counted(result.moves, "move")}`;
    const bar = h("span", { "data-outcome": outcomeOf(result), title });
    bar.style.height = `${(100 * result.moves) / most}%`;
    return bar;
  });
  const wins = results.filter(({ outcome }) => outcome === "won").length;
  const label = `Moves in each of the last ${counted(results.length, "game")}, of which ${wins} won`;
  const plot = h("div", { class: "bars", role: "img", "aria-label": label }, ...bars);
  plot.style.setProperty("--columns", String(Math.max(FEWEST_COLUMNS, results.length)));
  const scale = h(
    "div",
    { class: "scale", "aria-hidden": "true" },
    ...[most, most / 2, 0].map((n) => h("span", {}, String(n))),
  );
  const keys = Object.keys(OUTCOMES)
    .filter((outcome) => results.some((result) => outcomeOf(result) === outcome))
    .map((outcome) => h("li", { "data-outcome": outcome }, OUTCOMES[outcome]));
  return h("div", { class: "chart" }, scale, plot, h("ul", { class: "legend" }, ...keys));
}
