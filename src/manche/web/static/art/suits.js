import { svg } from "../core/dom.js";

/**
 * Each suit fills a square of 100 about the origin.
 * @type {Record<string, string>}
 */
export const SUIT_PATHS = {
  C:
    "M0-50C13-50 23-40 23-27C23-21 20-15 16-10C20-12 23-13 27-13C40-13 50-3 50 10C50 24 40 34 27 34" +
    "C17 34 9 29 4 20C5 35 10 44 19 50H-19C-10 44-5 35-4 20C-9 29-17 34-27 34C-40 34-50 24-50 10" +
    "C-50-3-40-13-27-13C-23-13-20-12-16-10C-20-15-23-21-23-27C-23-40-13-50 0-50Z",
  D: "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z",
  H:
    "M0 49C-12 27-48 6-48-21C-48-37-37-47-24-47C-12-47-3-39 0-28C3-39 12-47 24-47" +
    "C37-47 48-37 48-21C48 6 12 27 0 49Z",
  S:
    "M0-52C12-30 45-14 45 11C45 25 35 33 24 33C15 33 8 29 4 21C5 35 10 44 19 50H-19" +
    "C-10 44-5 35-4 21C-8 29-15 33-24 33C-35 33-45 25-45 11C-45-14-12-30 0-52Z",
};

/** @type {(suit: string, x: number, y: number, size: number, inverted?: boolean) => SVGElement} */
export function pip(suit, x, y, size, inverted = false) {
  const transform = `translate(${x} ${y}) scale(${(inverted ? -size : size) / 100})`;
  return svg("path", { d: SUIT_PATHS[suit], transform, fill: "currentColor" });
}
