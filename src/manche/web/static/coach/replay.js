// Watching a past game. The game in progress waits, untouched.

import { button, h } from "../core/dom.js";
import { retool, tool } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { leave, openReview } from "./review.js";
import { timeline } from "./timeline.js";

/** @import { Page } from "../page.js" */

const PACE = 600;

/** @type {(page: Page, past: import("../core/types.js").PastGame) => void} */
export function replay(page, past) {
  const { moves } = past;
  const { state, panel } = page;
  let [running, timer] = [true, 0];
  const caption = h("p", { class: "detail" });
  const { element, goTo, slider } = timeline(page, {
    moves,
    picture: h("div", { class: "track" }, h("span")),
    wanted: () => !signal.aborted,
    shown: (at, { said }) => {
      caption.textContent = said;
      run(running && at < moves);
    },
  });

  /** @type {(wanted: boolean) => void} */
  function run(wanted) {
    running = wanted;
    retool(toggle, running ? "pause" : "play", running ? labels.pause : labels.play);
    clearTimeout(timer);
    if (running) timer = setTimeout(() => goTo((slider.valueAsNumber + 1) % (moves + 1)), PACE);
  }

  /** @type {(by: number) => void} */
  function step(by) {
    run(false);
    goTo(slider.valueAsNumber + by);
  }

  const toggle = tool("pause", labels.pause, () => run(!running));
  const controls = h(
    "div",
    { class: "controls" },
    tool("previous", labels.back, () => step(-1)),
    toggle,
    tool("next", labels.step, () => step(1)),
    button({ class: "button" }, () => openReview(page, past), labels.review),
    tool("close", labels.close, () => leave(page)),
  );
  const heading = h("h2", {}, past.replay);
  const words = h("div", { class: "words" }, heading, caption);
  const moments = h("div", { class: "moments" }, element);
  const signal = panel.open("replay", labels.replay, words, controls, moments);
  signal.addEventListener("abort", () => clearTimeout(timer));
  slider.addEventListener("input", () => run(false));
  panel.closeOnMove(signal);
  state.update({ past, replaying: true });
  toggle.focus();
  goTo(0);
}
