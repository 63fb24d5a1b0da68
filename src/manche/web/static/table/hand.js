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
 * A `loose` hold names only the pile: whichever of its cards fits the target will go.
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
    this.state.on("status", () => this.held && !this.state.mayMove() && this.hold(null));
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
      .sort((a, b) => b.index - a.index);
  }

  /** @type {(some: Hold) => import("./sprites.js").Sprite[]} */
  cardsOf({ spot, index }) {
    return this.display.sprites
      .at(spot)
      .slice(index, index + (this.state.spotOf(spot)?.lifts?.[index] || 1));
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
    if (this.state.mayMove()) await this.#move({ move: "d" });
  }

  /**
   * Tries the move, which the server may refuse. Without a target it makes the obvious one.
   * @type {(some: Hold, target?: string) => Promise<boolean>}
   */
  async play(some, target) {
    if (!this.state.mayMove()) return false;
    const legal = target ? this.moveOnto(some, target) : this.movesOf(some)[0];
    const onto = target && this.state.spotOf(target)?.kind === "foundation" ? "f" : target;
    const reply = await this.#move({
      source: some.spot,
      index: legal?.index ?? some.index,
      target: onto,
    });
    if (reply.refusal && !reply.stale) {
      shake(this.cardsOf(some));
      this.hold(null);
    }
    if (reply.undecided) {
      this.pickUp({ spot: some.spot, index: legal?.index ?? some.index });
      say(reply.undecided, { tone: "advice" });
    }
    return !reply.refusal && !reply.undecided;
  }

  /**
   * A tap, a click or a key on a spot: it picks a card up, or puts the held one there.
   * @type {(id: string, index?: number, loose?: boolean) => Promise<unknown>}
   */
  async touch(id, index, loose = false) {
    const spot = this.state.spotOf(id);
    if (!spot || !this.state.mayMove()) return;
    this.display.catchUp();
    if (spot.kind === "stock") return this.draw();
    const next = { spot: id, index: Math.min(index ?? Infinity, spot.count - 1), loose };
    const old = this.held;
    if (old && old.spot !== id) {
      // After a refusal, a card that can move is taken to be the player's new choice.
      const revision = this.state.table.revision;
      const played = await this.play(old, id);
      if (!played && this.state.table.revision === revision && !loose && this.movesOf(next).length)
        this.pickUp(next);
    } else if (old && (loose || old.index === next.index)) {
      this.putDown();
    } else if (spot.lifts?.[next.index]) {
      say(null);
      this.pickUp(next);
    } else if (spot.lifts && spot.count) {
      await this.play(next);
    } else if (spot.count) {
      // A foundation: the server says why its card stays.
      await this.#move({ move: "f-1" });
    }
  }

  /** @type {(next: Hold) => void} */
  pickUp(next) {
    this.hold(next);
    const cards = this.cardsOf(next);
    const targets = new Set(
      this.movesOf(next).map((move) => this.state.spotOf(move.landing)?.name),
    );
    const more = cards.length > 1 ? ` and ${cards.length - 1} more` : "";
    const where = targets.size ? `Can go to ${[...targets].join(", ")}.` : "It has nowhere to go.";
    announce(`Holding the ${cardName(cards[0].code)}${more}. ${where}`);
  }

  putDown() {
    if (this.held) announce("Put back.");
    this.hold(null);
  }
}
