// The face-up cards. Each keeps its element from board to board, so that it can glide.

import { cardFace } from "../art/index.js";
import { byId, h, mayAnimate } from "../core/dom.js";
import { cardBox } from "./places.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @import { Box, Place } from "./places.js" */
/** @typedef {{code: string, spot: string, index: number, box: Box, element: HTMLElement}} Sprite */
/** @typedef {{code: string, spot: Spot, index: number, sprite?: Sprite}} Wanted */

export const GLIDE = 240;
const EASING = "cubic-bezier(0.25, 0.8, 0.3, 1)";
const DEAL_TIME = 650;
const IN_THE_AIR = 200;

export class Sprites {
  /** @type {Sprite[]} */
  #all = [];

  /** @type {(spot?: string) => Sprite[]} */
  at(spot) {
    return this.#all.filter((sprite) => spot === undefined || sprite.spot === spot);
  }

  /**
   * @param {Board} board
   * @param {Map<string, Place>} places
   * @param {"jump" | "glide" | "deal"} manner
   * @param {Box} stock Where new cards come from, and where undrawn ones go back to.
   */
  place(board, places, manner, stock) {
    const moving = manner !== "jump" && mayAnimate();
    /** @type {Wanted[]} */
    const wanted = board.spots.flatMap((spot) =>
      spot.cards.map((code, index) => ({ code, spot, index })),
    );
    for (const spare of manner === "deal" ? this.#all : this.#match(wanted)) {
      if (manner === "glide" && moving) putAway(spare, stock);
      else spare.element.remove();
    }
    const piles = board.spots.filter(({ kind }) => kind === "pile");
    const rounds = Math.max(1, ...piles.map(({ count }) => count));
    this.#all = wanted.map(({ code, spot, index, sprite: old }) => {
      const place = /** @type {Place} */ (places.get(spot.id));
      const sprite = old ?? create(code, stock);
      const travels = sprite.spot !== spot.id;
      Object.assign(sprite, { spot: spot.id, index });
      const { element } = sprite;
      const depth = spot.count - index;
      element.dataset.spot = spot.id;
      element.style.zIndex = String(index);
      element.classList.toggle("stacked", index > 0 && depth >= place.fan);
      element.classList.toggle("covered", index > 0 && depth > place.fan + 3);
      const turn =
        (Math.min(index, rounds) + board.spots.indexOf(spot) / board.spots.length) / rounds;
      const delay = manner === "deal" ? turn * DEAL_TIME : 0;
      const flight = { raised: travels, delay, turning: !old };
      settle(sprite, cardBox(place, spot.count, index), moving, flight);
      return sprite;
    });
  }

  /**
   * Gives each wanted card the likeliest element, twins being alike, and returns those left over.
   * @type {(wanted: Wanted[]) => Sprite[]}
   */
  #match(wanted) {
    const free = new Set(this.#all);
    /** @type {((sprite: Sprite, card: Wanted) => boolean)[]} */
    const likenesses = [
      (sprite, card) => sprite.spot === card.spot.id && sprite.index === card.index,
      (sprite, card) => sprite.spot === card.spot.id,
      () => true,
    ];
    for (const alike of likenesses) {
      for (const card of wanted) {
        card.sprite ??= this.#all.find(
          (old) => old.code === card.code && free.has(old) && alike(old, card),
        );
        if (card.sprite) free.delete(card.sprite);
      }
    }
    return [...free];
  }
}

/** @type {(code: string, box: Box) => Sprite} */
function create(code, box) {
  const element = h("div", { class: "card", "data-card": code }, cardFace(code));
  byId("cards").append(element);
  return { code, spot: "", index: 0, box, element };
}

/**
 * The card is at `box` at once; the animation only shows how it got there.
 * @param {Sprite} sprite
 * @param {Box} box
 * @param {boolean} moving
 * @param {{raised?: boolean, delay?: number, turning?: boolean}} flight
 */
export function settle(sprite, box, moving, { raised = false, delay = 0, turning = false } = {}) {
  const { element, box: old } = sprite;
  if (!turning && old.x === box.x && old.y === box.y && old.w === box.w) return;
  const running = element.getAnimations();
  const from = running.length ? getComputedStyle(element).translate : `${old.x}px ${old.y}px`;
  for (const animation of running) animation.cancel();
  sprite.box = box;
  const to = `${box.x}px ${box.y}px`;
  element.style.translate = to;
  element.style.setProperty("--w", `${box.w}px`);
  if (!moving) return;
  const scale = `${turning && !delay ? 0.1 : old.w / box.w} ${old.w / box.w}`;
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: GLIDE * (delay ? 1.4 : 1), delay, easing: EASING, fill: "backwards" };
  element.animate({ translate: [from, to], scale: [scale, "1"] }, timing);
  if (delay) element.animate({ opacity: [0, 1] }, { ...timing, duration: 60 });
  if (raised || running.length) {
    const height = IN_THE_AIR + sprite.index;
    element.animate({ zIndex: [height, height] }, timing);
  }
}

/** @type {(sprite: Sprite, stock: Box) => void} */
function putAway(sprite, stock) {
  const { element } = sprite;
  element.className = "card leaving";
  delete element.dataset.spot;
  settle(sprite, stock, true, { raised: true });
  const fading = element.animate({ opacity: [1, 1, 0] }, { duration: GLIDE, fill: "forwards" });
  fading.onfinish = () => element.remove();
}

/** @type {(cards: Sprite[]) => void} */
export function shake(cards) {
  if (!mayAnimate()) return;
  const transform = [0, -5, 4, -2, 0].map((shift) => `translateX(${shift}%)`);
  for (const { element } of cards) element.firstElementChild?.animate({ transform }, 280);
}
