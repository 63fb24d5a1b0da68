// The whole game from the keyboard.

import { byId } from "../core/dom.js";
import { cardOfButton, gripsOf } from "./spots.js";

/** @import { Hold } from "./hand.js" */
/** @import { Page } from "../page.js" */

/** @type {(page: Page, cancelPress: () => void, commands: Record<string, () => unknown>) => void} */
export function installKeyboard(page, cancelPress, all) {
  const { state } = page;
  // A pointer leaves the focus on a card too, which a shortcut such as H should not light up.
  addEventListener("pointerdown", () => byId("spots").classList.add("pointed"));
  // Some browsers click on the release of Space, whatever became of its press.
  addEventListener("keyup", (event) => cardOfButton(event.target) && event.preventDefault());
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const unseen = isPointed();
    if (/^(Tab|Enter|Arrow.*|[ 0-9dwfm])$/.test(key)) byId("spots").classList.remove("pointed");
    if (event.altKey || document.querySelector("dialog[open]")) return;
    /** @type {?typeof all} */
    const commands = state.lesson ? { l: all.l } : state.view && all;
    if (!commands) return;
    const control = event.ctrlKey || event.metaKey;
    /** @type {Record<string, string>} */
    const chords = { z: event.shiftKey ? "r" : "u", y: "r" };
    const command = control
      ? commands[chords[key]]
      : (commands[key] ?? tableKey(page, cancelPress, key, event.target, unseen));
    if (!command) return;
    event.preventDefault();
    if (event.repeat && !/^(Arrow.*|[uryz])$/.test(key)) return;
    command();
  });
}

/** Whether a pointer, and not a key, was the last to move the focus. It does so out of turn. */
function isPointed() {
  return byId("spots").classList.contains("pointed");
}

/**
 * A letter of another alphabet stands for the Latin one on its key.
 * @type {(event: KeyboardEvent) => string}
 */
function keyOf({ key, code }) {
  if (key === "?" || key === "؟") return "?";
  // By its place too, since French keyboards need Shift for digits.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  // Hebrew has an apostrophe for W.
  const foreign = /[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (key === "'" && code === "KeyW");
  const letter = foreign ? /^Key([A-Z])$/.exec(code)?.[1] : key.length === 1 ? key : undefined;
  return digit ?? letter?.toLowerCase() ?? key;
}

/**
 * The focus is `unseen` if a pointer left it where it is.
 * @type {(page: Page, cancelPress: () => void, key: string, target: EventTarget | null, unseen: boolean) => (() => unknown) | undefined}
 */
function tableKey(page, cancelPress, key, target, unseen) {
  const { state, mover } = page;
  if (state.underPlaque()) return undefined;
  if (state.lesson && key === "Escape" && !mover.hand.held) return () => page.panel.dismiss();
  if (key.startsWith("Arrow") && target instanceof HTMLInputElement) return undefined;
  // Not left to the button's own click, which would not wait for the arrow keys before it.
  const choosing =
    (key === "Enter" || key === " ") && (target === document.body || cardOfButton(target));
  const holding = mover.hand.held;
  /** @type {Record<string, () => unknown>} */
  const keys = {
    d: () => draw(page),
    w: () => waste(page),
    f: () => withChoice(page, unseen, (choice) => mover.play(choice, "f")),
    m: () => withChoice(page, unseen, (choice) => mover.play(choice)),
    Escape: () =>
      holding || mover.hand.held ? mover.take({ type: "putBack" }) : page.panel.dismiss(),
    ArrowLeft: () => sideways(page, -1),
    ArrowRight: () => sideways(page, 1),
    ArrowUp: () => along(page, -1),
    ArrowDown: () => along(page, 1),
  };
  const pile = /^\d$/.test(key) && (key === "0" ? "10" : key);
  const task = choosing ? () => choose(page) : pile ? () => name(page, pile) : keys[key];
  if (!task) return undefined;
  return () => {
    cancelPress();
    mover.inTurn(task);
  };
}

/**
 * The focus goes to the card that was drawn, or to the stock if automatic play has taken it.
 * @param {Page} page
 */
async function draw(page) {
  await page.mover.choose("d");
  if (page.mover.table.live) gripsOf(drawn(page)?.id ?? "d")[0]?.focus();
}

/**
 * The waste that has a card of the last draw on top.
 * @param {Page} page
 */
function drawn({ state }) {
  const { spots } = state.playable.board;
  return spots.find(({ kind, marked, count }) => kind === "waste" && marked.includes(count - 1));
}

/** @type {(page: Page, spot: string) => Promise<unknown>} */
function name({ mover }, spot) {
  gripsOf(spot).at(-1)?.focus();
  return mover.choose(spot, undefined, true);
}

/** @param {Page} page */
function choose({ mover }) {
  const { held } = mover.hand;
  if (held?.asked) return mover.play(held, held.asked.target);
  const aim = !isPointed() && cardOfButton(document.activeElement);
  return aim && mover.choose(aim.spot, aim.index);
}

/**
 * Each press takes up the next waste that has a card.
 * @param {Page} page
 */
function waste(page) {
  const { state, mover } = page;
  const wastes = state.playable.board.spots.filter((spot) => spot.kind === "waste" && spot.count);
  const next = wastes[wastes.findIndex((spot) => spot.id === mover.hand.held?.spot) + 1];
  mover.take({ type: "putBack" });
  return next && name(page, next.id);
}

/**
 * Acts on what is held, or else on the card in focus. On the stock, that is the card just drawn.
 * @type {(page: Page, unseen: boolean, action: (choice: Hold) => unknown) => unknown}
 */
function withChoice(page, unseen, action) {
  const { state, mover } = page;
  if (mover.hand.held) return action(mover.hand.held);
  if (isPointed()) return undefined;
  const aim = cardOfButton(document.activeElement);
  const spot = aim?.spot === "d" ? drawn(page) : aim && !unseen && state.spotOf(aim.spot);
  if (!spot || !spot.lifts?.length) return undefined;
  return action({ spot: spot.id, index: aim?.index ?? spot.count - 1 });
}

/** @type {(page: Page, step: number) => void} */
function sideways({ state, mover }, step) {
  if (mover.hand.held?.asked) mover.hold({ ...mover.hand.held, asked: undefined });
  const { spots } = state.playable.board;
  const at = spots.findIndex(({ id }) => id === cardOfButton(document.activeElement)?.spot);
  const next = at < 0 ? "1" : spots[(at + step + spots.length) % spots.length].id;
  gripsOf(next).at(-1)?.focus();
}

/**
 * Up and down a pile. If its card is held, the hold follows as far as the cards come away.
 * @type {(page: Page, step: number) => void}
 */
function along(page, step) {
  const { state, mover } = page;
  const { held } = mover.hand;
  if (held?.asked) {
    const { among } = held.asked;
    return mover.pickUp({ ...held, index: among[among.indexOf(held.index) - step] ?? held.index });
  }
  const aim = cardOfButton(document.activeElement);
  if (!aim) return sideways(page, 0);
  const spot = state.spotOf(aim.spot);
  if (spot?.kind !== "pile") return undefined;
  const index = Math.max(0, Math.min((aim.index ?? spot.count - 1) + step, spot.count - 1));
  gripsOf(aim.spot)[index]?.focus();
  const follows = held?.spot === aim.spot && spot.lifts?.[index];
  return follows ? mover.pickUp({ spot: aim.spot, index }) : undefined;
}
