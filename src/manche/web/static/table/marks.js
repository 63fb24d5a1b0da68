// Lights on the cards: what is held, where it may go, the last move, and advice.

import { byId, svg } from "../core/dom.js";
import { movesOf } from "./hand.js";
import { slotOf } from "./slots.js";
import { countOf, showHold } from "./spots.js";

/** @import { Cards, Move } from "../core/types.js" */
/** @import { Display } from "./display.js" */
/** @typedef {{move: Move, tone: "advised" | "losing"}} Arrow */

export class Marks {
  /** @type {Arrow[]} */
  #arrows = [];
  /** @type {Cards} */
  #named = [];

  /** @param {import("../page.js").Page} page */
  constructor({ state, display, mover }) {
    this.state = state;
    this.display = display;
    this.mover = mover;
    this.state.on("drawn", () => this.#redraw());
    this.state.on("hand", () => this.#redraw());
    this.state.on("position", () => this.showArrows([]));
  }

  /** @type {(next: Arrow[], named?: Cards) => void} `named` are the cards that a reason names. */
  showArrows(next, named = []) {
    this.#arrows = next;
    this.#named = named;
    this.#redraw();
  }

  /** @type {(spot: string) => HTMLElement | null} */
  topOf(spot) {
    return this.display.sprites.at(spot).at(-1)?.element ?? slotOf(spot);
  }

  #redraw() {
    const { display, mover } = this;
    const held = this.state.mayMove() ? mover.hand.held : null;
    const [visible, named] = display.trailing ? [[], []] : [this.#arrows, this.#named];
    const landings = held ? movesOf(mover.table, held).map(({ landing }) => landing) : [];
    const moved = (display.board?.spots ?? []).flatMap(({ id, marked }) =>
      marked.map((n) => display.sprites.at(id)[n].element),
    );
    const lights = {
      held: held ? mover.cardsOf(held).map(({ element }) => element) : [],
      lit: (held?.asked ? [held.asked.target] : landings).map((id) => this.topOf(id)),
      last: moved,
      named: named.map(([spot, index]) => this.#standIn(spot, index)),
      advised: visible.flatMap(({ tone, move }) => (tone === "advised" ? this.#ends(move) : [])),
      losing: visible.flatMap(({ tone, move }) => (tone === "losing" ? this.#ends(move) : [])),
    };
    for (const [name, elements] of Object.entries(lights)) mark(name, elements);
    showHold(held, held ? mover.candidates(held) : []);
    byId("arrows").replaceChildren(...visible.flatMap((arrow) => drawArrow(this.display, arrow)));
  }

  /**
   * A card deep in a waste cannot be seen, so the button that looks through it is marked instead.
   * @type {(spot: string, index: number) => Element | undefined}
   */
  #standIn(spot, index) {
    const cards = this.display.sprites.at(spot);
    const shows = cards.length - index <= (this.display.places.get(spot)?.fan ?? 0);
    return shows ? cards[index]?.element : countOf(spot);
  }

  /** @type {(move: Move) => (HTMLElement | null)[]} */
  #ends({ source, index, count, landing }) {
    if (source === "d") return [slotOf(source)];
    const cards = this.display.sprites.at(source).slice(index, index + count);
    return [...cards.map(({ element }) => element), this.topOf(landing)];
  }
}

/** @type {(name: string, elements: (Element | null | undefined)[]) => void} */
export function mark(name, elements) {
  for (const old of byId("board").querySelectorAll(`.${name}`)) {
    if (!elements.includes(old)) old.classList.remove(name);
  }
  for (const element of elements) element?.classList.add(name);
}

/** @type {(display: Display, arrow: Arrow) => SVGElement[]} */
function drawArrow(display, { move, tone }) {
  const from = display.boxOf(move.source, move.index);
  const to = display.boxOf(move.landing, Infinity);
  if (!from || !to) return [];
  const covered = move.index < display.sprites.at(move.source).length - 1;
  const [across, down] = covered ? [0.82, 0.13] : [0.5, 0.6];
  const a = { x: from.x + from.w * across, y: from.y + from.h * down };
  const b = { x: to.x + to.w / 2, y: to.y + to.h * 0.6 };
  // It bows downwards, away from the ranks along the tops of the cards.
  const bow = (b.x > a.x ? 1 : -1) * (tone === "losing" ? 0.32 : 0.2);
  const bend = { x: (a.x + b.x) / 2 - (b.y - a.y) * bow, y: (a.y + b.y) / 2 + (b.x - a.x) * bow };
  const angle = Math.atan2(b.y - bend.y, b.x - bend.x);
  const size = Math.max(3.5, Math.min(from.w, to.w) * 0.055);
  /** @type {(back: number, aside: number) => string} */
  const near = (back, aside) => {
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    return `${b.x - back * cos - aside * sin} ${b.y - back * sin + aside * cos}`;
  };
  const shaft = `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${near(2.5, 0)}`;
  const head = `M${near(0, 0)}L${near(3.2, 1.7)}L${near(2.5, 0)}L${near(3.2, -1.7)}Z`;
  // The move that lost is dashed, so that the two arrows differ by more than colour.
  const dashes = { "stroke-dasharray": tone === "losing" ? `${size * 1.6} ${size * 2.8}` : "none" };
  /** @type {(kind: string, extra: number) => SVGElement} */
  const layer = (kind, extra) =>
    svg(
      "g",
      { class: kind },
      svg("path", { d: shaft, fill: "none", "stroke-width": size + extra, ...dashes }),
      svg("path", { d: head, "stroke-width": size / 2 + extra }),
      svg("circle", { cx: a.x, cy: a.y, r: size * 0.8, "stroke-width": size / 2 + extra }),
    );
  const attributes = { class: "arrow", "data-tone": tone, "data-move": move.text };
  return [svg("g", attributes, layer("edge", size * 0.7), layer("ink", 0))];
}
