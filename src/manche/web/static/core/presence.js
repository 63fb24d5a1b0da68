// The tab's regular report: it keeps the clock honest, and finds a changed game or a lost server.

import { tabMemory } from "./memory.js";
import { post } from "./server.js";
import { dropWaiting, inTurn, send } from "./session.js";
import { atTable, on, state, update } from "./state.js";
import { say } from "./voice.js";

const REPORT_EVERY = 2000;
const PATIENCE = 8000;

let wasPlaying = true;
let reporting = false;
/** @type {(game: string) => Promise<unknown>} */
let redeal;

/** @param {(game: string) => Promise<unknown>} deal For when the server no longer has the game. */
export function keepInTouch(deal) {
  redeal = deal;
  update({ paused: tabMemory("paused") !== null });
  setInterval(() => document.hidden || reporting || report(), REPORT_EVERY);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : report()));
  addEventListener("pagehide", leave);
  on("status", () => {
    tabMemory("paused", state.paused ? "yes" : null);
    if (isPlaying() !== wasPlaying && !reporting) report();
  });
  report();
}

export function togglePause() {
  if (!state.paused && !(atTable() && state.view?.state === "playing")) return;
  say(null);
  update({ paused: !state.paused });
}

function isPlaying() {
  return atTable() && !document.hidden;
}

async function report() {
  reporting = true;
  const reply = await inTurn(async () => {
    // An idle tab says so once, and then leaves the clock to whichever tab is in use.
    const playing = isPlaying() || (wasPlaying ? false : null);
    wasPlaying = isPlaying();
    const revision = state.view?.revision;
    const heard = await send("watch", { playing }, { signal: AbortSignal.timeout(PATIENCE) });
    if (state.view?.revision !== revision) {
      dropWaiting();
      say("This game was changed at another table. Here is how it stands.");
    }
    return heard;
  });
  if (reply?.undealt) await redeal(reply.undealt);
  reporting = false;
  if (isPlaying() !== wasPlaying && !state.gone) report();
}

function leave() {
  if (wasPlaying) post("watch", { playing: false }, { keepalive: true });
  wasPlaying = false;
}
