// Hair and beards, in the coordinates of faces.js. A style has a layer on each side of the face.

import { circle, group, line, mirrored, repeat, shape } from "./draw.js";

/** @typedef {import("./draw.js").Paint} Paint */
/** @typedef {(paint: Paint) => {behind: SVGElement[], before: SVGElement[]}} Hair */

/**
 * The line that shows on each colour of hair, where ink would not do.
 * @type {Partial<Record<Paint, Paint>>}
 */
const GRAIN = { raven: "silver", flaxen: "bronze" };

/** @type {(d: string, paint: Paint) => SVGElement} */
const strands = (d, paint) => line(d, GRAIN[paint] ?? "ink", 0.6);

/** @type {Hair} */
export const mane = (paint) => ({
  behind: [
    mirrored(
      shape("M0-20H22C29-12 27 0 30 10C31 14 33 16 35 18C41 25 35 33 27 32H0Z", paint),
      strands(
        "M23-12C26-2 24 8 28 18C30 21 34 21 34 25C34 29 28 29 28 25M21 8C22 16 22 22 25 29",
        paint,
      ),
    ),
  ],
  before: [],
});

/** @type {Hair} */
export const bob = (paint) => ({
  behind: [
    shape(
      "M-21-20C-27-10-25 2-27 12C-31 19-25 26-18 24H20C31 28 37 19 31 12C28 2 31-10 23-20Z",
      paint,
    ),
    strands("M-22-8C-24 2-21 10-24 18", paint),
  ],
  before: [
    shape(
      "M-20-20H23C31-10 28 2 31 12C37 19 31 28 22 25C15 22 19 14 18 6C17-2 16-7 13-12C4-10-2-12-6-15C-10-11-15-10-20-11Z",
      paint,
    ),
    strands("M19-13C25-2 21 8 25 15C29 16 30 21 26 21M24-12C27-3 25 5 28 12", paint),
  ],
});

/** @type {Hair} */
export const curls = (paint) => ({
  behind: [shape("M-20-20C-28-17-28-10-25-7C-30-2-28 4-24 6C-27 13-22 17-17 16H20V-20Z", paint)],
  before: [
    shape(
      "M-20-20H23C31-18 32-11 29-7C35-3 34 4 30 6C34 12 30 19 24 18C18 19 15 13 18 8C14 4 15-1 17-3" +
        "C13-5 12-9 13-12C10-9 5-10 3-13C0-10-5-10-7-13C-10-10-16-10-20-13Z",
      paint,
    ),
    strands("M21-12q6 1 3 6M22-1q7 0 4 6M22 10q6-1 4 5", paint),
  ],
});

/**
 * Tied at the nape, for a face in profile.
 * @type {Hair}
 */
export const queue = (paint) => ({
  behind: [
    shape("M22 10C34 12 40 22 38 36C32 31 24 30 20 18Z", paint),
    strands("M26 17Q34 22 35 30", paint),
  ],
  before: [
    shape(
      "M-16-20H22C31-10 30 6 23 17C17 22 11 18 10 12L7 7L3 9C3 0 2-7-3-12C-8-11-13-11-17-13Z",
      paint,
    ),
    strands("M4-13C8-4 14 4 22 12M12-14C16-6 20 0 25 5M20-14Q25-8 26-2", paint),
    shape("M6.6 2C7-4 14-3.4 13.6 2.6C13.4 7 11 11.6 7.4 10.4Q6 7 6.6 2Z", "skin", "ink", 1),
    line("M9 2Q11.6 0 11 4L9.4 7", "umber", 0.7),
    shape("M20 19L27 10L30 14L24 22Z", "brass", "ink", 1),
  ],
});

/** @type {(paint: Paint) => SVGElement[]} */
const parting = (paint) => [
  shape(
    "M-4-20C-8-13-15-14-18.4-7C-19.4-3-19 2-19 6C-27-3-27-18-17-25H17C28-18 29-2 19 11C19.6 4 19-2 17-7C11-14 2-12-4-20Z",
    paint,
  ),
  strands("M4-19C11-15 20-16 22-2M-11-19C-16-16-22-14-22-4", paint),
];

/** @type {Hair} */
export const tresses = (paint) => ({
  behind: [
    mirrored(
      shape(
        "M0-24H19C31-16 28-4 32 5C36 13 31 19 35 26C41 36 35 46 25 47C29 41 22 38 19 33C16 29 10 29 0 29",
        paint,
      ),
      strands("M25-6C25 4 30 8 28 16C27 26 36 32 31 41M21 12C25 18 21 24 26 33", paint),
    ),
  ],
  before: parting(paint),
});

/** @type {Hair} */
export const plaits = (paint) => ({
  behind: [
    mirrored(
      shape("M23 50l-4 10q5 3 10-1Z", paint),
      shape(
        `M17-8H22Q28-4 28 4${"q4 5 0 8".repeat(5)}l-1 7h-6l-2-3${"q-4-3 0-8".repeat(5)}Z`,
        paint,
        "ink",
        1.1,
      ),
      line(
        repeat(5, (i) => `M28 ${4 + 8 * i}q-1 4-6.5 6M19 ${8 + 8 * i}q1 4 6.5 6`),
        "ink",
        0.8,
      ),
      shape("M20 50h8v3.5h-8Z", "brass", "ink", 0.9),
    ),
  ],
  before: parting(paint),
});

/** @type {Hair} */
export const veiled = (paint) => ({
  behind: [
    mirrored(
      shape("M0-24H20C34-12 32 14 46 38C36 44 26 40 19 33C14 30 8 30 0 30", "chalk"),
      line("M26-6C29 10 31 24 38 38M23 14Q25 28 29 37", "trim", 1),
      shape("M14-10H24C28 4 25 20 12 26H6Z", paint),
    ),
  ],
  before: parting(paint),
});

/** @type {Hair} */
export const coils = (paint) => ({
  behind: [
    mirrored(
      shape(circle(22, 3, 11), paint),
      line("M20-7l12 12M17-1l11 12M29-4l-11 12M32 2l-10 11", "gilt", 0.9),
    ),
  ],
  before: parting(paint),
});

const JAW = "M-19.5 6C-19 13-14 16-10 16H5C12 16 17 10 18-2V-16H22C23 0 23 10 21 18";

/** Each beard is the run of its lower edge from the near cheek to the far one, and its strands. */
const BEARDS = {
  forked: [
    "C20 32 13 42 5 51C1 47-2 44-3 39C-5 44-8 48-12 51C-19 40-23 24-19.5 6Z",
    "M-14 26Q-15 36-11 44M-8 29Q-7 35-9 40M3 29Q2 36 4 43M10 25Q11 33 8 39M17 16Q17 24 14 30",
  ],
  round: [
    "C25 25 20 32 15 33C15 40 8 43 3 41C0 47-8 46-10 41C-17 41-20 35-18 30C-24 25-22 14-19.5 6Z",
    "M-15 27q-1 7 4 8M-6 30q-2 7 3 9M5 29q2 6-1 8M12 24q3 3 0 7M17 15q3 4 0 8",
  ],
  pointed: [
    "C17 30 6 36-5 51C-11 38-23 28-19.5 6Z",
    "M-13 26Q-10 34-7 39M-4 29V41M5 27Q3 34 0 38M16 17Q13 26 8 31",
  ],
  square: [
    "C20 28 19 36 16 45Q11 48 7 45Q2 49-3 46Q-8 49-12 45Q-16 47-19 44C-21 32-22 18-19.5 6Z",
    "M-14 26q-2 5 0 8t0 8M-7 29q-2 4 0 7t0 7M0 29q-2 4 0 7t0 7M7 27q-2 4 0 8t0 7M14 22q-2 5 0 9t-1 10",
  ],
};

/** @type {(cut: keyof typeof BEARDS, paint: Paint) => SVGElement[]} */
export function beard(cut, paint) {
  const [edge, grain] = BEARDS[cut];
  return [
    shape(JAW + edge, paint),
    strands(grain, paint),
    shape("M-10 18H3.4Q2 24-3.3 24Q-8.6 24-10 18Z", "blush", "ink", 0.7),
    line("M-8.6 20Q-3.3 21.2 2 20", "ink", 0.9),
    group(
      "translate(-3.5 0)",
      mirrored(shape("M0 14.4C5 11.8 8 17 15.4 15C14 21.6 4 20.8 0 17.8", paint, "ink", 1)),
    ),
  ];
}
