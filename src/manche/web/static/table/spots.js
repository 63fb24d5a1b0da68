// Unseen buttons over the cards, for pointers, keys and screen readers. They never animate, so
// input does not wait for a card to land.

import { byId, fill, h, setBox, withAttributes } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { capital, cardName, counted } from "../core/words.js";
import { cardBox, topBox } from "./layout.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @import { Place } from "./layout.js" */

/** Keeps one card at a time in the tab order. */
export function installSpots() {
  const layer = byId("spots");
  layer.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement && target.matches(".grip"))) return;
    layer.querySelector(".grip[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });
}

/** @type {(spot: string) => HTMLElement[]} */
export function gripsOf(spot) {
  const found = byId("spots").querySelectorAll(`[data-spot="${spot}"] .grip`);
  return /** @type {HTMLElement[]} */ ([...found]);
}

/** @type {(spot: string) => Element | undefined} */
export function countOf(spot) {
  return byId("spots").querySelector(`[data-spot="${spot}"] .count`) ?? undefined;
}

/**
 * The spot that an event reached, and the card if it was on one. A top card has no index.
 * @type {(target: EventTarget | null) => {spot: string, index?: number, onCard: boolean} | null}
 */
export function aimedAt(target) {
  if (!(target instanceof Element) || target.closest(".count")) return null;
  const spot = target.closest("#spots > *")?.getAttribute("data-spot");
  const grip = target.closest(".grip");
  const index = grip?.getAttribute("data-index");
  return spot ? { spot, index: index ? Number(index) : undefined, onCard: Boolean(grip) } : null;
}

export function focusTable() {
  /** @type {HTMLElement | null} */ (byId("spots").querySelector(".grip[tabindex='0']"))?.focus();
}

export function clearSpots() {
  byId("spots").replaceChildren();
}

/** @type {(board: Board, places: Map<string, Place>) => void} */
export function placeSpots(board, places) {
  const layer = byId("spots");
  const focused = aimedAt(document.activeElement);
  board.spots.forEach((spot, n) => {
    const group = /** @type {HTMLElement} */ (layer.children[n] ?? layer.appendChild(create(spot)));
    const place = /** @type {Place} */ (places.get(spot.id));
    const top = topBox(place, spot);
    const floor = Math.max(place.floor, top.y + top.h);
    setBox(group, { ...place, w: top.x + top.w - place.x, h: floor - place.y });
    group.style.setProperty("--w", `${place.w}px`);
    group.ariaLabel = `${capital(spot.name)}, ${spot.count ? counted(spot.count, "card") : "empty"}`;
    placeGrips(group, spot, place);
    const count = countOf(spot.id);
    if (count instanceof HTMLElement) {
      fill(count, String(spot.count), spot.kind === "waste" && icon("look"));
      count.style.left = `${top.x - place.x + top.w / 2}px`;
      count.style.top = place.countAbove ? "0" : `${top.y - place.y + top.h}px`;
      count.classList.toggle("above", Boolean(place.countAbove));
      if (spot.kind === "waste") count.ariaLabel = `${spot.count} in ${spot.name}: look through`;
    }
  });
  if (focused && !layer.contains(document.activeElement)) gripsOf(focused.spot).at(-1)?.focus();
  if (!layer.querySelector(".grip[tabindex='0']"))
    gripsOf("1").at(-1)?.setAttribute("tabindex", "0");
}

/** @type {(spot: Spot) => HTMLElement} */
function create({ id, kind }) {
  return h(
    "div",
    { role: "group", class: "spot", "data-spot": id },
    grip(),
    kind === "stock" && h("span", { class: "count", "aria-hidden": "true" }),
    kind === "waste" && h("button", { type: "button", class: "count", title: "Look through (L)" }),
  );
}

function grip() {
  return h("button", { type: "button", class: "grip", tabindex: -1 });
}

/**
 * The top card's button is never replaced, so that the focus stays on a pile as it changes.
 * @type {(group: HTMLElement, spot: Spot, place: Place) => void}
 */
function placeGrips(group, spot, place) {
  const grips = gripsOf(spot.id);
  const top = /** @type {HTMLElement} */ (grips.pop());
  const covered = spot.kind === "pile" ? Math.max(0, spot.count - 1) : 0;
  while (grips.length > covered) grips.pop()?.remove();
  while (grips.length < covered) grips.push(group.insertBefore(grip(), top));
  grips.forEach((element, index) => {
    const { y } = cardBox(place, spot.count, index);
    const next = cardBox(place, spot.count, index + 1);
    setBox(element, { x: 0, y: y - place.y, w: place.w, h: next.y - y });
    const label = `${cardName(spot.cards[index])}, ${spot.name}, under ${spot.count - 1 - index}`;
    withAttributes(element, { "data-index": index, "aria-label": label });
  });
  const box = topBox(place, spot);
  setBox(top, { ...box, x: box.x - place.x, y: box.y - place.y });
  top.ariaLabel = topLabel(spot);
}

/** @type {(spot: Spot) => string} */
function topLabel({ kind, name, cards, count, dead }) {
  if (kind === "stock") return count ? `Draw from the stock, ${count} left` : "The stock, empty";
  if (!count) return `${capital(name)}, ${dead ? "empty for good" : "empty"}`;
  return `${cardName(cards[count - 1])}, top of ${name}`;
}
