// A waste, fanned out to look through, and the cards that have yet to be seen.

import { cardFace } from "../art/index.js";
import { h } from "../core/dom.js";
import { labels } from "../core/labels.js";
import { openDialog } from "./dialog.js";

/** @import { Page } from "../page.js" */

const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** @param {Page} page */
export async function openWastes({ state, requests }) {
  if (!state.lesson && !(await requests.ready())) return;
  const at = () => String((state.frame ?? state.table).moves);
  /** @type {import("../core/types.js").Wastes | null | undefined} */
  const found =
    state.lesson?.wastes ?? (await requests.inTurn(() => requests.lookUp("wastes", { at: at() })));
  if (state.cardsHidden() || !found?.wastes.length) return;
  const { title, wastes, unseen } = found;
  const fans = wastes.flatMap(({ heading, cards }) => {
    const faces = cards.map((code) =>
      h("li", { "aria-label": labels.cards[code] }, cardFace(code)),
    );
    return [h("h3", {}, heading), cards.length > 0 && h("ol", { class: "fan" }, ...faces)];
  });
  const rest = unseen.cards.length ? [h("h3", {}, unseen.heading), chart(unseen.cards)] : [];
  openDialog(title, "waste", ...fans, ...rest);
}

/**
 * A row for each suit, with every rank in its own column.
 * @param {string[]} cards
 */
function chart(cards) {
  const rows = Object.entries(SIGNS).map(([suit, sign]) => {
    const cells = [..."A23456789TJQK"].map((rank) => {
      const count = cards.filter((code) => code === rank + suit).length;
      const name = (count > 1 ? labels.bothCards : labels.cards)[rank + suit];
      const known = count ? { "aria-label": name } : { "aria-hidden": "true" };
      const index = rank === "T" ? "10" : rank;
      return h("li", { "data-count": count, ...known }, index, h("i", {}, sign));
    });
    return h("ul", { "data-suit": suit }, ...cells);
  });
  return h("div", { class: "unseen-cards" }, ...rows);
}
