// The twelve court cards: who wears and holds what, and how a double-headed figure is put together.

import { circle, define, flat, group, use } from "./draw.js";
import * as emblems from "./emblems.js";
import { earring, manFace, manMouth, neck, profile, womanFace } from "./faces.js";
import * as hair from "./hair.js";
import * as headwear from "./headwear.js";
import { belt, collar, doublet, gown, hand, mantle, robeDefinitions } from "./robes.js";
import { pip } from "./suits.js";

/** @typedef {() => SVGElement[]} Drawing */

/**
 * @typedef {object} Court
 * @property {import("./hair.js").Hair} style
 * @property {import("./draw.js").Paint} colour
 * @property {Drawing} hat
 * @property {Drawing} holds
 * @property {Parameters<typeof hair.beard>[0]} [beard]
 * @property {Drawing} [face] In place of the rank's usual face.
 * @property {boolean} [looksRight]
 */

/** @type {Record<string, Court>} */
const COURTS = {
  KS: {
    style: hair.mane,
    colour: "silver",
    beard: "forked",
    hat: headwear.spikedCrown,
    holds: emblems.sword,
    looksRight: true,
  },
  KH: {
    style: hair.mane,
    colour: "flaxen",
    beard: "round",
    hat: headwear.archedCrown,
    holds: emblems.sceptre,
  },
  KC: {
    style: hair.mane,
    colour: "auburn",
    beard: "square",
    hat: headwear.towerCrown,
    holds: emblems.anchor,
  },
  KD: {
    style: hair.mane,
    colour: "chalk",
    beard: "pointed",
    hat: headwear.leafCrown,
    holds: emblems.trident,
    looksRight: true,
  },
  QS: { style: hair.veiled, colour: "raven", hat: headwear.starCoronet, holds: emblems.lantern },
  QH: {
    style: hair.tresses,
    colour: "flaxen",
    hat: headwear.pearlCoronet,
    holds: emblems.rose,
    looksRight: true,
  },
  QC: {
    style: hair.plaits,
    colour: "auburn",
    hat: headwear.petalCoronet,
    holds: emblems.lily,
    looksRight: true,
  },
  QD: { style: hair.coils, colour: "umber", hat: headwear.shellCoronet, holds: emblems.mirror },
  JS: {
    style: hair.queue,
    colour: "umber",
    face: profile,
    hat: headwear.morion,
    holds: emblems.halberd,
    looksRight: true,
  },
  JH: { style: hair.bob, colour: "flaxen", hat: headwear.plumedCap, holds: emblems.pennant },
  JC: { style: hair.curls, colour: "auburn", hat: headwear.sailorCap, holds: emblems.oar },
  JD: {
    style: hair.queue,
    colour: "raven",
    face: profile,
    hat: headwear.bicorne,
    holds: emblems.spyglass,
  },
};

/** @type {Record<string, {dress: (suit: string) => SVGElement[], waist: number, face: Drawing}>} */
const RANKS = {
  K: { dress: mantle, waist: 88, face: manFace },
  Q: { dress: gown, waist: 76, face: womanFace },
  J: { dress: doublet, waist: 80, face: () => [...manFace(), ...manMouth()] },
};

/** @type {(code: string) => boolean} */
export const isCourt = (code) => code in COURTS;

/** @type {(name: string) => SVGElement[]} */
const bothWays = (name) => [use(name), use(name, "rotate(180)")];

/** @type {(code: string) => SVGElement[]} */
function figure(code) {
  const [rank, suit] = code;
  const court = COURTS[code];
  const { dress, face } = RANKS[rank];
  const { behind, before } = court.style(court.colour);
  const head = `translate(0 -70)${court.looksRight ? " scale(-1 1)" : ""}`;
  return [
    flat(circle(0, -70, 47), "halo"),
    pip(suit, 81, -92, 40),
    ...dress(suit),
    group(head, ...behind, ...(rank === "K" ? [] : [neck(rank === "Q" ? 8 : 10)])),
    ...(rank === "J" ? [collar()] : []),
    group(
      head,
      ...(court.face ?? face)(),
      ...before,
      ...(court.beard ? hair.beard(court.beard, court.colour) : []),
      ...(rank === "Q" ? [earring()] : []),
      ...court.hat(),
    ),
    group("translate(-74 -21)", ...court.holds(), hand()),
  ];
}

export const courtDefinitions = () => [
  ...robeDefinitions(),
  ...Object.keys(COURTS).flatMap((code) => [
    define(`half-${code}`, ...figure(code)),
    define(code, ...bothWays(`half-${code}`), ...belt(RANKS[code[0]].waist)),
  ]),
];
