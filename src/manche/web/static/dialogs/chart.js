// Recent games as bars, coloured by how each ended.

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
export function movesChart(newestFirst) {
  const most = Math.ceil(Math.max(1, ...newestFirst.map(({ moves }) => moves)) / 10) * 10;
  const wins = newestFirst.filter(({ outcome }) => outcome === "won").length;
  const label = `Moves in each of the last ${counted(newestFirst.length, "game")}, of which ${wins} won`;
  const element = chart(newestFirst, ({ moves }) => moves, most, label);
  const keys = Object.keys(OUTCOMES)
    .filter((outcome) => newestFirst.some((result) => outcomeOf(result) === outcome))
    .map((outcome) => h("li", { "data-outcome": outcome }, OUTCOMES[outcome]));
  element.append(h("ul", { class: "legend" }, ...keys));
  return element;
}

/** @type {(newestFirst: Result[]) => HTMLElement} */
export function accuracyChart(newestFirst) {
  const measured = newestFirst.filter(({ accuracy }) => accuracy !== null);
  const height = (/** @type {Result} */ { accuracy }) => Math.round(accuracy ?? 0);
  const label = `Accuracy, oldest first: ${measured.map(height).reverse().join(", ") || "none yet"}`;
  return chart(measured, height, 100, label);
}

/** @type {(newestFirst: Result[], height: (result: Result) => number, most: number, label: string) => HTMLElement} */
function chart(newestFirst, height, most, label) {
  const bars = [...newestFirst].reverse().map((result) => {
    const title = `${OUTCOMES[outcomeOf(result)]}: ${height(result)}`;
    const bar = h("span", { "data-outcome": outcomeOf(result), title });
    bar.style.height = `${(100 * height(result)) / most}%`;
    return bar;
  });
  const plot = h("div", { class: "bars", role: "img", "aria-label": label }, ...bars);
  plot.style.setProperty("--columns", String(Math.max(FEWEST_COLUMNS, bars.length)));
  const scale = h(
    "div",
    { class: "scale", "aria-hidden": "true" },
    ...[most, most / 2, 0].map((n) => h("span", {}, String(n))),
  );
  return h("div", { class: "chart" }, scale, plot);
}
