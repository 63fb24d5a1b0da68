// A win: the cards rise from their piles and open into a fan, like a sun over the sea.

import { CARD_RATIO } from "../art/index.js";
import { byId, mayAnimate } from "../core/dom.js";

/** @import { Sprites } from "./sprites.js" */

const SPREAD = 152;
const MOST_IN_A_FAN = 28;

/**
 * Returns the function that ends it.
 * @param {Sprites} sprites
 * @param {number} horizon How far down the board the fan stands.
 * @param {number} reach Its radius.
 * @param {boolean} flying False puts the cards there at once.
 */
export function celebrate(sprites, horizon, reach, flying) {
  const board = byId("board");
  board.classList.add("celebrating");
  const all = sprites.at();
  // Of a whole pack only the top of each pile, so that the faces can still be seen.
  const deepest = MOST_IN_A_FAN / new Set(all.map(({ spot }) => spot)).size;
  const cards = all.filter(
    ({ spot, index }) => all.length <= MOST_IN_A_FAN || sprites.at(spot).length - index <= deepest,
  );
  const width = reach * 0.3;
  const radius = reach * 0.97 - width * CARD_RATIO;
  const time = flying && mayAnimate() ? 1 : 0;
  const flights = all.map((sprite) => {
    const { element, box } = sprite;
    const n = cards.indexOf(sprite);
    if (n < 0) return element.animate({ opacity: 0 }, { duration: 400 * time, fill: "both" });
    const share = n / Math.max(1, cards.length - 1);
    /** @type {(turn: number) => Keyframe} */
    const at = (turn) => ({
      translate: `${board.clientWidth / 2}px ${horizon}px`,
      rotate: `${(turn - 0.5) * SPREAD}deg`,
      scale: width / box.w,
      transform: `translate(-50%, -100%) translateY(${(-radius * box.w) / width}px)`,
      zIndex: n,
    });
    const start = {
      translate: `${box.x}px ${box.y}px`,
      rotate: "0deg",
      scale: 1,
      transform: "translate(0, 0) translateY(0)",
    };
    const gathered = 0.25 + 0.3 * share;
    return element.animate(
      [
        { ...start, easing: "ease-in-out" },
        { ...start, offset: gathered - 0.25, easing: "ease-in-out" },
        { ...at(0), offset: gathered },
        { ...at(0), offset: 0.56, easing: "cubic-bezier(0.3, 0, 0.1, 1)" },
        at(share),
      ],
      { duration: 2400 * time, fill: "both" },
    );
  });
  return () => {
    for (const flight of flights) flight.cancel();
    board.classList.remove("celebrating");
  };
}
