// The ways to arrange a game's areas, and which suits a screen. Lengths are in card widths.

import { CARD_RATIO, INDEX_BAND } from "../art/index.js";

/**
 * "rows": piles alone. "sides": stock on the left, foundations on the right. "top": both above
 * the piles. "ends": foundations above, stock below. "flank": both beside two rows of piles.
 * @typedef {object} Plan
 * @property {"rows" | "sides" | "top" | "ends" | "flank"} name
 * @property {number} rows Of piles.
 * @property {number} columns
 * @property {number} apart Width to leave besides the gaps between columns.
 * @property {number} above Height taken from the piles.
 * @property {number} beside Height that the areas beside the piles need.
 * @property {number} flank Pixels beside the piles, for areas that do not shrink with them.
 */

export const GAP = 0.08;
export const ROW_GAP = 0.34;
export const APART = 0.3;
export const STEP = INDEX_BAND * CARD_RATIO;
// In pixels: the least height of a count, and the width below which a screen is a phone's.
export const LEAST_LABEL = 22;
export const PHONE = 560;

/** @type {(cards: number) => number} */
export function pileHeight(cards) {
  return CARD_RATIO + (cards - 1) * STEP;
}

/**
 * The widest card, in pixels, with which each row has room for piles of its depth.
 * @type {(plan: Plan, depths: number[], width: number, height: number) => number}
 */
export function widestCard(plan, depths, width, height) {
  const across = plan.columns * (1 + GAP) - GAP + plan.apart;
  const down = depths.reduce(
    (sum, depth) => sum + pileHeight(depth) + ROW_GAP,
    plan.above - ROW_GAP,
  );
  return Math.min((width - plan.flank) / across, height / Math.max(down, plan.beside));
}

/**
 * The plans that suit a screen, the best first.
 * @param {{piles: number, talon: number, foundations: number}} counts `talon` counts the stock and
 *   the wastes.
 * @param {number} label The height of a count under a card.
 * @param {(plan: Plan) => number} depth Of the piles to plan for.
 * @param {number} width
 * @param {number} height
 */
export function rankedPlans(counts, label, depth, width, height) {
  /** One row is easier to take in, so two must give clearly larger cards. */
  const merit = (/** @type {Plan} */ plan) =>
    widestCard(plan, Array(plan.rows).fill(depth(plan)), width, height) / plan.rows ** 0.3;
  return plans(counts, label, width, height).sort((a, b) => merit(b) - merit(a));
}

/** @type {(counts: Parameters<typeof rankedPlans>[0], label: number, width: number, height: number) => Plan[]} */
function plans({ piles, talon, foundations }, label, width, height) {
  const wide = width > height;
  /** @type {Plan} */
  const plain = { name: "rows", rows: 1, columns: piles, apart: 0, above: 0, beside: 0, flank: 0 };
  const folded = { ...plain, rows: 2, columns: Math.max(2, Math.ceil(piles / 2)) };
  if (!foundations) return [{ ...plain, apart: wide ? 2 * APART : 0 }, folded];
  // One waste lies under the stock; several have a column of their own.
  const [talonColumns, talonRows] = talon > 2 ? [2, talon - 1] : [Math.min(talon, 1), talon];
  /** @type {Plan} */
  const sides = {
    ...plain,
    name: "sides",
    columns: talonColumns + piles + foundations / 4,
    apart: (talon ? 2 : 1) * APART,
    beside: Math.max(4 * (CARD_RATIO + GAP), talonRows * (CARD_RATIO + label)),
  };
  /** @type {Plan} */
  const top = {
    ...plain,
    name: "top",
    columns: Math.max(piles, talon + foundations),
    apart: talon ? APART : 0,
    above: CARD_RATIO + label + APART,
  };
  /** @type {Plan} */
  const ends = {
    ...plain,
    name: "ends",
    columns: Math.max(piles, foundations, 5),
    above: 2 * (CARD_RATIO + APART) + label,
  };
  /** @type {Plan[]} */
  const flanked = width < PHONE && !wide ? [{ ...folded, name: "flank", flank: width / 4 }] : [];
  return talon ? [sides, top, ends, ...flanked] : [sides, top];
}
