// Putting a game on the table: resuming, dealing, restarting, and following a link.

import { thinking } from "./coach/thinking.js";
import { closePanel } from "./coach/panel.js";
import { tabMemory } from "./core/memory.js";
import { post } from "./core/server.js";
import { inTurn, send, sendAloud, tellRefusal } from "./core/session.js";
import { atTable, state, update, view } from "./core/state.js";
import { notify } from "./core/voice.js";
import { sentence } from "./core/words.js";
import { confirmGivingUp } from "./dialogs/confirm.js";

/** @import { Reply } from "./core/types.js" */

/** Sits down at this tab's game, or at the one that its link names. */
export async function arrive() {
  const link = new URLSearchParams(location.search);
  const [game, deal] = [link.get("game"), link.get("deal")];
  // A reload must resume the game, not follow the link again.
  history.replaceState(null, "", location.pathname);
  if (game) {
    await inTurn(() => send("sit", { game }));
    const reply = await (deal ? startDeal(game, deal) : sitAt(game));
    if (reply?.refusal) notify(`That link cannot be opened. ${sentence(reply.refusal)}`);
  }
  if (!state.view) await sitAt(tabMemory("game"));
}

/**
 * Resumes a game, dealing one if there is none. Null is the game last played.
 * @type {(game: string | null) => Promise<Reply | undefined>}
 */
export async function sitAt(game) {
  const reply = await inTurn(() => send("sit", { game }));
  if (reply?.view) comeBack();
  return reply?.undealt ? newGame(reply.undealt) : reply;
}

/** @type {(game: string, wish?: string) => Promise<Reply | undefined>} */
export async function newGame(game, wish) {
  /** @type {{deal: string, note: string | null} & Reply} */
  const choice = await thinking(
    post("choose", { game, wish }),
    "Looking for a deal that can be won",
  );
  tellRefusal(choice);
  if (!choice.deal) return choice;
  const reply = await replaceGame("start", { game, deal: choice.deal }, seenToEnd(game));
  tellRefusal(reply ?? {});
  if (reply?.view && choice.note) notify(choice.note, "deal");
  return reply;
}

/** @type {(game: string, deal: string) => Promise<Reply | undefined>} */
export async function startDeal(game, deal) {
  const reply = await replaceGame("start", { game, deal });
  if (reply?.view) warnOfDeal();
  return reply;
}

export async function restart() {
  tellRefusal((await replaceGame("restart", {}, seenToEnd(view().game))) ?? {});
}

/**
 * There is no need to ask before leaving a game that the player has just seen end.
 * @type {(game: string) => string | undefined}
 */
function seenToEnd(game) {
  return state.view?.game === game && state.view.state !== "playing" ? view().revision : undefined;
}

/**
 * Sends an action that replaces a game, asking the player first if the server says to.
 * @type {(name: string, fields: object, giveUp?: string) => Promise<Reply | undefined>}
 */
export async function replaceGame(name, fields, giveUp) {
  const reply = await inTurn(() => send(name, { ...fields, giveUp }));
  if (reply?.view) comeBack();
  if (!reply?.question) return reply;
  const agreed = await confirmGivingUp(reply.question, name === "restart");
  return agreed ? replaceGame(name, fields, reply.question.revision) : undefined;
}

/** @type {(name: "undo" | "redo") => unknown} */
export function step(name) {
  return inTurn(() => {
    const possible = name === "undo" ? view().canUndo : view().canRedo;
    return possible && atTable() ? sendAloud(name) : undefined;
  });
}

function comeBack() {
  if (state.replaying) closePanel();
  if (state.paused && state.view?.state !== "playing") update({ paused: false });
}

export async function warnOfDeal() {
  const { id } = view();
  /** @type {{warning?: string | null}} */
  const { warning } = await post("warning", {});
  if (warning && view().id === id) notify(warning, "deal");
}
