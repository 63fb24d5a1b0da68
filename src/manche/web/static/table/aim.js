// What lies at a point of the board, by geometry alone. An event's target will not do, because
// browsers move a touch to the nearest button.

import { cardBox, countBox, topBox } from "./places.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @import { Box, Place } from "./places.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{board: Board, places: Map<string, Place>}} Drawing */
/**
 * A card, which has a `code`; or a waste's `count`; or a bare part of a spot.
 * @typedef {{spot: string, index: number, code?: string, count?: boolean}} Aim
 */

/** @type {(drawing: Drawing, point: Point) => Aim | null} */
export function aimAt({ board, places }, { x, y }) {
  const covers = (/** @type {Box} */ box) =>
    box.x <= x && x < box.x + box.w && box.y <= y && y < box.y + box.h;
  /** @type {Aim | null} */
  let found = null;
  for (const spot of board.spots) {
    const { id, kind, cards, count } = spot;
    const place = /** @type {Place} */ (places.get(id));
    for (let index = cards.length - 1; index >= 0; index -= 1) {
      if (covers(cardBox(place, count, index))) return { spot: id, index, code: cards[index] };
    }
    if (covers(columnBox(place, spot))) found ??= { spot: id, index: count - 1 };
    if (kind === "waste" && covers(countBox(place, spot)))
      found = { spot: id, index: 0, count: true };
  }
  return found;
}

/** @type {(place: Place, spot: Spot) => Box} All of a spot, with the room below a pile. */
export function columnBox(place, spot) {
  const [{ x, y, floor }, top] = [place, topBox(place, spot)];
  return { x, y, w: top.x + top.w - x, h: Math.max(floor, top.y + top.h) - y };
}

/** @type {(board: Board, id: string) => Spot | undefined} */
export function spotOn(board, id) {
  return board.spots.find((spot) => spot.id === id);
}

/** @type {(board: Board, aim: Aim) => boolean} Whether a card still lies where it was seen. */
export function isThere(board, { spot, index, code }) {
  return Boolean(code) && spotOn(board, spot)?.cards[index] === code;
}
