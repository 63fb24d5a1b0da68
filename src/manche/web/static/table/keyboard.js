// The whole game from the keyboard.

import { byId } from "../core/dom.js";
import { aimedAt, gripsOf } from "./spots.js";

/** @import { Hold } from "./hand.js" */
/** @import { Page } from "../page.js" */

/** @type {(page: Page, cancelDrag: () => void, commands: Record<string, () => unknown>) => void} */
export function installKeyboard(page, cancelDrag, commands) {
  const { state } = page;
  // A pointer leaves the focus on a card too, which a shortcut such as H should not light up.
  addEventListener("pointerdown", () => byId("spots").classList.add("pointed"));
  // Some browsers click on the release of Space, whatever became of its press.
  byId("spots").addEventListener(
    "keyup",
    (event) => aimedAt(event.target) && event.preventDefault(),
  );
  addEventListener("keydown", (event) => {
    if (/^(Tab|Enter|Arrow.*|[ 0-9wfm])$/.test(event.key))
      byId("spots").classList.remove("pointed");
    if (!state.view || event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const control = event.ctrlKey || event.metaKey;
    /** @type {Record<string, string>} */
    const chords = { z: event.shiftKey ? "r" : "u", y: "r" };
    const command = control
      ? commands[chords[key]]
      : (commands[key] ?? tableKey(page, cancelDrag, key, event));
    if (!command) return;
    event.preventDefault();
    if (event.repeat && !/^(Arrow.*|[uryz])$/.test(key)) return;
    command();
  });
}

/** @type {(page: Page, cancelDrag: () => void, key: string, event: KeyboardEvent) => (() => unknown) | undefined} */
function tableKey(page, cancelDrag, key, event) {
  const { state, requests, hand } = page;
  if (key.startsWith("Arrow") && event.target instanceof HTMLInputElement) return undefined;
  // Not left to the button's own click, which would not wait for the arrow keys before it.
  if (key === "Enter" || key === " ") {
    const onTable = event.target === document.body || aimedAt(event.target);
    return onTable ? () => requests.inTurn(() => choose(page)) : undefined;
  }
  // By its place too, since French keyboards need Shift for digits.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
  /** @type {Record<string, () => unknown>} */
  const keys = {
    d: () => hand.draw(),
    w: () => waste(page),
    f: () => withChoice(page, (choice) => hand.play(choice, state.spotOf("f1") ? "f1" : "f")),
    m: () => withChoice(page, (choice) => hand.play(choice)),
    Escape: () => {
      cancelDrag();
      hand.putDown();
    },
    ArrowLeft: () => sideways(page, -1),
    ArrowRight: () => sideways(page, 1),
    ArrowUp: () => along(page, -1),
    ArrowDown: () => along(page, 1),
  };
  const task = digit ? () => name(page, digit === "0" ? "10" : digit) : keys[key];
  return task && (() => requests.inTurn(task));
}

/** @type {(page: Page, spot: string) => Promise<unknown>} */
function name({ hand }, spot) {
  gripsOf(spot).at(-1)?.focus();
  return hand.touch(spot, undefined, true);
}

/** @param {Page} page */
function choose({ hand }) {
  const aim = aimedAt(document.activeElement);
  return aim && hand.touch(aim.spot, aim.index);
}

/**
 * Each press takes up the next waste that has a card.
 * @param {Page} page
 */
function waste(page) {
  const { state, hand } = page;
  const wastes = state.playable.board.spots.filter((spot) => spot.kind === "waste" && spot.count);
  const next = wastes[wastes.findIndex((spot) => spot.id === hand.held?.spot) + 1];
  hand.putDown();
  return next && name(page, next.id);
}

/** @type {(page: Page, action: (choice: Hold) => unknown) => unknown} */
function withChoice({ state, hand }, action) {
  const aim = aimedAt(document.activeElement);
  const spot = aim && state.spotOf(aim.spot);
  const choice =
    hand.held ?? (spot?.lifts?.length && { spot: spot.id, index: aim?.index ?? spot.count - 1 });
  return choice && action(choice);
}

/** @type {(page: Page, step: number) => void} */
function sideways({ state }, step) {
  const { spots } = state.playable.board;
  const at = spots.findIndex(({ id }) => id === aimedAt(document.activeElement)?.spot);
  gripsOf(at < 0 ? "1" : spots[(at + step + spots.length) % spots.length].id)
    .at(-1)
    ?.focus();
}

/**
 * Up and down a pile. If its card is held, the hold follows.
 * @type {(page: Page, step: number) => void}
 */
function along(page, step) {
  const { state, hand } = page;
  const aim = aimedAt(document.activeElement);
  if (!aim) return sideways(page, 0);
  const grips = gripsOf(aim.spot);
  const index = (aim.index ?? grips.length - 1) + step;
  if (!grips[index]) return undefined;
  grips[index].focus();
  if (hand.held?.spot !== aim.spot) return undefined;
  return state.spotOf(aim.spot)?.lifts?.[index]
    ? hand.pickUp({ spot: aim.spot, index })
    : hand.putDown();
}
