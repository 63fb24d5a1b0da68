// A waste, fanned out to look through, and the cards that have yet to be seen.

import { cardFace } from "../art/index.js";
import { h } from "../core/dom.js";
import { capital, cardName, counted } from "../core/words.js";
import { openDialog } from "./dialog.js";

/** @import { Page } from "../page.js" */

const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** @param {Page} page */
export async function openWastes({ state, requests }) {
  /** @type {{heading: string, cards: string[]} | null | undefined} */
  const unseen = await requests.inTurn(() =>
    requests.lookUp("unseen", { at: String((state.frame ?? state.table).moves) }),
  );
  const wastes = (state.frame ?? state.table.board).spots.filter((spot) => spot.kind === "waste");
  if (state.cardsHidden() || !wastes.length) return;
  const fans = wastes.flatMap(({ name, cards }) => {
    const faces = [...cards]
      .reverse()
      .map((code) => h("li", { "aria-label": cardName(code) }, cardFace(code)));
    const size = cards.length ? `${counted(cards.length, "card")}, top first` : "No cards";
    return [
      h("h3", {}, wastes.length > 1 ? `${capital(name)}: ${size}` : size),
      cards.length > 0 && h("ol", { class: "fan" }, ...faces),
    ];
  });
  const rest = unseen?.cards.length ? [h("h3", {}, unseen.heading), chart(unseen.cards)] : [];
  openDialog(wastes.length > 1 ? "The wastes" : "The waste", "waste", ...fans, ...rest);
}

/**
 * A row for each suit, with every rank in its own column.
 * @param {string[]} cards
 */
function chart(cards) {
  const rows = Object.entries(SIGNS).map(([suit, sign]) => {
    const cells = [..."A23456789TJQK"].map((rank) => {
      const count = cards.filter((code) => code === rank + suit).length;
      const name = `${cardName(rank + suit)}${count > 1 ? ", both" : ""}`;
      const known = count ? { "aria-label": name } : { "aria-hidden": "true" };
      return h(
        "li",
        { "data-count": count, ...known },
        rank === "T" ? "10" : rank,
        h("i", {}, sign),
      );
    });
    return h("ul", { "data-suit": suit }, ...cells);
  });
  return h("div", { class: "unseen-cards" }, ...rows);
}
