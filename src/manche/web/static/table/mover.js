// Keeps the hand's state, and carries out its intents. Whatever changes it runs within `inTurn`.

import { filled, labels, oneOf } from "../core/labels.js";
import { announce, say } from "../core/voice.js";
import { handle, movesOf, targetName } from "./hand.js";
import { mark } from "./marks.js";
import { shake } from "./sprites.js";

/** @import { Gesture, Hand, Hold } from "./hand.js" */

export class Mover {
  /** @type {Hand} */
  hand = { held: null };

  /** @param {import("../page.js").Page} page */
  constructor(page) {
    this.page = page;
    this.state = page.state;
    this.state.on("position", () => this.hold(null));
    this.state.on("status", () => this.hand.held && !this.table.live && this.hold(null));
  }

  /** @returns {import("./hand.js").Table} */
  get table() {
    const { state } = this;
    const { board, legal } = state.playable;
    const answered = Boolean(state.lesson) || !(state.stalled || state.waiting);
    const live = state.mayMove() && answered && state.playable.state !== "won";
    return { board, legal, live, oneTap: Boolean(state.settings?.one_tap) };
  }

  /**
   * A lesson has its answers at hand, so it waits for no request.
   * @type {<T>(task: () => T | Promise<T>) => Promise<T | undefined>}
   */
  async inTurn(task) {
    if (!this.state.lesson) return this.page.requests.inTurn(task);
    return this.state.puzzle ? task() : undefined;
  }

  /** @type {(held: ?Hold) => void} */
  hold(held) {
    this.hand = { ...this.hand, held };
    this.state.emit("hand");
  }

  /** @type {(gesture: Gesture) => Promise<boolean>} Says whether it played a card. */
  async take(gesture) {
    const { intent, held, last } = handle(this.hand, this.table, gesture);
    this.hand = { held, last };
    this.hold(held);
    if (intent?.type === "play") return this.play(intent.card, intent.target);
    if (intent?.type === "draw") await this.#move({ move: "d" }, [this.page.marks.topOf("d")]);
    if (intent?.type === "look") this.state.emit("look");
    if (intent?.type === "putDown") announce(labels.putBack);
    if (intent?.type === "pickUp" && held) this.pickUp(held);
    return false;
  }

  /** @type {(spot: string, index?: number, loose?: boolean) => Promise<boolean>} The top card, if no other. */
  choose(spot, index = Infinity, loose = false) {
    const top = (this.state.spotOf(spot)?.count ?? 0) - 1;
    return this.take({ type: "choose", card: { spot, index: Math.min(index, top), loose } });
  }

  /** @type {(hold: Hold) => number[]} The cards that a hold may turn out to mean, highest first. */
  candidates(hold) {
    const movable = new Set(movesOf(this.table, hold).map(({ index }) => index));
    return movable.size ? [...movable] : [hold.index];
  }

  /** @type {(hold: Hold) => import("./sprites.js").Sprite[]} With the runs that lie on them. */
  cardsOf(hold) {
    const [lifts, firsts] = [this.state.spotOf(hold.spot)?.lifts, this.candidates(hold)];
    return this.page.display.sprites
      .at(hold.spot)
      .filter((_, n) => firsts.some((first) => first <= n && n < first + (lifts?.[first] || 1)));
  }

  /** @type {(fields: object, cards: (HTMLElement | null)[]) => Promise<import("../core/types.js").Reply>} */
  #move(fields, cards) {
    const { state, page } = this;
    mark("waiting", state.starting ? cards : []);
    const reply = state.puzzle?.attempt(fields) ?? page.requests.sendAloud("move", fields);
    return reply.finally(() => mark("waiting", []));
  }

  /**
   * Tries the move, which Python may refuse. Without a target it makes the obvious one.
   * @type {(card: Hold, target?: string) => Promise<boolean>}
   */
  async play(card, target) {
    if (!this.table.live) return false;
    this.page.display.catchUp();
    const [source, onto] = [card.spot, target && targetName(target)];
    const index = card.loose && onto ? undefined : this.candidates(card)[0];
    // A card on a foundation has no moves, but Python says why.
    const fields = targetName(source) === "f" ? { move: "f-1" } : { source, index, target: onto };
    const cards = this.cardsOf(card).map(({ element }) => element);
    const { refusal, stale, failed, undecided, among } = await this.#move(fields, cards);
    if (refusal) this.hold(null);
    if (refusal && !stale && !failed) {
      shake(this.cardsOf(card));
      this.state.emit("refused");
    }
    if (undecided) {
      const asked = among && onto ? { target: onto, among } : undefined;
      this.pickUp({ spot: source, index: among?.[0] ?? index ?? card.index, asked });
      say(undecided, { tone: "advice" });
    }
    return !refusal && !undecided;
  }

  /** @type {(hold: Hold) => void} */
  pickUp(hold) {
    this.page.display.catchUp();
    this.hold(hold);
    if (!hold.asked) say(null);
    const choices = this.candidates(hold).map((index, n) => {
      const card = { spot: hold.spot, index };
      const [cards, moves] = [this.cardsOf(card), movesOf(this.table, card)];
      const targets = moves.map(({ landing }) => this.state.spotOf(landing)?.labels.target ?? "");
      const spots = oneOf(new Set(targets));
      const holding = (n ? labels.orHolding : labels.holding)[cards.length - 1];
      const where = spots ? filled(labels.canGoTo, { spots }) : labels.nowhereToGo;
      return `${filled(holding, { card: labels.heldCards[cards[0].code] })} ${where}`;
    });
    announce(choices.join(" "));
  }
}
