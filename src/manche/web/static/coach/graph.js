// A review's graph: the chance over the game with its mistakes marked, and the proofs beneath.

import { fill, h, svg } from "../core/dom.js";
import { labels } from "../core/labels.js";

/** @import { Review } from "../core/types.js" */

const APART = 21; // pixels from the middle of one mark to that of the next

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
  const width = element.clientWidth || 1;
  /** @type {number[]} */
  const taken = [];
  const marks = mistakes.map(({ before, number }) => {
    const x = nearestFree((width * (before + 1)) / chances.length, taken, width);
    const y = 1 - ((chances[before] ?? 0) + (chances[before + 1] ?? 0)) / 2;
    const mark = h("b", {}, String(number));
    taken.push(x);
    mark.style.left = `${(100 * x) / width}%`;
    mark.style.top = `${100 * y}%`;
    const tie = `M${before + 1} ${y}H${(x * chances.length) / width}`;
    shapes.push(svg("path", { class: "tie", d: tie }));
    return mark;
  });
  const bands = stretches.map(({ verdict, positions }) => {
    const band = h("span", { "data-verdict": verdict });
    band.style.flexGrow = String(positions);
    return band;
  });
  fill(
    element,
    h("div", { class: "plot" }, svg("svg", box, half, ...shapes), ...marks),
    h("div", { class: "track" }, ...bands),
  );
}

/** @type {(x: number, taken: number[], width: number) => number} */
function nearestFree(x, taken, width) {
  const beside = taken.flatMap((other) => [other - APART, other + APART]);
  const free = [x, ...beside].filter(
    (each) =>
      each >= 0 && each <= width && taken.every((other) => Math.abs(each - other) > APART - 1),
  );
  return free.sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0] ?? x;
}

/** @param {Review} review */
export function legend({ stretches }) {
  const keys = stretches.map(({ verdict }) =>
    h("li", { "data-verdict": verdict }, labels.legend[verdict]),
  );
  return h("ul", { class: "legend" }, ...keys);
}
