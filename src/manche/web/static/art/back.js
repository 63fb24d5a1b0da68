// The back: a compass rose between two lights, one for each shore. It is the same either way up.

import {
  box,
  circle,
  clipped,
  define,
  defineClip,
  flat,
  group,
  line,
  mirrored,
  rays,
  repeat,
  shape,
  use,
  wave,
} from "./draw.js";
import { compassPoints, lighthouse } from "./marine.js";

const HORIZON = -84;

/** @type {(row: number) => string} */
const crests = (row) => wave(-120 + 10 * (row % 2), HORIZON + 9.4 * row, 12, 20, 5);

/** @type {(x: number, y: number, r: number) => string} */
const star = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;

const shore = () => [
  mirrored(
    flat("M0-131L102-146V-116Z", "sea"),
    line("M10-131H88M10-132.5L70-139M10-129.5L70-123", "brass", 0.8),
    flat(star(30, -108, 4) + star(56, -112, 2.6), "gilt"),
    flat("M102-108Q88-109 74-102L73-96L68-92L66-78H102ZM58-78L61-93L63-78Z", "chalk"),
    line("M102-108Q88-109 74.5-102.4", "brass", 2.4),
    line("M95-104v6l-2 4M87-101v5l-2 3v6M79-99l-1 6l-3 3M98-92v6", "bronze", 0.7),
  ),
  group("translate(0 -131) scale(1.35)", ...lighthouse("brass")),
  flat(`${crests(0)}V.5H-120Z`, "sea"),
  line(crests(0), "brass", 1.4),
  line(
    repeat(8, (row) => crests(row + 1)),
    "navy",
    1.8,
  ),
];

export const backDefinitions = () => [
  defineClip("back-field", box(102, 152, 2)),
  define("shore", ...shore()),
  define(
    "back",
    flat(box(116, 166, 10), "navy"),
    clipped("back-field", use("shore"), use("shore", "rotate(180)")),
    line(box(108, 158, 5), "brass", 2),
    line(box(102, 152, 2), "brass", 0.8),
    shape(circle(0, 0, 58), "navy", "brass", 2.4),
    line(circle(0, 0, 48) + rays(64, 48, 53), "brass", 0.9),
    ...compassPoints(45, 46, 12, "brass", "bronze"),
    ...compassPoints(0, 72, 15, "chalk", "brass"),
    shape(circle(0, 0, 5.5), "navy", "brass", 1.8),
  ),
];
