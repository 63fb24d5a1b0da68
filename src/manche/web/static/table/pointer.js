// Makes gestures for the hand out of a mouse, pen or finger. A pure function, with no DOM.

import { aimAt, columnBox, isThere, spotOn } from "./aim.js";
import { moveOnto } from "./hand.js";
import { cardBox } from "./places.js";

/** @import { Aim, Drawing, Point } from "./aim.js" */
/** @import { Gesture, Table } from "./hand.js" */
/** @import { Place } from "./places.js" */
/**
 * `earlier` is the drawing before automatic play took a card, which is still seen `until` then.
 * @typedef {Table & Drawing & {earlier?: Drawing & {until: number}}} Scene
 * @typedef {Point & {type: string, id: number, time: number, mouse?: boolean, right?: boolean, extra?: boolean}} Input
 *   The types are down, move, up and cancel. An `extra` finger is not the first on the screen.
 * @typedef {{start: Input, aim: ?Aim, by: Point, far?: boolean, carried?: ?Aim}} Press
 *   It has moved `by` so much. Once it has been `far` it is no tap, even if it comes back.
 */

// In pixels: a card follows the pointer from LIFT on, but less than SLIP is an unsteady tap.
const LIFT = { mouse: 5, other: 9 };
const SLIP = 14;
// A drop this near a legal target, in card widths, goes there.
const REACH = 0.45;

/** @type {(press: ?Press, scene: Scene, input: Input) => {press: ?Press, gesture?: Gesture}} */
export function follow(press, scene, input) {
  const { type, time } = input;
  /** @type {Gesture | undefined} */
  const abandon = press?.carried ? { type: "putBack" } : undefined;
  if (type === "down") {
    // A finger that rests on the table gives way to the next, unless it is carrying a card.
    if (abandon && input.extra) return { press };
    const old = scene.earlier && time < scene.earlier.until ? aimAt(scene.earlier, input) : null;
    const aim = old?.code && !isThere(scene.board, old) ? old : aimAt(scene, input);
    if (!input.right) return { press: { start: input, aim, by: { x: 0, y: 0 } }, gesture: abandon };
    return { press: null, gesture: abandon ?? { type: "tap", aim, start: input, end: time } };
  }
  if (input.id !== press?.start.id) return { press };
  if (type === "cancel") return { press: null, gesture: abandon };

  const { start, aim } = press;
  const by = { x: input.x - start.x, y: input.y - start.y };
  const distance = Math.hypot(by.x, by.y);
  const kindAt = (/** @type {?Aim} */ at) => at && spotOn(scene.board, at.spot)?.kind;
  // The stock is not carried. A finger may slide about on it, or from it to a waste, and still draw.
  const fromStockTo = kindAt(aim) === "stock" && kindAt(aimAt(scene, input));
  const far = press.far || (distance >= SLIP && fromStockTo !== "stock");
  const lifts =
    aim && isThere(scene.board, aim) && spotOn(scene.board, aim.spot)?.lifts?.[aim.index];
  const pulled = scene.live && lifts && distance > LIFT[start.mouse ? "mouse" : "other"];
  const carried = press.carried ?? (pulled ? aim : null);
  const now = { start, aim, by, far, carried };
  if (type === "move") {
    const begun = far && carried && !(press.far && press.carried);
    return { press: now, gesture: begun ? { type: "lift", aim: carried } : undefined };
  }
  if (!far || fromStockTo === "waste")
    return { press: null, gesture: { type: "tap", aim, start, end: time } };
  const target = dropTarget(scene, now);
  if (carried && target) return { press: null, gesture: { type: "drop", aim: carried, target } };
  return { press: null, gesture: aim && !carried ? { type: "tug", aim } : { type: "putBack" } };
}

/**
 * The nearest legal target within reach, else the spot under the card, so that its refusal is told.
 * There is none for a card that is put back.
 * @type {(scene: Scene, press: Press) => string | undefined}
 */
export function dropTarget(scene, { carried, by }) {
  const own = carried && spotOn(scene.board, carried.spot);
  if (!own || Math.hypot(by.x, by.y) < SLIP) return undefined;
  const placeOf = (/** @type {string} */ id) => /** @type {Place} */ (scene.places.get(id));
  const home = cardBox(placeOf(own.id), own.count, carried.index);
  const [x, y] = [home.x + by.x + home.w / 2, home.y + by.y + home.h / 2];
  const near = scene.board.spots
    .map((spot) => {
      const box = columnBox(placeOf(spot.id), spot);
      const across = Math.max(box.x - x, x - box.x - box.w, 0);
      return { id: spot.id, gap: Math.hypot(across, Math.max(box.y - y, y - box.y - box.h, 0)) };
    })
    .filter(({ gap }) => gap < REACH * home.w)
    .sort((a, b) => a.gap - b.gap);
  if (near.some(({ id, gap }) => id === own.id && !gap)) {
    // A buried card that is carried towards the top of its own pile was meant to go there.
    const buried = carried.index + (own.lifts?.[carried.index] ?? 0) < own.count;
    return buried && by.y >= SLIP ? own.id : undefined;
  }
  const target = near.find(({ id }) => moveOnto(scene, carried, id)) ?? near[0];
  return target?.id === own.id ? undefined : target?.id;
}
