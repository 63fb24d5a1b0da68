// What a gesture means, given what is held. A pure function, with no DOM. A gesture waits for the
// moves before it, so it names the card that was seen, and does nothing if that card has left.

import { isThere, spotOn } from "./aim.js";

/** @import { Board, Move } from "../core/types.js" */
/** @import { Aim } from "./aim.js" */
/**
 * @typedef {{board: Board, legal: Move[], live: boolean, oneTap: boolean}} Table
 *   Cards move only while it is `live`.
 * @typedef {{spot: string, index: number, loose?: boolean, asked?: {target: string, among: number[]}}} Hold
 *   A pile's key gives a `loose` hold, which leaves the card to be settled by the target. If several
 *   fit that target, the player is `asked` which.
 * @typedef {{type: "tap", aim: ?Aim, start: import("./pointer.js").Input, end: number}} Tap
 * @typedef {Omit<Tap, "type" | "aim"> & {type: "tapOutside"}} TapOutside
 *   On a button or a dialog, which may then vanish and leave a card under the finger.
 * @typedef {Tap | TapOutside | {type: "lift" | "tug", aim: Aim} | {type: "drop", aim: Aim, target: string} | {type: "putBack"} | {type: "choose", card: Hold}} Gesture
 *   To `tug` is to drag a card that is held fast. Keys and screen readers `choose`.
 * @typedef {{type: "draw" | "look" | "pickUp" | "putDown"} | {type: "play", card: Hold, target?: string}} Intent
 * @typedef {{held: ?Hold, last?: Tap & {spent: boolean}}} Hand
 *   The `last` tap is `spent` if it asked for a move, came too late for its card, or was outside.
 * @typedef {{held: ?Hold, intent?: Intent}} Outcome
 */

// In milliseconds from a release to the next press, and in pixels between the presses.
const DOUBLE_TAP = { within: 550, reach: 24 };
const BOUNCE = { within: 300, reach: 3 };

/** @type {(hand: Hand, table: Table, gesture: Gesture) => Hand & Outcome} */
export function handle(hand, table, gesture) {
  if (gesture.type === "tapOutside")
    return { held: hand.held, last: { ...gesture, type: "tap", aim: null, spent: true } };
  if (gesture.type === "tap" && gesture.aim?.count && !isEcho(hand, table, gesture))
    return { held: hand.held, intent: { type: "look" } };
  if (!table.live || gesture.type === "putBack") return putDown(hand.held);
  if (gesture.type === "choose") return choose(hand.held, table, gesture.card);
  if (gesture.type === "tap") {
    if (isEcho(hand, table, gesture)) return hand;
    const { aim } = gesture;
    const done = tap(hand, table, gesture);
    const missed = aim?.code && !isThere(table.board, aim);
    const spent = Boolean(missed) || ["play", "draw"].includes(done.intent?.type ?? "");
    return { ...done, last: { ...gesture, spent } };
  }
  if (!isThere(table.board, gesture.aim)) return { held: null };
  if (gesture.type === "drop") return play(gesture.aim, gesture.target);
  if (gesture.type === "lift") return { held: gesture.aim };
  // A card that is held fast is played only to hear why it cannot move.
  return spotOn(table.board, gesture.aim.spot)?.lifts?.[gesture.aim.index]
    ? { held: null }
    : play(gesture.aim);
}

/**
 * Whether this tap closely follows a spent one, and so would fall on a card just uncovered.
 * If it could only pick that card up, it is ignored only when quick enough to be a finger's bounce.
 * @type {(hand: Hand, table: Table, tap: Tap) => boolean}
 */
function isEcho({ last }, { oneTap }, { aim, start }) {
  if (!last?.spent || (last.aim?.spot === "d" && aim?.spot === "d")) return false;
  const { within, reach } = oneTap || start.right || aim?.spot === "d" ? DOUBLE_TAP : BOUNCE;
  const apart = Math.hypot(start.x - last.start.x, start.y - last.start.y);
  return start.time - last.end < within && apart <= reach;
}

/** @type {(hand: Hand, table: Table, tap: Tap) => Outcome} */
function tap({ held, last }, table, { aim, start }) {
  if (!aim) return putDown(held);
  if (aim.spot === "d") return choose(held, table, aim);
  if (!isThere(table.board, aim)) {
    return held && held.spot !== aim.spot && !start.right ? play(held, aim.spot) : putDown(held);
  }
  const again = last && !last.spent && start.time - last.end < DOUBLE_TAP.within;
  if (start.right || (again && isSame(last.aim, aim))) return play(aim);
  const sends = table.oneTap && !isSame(held, aim) && !(held && isTarget(table, held, aim));
  return sends ? play(aim) : choose(held, table, aim);
}

/** @type {(held: ?Hold, table: Table, card: Hold) => Outcome} Picks up, or puts the held card there. */
function choose(held, table, card) {
  const spot = spotOn(table.board, card.spot);
  if (spot?.kind === "stock") return { held: null, intent: { type: "draw" } };
  if (spot && held && isTarget(table, held, card)) return play(held, card.spot);
  if (isSame(held, card) || (card.loose && held?.spot === card.spot)) return putDown(held);
  if (spot?.lifts?.[card.index]) return { held: card, intent: { type: "pickUp" } };
  return spot?.count ? play({ spot: card.spot, index: card.index }) : { held };
}

/**
 * A card that does not take the held one, but could move itself, is a change of mind.
 * @type {(table: Table, held: Hold, card: Hold) => boolean}
 */
function isTarget(table, held, card) {
  if (held.spot === card.spot) return false;
  return Boolean(card.loose || moveOnto(table, held, card.spot) || !movesOf(table, card).length);
}

/** @type {(one: ?Hold, other: Hold) => boolean} */
const isSame = (one, other) => one?.spot === other.spot && one.index === other.index;
/** @type {(card: Hold, target?: string) => Outcome} */
const play = (card, target) => ({ held: null, intent: { type: "play", card, target } });
/** @type {(held: ?Hold) => Outcome} */
const putDown = (held) => ({ held: null, intent: held ? { type: "putDown" } : undefined });
/** @type {(id: string) => string} Any foundation stands for them all. */
export const targetName = (id) => (id.startsWith("f") ? "f" : id);

/** @type {(table: {legal: Move[]}, hold: Hold) => Move[]} Those of higher cards come first. */
export function movesOf({ legal }, { spot, index, loose }) {
  return legal
    .filter((move) => move.source === spot && (loose || move.index === index))
    .sort((a, b) => b.index - a.index);
}

/** @type {(table: Table, hold: Hold, target: string) => Move | undefined} */
export function moveOnto(table, hold, target) {
  return movesOf(table, hold).find(({ landing }) => targetName(landing) === targetName(target));
}
