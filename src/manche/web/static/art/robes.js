// The upper half of each rank's dress. The origin is the waist, where the two halves meet.

import {
  circle,
  clipped,
  defineClip,
  dots,
  flat,
  group,
  line,
  lozenge,
  mirrored,
  repeat,
  shape,
  wave,
} from "./draw.js";

const KING = "M-88 0C-88-14-82-28-68-35C-54-42-34-42-18-50H18C34-42 54-42 68-35C82-28 88-14 88 0";
const QUEEN = "M-76 0C-82-14-76-33-58-34C-44-37-24-39-10-43H10C24-39 44-37 58-34C76-33 82-14 76 0";
const JACK = "M-80 0C-80-14-76-29-62-34C-46-40-28-41-14-47H14C28-41 46-40 62-34C76-29 80-14 80 0";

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
  C: () =>
    flat(
      scatter((x, y) => dots(1.4, [x, y - 1.6], [x - 1.6, y + 1], [x + 1.6, y + 1])),
      "brass",
    ),
  D: () =>
    flat(
      scatter((x, y) => lozenge(x, y, 2.4, 3.4)),
      "gilt",
    ),
  H: () =>
    line(
      scatter((x, y) => `M${x - 7} ${y + 3}q7-13 14 0`),
      "brass",
      0.9,
    ),
  S: () =>
    line(
      repeat(5, (row) => wave(-90, -11 - 7 * row, 15, 12, 3)),
      "trim",
      1,
    ),
};

/** @type {(name: string, outline: string, suit: string) => SVGElement[]} */
const cloth = (name, outline, suit) => [
  flat(outline, "robe"),
  clipped(name, CLOTHS[suit]()),
  line(outline, "ink", 1.3),
];

/** @type {(...spots: number[][]) => SVGElement} */
const ermine = (...spots) =>
  flat(
    spots.map(([x, y]) => `M${x} ${y - 3}q.6 3 2.2 5.4q-2.2 1.6-4.4 0q1.6-2.4 2.2-5.4Z`).join(""),
    "ink",
  );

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
  shape("M-31 0L-39-37H39L31 0", "shade"),
  shape("M-12 0L-20-28H20L12 0", "trim"),
  line("M-14-18L12-7M14-18L-12-7", "gilt", 1.1),
  shape("M-9-46C-11-41-20-40-30-39C-26-16 26-16 30-39C20-40 12-41 10-46", "skin"),
  mirrored(
    shape("M0-23C14-23 27-29 30-39L38-37.5C35-24 18-16 0-16", "chalk", "ink", 1.1),
    shape("M30 0C32-14 37-24 38-37.5L45-36.5C44-24 39-14 37 0", "brass", "ink", 1.1),
  ),
  shape(
    dots(
      1.8,
      [-12.5, -38],
      [-10.4, -34.8],
      [-7.4, -32.4],
      [-4, -31],
      [13.5, -38],
      [11.4, -34.8],
      [8.4, -32.4],
      [5, -31],
    ),
    "chalk",
    "ink",
    0.6,
  ),
  shape(lozenge(0.5, -29, 3, 4.2), "robe", "ink", 0.8),
];

/** @type {(suit: string) => SVGElement[]} */
export const doublet = (suit) => [
  ...cloth("jack", JACK, suit),
  shape("M-38 0L-44-39L-14-47H14L44-39L38 0", "shade"),
  shape("M-15 0L-18-44H18L15 0", "chalk"),
  line("M-15.5-27H15.5M-15-20H15M-14.5-13H14.5", "robe", 2.6),
  mirrored(
    shape("M14 0L17-44L35-40.5L30 0", "trim"),
    shape(dots(2.2, [24, -24], [23, -14]), "gilt", "ink", 0.8),
    shape("M49-34L69-28L70-19Q60-24 49-25Z", "brass", "ink", 1),
    line("M53-31v6M57-30v6M61-29v6M65-28v6", "ink", 0.7),
    shape("M39-42Q60-42 71-31L70-26Q56-33 38-36Z", "gilt", "ink", 1.1),
  ),
];

export const collar = () => mirrored(shape("M0-33L12-49L25-43L15-28Z", "chalk", "ink", 1.1));

/**
 * Hides the join. Its reach each way is an even number, so that the braid comes out whole.
 * @type {(reach: number) => SVGElement[]}
 */
export const belt = (reach) => [
  shape(`M${-reach}-5H${reach}V5H${-reach}Z`, "brass"),
  line(`M${4 - reach} 0q2-4 4 0${"t4 0".repeat(reach / 2 - 3)}`, "shade", 0.9),
  shape(circle(0, 0, 10), "gilt"),
  flat("M0-8L2.2-2.2L8 0L2.2 2.2L0 8L-2.2 2.2L-8 0L-2.2-2.2Z", "shade"),
];

/** A fist closed round an upright shaft at the origin. */
export const hand = () =>
  group(
    "",
    shape("M12-4C22 0 30 8 34 19H6Z", "shade", "ink", 1.1),
    shape("M6-5L14-6Q17 8 5 17L0 9Z", "chalk", "ink", 1.1),
    shape(
      "M-5-8C0-10 7-9 9-3C11 3 8 8 3 9H-4C-8 9-9 6-7 4.4C-10 3-9 0-7.5 0C-10-1-9-4-7-4C-8-6-7-8-5-8Z",
      "skin",
      "ink",
      1.1,
    ),
    line("M-7-4H0M-7.5 0H1M-7 4.4H0", "ink", 0.8),
  );
