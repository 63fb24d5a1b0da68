// The whole game from the keyboard.

import { byId } from "../core/dom.js";
import { inTurn } from "../core/session.js";
import { spotOf, state, view } from "../core/state.js";
import { draw, held, pickUp, play, putDown, touch } from "./hand.js";
import { cancelDrag } from "./pointer.js";
import { aimedAt, gripsOf } from "./spots.js";

/** @import { Hold } from "./hand.js" */

/** @type {(commands: Record<string, () => unknown>) => void} */
export function installKeyboard(commands) {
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
    const command = control ? commands[chords[key]] : (commands[key] ?? tableKey(key, event));
    if (!command) return;
    event.preventDefault();
    if (event.repeat && !/^(Arrow.*|[uryz])$/.test(key)) return;
    command();
  });
}

/** @type {(key: string, event: KeyboardEvent) => (() => unknown) | undefined} */
function tableKey(key, event) {
  if (key.startsWith("Arrow") && event.target instanceof HTMLInputElement) return undefined;
  // Not left to the button's own click, which would not wait for the arrow keys before it.
  if (key === "Enter" || key === " ") {
    const onTable = event.target === document.body || aimedAt(event.target);
    return onTable ? () => inTurn(choose) : undefined;
  }
  // By its place too, since French keyboards need Shift for digits.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
  /** @type {Record<string, () => unknown>} */
  const keys = {
    d: draw,
    w: waste,
    f: () => withChoice((choice) => play(choice, spotOf("f1") ? "f1" : "f")),
    m: () => withChoice(play),
    Escape: () => {
      cancelDrag();
      putDown();
    },
    ArrowLeft: () => sideways(-1),
    ArrowRight: () => sideways(1),
    ArrowUp: () => along(-1),
    ArrowDown: () => along(1),
  };
  const task = digit ? () => name(digit === "0" ? "10" : digit) : keys[key];
  return task && (() => inTurn(task));
}

/** @type {(spot: string) => Promise<unknown>} */
function name(spot) {
  gripsOf(spot).at(-1)?.focus();
  return touch(spot, undefined, true);
}

function choose() {
  const aim = aimedAt(document.activeElement);
  return aim && touch(aim.spot, aim.index);
}

/** Each press takes up the next waste that has a card. */
function waste() {
  const wastes = view().board.spots.filter((spot) => spot.kind === "waste" && spot.count);
  const next = wastes[wastes.findIndex((spot) => spot.id === held?.spot) + 1];
  putDown();
  return next && name(next.id);
}

/** @type {(action: (choice: Hold) => unknown) => unknown} */
function withChoice(action) {
  const aim = aimedAt(document.activeElement);
  const spot = aim && spotOf(aim.spot);
  const choice =
    held ?? (spot?.lifts?.length && { spot: spot.id, index: aim?.index ?? spot.count - 1 });
  return choice && action(choice);
}

/** @type {(step: number) => void} */
function sideways(step) {
  const { spots } = view().board;
  const at = spots.findIndex(({ id }) => id === aimedAt(document.activeElement)?.spot);
  gripsOf(at < 0 ? "1" : spots[(at + step + spots.length) % spots.length].id)
    .at(-1)
    ?.focus();
}

/**
 * Up and down a pile. If its card is held, the hold follows.
 * @type {(step: number) => void}
 */
function along(step) {
  const aim = aimedAt(document.activeElement);
  if (!aim) return sideways(0);
  const grips = gripsOf(aim.spot);
  const index = (aim.index ?? grips.length - 1) + step;
  if (!grips[index]) return undefined;
  grips[index].focus();
  if (held?.spot !== aim.spot) return undefined;
  return spotOf(aim.spot)?.lifts?.[index] ? pickUp({ spot: aim.spot, index }) : putDown();
}
