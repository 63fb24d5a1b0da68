// Unseen buttons over the cards, for keys and screen readers.

import { byId, fill, h, setBox, withAttributes } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { columnBox } from "./aim.js";
import { cardBox, countBox, topBox } from "./places.js";

/** @import { Board, Spot } from "../core/types.js" */
/** @import { Place } from "./places.js" */

/** Names the table, and keeps one card at a time in the tab order. */
export function installSpots() {
  const layer = byId("spots");
  layer.ariaLabel = labels.table;
  fill(byId("keys"), labels.tableKeys);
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

/** @type {(target: EventTarget | null) => {spot: string, index?: number} | null} A top card has no index. */
export function cardOfButton(target) {
  if (!(target instanceof HTMLElement && target.matches(".grip"))) return null;
  const { spot = "", index } = { ...target.parentElement?.dataset, ...target.dataset };
  return { spot, index: index ? Number(index) : undefined };
}

/** @param {import("../core/state.js").State} state A waste can be looked through in a review too. */
export function enableSpots(state) {
  byId("spots").inert = state.cardsHidden() || state.underPlaque();
  for (const grip of byId("spots").querySelectorAll(".grip"))
    grip.toggleAttribute("inert", !state.mayMove());
}

export function focusTable() {
  /** @type {HTMLElement | null} */ (byId("spots").querySelector(".grip[tabindex='0']"))?.focus();
}

/** @type {(held: ?import("./hand.js").Hold, indexes: number[]) => void} */
export function showHold(held, indexes) {
  for (const grip of byId("spots").querySelectorAll(".grip")) grip.removeAttribute("aria-pressed");
  byId("spots").classList.toggle("loose", Boolean(held?.loose));
  const grips = held ? gripsOf(held.spot) : [];
  for (const index of indexes) (grips[index] ?? grips.at(-1))?.setAttribute("aria-pressed", "true");
}

/** @type {(board: Board, places: Map<string, Place>) => void} */
export function placeSpots(board, places) {
  const layer = byId("spots");
  const focused = cardOfButton(document.activeElement);
  board.spots.forEach((spot, n) => {
    const group = /** @type {HTMLElement} */ (layer.children[n] ?? layer.appendChild(create(spot)));
    const place = /** @type {Place} */ (places.get(spot.id));
    setBox(group, columnBox(place, spot));
    group.style.setProperty("--w", `${place.w}px`);
    group.ariaLabel = spot.labels.spot;
    placeGrips(group, spot, place);
    const count = countOf(spot.id);
    if (!count?.parentElement) return;
    const [tab, box] = [count.parentElement, countBox(place, spot)];
    fill(count, String(spot.count), spot.kind === "waste" && icon("look"));
    setBox(tab, { ...box, x: box.x - place.x, y: box.y - place.y });
    tab.classList.toggle("above", Boolean(place.countAbove));
    tab.ariaLabel = spot.labels.look;
  });
  if (focused && !layer.contains(document.activeElement)) gripsOf(focused.spot).at(-1)?.focus();
  if (!layer.querySelector(".grip[tabindex='0']"))
    gripsOf("1").at(-1)?.setAttribute("tabindex", "0");
}

/** @type {(spot: Spot) => HTMLElement} */
function create({ id, kind }) {
  const count = h("span", { class: "count" });
  const group = h("div", { role: "group", class: "spot", "data-spot": id }, grip());
  const look = { type: "button", class: "tally look", title: labels.lookThrough };
  if (kind === "stock") group.append(h("span", { class: "tally", "aria-hidden": "true" }, count));
  if (kind === "waste") group.append(h("button", look, count));
  return group;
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
  const covered = spot.labels.covered.length;
  while (grips.length > covered) grips.pop()?.remove();
  while (grips.length < covered) grips.push(group.insertBefore(grip(), top));
  grips.forEach((element, index) => {
    const { y } = cardBox(place, spot.count, index);
    const next = cardBox(place, spot.count, index + 1);
    setBox(element, { x: 0, y: y - place.y, w: place.w, h: next.y - y });
    withAttributes(element, { "data-index": index, "aria-label": spot.labels.covered[index] });
  });
  const box = topBox(place, spot);
  setBox(top, { ...box, x: box.x - place.x, y: box.y - place.y });
  top.ariaLabel = spot.labels.top;
}
