// The card that is picked up, by whatever means, and what becomes of it.
// Whatever changes it runs within `inTurn`.

import { announce, say } from "../core/voice.js";
import { cardName } from "../core/words.js";
import { shake } from "./sprites.js";

/** @import { Move } from "../core/types.js" */
/** @import { Requests } from "../core/requests.js" */
/** @import { State } from "../core/state.js" */
/** @import { Display } from "./display.js" */

/**
 * A `loose` hold names only the pile. For each target it stands for the highest card that fits,
 * and all of those are marked and named.
 * @typedef {{spot: string, index: number, loose?: boolean}} Hold
 */

export class Hand {
  /** @type {Hold | null} */
  held = null;

  /**
   * @param {State} state
   * @param {Requests} requests
   * @param {Display} display
   */
  constructor(state, requests, display) {
    this.state = state;
    this.requests = requests;
    this.display = display;
  }

  listen() {
    this.state.on("position", () => this.hold(null));
    this.state.on("status", () => this.held && !this.mayPlay() && this.hold(null));
  }

  mayPlay() {
    const { state } = this;
    return state.mayMove() && !state.stalled && (!!state.puzzle || state.table.state !== "won");
  }

  /** @type {(next: Hold | null) => void} */
  hold(next) {
    this.held = next;
    this.state.emit("hand");
  }

  /**
   * The legal moves for a hold, those of higher cards first.
   * @type {(some: Hold) => Move[]}
   */
  movesOf({ spot, index, loose }) {
    return this.state.playable.legal
      .filter((move) => move.source === spot && (loose || move.index === index))
      .sort((a, b) => b.index - a.index)
      .filter((move, n, all) => all.findIndex(({ landing }) => landing === move.landing) === n);
  }

  /**
   * The cards that a hold takes by their first, from the top down.
   * @type {(some: Hold) => number[]}
   */
  indexesOf(some) {
    const movable = new Set(this.movesOf(some).map(({ index }) => index));
    return movable.size ? [...movable] : [some.index];
  }

  /** @type {(some: Hold) => import("./sprites.js").Sprite[]} */
  cardsOf(some) {
    const lifts = this.state.spotOf(some.spot)?.lifts;
    const firsts = this.indexesOf(some);
    return this.display.sprites
      .at(some.spot)
      .filter((_, n) => firsts.some((first) => first <= n && n < first + (lifts?.[first] || 1)));
  }

  /** @type {(some: Hold, target: string) => Move | undefined} */
  moveOnto(some, target) {
    const anyFoundation = (/** @type {string} */ id) =>
      this.state.spotOf(id)?.kind === "foundation" ? "f" : id;
    return this.movesOf(some).find((move) => anyFoundation(move.landing) === anyFoundation(target));
  }

  /** @type {(fields: object) => Promise<import("../core/types.js").Reply>} */
  #move(fields) {
    return this.state.puzzle?.attempt(fields) ?? this.requests.sendAloud("move", fields);
  }

  async draw() {
    if (this.mayPlay()) await this.#move({ move: "d" });
  }

  /**
   * Tries the move, which the server may refuse. Without a target it makes the obvious one.
   * @type {(some: Hold, target?: string) => Promise<boolean>}
   */
  async play(some, target) {
    if (!this.mayPlay()) return false;
    this.display.catchUp();
    const legal = target ? this.moveOnto(some, target) : this.movesOf(some)[0];
    const card = { spot: some.spot, index: legal?.index ?? some.index };
    const onto = target && this.state.spotOf(target)?.kind === "foundation" ? "f" : target;
    // A card on a foundation has no moves, but the server says why.
    const raised = this.state.spotOf(some.spot)?.kind === "foundation";
    const reply = await this.#move(
      raised ? { move: "f-1" } : { source: card.spot, index: card.index, target: onto },
    );
    if (reply.refusal) this.hold(null);
    if (reply.refusal && !reply.stale && !reply.failed) {
      shake(this.cardsOf(some));
      this.state.emit("refused");
    }
    if (reply.undecided) {
      this.pickUp(card);
      say(reply.undecided, { tone: "advice" });
    }
    return !reply.refusal && !reply.undecided;
  }

  /**
   * Whether pointing there names a target for what is held. A card that does not take it, but could
   * move itself, is a change of mind.
   * @type {(next: Hold) => boolean}
   */
  isTarget(next) {
    if (!this.held || this.held.spot === next.spot) return false;
    return Boolean(next.loose || this.moveOnto(this.held, next.spot) || !this.movesOf(next).length);
  }

  /**
   * A tap, a click or a key on a spot: it picks a card up, or puts the held one there. Says whether
   * it made a move.
   * @type {(id: string, index?: number, loose?: boolean) => Promise<boolean>}
   */
  async touch(id, index, loose = false) {
    const spot = this.state.spotOf(id);
    if (!spot || !this.mayPlay()) return false;
    const next = { spot: id, index: Math.min(index ?? Infinity, spot.count - 1), loose };
    const old = this.held;
    if (spot.kind === "stock") {
      await this.draw();
    } else if (old && this.isTarget(next)) {
      return this.play(old, id);
    } else if (old?.spot === id && (loose || old.index === next.index)) {
      this.putDown();
    } else if (spot.lifts?.[next.index]) {
      say(null);
      this.pickUp(next);
    } else if (spot.count) {
      return this.play(next);
    }
    return false;
  }

  /** @type {(next: Hold) => void} */
  pickUp(next) {
    this.display.catchUp();
    this.hold(next);
    const moves = this.movesOf(next);
    const choices = this.indexesOf(next).map((index) => {
      const cards = this.cardsOf({ spot: next.spot, index });
      const landings = moves.filter((move) => move.index === index).map(({ landing }) => landing);
      const targets = new Set(landings.map((landing) => this.state.spotOf(landing)?.name));
      const more = cards.length > 1 ? ` and ${cards.length - 1} more` : "";
      const where = targets.size ? `Can go to ${[...targets].join(", ")}` : "It has nowhere to go";
      return `the ${cardName(cards[0].code)}${more}. ${where}.`;
    });
    announce(`Holding ${choices.join(" Or ")}`);
  }

  putDown() {
    if (this.held) announce("Put back.");
    this.hold(null);
  }
}
