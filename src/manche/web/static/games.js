// Putting a game on the table: resuming, dealing, restarting, and following a link.

import { thinking } from "./coach/thinking.js";
import { tabMemory } from "./core/memory.js";
import { tellRefusal } from "./core/requests.js";
import { notify } from "./core/voice.js";
import { sentence } from "./core/words.js";
import { confirmGivingUp } from "./dialogs/confirm.js";

/** @import { Reply } from "./core/types.js" */
/** @import { Page } from "./page.js" */
/** @import { State } from "./core/state.js" */

/**
 * Opens this tab's game, or the one that its link names.
 * @param {Page} page
 */
export async function arrive(page) {
  const { state, requests } = page;
  const link = new URLSearchParams(location.search);
  const [game, deal] = [link.get("game"), link.get("deal")];
  // A reload must resume the game, not follow the link again.
  history.replaceState(null, "", location.pathname);
  if (game) {
    await requests.inTurn(() => requests.send("sit", { game }));
    const reply = await (deal ? startDeal(page, game, deal) : resume(page, game));
    if (reply?.refusal) notify(`That link cannot be opened. ${sentence(reply.refusal)}`);
  }
  if (!state.view) await resume(page, tabMemory("game"));
}

/**
 * Resumes a game, dealing one if there is none. Null is the game last played.
 * @type {(page: Page, game: string | null) => Promise<Reply | undefined>}
 */
export async function resume(page, game) {
  const { requests } = page;
  const reply = await requests.inTurn(() => requests.send("sit", { game }));
  if (reply?.view) comeBack(page);
  return reply?.undealt ? newGame(page, reply.undealt) : reply;
}

/** @type {(page: Page, game: string, wish?: string) => Promise<Reply | undefined>} */
export async function newGame(page, game, wish) {
  const { state, requests } = page;
  /** @type {{deal: string, note: string | null} & Reply} */
  const choice = await thinking(
    state,
    requests.ask("choose", { game, wish }),
    "Looking for a deal that can be won",
  );
  tellRefusal(choice);
  if (!choice.deal) return choice;
  const reply = await replaceGame(
    page,
    "start",
    { game, deal: choice.deal },
    seenToEnd(state, game),
  );
  tellRefusal(reply ?? {});
  if (reply?.view && choice.note) notify(choice.note, "deal");
  return reply;
}

/** @type {(page: Page, game: string, deal: string) => Promise<Reply | undefined>} */
export async function startDeal(page, game, deal) {
  const reply = await replaceGame(page, "start", { game, deal });
  if (reply?.view) warnOfDeal(page);
  return reply;
}

/** @param {Page} page */
export async function restart(page) {
  const { state } = page;
  tellRefusal((await replaceGame(page, "restart", {}, seenToEnd(state, state.table.game))) ?? {});
}

/**
 * There is no need to ask before leaving a game that the player has just seen end.
 * @type {(state: State, game: string) => string | undefined}
 */
function seenToEnd(state, game) {
  return state.view?.game === game && state.view.state !== "playing"
    ? state.table.revision
    : undefined;
}

/**
 * Sends an action that replaces a game, asking the player first if the server says to.
 * @type {(page: Page, name: string, fields: object, giveUp?: string) => Promise<Reply | undefined>}
 */
export async function replaceGame(page, name, fields, giveUp) {
  const { requests } = page;
  const reply = await requests.inTurn(() => requests.send(name, { ...fields, giveUp }));
  if (reply?.view) comeBack(page);
  if (!reply?.question) return reply;
  const agreed = await confirmGivingUp(reply.question, name === "restart");
  return agreed ? replaceGame(page, name, fields, reply.question.revision) : undefined;
}

/** @type {(page: Page, name: "undo" | "redo") => unknown} */
export function step({ state, requests }, name) {
  return requests.inTurn(() => {
    const possible = name === "undo" ? state.table.canUndo : state.table.canRedo;
    return possible && state.atTable() ? requests.sendAloud(name) : undefined;
  });
}

/** @param {Page} page */
function comeBack({ state, panel }) {
  if (state.replaying) panel.close();
  if (state.paused && state.view?.state !== "playing") state.update({ paused: false });
}

/** @param {Page} page */
export async function warnOfDeal({ state, requests }) {
  const { id } = state.table;
  /** @type {{warning?: string | null}} */
  const { warning } = await requests.ask("warning", {});
  if (warning && state.table.id === id) notify(warning, "deal");
}
