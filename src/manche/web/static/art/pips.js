import { pip } from "./suits.js";

const COLUMN = 62;
const ROW = 84;

/** @type {(...rows: number[]) => number[][]} */
const sides = (...rows) =>
  rows.flatMap((row) => [
    [-1, row],
    [1, row],
  ]);

/** @type {(...rows: number[]) => number[][]} */
const middle = (...rows) => rows.map((row) => [0, row]);

/**
 * Where the pips stand, as a column and a row from -1 to 1.
 * @type {Record<string, number[][]>}
 */
const PATTERNS = {
  2: middle(-0.8, 0.8),
  3: middle(-0.95, 0, 0.95),
  4: sides(-0.9, 0.9),
  5: [...sides(-0.9, 0.9), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1.05, -0.35, 0.35, 1.05), ...middle(0)],
  T: [...sides(-1.05, -0.35, 0.35, 1.05), ...middle(-0.7, 0.7)],
};

/**
 * The pips of a Two to a Ten, about the centre of the panel.
 * @type {(rank: string, suit: string) => SVGElement[]}
 */
export function pips(rank, suit) {
  const pattern = PATTERNS[rank];
  const size = pattern.length > 8 ? 49 : pattern.length > 5 ? 55 : 62;
  return pattern.map(([column, row]) => pip(suit, column * COLUMN, row * ROW, size, row > 0));
}
