// Where everything lies, for a board of any size. Lengths in plans are in card widths.

import { CARD_RATIO, INDEX_BAND } from "../art/index.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * A spot's first card is at its box. The top `fan` cards are spread, each `dx` and `dy` from the
 * one before. A pile's column runs down to `floor`.
 * @typedef {Box & {dx: number, dy: number, fan: number, floor: number}} Place
 */

/**
 * @typedef {object} Plan
 * @property {"rows" | "sides" | "top" | "ends"} name
 * @property {number} rows Of piles.
 * @property {number} columns
 * @property {number} apart Extra width between areas.
 * @property {number} above Height taken from the piles.
 * @property {number} beside Height that the areas beside the piles need.
 */

const GAP = 0.08;
const WIDEST_GAP = 0.26;
const ROW_GAP = 0.24;
const APART = 0.3;
const LABEL = 0.42;
const STEP = INDEX_BAND * CARD_RATIO;
// Below this many pixels, tall piles are squeezed and cards shrink no more.
const NARROWEST = 34;
const USUAL_PILE = 11;
const TALL_PILE = 15;

/** @type {(board: Board, kind: Spot["kind"]) => Spot[]} */
const ofKind = (board, kind) => board.spots.filter((spot) => spot.kind === kind);

/**
 * @param {Board} board
 * @param {number} width
 * @param {number} height
 * @param {Map<string, number>} tallest The most cards that each pile has held in this game. Cards
 *   shrink to suit it and do not grow back, so that their size seldom changes.
 * @returns {Map<string, Place>}
 */
export function layOut(board, width, height, tallest) {
  const piles = ofKind(board, "pile");
  const foundations = ofKind(board, "foundation");
  const talon = [...ofKind(board, "stock"), ...ofKind(board, "waste")];
  const usual = foundations.length ? Math.max(USUAL_PILE, board.depth) : board.depth + 5;

  /** @type {(plan: Plan, depths: number[]) => number} */
  const fit = (plan, depths) => {
    const across = plan.columns * (1 + GAP) - GAP + plan.apart;
    const down = sum(depths.map((n) => pileHeight(n) + ROW_GAP)) - ROW_GAP + plan.above;
    return Math.min(width / across, height / Math.max(down, plan.beside));
  };
  /** @type {(plan: Plan) => number} */
  const merit = (plan) =>
    fit(plan, Array(plan.rows).fill(foundations.length ? TALL_PILE : usual)) / plan.rows ** 0.3;
  const [plan] = plans(piles.length, talon.length, foundations.length).sort(
    (a, b) => merit(b) - merit(a),
  );

  const perRow = Math.ceil(piles.length / plan.rows);
  const rows = Array.from({ length: plan.rows }, (_, n) =>
    piles.slice(n * perRow, (n + 1) * perRow),
  );
  const depths = rows.map((row) => {
    const most = Math.max(usual, ...row.map((pile) => tallest.get(pile.id) ?? pile.count));
    return most + ((most - usual) % 2);
  });
  const w = Math.floor(
    Math.max(
      fit(plan, depths),
      Math.min(
        NARROWEST,
        fit(
          plan,
          rows.map(() => 2),
        ),
      ),
    ),
  );
  const h = w * CARD_RATIO;
  const spare = width - (plan.columns + plan.apart) * w;
  const pitch = w + Math.min(WIDEST_GAP * w, spare / (plan.columns - 1));
  const span = (plan.columns - 1) * pitch + w + plan.apart * w;
  const left = (width - span) / 2;

  /** @type {Map<string, Place>} */
  const places = new Map();
  /** @type {(spot: Spot, x: number, y: number, more?: Partial<Place>) => void} */
  const put = (spot, x, y, more) => {
    const at = { x: Math.round(x), y: Math.round(y) };
    places.set(spot.id, { ...at, w, h, dx: 0, dy: 0, fan: 1, floor: y + h, ...more });
  };
  /** @type {(count: number) => number} */
  const centred = (count) => (width - (count - 1) * pitch - w) / 2;
  const fanned = talon.length === 2;
  let [top, bottom, pilesLeft] = [0, height, centred(perRow)];

  if (plan.name === "sides") {
    const [across, columns] = [w * (1 + GAP), foundations.length / 4];
    const down = Math.min(h + across - w + 0.06 * w, (height - h) / 3);
    foundations.forEach((spot, n) => {
      const x = left + span - w - (columns - 1 - (n % columns)) * across;
      put(spot, x, Math.floor(n / columns) * down);
    });
    const fan = Math.min(6, 1 + Math.floor((height - 2 * (h + LABEL * w)) / (STEP * w)));
    talon.forEach((spot, n) =>
      put(spot, left, n * (h + LABEL * w), fanned && n ? { dy: STEP * w, fan } : {}),
    );
    const [from, to] = [
      left + (talon.length ? w : -APART * w),
      left + span - w - (columns - 1) * across,
    ];
    pilesLeft = (from + to - (perRow - 1) * pitch - w) / 2;
  } else if (plan.name === "top") {
    talon.forEach((spot, n) => put(spot, left + n * pitch, 0));
    const first = talon.length
      ? left + span - w - (foundations.length - 1) * pitch
      : centred(foundations.length);
    foundations.forEach((spot, n) => put(spot, first + n * pitch, 0));
    top = plan.above * w;
  } else if (plan.name === "ends") {
    foundations.forEach((spot, n) => put(spot, centred(foundations.length) + n * pitch, 0));
    top = h + APART * w;
    // The stock is tapped most, so it lies under the thumb, and is larger where there is room.
    const room = height - top - (pileHeight(Math.max(TALL_PILE, depths[0])) + APART + LABEL) * w;
    const big = Math.floor(Math.max(w, Math.min(1.6 * w, room / CARD_RATIO, span / 4.6)));
    const y = height - big * CARD_RATIO - LABEL * w;
    const fan = fanned ? 4 : 1;
    const first = (width - (talon.length * 1.2 - 0.2 + (fan - 1) * 0.62) * big) / 2;
    talon.forEach((spot, n) => {
      put(spot, first + n * 1.2 * big, y, {
        w: big,
        h: big * CARD_RATIO,
        dx: 0.62 * big,
        fan: n ? fan : 1,
      });
    });
    bottom = y - APART * w;
  }

  const room = bottom - top - (plan.rows - 1) * ROW_GAP * w;
  // Small cards are spread wider where they can be, to give a finger more to land on.
  const loosest = h * (w < 80 ? 0.52 : 0.32);
  const step = (room - plan.rows * h) / (sum(depths) - plan.rows);
  rows.forEach((row, r) => {
    const floor = top + h + (depths[r] - 1) * step;
    row.forEach((spot, n) => {
      const dy = Math.min(
        loosest,
        Math.max(step, 0.3 * h),
        (floor - top - h) / Math.max(1, spot.count - 1),
      );
      put(spot, pilesLeft + n * pitch, top, { dy, fan: Infinity, floor });
    });
    top = floor + ROW_GAP * w;
  });
  return places;
}

/** @type {(piles: number, talon: number, foundations: number) => Plan[]} */
function plans(piles, talon, foundations) {
  const plain = { rows: 1, columns: piles, apart: 0, above: 0, beside: 0 };
  if (!foundations) {
    const folded = { ...plain, rows: 2, columns: Math.max(2, Math.ceil(piles / 2)) };
    return [plain, folded].map((plan) => ({ ...plan, name: "rows" }));
  }
  const sides = talon ? 2 : 1;
  /** @type {Plan[]} */
  const found = [
    {
      ...plain,
      name: "sides",
      columns: piles + foundations / 4 + sides - 1,
      apart: sides * APART,
      beside: Math.max(4 * (CARD_RATIO + GAP), talon * (CARD_RATIO + LABEL)),
    },
    {
      ...plain,
      name: "top",
      columns: Math.max(piles, talon + foundations),
      apart: talon && APART,
      above: CARD_RATIO + LABEL,
    },
  ];
  const above = 2 * (CARD_RATIO + APART) + LABEL;
  return talon
    ? [...found, { ...plain, name: "ends", columns: Math.max(piles, foundations, 5), above }]
    : found;
}

/** @type {(place: Place, count: number, index: number) => Box} */
export function cardBox({ x, y, w, h, dx, dy, fan }, count, index) {
  const steps = Math.max(0, index - Math.max(0, count - fan));
  return { x: Math.round(x + steps * dx), y: Math.round(y + steps * dy), w, h };
}

/** @type {(place: Place, spot: Spot) => Box} */
export function topBox(place, spot) {
  return cardBox(place, spot.cards.length, spot.cards.length - 1);
}

/** @type {(cards: number) => number} */
function pileHeight(cards) {
  return CARD_RATIO + (cards - 1) * STEP;
}

/** @type {(numbers: number[]) => number} */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
