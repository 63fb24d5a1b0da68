// What lies over the cards: the plaque of a win, and the cover of a pause.

import { openReview } from "./coach/review.js";
import { button, byId, fill, h, mayAnimate, tiles } from "./core/dom.js";
import { icon, tool } from "./core/icons.js";
import { labels } from "./core/labels.js";
import { togglePause } from "./core/presence.js";
import { announce, say } from "./core/voice.js";
import { openResult } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { newGame, restart } from "./games.js";
import { celebrate } from "./table/celebrate.js";
import { focusTable } from "./table/spots.js";
import { GLIDE } from "./table/sprites.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function installOverlays(page) {
  const { state, display } = page;
  const overlay = byId("overlay");
  let showing = "";
  let timer = 0;
  let stopCelebrating = () => {};

  state.on("status", refresh);
  state.on("drawn", refresh);
  new ResizeObserver(() => overlay.querySelector(".win") && fan(false)).observe(overlay);

  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) closePlaque(page);
  });

  function refresh() {
    const told = state.ending?.about === state.view?.revision;
    const won = state.underPlaque() && told && !display.trailing;
    const wanted = state.cardsHidden() && state.view ? "pause" : won ? state.table.revision : "";
    if (wanted === showing) return;
    showing = wanted;
    const hadFocus = overlay.contains(document.activeElement);
    clearTimeout(timer);
    stopCelebrating();
    fill(overlay);
    if (wanted === "pause") showPause();
    else if (wanted) timer = setTimeout(showWin, mayAnimate() ? GLIDE : 0);
    else if (hadFocus) queueMicrotask(focusTable);
  }

  function showPause() {
    const resume = button(
      { class: "button primary" },
      () => togglePause(state),
      icon("play"),
      labels.resume,
    );
    present("pause", resume, h("h2", {}, labels.paused), h("p", {}, labels.clockStopped), resume);
  }

  function showWin() {
    if (!state.ending) return;
    const { heading, notes, figures, par, atPar, offers, daily, yours } = state.ending;
    const { game } = state.table;
    const next = button({ class: "button primary" }, () => newGame(page, game), labels.nextDeal);
    const [look, label] = daily
      ? [openResult, labels.shareResult]
      : [openStatistics, labels.statistics];
    const other = yours
      ? button({ class: "button" }, () => look(page), label)
      : button({ class: "button" }, () => restart(page), labels.tryItYourself);
    present(
      "win",
      next,
      h("h2", {}, heading),
      h("p", {}, notes.join(" · "), daily && h("strong", { class: "daily" }, daily)),
      tiles(figures),
      h(
        "p",
        { class: "par" },
        h("span", { class: atPar ? "at-par" : null }, par),
        h(
          "span",
          { class: "links" },
          offers.includes("par") &&
            button({ class: "link" }, () => restart(page), labels.tryForPar),
          button({ class: "link" }, () => openReview(page), labels.review),
        ),
      ),
      h("div", { class: "buttons" }, other, next),
    );
    announce(heading);
    fan(true);
  }

  /** @type {(kind: string, first: HTMLElement, ...parts: HTMLElement[]) => void} */
  function present(kind, first, ...parts) {
    const close =
      kind === "win" && tool("close", labels.seeTable, () => closePlaque(page), "Escape");
    fill(overlay, h("div", { class: `plaque ${kind}` }, ...parts, close));
    if (!document.querySelector("dialog[open]")) first.focus({ preventScroll: true });
  }

  /**
   * Stands the fan of cards on the plaque, and centres the two together.
   * @type {(flying: boolean) => void}
   */
  function fan(flying) {
    const [plaque, board] = [/** @type {HTMLElement} */ (overlay.firstElementChild), byId("board")];
    const spare = Math.max(0, board.clientHeight - plaque.offsetHeight);
    const reach = Math.min(spare, board.clientWidth / 2, plaque.offsetWidth * 1.1);
    const horizon = (spare + reach) / 2;
    const lowest = overlay.clientHeight - plaque.offsetHeight;
    plaque.style.top = `${Math.min(board.offsetTop + horizon, lowest)}px`;
    stopCelebrating();
    stopCelebrating = celebrate(display.sprites, horizon, reach, flying);
  }
}

/**
 * Puts the plaque of a win aside, so that the finished table can be seen.
 * @param {Page} page
 */
export function closePlaque(page) {
  const { state } = page;
  if (!state.underPlaque()) return;
  const { revision, game, ending } = state.table;
  state.update({ plaqueClosed: revision });
  const result = () => {
    say(null);
    state.update({ plaqueClosed: null });
  };
  const offers = [
    { label: labels.result, press: result },
    { label: labels.nextDeal, press: () => newGame(page, game) },
  ];
  say(ending, { tone: "winnable", offers });
}
