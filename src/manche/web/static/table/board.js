// Showing a board: the game's own, the steps that led to it, or a frame of a timeline.

import { byId, mayAnimate } from "../core/dom.js";
import { emit, mayMove, on, state } from "../core/state.js";
import { cardBox, layOut } from "./layout.js";
import { clearSlots, placeSlots } from "./slots.js";
import { clearSpots, placeSpots } from "./spots.js";
import { placeCards } from "./sprites.js";

/** @import { Board } from "../core/types.js" */
/** @import { Box, Place } from "./layout.js" */

const STEP_TIME = 170;
const TRAIL_TIME = 3200;

const element = byId("board");

export const shown = {
  /** @type {Board | null} */
  board: null,
  /** @type {Map<string, Place>} */
  places: new Map(),
  /** Whether the cards are still on their way through the steps of a turn. */
  trailing: false,
};

/** @type {Map<string, number>} */
const tallest = new Map();
/** @type {Board | null} */
let frame = null;
let timer = 0;

export function installBoard() {
  new ResizeObserver(() => shown.board && draw(shown.board, "jump")).observe(element);
  on("position", ({ reply, fresh }) => {
    frame = null;
    if (fresh) tallest.clear();
    follow(mayAnimate() ? (reply.trail ?? []) : [], fresh ? "deal" : "glide");
  });
  on("status", () => {
    byId("spots").inert = !mayMove() || state.view?.state === "won";
    element.classList.toggle("veiled", state.paused);
    if (state.frame === frame) return;
    if (!state.frame) tallest.clear();
    frame = state.frame;
    follow([], "glide");
  });
}

/** Skips what remains of a turn's steps, because the player is ready to go on. */
export function catchUp() {
  if (shown.trailing) follow([], "glide");
}

/** @type {(spot: string, index: number) => Box | null} */
export function boxOf(spot, index) {
  const place = shown.places.get(spot);
  const count = shown.board?.spots.find(({ id }) => id === spot)?.cards.length ?? 0;
  return place ? cardBox(place, count, Math.min(index, count - 1)) : null;
}

/** @type {(trail: Board[], manner: "glide" | "deal") => void} */
function follow(trail, manner) {
  const board = state.frame ?? state.view?.board;
  if (!board) return;
  const pause = Math.min(STEP_TIME, TRAIL_TIME / trail.length);
  /** @type {(step: number) => void} */
  const show = (step) => {
    clearTimeout(timer);
    shown.trailing = step < trail.length;
    if (shown.trailing) timer = setTimeout(show, step ? pause : STEP_TIME, step + 1);
    draw(trail[step] ?? board, manner);
  };
  show(0);
}

/** @type {(board: Board, manner: "jump" | "glide" | "deal") => void} */
function draw(board, manner) {
  const names = (/** @type {Board | null} */ some) =>
    some?.spots.map((spot) => spot.id + spot.suit).join();
  if (names(board) !== names(shown.board)) {
    clearSlots();
    clearSpots();
    tallest.clear();
    manner = "deal";
  }
  const { clientWidth: width, clientHeight: height } = element;
  const last = state.frame ?? state.view?.board ?? board;
  for (const { id, count } of [...board.spots, ...last.spots]) {
    tallest.set(id, Math.max(count, tallest.get(id) ?? 0));
  }
  const table = byId("table");
  const main = /** @type {HTMLElement} */ (table.parentElement);
  const lent = {
    width: main.offsetWidth - table.offsetWidth,
    height: main.offsetHeight - table.offsetHeight,
  };
  const size = { width, height, lent };
  const places = layOut(board, size, tallest);
  Object.assign(shown, { board, places });
  const pile = /** @type {Place} */ (places.get("1"));
  placeSlots(board, places);
  placeCards(
    board,
    places,
    manner,
    places.get("d") ?? { ...pile, x: (width - pile.w) / 2, y: height - pile.h },
  );
  placeSpots(last, last === board ? places : layOut(last, size, tallest));
  emit("drawn");
}
