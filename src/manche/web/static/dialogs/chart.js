// Recent games as bars, coloured and patterned by how each ended.

import { h } from "../core/dom.js";
import { filled, labels } from "../core/labels.js";

/** @import { Result, Results } from "../core/types.js" */

const FEWEST_COLUMNS = 20;

/** @type {(result: Result) => string} */
export function outcomeOf({ outcome, helped }) {
  return outcome === "won" && helped ? "helped" : outcome;
}

/** @type {(found: Results) => HTMLElement} */
export function movesChart({ results, movesLabel }) {
  const most = Math.ceil(Math.max(1, ...results.map(({ moves }) => moves)) / 10) * 10;
  const element = chart(results, ({ moves }) => moves, most, movesLabel);
  const keys = ["won", "helped", "lost", "shown"].map((outcome) => {
    const example = results.find((result) => outcomeOf(result) === outcome);
    return example && h("li", { "data-outcome": outcome }, example.heading);
  });
  element.append(h("ul", { class: "legend" }, ...keys));
  return element;
}

/** @type {(found: Results) => HTMLElement} */
export function accuracyChart({ results, accuracyLabel }) {
  const measured = results.filter(({ accuracy }) => accuracy !== null);
  return chart(measured, ({ accuracy }) => Math.round(accuracy ?? 0), 100, accuracyLabel);
}

/** @type {(newestFirst: Result[], height: (result: Result) => number, most: number, label: string) => HTMLElement} */
function chart(newestFirst, height, most, label) {
  const bars = [...newestFirst].reverse().map((result) => {
    const title = filled(labels.bar, { outcome: result.heading, height: height(result) });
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
