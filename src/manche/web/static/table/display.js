// Showing a board: the game's own, the steps that led to it, or a frame of a timeline.

import { byId, mayAnimate } from "../core/dom.js";
import { cardBox, placesFor } from "./places.js";
import { placeSlots } from "./slots.js";
import { enableSpots, placeSpots } from "./spots.js";
import { GLIDE, Sprites } from "./sprites.js";

/** @import { Board } from "../core/types.js" */
/** @import { Box, Place } from "./places.js" */
/** @import { State } from "../core/state.js" */

const STEP_TIME = 170;
const TRAIL_TIME = 3200;

export class Display {
  /** @type {Board | null} */
  board = null;
  /** @type {Map<string, Place>} */
  places = new Map();
  /** Whether the cards are still on their way through the steps of a turn. */
  trailing = false;
  /** @type {import("./pointer.js").Scene["earlier"]} */
  earlier;
  sprites = new Sprites();
  /** @type {Map<string, number>} */
  #tallest = new Map();
  /** @type {Board | null} */
  #frame = null;
  #timer = 0;
  #mirrored = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    const element = byId("board");
    new ResizeObserver(() => this.board && this.#draw(this.board, "jump")).observe(element);
    this.state.on("position", ({ reply, fresh }) => {
      this.#frame = null;
      if (fresh) this.#tallest.clear();
      this.#follow(mayAnimate() ? (reply.trail ?? []) : [], fresh ? "deal" : "glide");
    });
    this.state.on("status", () => {
      enableSpots(this.state);
      element.classList.toggle("paused", this.state.cardsHidden());
      if (this.#mirrored !== Boolean(this.state.settings?.stock_right) && this.board) {
        this.#draw(this.board, "jump");
      }
      if (this.state.frame === this.#frame) return;
      if (!this.state.frame) this.#tallest.clear();
      this.#frame = this.state.frame;
      this.#follow(mayAnimate() ? (this.state.frame?.trail ?? []) : [], "glide");
    });
  }

  /** Skips what remains of a turn's steps, because the player is ready to go on. */
  catchUp() {
    if (this.trailing) this.#follow([], "glide");
  }

  /** @type {(spot: string, index: number) => Box | null} */
  boxOf(spot, index) {
    const place = this.places.get(spot);
    const count = this.board?.spots.find(({ id }) => id === spot)?.cards.length ?? 0;
    return place ? cardBox(place, count, Math.min(index, count - 1)) : null;
  }

  /** @type {(trail: Board[], manner: "glide" | "deal") => void} */
  #follow(trail, manner) {
    const board = this.state.frame ?? this.state.view?.board;
    if (!board) return this.#clear();
    const pause = Math.min(STEP_TIME, TRAIL_TIME / trail.length);
    /** @type {(step: number) => void} */
    const show = (step) => {
      clearTimeout(this.#timer);
      const { board: old, places, trailing } = this;
      if (trailing && old) this.earlier = { board: old, places, until: performance.now() + GLIDE };
      this.trailing = step < trail.length;
      if (this.trailing) this.#timer = setTimeout(show, step ? pause : STEP_TIME, step + 1);
      this.#draw(trail[step] ?? board, manner);
    };
    show(0);
  }

  /** After a lesson that was taken before there was a game. */
  #clear() {
    clearTimeout(this.#timer);
    Object.assign(this, { board: null, trailing: false, sprites: new Sprites() });
    for (const layer of ["slots", "cards", "spots"]) byId(layer).replaceChildren();
  }

  /** @type {(board: Board, manner: "jump" | "glide" | "deal") => void} */
  #draw(board, manner) {
    const names = (/** @type {Board | null} */ some) =>
      some?.spots.map((spot) => spot.id + spot.suit).join();
    if (names(board) !== names(this.board)) {
      for (const layer of ["slots", "spots"]) byId(layer).replaceChildren();
      this.#tallest.clear();
      // A page that opens on a game in progress shows it as it was left.
      manner = !this.board && this.state.view?.moves ? "jump" : "deal";
    }
    const { clientWidth: width, clientHeight: height } = byId("board");
    const last = this.state.frame ?? this.state.view?.board ?? board;
    for (const { id, count } of [...board.spots, ...last.spots]) {
      this.#tallest.set(id, Math.max(count, this.#tallest.get(id) ?? 0));
    }
    const table = byId("table");
    const main = /** @type {HTMLElement} */ (table.parentElement);
    const lent = {
      width: main.offsetWidth - table.offsetWidth,
      height: main.offsetHeight - table.offsetHeight,
    };
    this.#mirrored = Boolean(this.state.settings?.stock_right);
    // A puzzle's answer is longer than its question, and must find the piles where they were.
    const puzzle =
      !this.state.lesson && byId("panel").matches('[data-panel="puzzle"]:not([hidden])');
    const tight = puzzle && matchMedia("(height < 44em)").matches;
    const size = { width, height, lent, mirrored: this.#mirrored, tight };
    const places = placesFor(board, size, this.#tallest);
    Object.assign(this, { board, places });
    const pile = /** @type {Place} */ (places.get("1"));
    placeSlots(board, places);
    const dealer = places.get("d") ?? { ...pile, x: (width - pile.w) / 2, y: height - pile.h };
    this.sprites.place(board, places, manner, dealer);
    placeSpots(last, last === board ? places : placesFor(last, size, this.#tallest));
    enableSpots(this.state);
    this.state.emit("drawn");
  }
}
