// Crowns and hats, in the coordinates of faces.js.

import { circle, dots, flat, line, lozenge, mirrored, shape } from "./draw.js";

const kingBand = () => [
  shape("M-25-24Q0-29 25-24L24-14Q0-19-24-14Z", "gilt"),
  flat(lozenge(0, -21.5, 4.5, 3.4) + dots(2, [-17, -20.3], [17, -20.3]), "robe"),
  flat(dots(1.1, [-9.5, -21.2], [9.5, -21.2]), "ink"),
];

const queenBand = () => [
  shape("M-21-25Q0-31 21-25L21.5-18Q0-24-21.5-18Z", "gilt"),
  flat(dots(1.5, [-15, -23], [-7.5, -24.2], [0, -24.5], [7.5, -24.2], [15, -23]), "robe"),
];

/** @type {(...centres: number[][]) => SVGElement} */
const pearls = (...centres) => shape(dots(2.5, ...centres), "chalk", "ink", 1);

export const spikedCrown = () => [
  shape("M-24-24C-24-44 24-44 24-24Z", "robe"),
  shape("M-24-22L-32-43L-19-32L-15-46L-7-33L0-48L7-33L15-46L19-32L32-43L24-22Z", "brass"),
  pearls([-32, -44], [-15, -46.5], [0, -48.5], [15, -46.5], [32, -44]),
  ...kingBand(),
];

export const archedCrown = () => [
  shape("M-23-23C-38-38-22-48 0-40C22-48 38-38 23-23Z", "robe"),
  mirrored(
    shape("M24-23C39-39 22-50 0-42V-37C19-44 30-37 19-24Z", "brass", "ink", 1.1),
    shape("M8-25L12-34L17-24Z", "brass", "ink", 1),
  ),
  shape("M-4-25L-3-42H3L4-25Z", "brass", "ink", 1.1),
  shape(circle(0, -46, 4.2), "gilt"),
  ...kingBand(),
];

export const leafCrown = () => [
  shape("M-25-24L-27-38Q0-46 27-38L25-24Z", "robe"),
  mirrored(
    shape(
      "M0-24H25C27-30 33-36 33-45C26-44 22-41 22-36C18-39 15-36 17-33C13-28 6-29 4-35C10-32 13-41 5-41C7-45 3-49 0-51",
      "brass",
    ),
  ),
  flat(lozenge(0, -39, 2, 4), "robe"),
  ...kingBand(),
];

export const towerCrown = () => [
  shape("M-24-22L-30-45L-19-47L-18-39L-7-40V-49H7V-40L18-39L19-47L30-45L24-22Z", "brass"),
  flat(
    "M-2.6-29v-8a2.6 2.6 0 0 1 5.2 0v8ZM-20-27.5l-.6-5a2.2 2.2 0 0 1 4.4-.5l.6 5ZM20-27.5l.6-5a2.2 2.2 0 0 0-4.4-.5l-.6 5Z",
    "shade",
  ),
  ...kingBand(),
];

export const pearlCoronet = () => [
  shape("M-20-23L-26-39Q-17-29-13-43Q-6-30 0-47Q6-30 13-43Q17-29 26-39L20-23Z", "brass"),
  pearls([-26, -40], [-13, -44], [0, -48], [13, -44], [26, -40]),
  ...queenBand(),
];

export const shellCoronet = () => [
  mirrored(
    shape("M8-24C8-36 18-42 27-39C28-33 25-27 21-23Z", "brass"),
    line("M15-26L22-35", "bronze"),
  ),
  shape("M-7-25L-15-37C-17-43-12-46-8-45C-7-52 7-52 8-45C12-46 17-43 15-37L7-25Z", "chalk"),
  line("M0-28V-46M-3-28L-8-44M3-28L8-44", "bronze"),
  ...queenBand(),
];

export const starCoronet = () => [
  shape("M-20-23L-25-37L-16-31L-13-40L-6-31H6L13-40L16-31L25-37L20-23Z", "brass"),
  shape("M0-52L3-42L11-39L3-36L0-26L-3-36L-11-39L-3-42Z", "chalk", "ink", 1.1),
  ...queenBand(),
];

export const petalCoronet = () => [
  mirrored(
    shape("M12-24C13-33 20-38 28-39C28-32 25-27 21-23Z", "brass"),
    shape("M3-25C3-35 8-42 15-45C19-37 17-30 13-24Z", "gilt"),
  ),
  shape("M-4-25C-10-35-6-44 0-50C6-44 10-35 4-25Z", "brass"),
  flat(lozenge(0, -37, 2.6, 5.5), "robe"),
  ...queenBand(),
];

export const plumedCap = () => [
  shape("M4-30C10-50 34-54 48-38C43-39 41-38 39-37C44-33 45-28 44-23C37-33 24-34 12-24Z", "chalk"),
  line("M12-32C20-43 32-44 39-37M21-40l3-6M28-41l6-4M25-40l6 6", "bronze", 0.8),
  shape("M-22-19C-38-22-35-36-16-40C0-43 26-37 30-26C31-21 27-19 23-18Z", "robe"),
  line("M-17-23Q-24-30-17-36M-5-24Q-9-32-4-38M8-24Q8-31 6-37", "shade", 1.4),
  shape("M-22-21Q0-27 24-20L23-13Q0-19-21-14Z", "brass"),
  shape(circle(16, -22, 4.5), "gilt"),
  flat(circle(16, -22, 2), "robe"),
];

export const bicorne = () => [
  shape("M-42-14C-30-22-24-46 0-46C24-46 30-22 42-14C26-11 16-18 0-18C-16-18-26-11-42-14Z", "robe"),
  line("M-34-17C-25-25-20-42 0-42C20-42 25-25 34-17", "brass", 2.2),
  shape("M4-19L6-31H12L12-18Z", "brass", "ink", 1),
  shape(circle(9, -32, 6), "chalk", "ink", 1),
  flat(circle(9, -32, 3), "trim"),
];

export const morion = () => [
  shape("M-15-33C-13-54 20-54 22-31Z", "robe"),
  line("M-7-39l-2-4M1-41l-.5-6M9-41l1.5-5M16-37l3-4", "trim", 1.2),
  shape("M-19-17C-19-45 25-45 25-17Z", "silver"),
  line("M-12-24Q-9-32-1-34", "chalk", 2),
  shape("M-33-27C-20-19 24-19 39-26C32-8-22-6-33-27Z", "brass"),
  flat(dots(1.1, [-16, -17.8], [-6, -16.4], [4, -16], [14, -16.4], [24, -18]), "ink"),
];

export const sailorCap = () => [
  shape(circle(-1, -43, 5.5), "lip"),
  shape("M-21-21C-35-25-32-37-2-40C28-41 38-27 24-20Z", "chalk"),
  line("M-26-28Q0-35 28-27", "trim", 1.2),
  shape("M22-19Q36-18 43-6L37-7L36-1Q32-12 22-15Z", "robe", "ink", 1),
  shape("M-22-23Q0-28 24-22L24-13Q0-19-21-14Z", "robe"),
  line("M-17-19.2Q0-23 20-18.4", "brass", 1.4),
];
