// A review's graph: the chance over the game with its mistakes marked, and the proofs beneath.

import { fill, h, svg } from "../core/dom.js";
import { labels } from "../core/labels.js";

/** @import { Review } from "../core/types.js" */

/** @type {(element: HTMLElement, review: Review) => void} */
export function drawGraph(element, { chances, mistakes, stretches }) {
  // Each position has a cell of its own, and where the chance is unknown there is a gap.
  /** @type {[number, number][][]} */
  const runs = [[]];
  chances.forEach((chance, at) => {
    if (chance === null) runs.push([]);
    else runs[runs.length - 1].push([at, 1 - chance]);
  });
  const shapes = runs.flatMap((run) => {
    if (!run.length) return [];
    const [[left, first], [right, last]] = [run[0], run[run.length - 1]];
    const points = run.map(([at, y]) => `L${at + 0.5} ${y.toFixed(3)}`).join("");
    const line = `M${left} ${first}${points}L${right + 1} ${last}`;
    return [
      svg("path", { class: "area", d: `${line}V1H${left}Z` }),
      svg("path", { class: "curve", d: line }),
    ];
  });
  const box = { viewBox: `0 0 ${chances.length} 1`, preserveAspectRatio: "none" };
  const half = svg("path", { class: "half", d: `M0 0.5H${chances.length}` });
  const marks = mistakes.map(({ before }, n) => {
    const mark = h("b", {}, String(n + 1));
    mark.style.left = `${(100 * (before + 1)) / chances.length}%`;
    mark.style.top = `${100 - 50 * ((chances[before] ?? 0) + (chances[before + 1] ?? 0))}%`;
    return mark;
  });
  const bands = stretches.map(({ verdict, positions }) => {
    const band = h("span", { "data-verdict": verdict });
    band.style.flexGrow = String(positions);
    return band;
  });
  fill(
    element,
    h("div", { class: "plot" }, svg("svg", box, half, ...shapes), ...marks.reverse()),
    h("div", { class: "track" }, ...bands),
  );
}

/** @param {Review} review */
export function legend({ stretches }) {
  const keys = stretches.map(({ verdict }) =>
    h("li", { "data-verdict": verdict }, labels.legend[verdict]),
  );
  return h("ul", { class: "legend" }, ...keys);
}
