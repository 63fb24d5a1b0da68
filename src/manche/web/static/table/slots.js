// What is printed on the table: an outline for each spot, and the face-down stock.

import { cardBack, suitMark } from "../art/index.js";
import { byId, h, setBox } from "../core/dom.js";
import { icon } from "../core/icons.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @import { Place } from "./places.js" */

/** @type {(spot: string) => HTMLElement | null} */
export function slotOf(spot) {
  return byId("slots").querySelector(`[data-spot="${spot}"]`);
}

/** @type {(board: Board, places: Map<string, Place>) => void} */
export function placeSlots(board, places) {
  for (const spot of board.spots) {
    const slot = slotOf(spot.id) ?? create(spot);
    const place = /** @type {Place} */ (places.get(spot.id));
    setBox(slot, place);
    slot.style.setProperty("--w", `${place.w}px`);
    slot.style.setProperty("--thickness", String(Math.min(1, spot.count / 60)));
    slot.classList.toggle("dead", Boolean(spot.dead));
    slot.classList.toggle("ordered", Boolean(spot.ordered));
    slot.classList.toggle("empty", !spot.count);
  }
}

/** @type {(spot: Spot) => HTMLElement} */
function create({ id, kind, suit }) {
  const slot = h("div", { class: `slot ${kind}`, "data-spot": id }, suit && suitMark(suit));
  if (kind === "stock") slot.append(icon("anchor"), cardBack());
  if (kind === "pile") slot.append(icon("close"), h("span", { class: "number" }, id, icon("tick")));
  byId("slots").append(slot);
  return slot;
}
