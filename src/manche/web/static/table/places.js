// Where everything lies, in pixels, on a board of any size.

import { CARD_RATIO } from "../art/index.js";
import {
  APART,
  GAP,
  LEAST_LABEL,
  PHONE,
  ROW_GAP,
  STEP,
  pileHeight,
  rankedPlans,
  widestCard,
} from "./plans.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @import { Plan } from "./plans.js" */
/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * A spot's first card is at its box. The top `fan` cards are spread, each `dx` and `dy` from the
 * one before. A pile's column runs down to `floor`. `countRoom` is the height left for its count,
 * where that is less than a finger needs.
 * @typedef {Box & {dx: number, dy: number, fan: number, floor: number, countAbove?: boolean, countRoom?: number}} Place
 */

/**
 * @typedef {object} Grid
 * @property {number} width
 * @property {number} height
 * @property {number} w A card's width.
 * @property {number} h
 * @property {number} pitch From one column to the next.
 * @property {number} left The margin on either side.
 * @property {number} flank
 * @property {number} label The height of a count under a card.
 * @property {Spot[]} talon
 * @property {Spot[]} foundations
 * @property {(spot: Spot, x: number, y: number, more?: Partial<Place>) => void} put
 */

/** @typedef {{left: number, right: number, top: number, bottom: number}} Room */

const WIDEST_GAP = 0.4;
// Below this many pixels, tall piles are squeezed and cards shrink no more.
const NARROWEST = 34;
const FINGER = 40;
// The side of the square in which a waste's count can be pressed.
const TOUCH = 44;
const USUAL_PILE = 11;
const TALL_PILE = 15;
// A phone's two rows begin with room for this many, so that the cards start large.
const YOUNG_PILE = 8;
// The pixels of height that the stock and each waste need, to lie beside the piles.
const FLANK_HEIGHT = 140;
// A review leaves a small phone less height than this, and its words vary. So the table is then
// arranged as for a board of one fixed shape.
const CRAMPED = { height: 310, shape: 0.75 };

/**
 * @param {Board} board
 * @param {{width: number, height: number, lent: {width: number, height: number}, mirrored?: boolean, tight?: boolean}} size
 *   `lent` is room that a panel has taken for a while, which should not rearrange the table.
 *   `tight` says that the panel may yet grow, and leave the table cramped.
 * @param {Map<string, number>} tallest The most cards that each pile has held in this game. Cards
 *   shrink to suit it and do not grow back, so that their size seldom changes.
 */
export function placesFor(board, { width, height, lent, mirrored, tight }, tallest) {
  const piles = board.spots.filter(({ kind }) => kind === "pile");
  const foundations = board.spots.filter(({ kind }) => kind === "foundation");
  const talon = board.spots.filter(({ kind }) => kind === "stock" || kind === "waste");
  const counts = { piles: piles.length, talon: talon.length, foundations: foundations.length };
  const fullWidth = width + lent.width;
  const cramped =
    width < Math.min(PHONE, height + lent.height) && (tight || height < CRAMPED.height);
  const fullHeight = cramped ? CRAMPED.shape * width : height + lent.height;
  const label = Math.min(fullWidth, fullHeight) < 500 ? 0.56 : 0.34;
  /** @type {(plan: Plan) => number} */
  const usual = ({ name }) =>
    foundations.length
      ? Math.max(name === "flank" ? YOUNG_PILE : USUAL_PILE, board.depth)
      : board.depth + 4;
  /** @type {(plan: Plan) => {plan: Plan, rows: Spot[][], depths: number[], w: number}} */
  const arranged = (plan) => {
    const perRow = Math.ceil(piles.length / plan.rows);
    const rows = [piles.slice(0, perRow), piles.slice(perRow)].slice(0, plan.rows);
    const depths = rows.map((row) => {
      const most = Math.max(usual(plan), ...row.map(({ id, count }) => tallest.get(id) ?? count));
      return most + ((most - usual(plan)) % 2);
    });
    return { plan, rows, depths, w: widestCard(plan, depths, fullWidth, fullHeight) };
  };
  /** @type {(plan: Plan) => number} */
  const planned = (plan) => (foundations.length && plan.rows < 2 ? TALL_PILE : usual(plan));
  const ranked = rankedPlans(counts, label, planned, fullWidth, fullHeight)
    .filter(({ flank }) => !flank || height >= FLANK_HEIGHT * talon.length)
    .map(arranged);
  const [best, single] = [ranked[0], ranked.find(({ plan }) => plan.rows === 1) ?? ranked[0]];
  const outgrown = best.w < single.w || Math.max(...best.depths) > TALL_PILE + 1;
  const { plan, rows, depths } = fullWidth < PHONE && outgrown ? single : best;

  const squeezed = rows.map(() => 2);
  const least = Math.min(NARROWEST, widestCard(plan, squeezed, width, height));
  const w = Math.floor(Math.max(least, widestCard(plan, depths, width, height)));
  const h = w * CARD_RATIO;
  const spare = width - plan.flank - (plan.columns + plan.apart) * w;
  const pitch = w + Math.min(WIDEST_GAP * plan.rows * w, spare / (plan.columns - 1));
  const left = (spare - (plan.columns - 1) * (pitch - w)) / 2;

  /** @type {Map<string, Place>} */
  const places = new Map();
  /** @type {Grid["put"]} */
  const put = (spot, x, y, more) => {
    const at = { x: Math.round(x), y: Math.round(y) };
    places.set(spot.id, { ...at, w, h, dx: 0, dy: 0, fan: 1, floor: 0, ...more });
  };
  const sizes = { width, height, w, h, pitch, left, flank: plan.flank };
  const grid = { ...sizes, label: Math.max(label * w, LEAST_LABEL), talon, foundations, put };
  const whole = { left: 0, right: width, top: 0, bottom: height };
  placePiles(grid, rows, depths, { ...whole, ...AREAS[plan.name](grid, depths[0]) });
  if (mirrored && talon.length) {
    const parts = plan.name === "sides" ? [talon] : [talon.slice(0, 1), talon.slice(1)];
    for (const area of [...parts, piles, foundations]) mirror(places, area, width);
  }
  return places;
}

/**
 * Takes an area to the other side of the board, and keeps the order within it.
 * @type {(places: Map<string, Place>, spots: Spot[], width: number) => void}
 */
function mirror(places, spots, width) {
  const area = spots.flatMap(({ id }) => places.get(id) ?? []);
  const left = Math.min(...area.map(({ x }) => x));
  const right = Math.max(...area.map(({ x, w, dx, fan }) => x + w + (dx && dx * (fan - 1))));
  for (const place of area) place.x += Math.round(width - left - right);
}

/**
 * Each places the areas around the piles, and says what room is left.
 * @type {Record<Plan["name"], (grid: Grid, depth: number) => Partial<Room>>}
 */
const AREAS = {
  rows: () => ({}),

  sides({ width, height, w, h, left, label, talon, foundations, put }) {
    const [across, columns] = [w * (1 + GAP), foundations.length / 4];
    const down = Math.min(h + 2 * GAP * w, (height - h) / 3);
    const right = width - left - w - (columns - 1) * across;
    foundations.forEach((spot, n) =>
      put(spot, right + (n % columns) * across, Math.floor(n / columns) * down),
    );
    const [stock, ...wastes] = talon;
    if (!stock) return { left: left - APART * w, right };
    if (wastes.length > 1) {
      // Two to a row, since one column of wastes would leave their counts too small for a finger.
      const rows = Math.ceil(talon.length / 2);
      const countRoom = Math.max(label, Math.min(TOUCH, height / rows - h));
      talon.forEach((spot, n) =>
        put(spot, left + (n % 2) * across, Math.floor(n / 2) * (h + countRoom), { countRoom }),
      );
      return { left: left + across + w, right };
    }
    put(stock, left, 0, { countRoom: label });
    const spare = Math.max(0, height - 2 * h - label - TOUCH);
    const fan = Math.min(6, 1 + Math.floor(spare / (STEP * w)));
    put(wastes[0], left, h + label, { dy: STEP * w, fan });
    return { left: left + w, right };
  },

  top({ width, w, h, pitch, left, label, talon, foundations, put }) {
    talon.forEach((spot, n) => put(spot, left + n * pitch, 0));
    const spare = width - w - (foundations.length - 1) * pitch;
    foundations.forEach((spot, n) =>
      put(spot, (talon.length ? spare - left : spare / 2) + n * pitch, 0),
    );
    return { top: h + Math.max(label + APART * w, TOUCH) };
  },

  ends({ width, height, w, h, pitch, label, talon, foundations, put }, depth) {
    const first = (width - w - (foundations.length - 1) * pitch) / 2;
    foundations.forEach((spot, n) => put(spot, first + n * pitch, 0));
    const top = h + APART * w;
    // The stock is tapped most, so it lies under the thumb, and is larger where there is room.
    const room = height - top - label - (pileHeight(Math.max(TALL_PILE, depth)) + APART) * w;
    const big = Math.floor(Math.max(w, Math.min(1.6 * w, room / CARD_RATIO, width / 4.6)));
    const size = { w: big, h: big * CARD_RATIO, dx: 0.66 * big, countAbove: true };
    const fan = talon.length === 2 ? 4 : 1;
    const x = (width - (talon.length * 1.2 - 0.2) * big - (fan - 1) * size.dx) / 2;
    const y = height - size.h;
    talon.forEach((spot, n) => put(spot, x + n * 1.2 * big, y, { ...size, fan: n ? fan : 1 }));
    return { top, bottom: y - Math.max(label + APART * w, TOUCH) };
  },

  flank({ height, flank, talon: [stock, ...wastes], foundations, put }) {
    const gap = 4;
    const across = flank - 2 * gap;
    const columns = foundations.length / 4;
    const small = Math.floor(Math.min((across - gap) / 2, height / 14));
    const [first, down] = [(across + gap - columns * (small + gap)) / 2, small * CARD_RATIO + gap];
    foundations.forEach((spot, n) => {
      const [x, y] = [first + (n % columns) * (small + gap), Math.floor(n / columns) * down];
      put(spot, x, y, { w: small, h: down - gap });
    });
    // A lone waste is spread. The stock is tapped most, so it lies lowest, under the thumb.
    const [top, label, lone] = [4 * down + TOUCH, LEAST_LABEL + gap, wastes.length === 1];
    const needed = (wastes.length + 1) * CARD_RATIO + (lone ? 2 * STEP : 0);
    // The counts between wastes get a finger's height, unless that leaves the cards less width.
    const [shared, between] = [height - top - label, wastes.length - 1];
    const apart = Math.max(label, Math.min(TOUCH, (shared - needed * TOUCH) / (between || 1)));
    const room = shared - between * apart;
    const w = Math.floor(Math.min(across - gap, room / needed));
    const [x, size] = [(across - w) / 2, { w, h: w * CARD_RATIO, countAbove: true }];
    const fan = lone ? 1 + Math.floor((room / w - 2 * CARD_RATIO) / STEP) : 1;
    wastes.forEach((spot, n) => {
      const countRoom = n ? apart : TOUCH;
      put(spot, x, top + n * (size.h + apart), { ...size, dy: STEP * w, fan, countRoom });
    });
    put(stock, x, height - size.h, { ...size, countRoom: label });
    return { left: flank };
  },
};

/** @type {(grid: Grid, rows: Spot[][], depths: number[], room: Room) => void} */
function placePiles(grid, rows, depths, { left, right, top, bottom }) {
  const { width, height, w, h, pitch, put } = grid;
  const first = (left + right - (rows[0].length - 1) * pitch - w) / 2;
  const steps = depths.reduce((sum, depth) => sum + depth - 1, 0);
  const step = (bottom - top - (rows.length - 1) * ROW_GAP * w - rows.length * h) / steps;
  // Small cards are spread wider where they can be, to give a finger more to land on.
  const upright = width < PHONE && width < height;
  const spread = upright ? Math.min(0.66, Math.max(0.42, FINGER / h)) : 0.25;
  const loosest = Math.max(spread * h, Math.min(step, w < 80 ? 0.52 * h : 0));
  rows.forEach((row, r) => {
    const floor = top + h + (depths[r] - 1) * step;
    row.forEach((spot, n) => {
      const dy = Math.min(loosest, (floor - top - h) / Math.max(1, spot.count - 1));
      put(spot, first + n * pitch, top, { dy, fan: Infinity, floor });
    });
    top = floor + ROW_GAP * w;
  });
}

/** @type {(place: Place, count: number, index: number) => Box} */
export function cardBox({ x, y, w, h, dx, dy, fan }, count, index) {
  const steps = Math.max(0, index - Math.max(0, count - fan));
  return { x: Math.round(x + steps * dx), y: Math.round(y + steps * dy), w, h };
}

/** @type {(place: Place, spot: Spot) => Box} */
export function countBox(place, spot) {
  const [top, h] = [topBox(place, spot), Math.min(TOUCH, place.countRoom ?? TOUCH)];
  const y = place.countAbove ? place.y - h : top.y + top.h;
  return { x: top.x + (top.w - TOUCH) / 2, y, w: TOUCH, h };
}

/** @type {(place: Place, spot: Spot) => Box} */
export function topBox(place, spot) {
  return cardBox(place, spot.cards.length, spot.cards.length - 1);
}
