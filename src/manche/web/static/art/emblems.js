// What the court cards hold. The hand is at the origin, and there is room for 98 above it.

import { circle, dots, flat, group, line, lozenge, mirrored, polar, rays, shape } from "./draw.js";

/** @type {(top: number, paint?: import("./draw.js").Paint) => SVGElement} */
const shaft = (top, paint = "brass") => shape(`M-2.2 14V${top}H2.2V14Z`, paint, "ink", 1.1);

/** @type {(top: number) => SVGElement[]} */
const stem = (top) => [
  shaft(top, "leaf"),
  shape(
    "M1-24C3-36 10-42 18-42C18-33 11-26 1-24ZM-1-32C-3-42-10-48-18-48C-18-39-11-34-1-32Z",
    "leaf",
    "ink",
    1.1,
  ),
];

export const sword = () => [
  shaft(-12),
  shape("M-6-14V-82L0-96L6-82V-14Z", "silver"),
  flat("M-5.3-14V-82L0-94V-14Z", "chalk"),
  line("M0-18V-84", "ink", 0.7),
  shape("M-17-20Q0-14 17-20L18-14Q0-8-18-14Z", "brass"),
  shape(dots(3.4, [-18, -17], [18, -17]), "gilt", "ink", 1.1),
];

export const trident = () => [
  shaft(-60),
  mirrored(
    shape(
      "M0-54C12-54 17-62 16-76L21-75L14-91L8-75L12-76C13-65 9-60 2.2-60V-81L6.5-80L0-97",
      "brass",
      "ink",
      1.2,
    ),
  ),
  shape("M-5-54H5V-48H-5Z", "robe", "ink", 1),
];

export const sceptre = () => [
  shaft(-58),
  shape("M-2-78V-85H-7V-89H-2V-95H2V-89H7V-85H2V-78Z", "brass", "ink", 1),
  shape(circle(0, -68, 11.5), "robe"),
  shape("M-11.5-70H-2V-79.5H2V-70H11.5V-65.5H-11.5Z", "gilt", "ink", 1),
  shape("M-7-57H7L3-50H-3Z" + lozenge(0, -32, 5, 6), "gilt", "ink", 1.1),
];

export const anchor = () => [
  shaft(-46),
  line(circle(0, -90, 4.5), "ink", 4.6),
  line(circle(0, -90, 4.5), "brass", 2.4),
  mirrored(
    shape(
      "M0-85H2.5V-81H12V-76H2.5V-52C8-52 12-55 14-59L10-60L19-69L21-56L18-58C16-49 7-47 0-42",
      "brass",
      "ink",
      1.2,
    ),
  ),
];

export const rose = () => [
  ...stem(-60),
  group(
    "translate(0 -72)",
    ...[0, 72, 144, 216, 288].map((bearing) => {
      const [x, y] = polar(9.5, bearing);
      return shape(circle(x, y, 8.5), "robe", "ink", 1.1);
    }),
    shape(
      dots(4.6, ...[36, 108, 180, 252, 324].map((bearing) => polar(5.4, bearing))),
      "chalk",
      "ink",
      0.8,
    ),
    shape(circle(0, 0, 4), "brass", "ink", 1),
  ),
];

export const lily = () => [
  ...stem(-56),
  shape("M0-58C-12-70-8-84 0-94C8-84 12-70 0-58Z", "chalk"),
  mirrored(shape("M0-54C10-56 10-68 21-70C19-80 3-80 0-60", "chalk")),
  line("M0-66V-82", "brass", 1.6),
  shape("M-6-57H6L3-50H-3Z", "brass", "ink", 1),
];

export const lantern = () => [
  group("translate(0 -68)", line(rays(12, 19, 24), "brass", 1.4)),
  shaft(-50),
  shape("M-9-55L-12-79H12L9-55Z", "gilt"),
  flat("M0-76C7-66 5-59 0-59C-5-59-7-66 0-76Z", "chalk"),
  shape("M-14-79L0-90L14-79ZM-11-55H11L4-48H-4Z", "robe"),
  shape(circle(0, -92, 2.6), "brass", "ink", 1),
];

export const mirror = () => [
  shaft(-48),
  shape("M0-90C22-90 22-48 0-48C-22-48-22-90 0-90Z", "brass"),
  shape("M0-85C15.5-85 15.5-53 0-53C-15.5-53-15.5-85 0-85Z", "silver", "ink", 1),
  line("M-6-68L3-79M-4-61L7-74", "chalk", 2),
  shape(lozenge(0, -44, 6, 6) + lozenge(0, -92, 4, 4.5), "robe", "ink", 1),
];

export const halberd = () => [
  shaft(-80, "umber"),
  shape("M0-97L5-84L0-78L-5-84ZM2-71L17-69L2-62Z", "silver", "ink", 1.1),
  shape("M-2-71Q-10-71-15-80C-24-72-24-59-15-51Q-10-61-2-61Z", "silver"),
  shape("M-3.4-75H3.4V-57H-3.4Z", "brass", "ink", 1),
  shape("M-3-53H3L6-41H-6Z", "robe", "ink", 1),
];

export const oar = () => [
  shaft(-46, "flaxen"),
  shape("M-2.2-42C-3-52-10-54-10-66V-90Q0-98 10-90V-66C10-54 3-52 2.2-42Z", "flaxen"),
  shape("M-10-82L0-76L10-82V-75L0-69L-10-75Z", "robe", "ink", 1),
  line("M0-64V-48", "bronze"),
];

export const spyglass = () => [
  shape("M-3.5 14V-26H3.5V14Z", "brass", "ink", 1.1),
  shape("M-5.5-24V-50H5.5V-24Z", "gilt"),
  shape("M-7.5-50L-9-84H9L7.5-50Z", "robe"),
  line("M-4-56L-5-78", "trim", 1.4),
  shape("M-10.5-83V-91H10.5V-83ZM-9-47V-53H9V-47ZM-7-22V-26H7V-22Z", "brass", "ink", 1.1),
];

export const pennant = () => [
  shape("M-2-88C-12-92-20-84-30-87L-23-75L-30-62C-20-59-12-67-2-63Z", "robe"),
  flat(lozenge(-12.5, -75, 4.5, 6), "chalk"),
  shaft(-90),
  shape(circle(0, -93, 3.6), "gilt", "ink", 1.1),
];
