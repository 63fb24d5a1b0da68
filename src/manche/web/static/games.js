// Putting a game on the table: resuming, dealing, restarting, and following a link.

import { base64 } from "./core/files.js";
import { labels } from "./core/labels.js";
import { tabMemory } from "./core/memory.js";
import { tellRefusal } from "./core/requests.js";
import { notify, say, thinking } from "./core/voice.js";
import { confirm } from "./dialogs/dialog.js";

/** @import { Reply } from "./core/types.js" */
/** @import { Page } from "./page.js" */

/**
 * Opens this tab's game, or the one that its link names.
 * @param {Page} page
 * @param {boolean} early Whether the transport has a preview to show, while its Python starts.
 */
export async function arrive(page, early) {
  const { href, search, hash } = location;
  const link = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const [game, deal] = [link.get("game"), link.get("deal")];
  const own = tabMemory("game");
  const resuming = { game: own, reloaded: own !== null };
  /** @type {(name: string, fields: object) => Promise<Reply | undefined>} */
  const enter = (name, fields) => (early ? openEarly : open)(page, name, fields);
  let reply;
  if (link.has("record")) {
    const data = await base64(new Blob([href]));
    reply = await open(page, "open_record", { data, game: own });
  } else if (game) {
    reply = await enter(deal ? "follow_link" : "open_game", { game, deal });
  }
  if (page.state.gone) return;
  // A pause outlasts a reload, but whoever follows a link has come to play.
  if (reply?.view) page.state.update({ paused: false });
  dropLink();
  if (reply?.refusal) notify(`${labels.badLink} ${reply.refusal}`);
  if (!page.state.view) await enter("open_game", resuming);
}

/** A reload must resume the game, not follow the link again. */
export function dropLink() {
  history.replaceState(history.state, "", location.pathname);
}

/**
 * Shows the site's preview, then opens the game without holding up input. A move made meanwhile
 * reaches Python afterwards, and is refused if the preview turns out to be out of date.
 * @type {(page: Page, name: string, fields: object) => Promise<Reply | undefined>}
 */
async function openEarly(page, name, fields) {
  const { view, undealt } = await page.requests.send("preview", fields);
  if (!view) return open(page, name, fields);
  const shown = undealt && { game: view.game, deal: view.deal, day: view.day, id: view.id };
  const reply = await page.requests.send(name, { ...fields, shown });
  return followUp(page, name, fields, reply);
}

/** @type {(page: Page, game: ?string) => Promise<void>} Null is the game last played. */
export async function resume(page, game) {
  tellRefusal(await open(page, "open_game", { game }));
}

/** @type {(page: Page, game: string, which?: {offer?: string, deal?: string}) => Promise<void>} */
export async function newGame(page, game, which) {
  tellRefusal(await open(page, "new_game", { game, ...which }));
}

/** @type {(page: Page, game: string) => Promise<void>} After a lesson. */
export async function playOn(page, game) {
  const { starting, view } = page.state;
  const opening = starting && (view?.game ?? new URLSearchParams(location.search).get("game"));
  if (game !== opening) tellRefusal(await open(page, "play_on", { game }));
}

/** @param {Page} page */
export async function restart(page) {
  tellRefusal(await open(page, "restart", {}));
}

/**
 * Sends a request that opens a game, and puts any question that comes back to the player.
 * There is no reply if they say no.
 * @type {(page: Page, name: string, fields: object) => Promise<Reply | undefined>}
 */
export async function open(page, name, fields) {
  const { requests } = page;
  // Keys pressed during a search were not meant for the deal that it finds.
  const slow = () => requests.dropWaiting();
  const reply = await requests.inTurn(() =>
    thinking(requests.send(name, fields), labels.dealing, slow),
  );
  return followUp(page, name, fields, reply);
}

/** @type {(page: Page, name: string, fields: object, reply?: Reply) => Promise<Reply | undefined>} */
async function followUp(page, name, fields, reply) {
  const { state, panel } = page;
  if (reply?.view && state.replaying && !state.lesson) panel.close();
  if (reply?.question) {
    await state.lesson?.ended;
    const giveUp = reply.question.revision;
    return (await confirm(reply.question)) ? open(page, name, { ...fields, giveUp }) : undefined;
  }
  if (state.paused && state.view?.state !== "playing") state.update({ paused: false });
  if (reply?.caution) notify(reply.caution, "deal");
  return reply;
}

/** @type {(page: Page, name: string, fields: object) => Promise<void>} It says how it will count. */
export async function continuePast(page, name, fields) {
  const reply = await open(page, name, fields);
  tellRefusal(reply);
  if (reply?.said && reply.view) say(reply.said);
}

/** @type {(page: Page, name: "undo" | "redo") => unknown} */
export function undoOrRedo({ state, requests }, name) {
  return requests.inTurn(() => {
    const possible = name === "undo" ? state.table.canUndo : state.table.canRedo;
    return possible && state.atTable() ? requests.sendAloud(name) : undefined;
  });
}
