// Each Ace is a large pip that bears a sea emblem, set in a compass card.

import {
  circle,
  define,
  dots,
  flat,
  group,
  line,
  mirrored,
  polar,
  rays,
  shape,
  use,
  wave,
} from "./draw.js";
import { compassPoints, lighthouse } from "./marine.js";
import { SUIT_PATHS } from "./suits.js";

const beacon = () => [
  mirrored(line("M6-16H24M6-18L17-22M6-14L28-7", "gilt", 1.1)),
  group("translate(0 -16)", ...lighthouse("brass")),
  line(wave(-31.5, 19, 7, 9, 2.6) + wave(-27, 24, 2, 9, 2.6) + wave(9, 24, 2, 9, 2.6), "gilt", 1.2),
];

const anchor = () => [
  group("translate(0 -.6) scale(.89 .86)", line(SUIT_PATHS.H, "gilt", 0.8)),
  line(circle(0, -14, 3.6), "chalk", 2),
  mirrored(
    flat(
      "M0-11H1.9V-7H9.5V-4H1.9V19C8 18 12 14 14 9L10.5 8.5L18 0L19.5 11.5L17 10C14 20 6 22 0 27Z",
      "chalk",
    ),
  ),
  line("M3-11C12-9 8 1 0 4S-8 13 0 14", "brass", 1.3),
];

const ship = () => [
  flat("M1-32C12-21 18-6 18 7H1Z", "chalk"),
  flat("M-2-25C-5-12-12 0-19 7H-2Z", "gilt"),
  flat("M-21 10H22L15 16.5H-14Z", "chalk"),
  line(wave(-16, 20, 4, 8, 2.2) + wave(-12, 25, 3, 8, 2.2) + wave(-8, 30, 2, 8, 2.2), "gilt", 1.1),
];

const helm = () => [
  group(
    "translate(0 2)",
    line(rays(8, 3, 20), "gilt", 1.7),
    flat(dots(2, ...[0, 1, 2, 3, 4, 5, 6, 7].map((i) => polar(20, 45 * i))), "gilt"),
    line(circle(0, 0, 13), "chalk", 3.2),
    flat(circle(0, 0, 4.2), "chalk"),
  ),
  line("M-17-21A18 18 0 1 1 17-21", "gilt", 0.8),
  mirrored(line("M26-8A18 18 0 1 1 19 27", "gilt", 0.8)),
];

/**
 * Each emblem, and the placing that centres its pip in the ring by eye.
 * @type {Record<string, {emblem: () => SVGElement[], placing: string}>}
 */
const ACES = {
  C: { emblem: helm, placing: "translate(0 -5) scale(1.4)" },
  D: { emblem: ship, placing: "scale(1.55)" },
  H: { emblem: anchor, placing: "translate(0 9) scale(1.38)" },
  S: { emblem: beacon, placing: "translate(0 -3) scale(1.45)" },
};

export const aceDefinitions = () => [
  define(
    "compass-card",
    ...compassPoints(45, 126, 40, "gilt", "brass"),
    ...compassPoints(0, 106, 70, "gilt", "brass"),
    shape(circle(0, 0, 92), "paper", "brass", 2),
    line(circle(0, 0, 86) + rays(64, 86, 92), "brass", 0.8),
  ),
  ...Object.entries(ACES).map(([suit, { emblem, placing }]) =>
    define(
      `A${suit}`,
      use("compass-card"),
      group(placing, flat(SUIT_PATHS[suit], "suit"), ...emblem()),
    ),
  ),
];
