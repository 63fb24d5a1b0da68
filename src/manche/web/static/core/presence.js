// Every two seconds the tab says whether it is being played in, which runs or stops the clock.
// The reply shows whether another table has changed the game, or the server is gone.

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
  const window = String(Math.random());
  let reported = "";
  let reporting = false;

  setInterval(() => document.hidden || reporting || report(), REPORT_EVERY);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : report()));
  addEventListener("pagehide", leave);
  state.on("status", () => {
    if (attention() !== reported && !reporting) report();
  });
  report();

  function attention() {
    if (state.paused) return "paused";
    return state.atTable() && !state.covered && !document.hidden ? "playing" : "away";
  }

  async function report() {
    reporting = true;
    const send = () => requests.send("watch", { window, attention: (reported = attention()) });
    const reply = await requests.inTurn(send, true);
    if (reply?.stale) say(reply.refusal ?? null);
    if (reply?.undealt) await redeal(reply.undealt);
    reporting = false;
    if (attention() !== reported && !state.gone) report();
  }

  function leave() {
    if (reported !== "playing") return;
    requests.ask("watch", { window, attention: "away" }, { keepalive: true });
    reported = attention();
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
