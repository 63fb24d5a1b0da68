import { box, circle, clipped, define, defineClip, dots, fill, group, line, lozenge, polar, rays, repeat, shape } from "./draw.js";

/**
 * Four points of a compass rose, each lit on one side.
 * @type {(bearing: number, length: number, waist: number, lit: import("./draw.js").Paint, dark: import("./draw.js").Paint) => SVGElement[]}
 */
export function compassPoints(bearing, length, waist, lit, dark) {
  /** @param {number} side */
  const halves = (side) =>
    repeat(4, (i) => {
      const towards = bearing + 90 * i;
      return `M0 0L${polar(length, towards)}L${polar(waist, towards + side)}Z`;
    });
  return [fill(halves(-45), lit), fill(halves(45), dark)];
}

/** Rolling swell, the same either way up. */
function swell() {
  /** @param {number} y */
  const row = (y) => `M-120 ${y}q10-9 20 0${"t20 0".repeat(11)}`;
  return [
    line(repeat(21, (i) => row(16 * i - 160)), "sea", 3.4),
    line(repeat(20, (i) => row(16 * i - 152)), "sea", 1),
  ];
}

export const backDefinitions = () => [
  defineClip("back-field", box(101, 151, 3)),
  define(
    "back",
    fill(box(116, 166, 10), "navy"),
    clipped("back-field", ...swell()),
    line(box(108, 158, 5), "brass", 2),
    line(box(102, 152, 2), "brass", 0.8),
    shape(circle(0, 0, 72), "navy", "brass", 2.4),
    line(circle(0, 0, 60) + rays(64, 60, 66), "brass", 1),
    ...compassPoints(45, 58, 15, "brass", "bronze"),
    ...compassPoints(0, 92, 19, "chalk", "brass"),
    shape(circle(0, 0, 7), "navy", "brass", 2),
  ),
];
