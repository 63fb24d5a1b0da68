// The deck. Call installArt() once and link cards.css; every card then refers to shared drawings.

import { svg } from "../core/dom.js";
import { aceDefinitions } from "./aces.js";
import { backDefinitions } from "./back.js";
import { courtDefinitions, isCourt } from "./courts.js";
import { box, define, flat, group, line, use } from "./draw.js";
import { pips } from "./pips.js";
import { RANK_GLYPHS, rankGlyph } from "./ranks.js";
import { pip } from "./suits.js";

const WIDTH = 250;
const HEIGHT = 350;
const CENTRE = `translate(${WIDTH / 2} ${HEIGHT / 2})`;
const PANEL = box(112, 125, 7);
const PANEL_CENTRE = `translate(${WIDTH / 2} 212)`;
const INDEX = { left: 16, top: 13, height: 62, gap: 9 };

/** A card's height over its width. */
export const CARD_RATIO = HEIGHT / WIDTH;

/** The share of a card's height that must stay uncovered for its rank and suit to be read. */
export const INDEX_BAND = 0.24;

/** Add the shared drawings to the document. */
export function installArt() {
  const body = svg("path", { d: box(124.5, 174.5, 16), class: "art-body", transform: CENTRE });
  const definitions = svg(
    "defs",
    {},
    define("body", body),
    ...aceDefinitions(),
    ...courtDefinitions(),
    ...backDefinitions(),
  );
  const attributes = { id: "art-definitions", width: 0, height: 0, "aria-hidden": "true" };
  document.body.append(svg("svg", attributes, definitions));
}

/**
 * @param {string} code A rank of A23456789TJQK, then a suit of CDHS.
 * @returns {SVGElement}
 */
export function cardFace(code) {
  const [rank, suit] = code;
  return card(
    `art-suit-${suit.toLowerCase()}`,
    ...index(rank, suit),
    group(PANEL_CENTRE, ...picture(rank, suit), line(PANEL, "brass", 1.2)),
  );
}

/** @returns {SVGElement} */
export function cardBack() {
  return card("art-back", use("back", CENTRE));
}

/**
 * A suit's sign alone, in the colour of the text around it.
 * @param {string} suit One of CDHS.
 * @returns {SVGElement}
 */
export function suitMark(suit) {
  return svg(
    "svg",
    { viewBox: "-54 -54 108 108", class: "art-mark", "aria-hidden": "true" },
    pip(suit, 0, 0, 100),
  );
}

/** @type {(kind: string, ...parts: SVGElement[]) => SVGElement} */
function card(kind, ...parts) {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const attributes = { viewBox, class: `art-card ${kind}`, "aria-hidden": "true" };
  return svg("svg", attributes, use("body"), ...parts);
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function index(rank, suit) {
  const { left, top, height, gap } = INDEX;
  const right = left + (RANK_GLYPHS[rank].width * height) / 100;
  return [
    rankGlyph(rank, left, top, height),
    pip(suit, right + gap + height / 2, top + height / 2, height),
  ];
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function picture(rank, suit) {
  if (isCourt(rank + suit)) return [flat(PANEL, "tint"), use(rank + suit)];
  return rank === "A" ? [use(rank + suit)] : pips(rank, suit);
}
