// A slider over a game's moves, which shows each moment on the table.

import { h } from "../core/dom.js";

/** @import { Board } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/**
 * @param {Page} page
 * @param {object} options
 * @param {number} options.moves
 * @param {{verdict: string, positions: number}[]} options.stretches The colours along it.
 * @param {Record<string, string>} options.query Names a past game.
 * @param {() => boolean} options.wanted Whether its panel is still open.
 * @param {(at: number, words: string) => void} options.shown
 */
export function timeline({ state, requests }, { moves, stretches, query, wanted, shown }) {
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moves,
    value: moves,
    "aria-label": "Move",
  });
  const bands = stretches.map(({ verdict, positions }) => {
    const band = h("span", { "data-verdict": verdict });
    band.style.flexGrow = String(positions);
    return band;
  });
  const track = h("div", { class: moves < 90 ? "track ticked" : "track" }, ...bands);
  const element = h("div", { class: "timeline" }, track, slider);
  element.style.setProperty("--positions", String(moves + 1));
  let fetching = false;

  /** One request at a time, and always for the latest moment. */
  async function follow() {
    if (fetching) return;
    const at = slider.valueAsNumber;
    fetching = true;
    /** @type {{board: Board, words: string} | null} */
    const frame = await requests.lookUp("frame", { ...query, at: String(at) });
    fetching = false;
    if (!frame || !wanted()) return;
    const words = at ? `Move ${at} of ${moves}: ${frame.words}` : frame.words;
    slider.ariaValueText = words;
    // The last moment of the game in progress is the game itself, where play can go on.
    state.update({ frame: query.past || at < moves ? frame.board : null });
    shown(at, words);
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
