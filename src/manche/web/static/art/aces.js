// Each Ace is a porthole in the shape of its suit, set in a compass card.

import { compassPoints } from "./back.js";
import { circle, clipped, define, defineClip, dots, fill, group, line, lozenge, mirrored, polar, rays, repeat, shape, wave } from "./draw.js";
import { SUIT_PATHS } from "./suits.js";

const lighthouse = () => [
  fill("M0-17L-50-29V-7ZM0-17L50-29V-7Z", "bronze"),
  fill("M-4.5-11H4.5L7.5 19H-7.5Z", "chalk"),
  fill("M-5.1-5L4.8-8L5.4-2L-5.7 1ZM-6.3 7L6 4L6.6 10L-6.9 13Z", "brass"),
  fill("M-3.4-20H3.4V-13H-3.4Z", "gilt"),
  fill("M-5.5-20L0-27L5.5-20ZM-6.5-13.4H6.5V-11H-6.5Z", "chalk"),
  line(wave(-36, 19, 8, 9, 2.6) + wave(-31.5, 24, 2, 9, 2.6) + wave(13.5, 24, 2, 9, 2.6), "gilt", 1.2),
];

const anchor = () => [
  line(circle(0, -16, 3.6), "gilt", 2),
  mirrored(fill("M-.2-13H1.7V-9H9.5V-6H1.7V20C8 19 12 15 14 10L10.5 9.5L18 1L19.5 12.5L17 11C14 21 6 23 0 28H-.2Z", "gilt")),
  mirrored(line(wave(13, -27, 3, 8, 2.2) + wave(17, -21, 2, 8, 2.2), "gilt", 1.1)),
];

const ship = () => [
  fill("M1-34C13-22 19-6 19 8H1Z", "chalk"),
  fill("M-2-26C-5-12-12 0-20 8H-2Z", "gilt"),
  fill("M-22 11H23L16 18H-15Z", "chalk"),
  line(wave(-20, 22, 5, 8, 2.2) + wave(-12, 28, 3, 8, 2.2), "gilt", 1.2),
];

const helm = () => [
  group(
    "translate(0 -1) scale(.95)",
    line(rays(8, 3, 19), "gilt", 1.6),
    fill(dots(1.9, ...[0, 1, 2, 3, 4, 5, 6, 7].map((i) => polar(19, 45 * i))), "gilt"),
    line(circle(0, 0, 12), "chalk", 3),
    fill(circle(0, 0, 4), "chalk"),
  ),
  fill(lozenge(0, -34, 2.6, 5), "gilt"),
  mirrored(line(wave(22, 11, 2, 8, 2.2) + wave(18, 17, 3, 8, 2.2), "gilt", 1.1)),
];

/** @type {Record<string, () => SVGElement[]>} */
const SCENES = { C: helm, D: ship, H: anchor, S: lighthouse };

export const aceDefinitions = () => [
  ...Object.entries(SCENES).flatMap(([suit, scene]) => [
    defineClip(`porthole-${suit}`, SUIT_PATHS[suit]),
    define(
      `A${suit}`,
      ...compassPoints(45, 122, 60, "gilt", "brass"),
      ...compassPoints(0, 109, 75, "gilt", "brass"),
      shape(circle(0, 0, 95), "paper", "brass", 2),
      line(circle(0, 0, 89) + rays(64, 89, 95), "brass", 0.8),
      group(
        `translate(0 ${suit === "H" ? 7 : suit === "D" ? 0 : -4}) scale(${suit === "D" ? 1.6 : 1.45})`,
        fill(SUIT_PATHS[suit], "suit"),
        clipped(`porthole-${suit}`, ...scene()),
      ),
    ),
  ]),
];
