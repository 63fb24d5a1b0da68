// The card that is picked up, by whatever means, and what becomes of it.
// All that is exported here runs within `inTurn`.

import { sendAloud } from "../core/session.js";
import { emit, mayMove, on, spotOf, view } from "../core/state.js";
import { announce, say } from "../core/voice.js";
import { cardName } from "../core/words.js";
import { catchUp } from "./board.js";
import { shake, spritesAt } from "./sprites.js";

/** @import { Move } from "../core/types.js" */

/**
 * A `loose` hold names only the pile: whichever of its cards fits the target will go.
 * @typedef {{spot: string, index: number, loose?: boolean}} Hold
 */

/** @type {Hold | null} */
export let held = null;

on("position", () => hold(null));
on("status", () => held && !mayMove() && hold(null));

/** @type {(next: Hold | null) => void} */
export function hold(next) {
  held = next;
  emit("hand");
}

/**
 * The server's legal moves for a hold, those of higher cards first.
 * @type {(some: Hold) => Move[]}
 */
export function movesOf({ spot, index, loose }) {
  return view()
    .legal.filter((move) => move.source === spot && (loose || move.index === index))
    .sort((a, b) => b.index - a.index);
}

/** @type {(some: Hold) => import("./sprites.js").Sprite[]} */
export function cardsOf({ spot, index }) {
  return spritesAt(spot).slice(index, index + (spotOf(spot)?.lifts?.[index] || 1));
}

/** @type {(some: Hold, target: string) => Move | undefined} */
export function moveOnto(some, target) {
  const anyFoundation = (/** @type {string} */ id) =>
    spotOf(id)?.kind === "foundation" ? "f" : id;
  return movesOf(some).find((move) => anyFoundation(move.landing) === anyFoundation(target));
}

export async function draw() {
  if (mayMove()) await sendAloud("move", { move: "d" });
}

/**
 * Tries the move, which the server may refuse. Without a target it makes the obvious one.
 * @type {(some: Hold, target?: string) => Promise<boolean>}
 */
export async function play(some, target) {
  if (!mayMove()) return false;
  const legal = target ? moveOnto(some, target) : movesOf(some)[0];
  const onto = target && spotOf(target)?.kind === "foundation" ? "f" : target;
  const reply = await sendAloud("move", {
    source: some.spot,
    index: legal?.index ?? some.index,
    target: onto,
  });
  if (reply.refusal && !reply.stale) {
    shake(cardsOf(some));
    hold(null);
  }
  return !reply.refusal;
}

/**
 * A tap, a click or a key on a spot: it picks a card up, or puts the held one there.
 * @type {(id: string, index?: number, loose?: boolean) => Promise<unknown>}
 */
export async function touch(id, index, loose = false) {
  const spot = spotOf(id);
  if (!spot || !mayMove()) return;
  catchUp();
  if (spot.kind === "stock") return draw();
  const next = { spot: id, index: Math.min(index ?? Infinity, spot.count - 1), loose };
  const old = held;
  if (old && old.spot !== id) {
    // After a refusal, a card that can move is taken to be the player's new choice.
    const revision = view().revision;
    await play(old, id);
    if (view().revision === revision && !loose && movesOf(next).length) pickUp(next);
  } else if (old && (loose || old.index === next.index)) {
    putDown();
  } else if (spot.lifts?.[next.index]) {
    say(null);
    pickUp(next);
  } else if (spot.lifts && spot.count) {
    await play(next);
  } else if (spot.count) {
    // A foundation: the server says why its card stays.
    await sendAloud("move", { move: "f-1" });
  }
}

/** @type {(next: Hold) => void} */
export function pickUp(next) {
  hold(next);
  const cards = cardsOf(next);
  const targets = new Set(movesOf(next).map((move) => spotOf(move.landing)?.name));
  const more = cards.length > 1 ? ` and ${cards.length - 1} more` : "";
  const where = targets.size ? `Can go to ${[...targets].join(", ")}.` : "It has nowhere to go.";
  announce(`Holding the ${cardName(cards[0].code)}${more}. ${where}`);
}

export function putDown() {
  if (held) announce("Put back.");
  hold(null);
}
