// Faces look left. The origin lies between the ears, at the height of the eyes.

import { circle, dots, flat, group, line, shape } from "./draw.js";

/** @typedef {import("./draw.js").Paint} Paint */

/** @type {(transform: string, glance: number, lashes: boolean) => SVGElement} */
const eye = (transform, glance, lashes) =>
  group(
    transform,
    flat("M-5 .6C-3-3.4 3-3.6 5.5 .4C3 3-2 3.2-5 .6Z", "chalk"),
    flat(circle(glance, -0.1, 2.45), "ink"),
    flat(circle(glance + 0.8, -0.8, 0.6), "chalk"),
    line(`M-5 .6C-3-3.4 3-3.6 5.5 .2${lashes ? "l1.1-.9" : ""}`, "ink", 1.35),
    line("M-3.5 2Q1 3.6 4.4 1.4", "umber", 0.5),
  );

/** @type {(lashes: boolean) => SVGElement[]} */
const eyes = (lashes) => [
  eye("translate(6.5 0)", -0.2, lashes),
  eye("translate(-11.2 0) scale(-.8 1)", 0.1, lashes),
];

export const manFace = () => [
  shape(
    "M-19-20C-20-12-19.5-5-19-1C-21 9-18 21-11 28C-7 31 1 31 6 28C15 23 20 13 20 0V-20Z",
    "skin",
  ),
  flat(circle(9.5, 9.6, 4.2) + circle(-14.2, 9.6, 2.9), "blush"),
  ...eyes(false),
  line("M-16.5-6Q-11-9-6.5-6.5M.5-6.8Q7-9.8 13-6", "ink", 1.6),
  line("M-6.5-6.5C-3.5-4-4.5 2-8 10.5Q-6 13.4-2.5 12.4Q.5 13 .2 10", "ink", 1.05),
];

export const manMouth = () => [
  flat("M-7.5 20Q-3 21 1.5 19.6Q0 23-3.4 23Q-6.5 23-7.5 20Z", "blush"),
  line("M-9 19Q-3.5 21.4 3.6 18.4", "ink", 1.1),
];

export const womanFace = () => [
  shape(
    "M-18-20C-19.5-12-19-5-18.5-1C-20.5 10-15 21-8 26.5C-5 29-1 28.6 3 26.6C13 22 19 13 19 0V-20Z",
    "skin",
  ),
  flat(circle(9.5, 10.5, 4.6) + circle(-13.4, 10.5, 3.2), "blush"),
  ...eyes(true),
  line("M-15.6-6Q-11-9.2-6.6-6.4M1.4-6.8Q7-9.6 12.4-5.8", "ink", 1),
  line("M-6.6-6.4C-4-3-4.5 3-7 9.6Q-5.5 12-2 11.2", "ink", 0.9),
  flat("M-9 17Q-6 15.4-3.8 16.6Q-1.2 15.2 3 16.6Q.4 21.4-3.4 21.4Q-7.2 21.4-9 17Z", "lip"),
  line("M-9.4 16.7Q-3.4 20.6 3.6 16.2", "ink", 0.6),
];

export const profile = () => [
  shape(
    "M-15-20C-17.5-14-18.4-8-17.4-3.4C-18 1-21 5-23.4 9.6Q-23.6 12.4-18 13L-19 16.8L-17.2 19" +
      "L-18.2 21.2L-16.4 23.6C-18 30-13 31.4-7 30C3 28 12 22 16 10V-20Z",
    "skin",
  ),
  flat(circle(-3, 11.5, 4.8), "blush"),
  flat("M-12.6-2.4Q-7-3-3.4 .6Q-8 3-12.4 2.4Z", "chalk"),
  flat("M-12.4-2.4h3.2q1.8 2.6 0 4.9h-3q-1.2-2.4-.2-4.9Z", "ink"),
  line("M-13.4-2.4Q-7-3.4-3.2 .6", "ink", 1.35),
  line("M-15-7Q-8-9.6-1.5-5", "ink", 1.6),
  line("M-17.2 19Q-13 19.6-10.4 17.6M-18 11Q-14 12-14.6 8.6", "ink", 1),
];

/** @type {(width: number) => SVGElement} */
export const neck = (width) =>
  group(
    "",
    shape(`M${1 - width} 14V34Q1 44 ${1 + width} 34V14Z`, "skin"),
    flat(`M${1.6 - width} 20V31Q4 35 ${0.4 + width} 25V16Z`, "blush"),
  );

export const earring = () =>
  shape(dots(2.3, [19.5, 16]) + dots(1.3, [19.5, 11.8]), "chalk", "ink", 0.8);
