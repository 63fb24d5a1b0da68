// The upper half of each rank's dress. The origin is the waist, where the two halves meet.

import { circle, clipped, defineClip, dots, fill, group, line, lozenge, mirrored, repeat, shape, wave } from "./draw.js";

const KING = "M-88 0C-88-14-82-28-68-35C-54-42-34-42-18-50H18C34-42 54-42 68-35C82-28 88-14 88 0";
const QUEEN = "M-80 0C-84-16-76-36-56-38C-40-39-24-39-10-43H10C24-39 40-39 56-38C76-36 84-16 80 0";
const JACK = "M-82 0C-82-16-78-32-62-37C-46-41-28-41-14-47H14C28-41 46-41 62-37C78-32 82-16 82 0";

export const robeDefinitions = () => [
  defineClip("king", KING),
  defineClip("queen", QUEEN),
  defineClip("jack", JACK),
];

/** @type {(mark: (x: number, y: number) => string) => string} */
const scatter = (mark) =>
  repeat(4, (row) => repeat(13, (i) => mark(14 * i - 84 + (row % 2) * 7, -11 - 9 * row)));

/**
 * Each suit weaves its own cloth.
 * @type {Record<string, () => SVGElement>}
 */
const CLOTHS = {
  C: () => fill(scatter((x, y) => dots(1.4, [x, y - 1.6], [x - 1.6, y + 1], [x + 1.6, y + 1])), "brass"),
  D: () => fill(scatter((x, y) => lozenge(x, y, 2.4, 3.4)), "gilt"),
  H: () => line(scatter((x, y) => `M${x - 7} ${y + 3}q7-13 14 0`), "brass", 0.9),
  S: () => line(repeat(5, (row) => wave(-90, -11 - 7 * row, 15, 12, 3)), "trim", 1),
};

/** @type {(name: string, outline: string, suit: string) => SVGElement[]} */
const cloth = (name, outline, suit) => [
  fill(outline, "robe"),
  clipped(name, CLOTHS[suit]()),
  line(outline, "ink", 1.3),
];

/** @type {(...spots: number[][]) => SVGElement} */
const ermine = (...spots) =>
  fill(spots.map(([x, y]) => `M${x} ${y - 3}q.6 3 2.2 5.4q-2.2 1.6-4.4 0q1.6-2.4 2.2-5.4Z`).join(""), "ink");

/** @type {(suit: string) => SVGElement[]} */
export const mantle = (suit) => [
  ...cloth("king", KING, suit),
  shape("M-26 0L-24-46H24L26 0", "trim"),
  line("M-24-30Q0 0 24-30", "ink", 5),
  line("M-24-30Q0 0 24-30", "gilt", 3),
  mirrored(
    shape("M24 0C24-20 38-30 56-40L62-38C48-26 46-14 46 0", "brass"),
    shape("M20 0C19-18 16-36 18-50C30-45 44-43 56-40C42-28 39-14 39 0", "chalk"),
    ermine([29, -13], [26, -26], [36, -28], [43, -36]),
  ),
];

/** @type {(suit: string) => SVGElement[]} */
export const gown = (suit) => [
  ...cloth("queen", QUEEN, suit),
  shape("M-30 0L-38-38H38L30 0", "shade"),
  shape("M-12 0L-20-28H20L12 0", "trim"),
  line("M-14-18L12-7M14-18L-12-7", "gilt", 1.1),
  shape("M-9-46C-11-41-20-40-30-39C-26-16 26-16 30-39C20-40 12-41 10-46", "skin"),
  mirrored(
    shape("M0-23C14-23 27-29 30-39.5L38-39C35-24 18-16 0-16", "chalk", "ink", 1.1),
    shape("M30 0C32-14 38-24 40-39L46-39C45-24 39-14 37 0", "brass", "ink", 1.1),
  ),
  shape(dots(1.8, [-11, -38], [-8.5, -35], [-5, -32.8], [12, -38], [9.5, -35], [6, -32.8]), "chalk", "ink", 0.6),
  shape(lozenge(0.5, -30, 3.2, 4.4), "robe", "ink", 0.8),
];

/** @type {(suit: string) => SVGElement[]} */
export const doublet = (suit) => [
  ...cloth("jack", JACK, suit),
  shape("M-42 0L-47-40L-14-47H14L47-40L42 0", "shade"),
  shape("M-15 0L-18-44H18L15 0", "chalk"),
  line("M-15.5-27H15.5M-15-20H15M-14.5-13H14.5", "robe", 2.6),
  mirrored(
    shape("M14 0L17-44L36-42L30 0", "trim"),
    shape(dots(2.2, [24, -24], [23, -14]), "gilt", "ink", 0.8),
    shape("M47-38L72-31L73-22Q58-28 47-29Z", "brass", "ink", 1),
    line("M52-34v5.5M57-33v5.5M62-32v6M67-30v6", "ink", 0.7),
    shape("M40-43Q60-44 73-34L72-30Q58-36 40-36Z", "gilt", "ink", 1.1),
  ),
];

export const collar = () =>
  mirrored(shape("M0-33L12-49L25-43L15-28Z", "chalk", "ink", 1.1));

/** @type {(reach: number) => SVGElement[]} */
export const belt = (reach) => [
  shape(`M${-reach}-5H${reach}V5H${-reach}Z`, "brass"),
  line(`M-78 0q3.250-4.4 6.5 0${"t6.5 0".repeat(23)}`, "shade", 1.2),
  shape(circle(0, 0, 10), "gilt"),
  fill("M0-8L2.2-2.2L8 0L2.2 2.2L0 8L-2.2 2.2L-8 0L-2.2-2.2Z", "shade"),
];

/** A fist closed round an upright shaft at the origin. */
export const hand = () =>
  group(
    "",
    shape("M4-3L17 3L12 17L0 7Z", "chalk", "ink", 1.1),
    shape("M-5-8C0-10 7-9 9-3C11 3 8 8 3 9H-4C-8 9-9 6-7 4.4C-10 3-9 0-7.5 0C-10-1-9-4-7-4C-8-6-7-8-5-8Z", "skin", "ink", 1.1),
    line("M-7-4H0M-7.5 0H1M-7 4.4H0", "ink", 0.8),
  );
