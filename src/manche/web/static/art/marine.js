// Motifs that the back and the Aces share.

import { flat, polar, repeat } from "./draw.js";

/** @typedef {import("./draw.js").Paint} Paint */

/**
 * Four points of a compass rose, each lit on one side.
 * @type {(bearing: number, length: number, waist: number, lit: Paint, dark: Paint) => SVGElement[]}
 */
export function compassPoints(bearing, length, waist, lit, dark) {
  /** @param {number} side */
  const halves = (side) =>
    repeat(4, (i) => {
      const towards = bearing + 90 * i;
      return `M0 0L${polar(length, towards)}L${polar(waist, towards + side)}Z`;
    });
  return [flat(halves(-45), lit), flat(halves(45), dark)];
}

/**
 * About 46 high, with its lamp at the origin.
 * @type {(stripe: Paint) => SVGElement[]}
 */
export const lighthouse = (stripe) => [
  flat("M-4.5 6H4.5L7.5 36H-7.5Z", "chalk"),
  flat("M-5.1 12L4.8 9L5.4 15L-5.7 18ZM-6.3 24L6 21L6.6 27L-6.9 30Z", stripe),
  flat("M-3.4-3H3.4V4H-3.4Z", "gilt"),
  flat("M-5.5-3L0-10L5.5-3ZM-6.5 3.6H6.5V6H-6.5Z", "chalk"),
];
