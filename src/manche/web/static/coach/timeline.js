// A slider over a game's moves, which shows each moment on the table.

import { h } from "../core/dom.js";
import { labels } from "../core/labels.js";
import { unsay } from "../core/voice.js";

/** @import { Frame } from "../core/types.js" */
/** @import { Page } from "../page.js" */

const RETRY_AFTER = 1000;

/**
 * Of the past game that is on show, or else of the game in progress.
 * @param {Page} page
 * @param {object} options
 * @param {number} options.moves
 * @param {HTMLElement} options.picture What the slider runs over.
 * @param {() => boolean} options.wanted Whether its panel is still open.
 * @param {(at: number, frame: Frame) => void} options.shown
 */
export function timeline({ state, requests }, { moves, picture, wanted, shown }) {
  const range = { type: "range", min: 0, max: moves, value: moves, "aria-label": labels.move };
  const slider = h("input", range);
  const element = h("div", { class: "timeline" }, picture, slider);
  picture.ariaHidden = "true";
  element.style.setProperty("--positions", String(moves + 1));
  let fetching = false;

  /** One request at a time, and always for the latest moment. */
  async function follow() {
    if (fetching || !wanted()) return;
    const at = slider.valueAsNumber;
    fetching = true;
    /** @type {Frame | null} */
    const frame = await requests.lookUp("frame", { at: String(at) });
    fetching = false;
    // Out of reach for now: it goes on from here when the host is back.
    if (!frame && state.gone) setTimeout(follow, RETRY_AFTER);
    if (!frame || !wanted()) return;
    slider.ariaValueText = frame.said;
    // The last moment of a game in progress is the game itself, where play can go on.
    const live = !state.past && at === moves && state.table.state !== "won";
    state.update({ frame: live ? null : { ...frame.board, moves: at } });
    if (!live) unsay("daily"); // the player has chosen to look back, and the cards need the room
    shown(at, frame);
    if (slider.valueAsNumber !== at) await follow();
  }

  /** @type {(at: number) => Promise<void>} */
  function goTo(at) {
    slider.value = String(at);
    return follow();
  }

  slider.addEventListener("input", follow);
  return { element, goTo, slider };
}
