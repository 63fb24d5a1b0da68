// A waste, fanned out to look through.

import { cardFace } from "../art/index.js";
import { h } from "../core/dom.js";
import { capital, cardName, counted } from "../core/words.js";
import { openDialog } from "./dialog.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function openWastes({ state }) {
  const wastes = state.table.board.spots.filter((spot) => spot.kind === "waste");
  if (!state.atTable() || !wastes.length) return;
  const fans = wastes.flatMap(({ name, cards }) => {
    const faces = [...cards]
      .reverse()
      .map((code) => h("li", { "aria-label": cardName(code) }, cardFace(code)));
    const size = cards.length ? `${counted(cards.length, "card")}, top first` : "empty";
    return [
      h("h3", {}, wastes.length > 1 ? `${capital(name)}: ${size}` : size),
      cards.length > 0 && h("ol", { class: "fan" }, ...faces),
    ];
  });
  openDialog(wastes.length > 1 ? "The wastes" : "The waste", "waste", ...fans);
}
