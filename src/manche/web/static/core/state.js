// What the page knows, and the events by which its parts hear of a change.

/** @import { Board, Outlook, Reply, Settings, View } from "./types.js" */

export const state = {
  /** @type {View | null} */
  view: null,
  /** When `view` arrived, for the clock. */
  heardAt: 0,
  /** @type {Settings | null} */
  settings: null,
  compiling: false,
  /** @type {string | null} */
  saveFailure: null,
  /** @type {string | null} Why the server cannot be reached. */
  gone: null,
  /** @type {Outlook | null} The solver's word on this position, once it has been asked. */
  outlook: null,
  paused: false,
  /** @type {Board | null} Another moment, shown in place of the game's own board. */
  frame: null,
  /** A past game is being replayed, so the one in progress is put aside. */
  replaying: false,
};

/**
 * @typedef {object} Events
 * @property {{reply: Reply, fresh: boolean}} position The game changed. If `fresh`, to another.
 * @property {undefined} status Anything else in `state` changed.
 * @property {undefined} drawn The cards have new places on the screen.
 * @property {undefined} hand The card that is picked up changed.
 */

const events = new EventTarget();

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(detail: Events[Name]) => void} hear
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function on(name, hear, signal) {
  const listener = (/** @type {Event} */ event) => hear(/** @type {CustomEvent} */ (event).detail);
  events.addEventListener(name, listener, { signal });
}

/** @type {<Name extends keyof Events>(name: Name, detail?: Events[Name]) => void} */
export function emit(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

/** @type {(changes: Partial<typeof state>) => void} */
export function update(changes) {
  Object.assign(state, changes);
  emit("status");
}

/** The game, for code that runs only once there is one. */
export function view() {
  if (!state.view) throw new Error("No game is on the table");
  return state.view;
}

/** Whether the game in progress is what the player sees. */
export function atTable() {
  return Boolean(state.view) && !state.paused && !state.replaying;
}

/** Whether the cards on show are the game's own, as it stands, and so may be moved. */
export function mayMove() {
  return atTable() && !state.frame;
}

/** @type {(id: string) => import("./types.js").Spot | undefined} */
export function spotOf(id) {
  return state.view?.board.spots.find((spot) => spot.id === id);
}
