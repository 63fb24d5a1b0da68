// What the page knows, and the events by which its parts hear of a change.

/** @import { Board, Chance, Outlook, PastGame, Puzzle, Reply, Settings, Spot, View } from "./types.js" */

/**
 * @typedef {object} Events
 * @property {{reply: Reply, fresh: boolean}} position The game changed. If `fresh`, to another.
 * @property {Reply} told What followed from a request, such as the end of the game.
 * @property {undefined} status Anything else in the state changed.
 * @property {undefined} drawn The cards have new places on the screen.
 * @property {undefined} hand The card that is picked up changed.
 * @property {undefined} look A waste's count was pressed.
 * @property {undefined} refused A move was refused.
 */

export class State {
  /** @type {View | null} */
  view = null;
  /** When `view` arrived, for the clock. */
  heardAt = 0;
  /** @type {Settings | null} */
  settings = null;
  /** @type {string | null} */
  saveFailure = null;
  /** @type {string | null} Why the server cannot be reached. */
  gone = null;
  /** An answer is overdue. Input is dropped until one comes, so that none is played blind. */
  stalled = false;
  /** Python has yet to answer. On the site it may be downloading, which is no stall. */
  starting = true;
  /** An action waits for that, and no other input is taken. */
  waiting = false;
  /** The browser has lost touch with its storage, and only a reload may restore it. */
  storageLost = false;
  /** A dialog lies over the table, and stops its clock. */
  covered = false;
  /** @type {string | null} The revision of a won game whose plaque has been put aside. */
  plaqueClosed = null;
  /** @type {Outlook | null} The solver's word on this position, once it has been asked. */
  outlook = null;
  paused = false;
  /** @type {import("./types.js").Ending | null} */
  ending = null;
  /** @type {(Board & {moves: number, trail?: Board[]}) | null} Another moment, shown in place of the game's own board. */
  frame = null;
  /** @type {PastGame | null} */
  past = null;
  /** @type {Chance | null} For the meter. */
  chance = null;
  /** A past game or a puzzle is on show, so the game in progress is put aside. */
  replaying = false;
  /** @type {Puzzle | null} The frame is a position in which to try a move. */
  puzzle = null;
  /** @type {import("./types.js").Lesson | null} Its stages are puzzles. News of the game waits. */
  lesson = null;
  /** @type {Set<string>} As the setting, for the games that Python may have yet to hear of. */
  introduced = new Set();
  #events = new EventTarget();

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => void} hear
   * @param {AbortSignal} [signal] Ends the listening.
   */
  on(name, hear, signal) {
    const listener = (/** @type {Event} */ event) =>
      hear(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, listener, { signal });
  }

  /** @type {<Name extends keyof Events>(name: Name, detail?: Events[Name]) => void} */
  emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @type {(changes: Partial<State>) => void} */
  update(changes) {
    Object.assign(this, changes);
    this.emit("status");
  }

  /** The view, for code that runs only once there is a game on the table. */
  get table() {
    if (!this.view) throw new Error("No game is on the table");
    return this.view;
  }

  /** Whether the game in progress is what the player sees. */
  atTable() {
    return Boolean(this.view) && !this.paused && !this.replaying;
  }

  /** A pause hides the game in progress, but not a past one. */
  cardsHidden() {
    return this.paused && !this.replaying;
  }

  /** The game whose cards are on show. */
  get shown() {
    return this.lesson ?? this.past ?? this.table;
  }

  /** Whether the plaque of a win lies over the cards, or is about to. */
  underPlaque() {
    const won = this.view?.state === "won" && !this.replaying && !this.frame;
    return won && this.plaqueClosed !== this.view?.revision;
  }

  /** The board that the hand works on, and its legal moves. */
  get playable() {
    return this.puzzle ?? this.table;
  }

  /** Whether the cards on show may be moved: a puzzle's, or the game's own as it stands. */
  mayMove() {
    return this.puzzle ? !this.cardsHidden() : this.atTable() && !this.frame;
  }

  /** @type {(id: string) => Spot | undefined} */
  spotOf(id) {
    return (this.puzzle ?? this.view)?.board.spots.find((spot) => spot.id === id);
  }
}
