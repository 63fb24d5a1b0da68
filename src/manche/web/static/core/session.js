// Changing the game, one action at a time, and taking in the server's answers.

import { tabMemory } from "./memory.js";
import { get, post } from "./server.js";
import { emit, state, update } from "./state.js";
import { announce, notify, say } from "./voice.js";
import { sentence } from "./words.js";

/** @import { Reply, Settings } from "./types.js" */

/** @type {Promise<unknown>} */
let line = Promise.resolve();
let era = 0;

/**
 * Runs `task` after those before it, so that quick input meets the position that it was meant for.
 * It is dropped if the game turns out meanwhile not to be what the player saw.
 * @type {<T>(task: () => T | Promise<T>) => Promise<T | undefined>}
 */
export function inTurn(task) {
  const mine = era;
  const result = line.then(() => (mine === era ? task() : undefined));
  line = result.catch(reportError);
  return result;
}

export function dropWaiting() {
  era += 1;
}

/**
 * For use within `inTurn`. The caller tells the player of a refusal.
 * @type {(name: string, fields?: object, options?: RequestInit) => Promise<Reply>}
 */
export async function send(name, fields = {}, options = {}) {
  const reply = await post(name, fields, options);
  if (reply.stale || reply.overtaken) dropWaiting();
  takeIn(reply);
  return reply;
}

/** @type {(name: string, fields?: object) => Promise<Reply>} */
export async function sendAloud(name, fields) {
  const reply = await send(name, fields);
  tellRefusal(reply);
  return reply;
}

/** @type {(name: string, fields?: object) => Promise<Reply | undefined>} */
export function act(name, fields) {
  return inTurn(() => sendAloud(name, fields));
}

/**
 * A question for the coach. Play goes on while it thinks; the answer is null if it is refused, or
 * is about a position that has passed.
 * @template T
 * @param {string} name
 * @returns {Promise<T | null>}
 */
export async function ask(name) {
  const revision = await inTurn(() => state.view?.revision);
  if (!revision) return null;
  /** @type {T & Reply} */
  const reply = await post(name, {});
  // In turn, because a move of this very tab may be what made the question stale.
  const answer = await inTurn(() => {
    if (state.view?.revision !== revision) return null;
    if (reply.stale) takeIn(reply);
    tellRefusal(reply);
    return reply.refusal || reply.overtaken ? null : reply;
  });
  return answer ?? null;
}

/**
 * @template T
 * @param {string} name
 * @param {Record<string, string>} [query]
 * @returns {Promise<T | null>}
 */
export async function lookUp(name, query) {
  /** @type {T & Reply} */
  const reply = await get(name, query);
  tellRefusal(reply);
  return reply.refusal ? null : reply;
}

/** @type {(changes: Partial<Settings>) => Promise<unknown>} */
export function changeSettings(changes) {
  return act("settings", { changes });
}

/** @type {(reply: Reply) => void} */
export function tellRefusal({ refusal, overtaken }) {
  if (refusal && !overtaken) say(sentence(refusal), { tone: "refusal" });
}

/** @type {(reply: Reply) => void} */
function takeIn(reply) {
  const { view, news } = reply;
  const before = state.view;
  if (news) {
    const { notices, ...rest } = news;
    Object.assign(state, rest);
    for (const notice of notices) notify(notice);
  }
  if (view) Object.assign(state, { view, heardAt: performance.now() });
  if (view && view.revision !== before?.revision) {
    tabMemory("game", view.game);
    Object.assign(state, { frame: null, replaying: false, paused: state.paused && !before });
    say(null);
    if (reply.said) announce(reply.said);
    emit("position", { reply, fresh: view.id !== before?.id });
  }
  update({});
}
