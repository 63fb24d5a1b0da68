// The tab's regular report: it keeps the clock honest, and finds a changed game or a lost server.

import { tabMemory } from "./memory.js";
import { say } from "./voice.js";

/** @import { Page } from "../page.js" */
/** @import { State } from "./state.js" */

const REPORT_EVERY = 2000;

/**
 * @param {Page} page
 * @param {(game: string) => Promise<unknown>} redeal For when the server no longer has the game.
 */
export function keepInTouch({ state, requests }, redeal) {
  let wasPlaying = true;
  let wasPaused = false;
  let reporting = false;

  setInterval(() => document.hidden || reporting || report(), REPORT_EVERY);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : report()));
  addEventListener("pagehide", leave);
  state.on("status", () => {
    if (hasChanged() && !reporting) report();
  });
  report();

  function isPlaying() {
    return state.atTable() && !state.covered && !document.hidden;
  }

  function hasChanged() {
    return isPlaying() !== wasPlaying || state.paused !== wasPaused;
  }

  async function report() {
    reporting = true;
    const reply = await requests.inTurn(async () => {
      // An idle tab says so once, and then leaves the clock to whichever tab is in use.
      const playing = isPlaying() || (wasPlaying ? false : null);
      // Likewise only the tab that paused ends the pause, unless another makes a move.
      const paused = state.paused || (wasPaused ? false : null);
      [wasPlaying, wasPaused] = [isPlaying(), state.paused];
      const heard = await requests.send("watch", { playing, paused });
      if (heard.said) {
        requests.dropWaiting();
        say(heard.said);
      }
      return heard;
    }, true);
    if (reply?.undealt) await redeal(reply.undealt);
    reporting = false;
    if (hasChanged() && !state.gone) report();
  }

  function leave() {
    if (wasPlaying) requests.ask("watch", { playing: false }, { keepalive: true });
    wasPlaying = false;
  }
}

/**
 * A pause outlasts a reload.
 * @param {State} state
 */
export function rememberPause(state) {
  state.paused = tabMemory("paused") !== null;
  state.on("status", () => tabMemory("paused", state.paused ? "yes" : null));
}

/** @param {State} state */
export function togglePause(state) {
  if (!state.paused && !(state.atTable() && state.view?.state === "playing")) return;
  say(null);
  state.update({ paused: !state.paused });
}
