// Wires the browser's pointer events to the hand, and draws the cards that are being dragged.

import { byId, mayAnimate } from "../core/dom.js";
import { labels } from "../core/labels.js";
import { browserMemory } from "../core/memory.js";
import { say } from "../core/voice.js";
import { moveOnto } from "./hand.js";
import { mark } from "./marks.js";
import { dropTarget, follow } from "./pointer.js";
import { cardOfButton } from "./spots.js";
import { settle } from "./sprites.js";

/** @import { Page } from "../page.js" */
/** @import { Input, Press } from "./pointer.js" */
/** @import { Sprite } from "./sprites.js" */

const CLICK_FOLLOWS = 1000;
const MOST_OFFERS = 3;

/** @type {(page: Page) => () => void} Returns the function that cancels a press. */
export function installPointer(page) {
  const { state, display, mover, marks } = page;
  const board = byId("board");
  /** @type {?Press} */
  let press = null;
  let [pressing, releasedAt] = [false, -Infinity];
  const dragged = () => display.sprites.at().filter(({ element }) => element.matches(".dragged"));
  const cancel = () => void (press && feed({ ...press.start, type: "cancel" }));

  board.addEventListener("pointerdown", (event) => {
    // A screen reader's press has no size and no true place, so its click is taken instead.
    pressing = Boolean(event.width || event.pressure);
    if (pressing && [0, 2].includes(event.button)) feed(inputOf(event));
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, (event) => press && feed(inputOf(event)));
  addEventListener("pointerup", (event) => {
    const [start, end] = [inputOf(event), event.timeStamp];
    if (pressing) releasedAt = end;
    else if (display.board) mover.inTurn(() => mover.take({ type: "tapOutside", start, end }));
    pressing = false;
  });
  addEventListener("keydown", () => (releasedAt = -Infinity));
  addEventListener("blur", cancel);
  state.on("position", () => press?.carried && cancel());
  state.on("status", () => {
    if (press?.carried && !mover.table.live) cancel();
    if (state.stalled) goHome(dragged());
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // Keys and screen readers click without a press. Any other click has been taken already.
  board.addEventListener("click", ({ target, timeStamp }) => {
    if (timeStamp - releasedAt < CLICK_FOLLOWS) return;
    if (target instanceof Element && target.closest(".look")) state.emit("look");
    const card = cardOfButton(target);
    if (card) mover.inTurn(() => mover.choose(card.spot, card.index));
  });
  return cancel;

  /** @type {(event: PointerEvent) => Input} */
  function inputOf({ type, pointerId, x, y, timeStamp, pointerType, button, ctrlKey, isPrimary }) {
    const { left, top } = board.getBoundingClientRect();
    const at = { id: pointerId, x: x - left, y: y - top, time: timeStamp, extra: !isPrimary };
    // Ctrl is a Mac's right button.
    const how = { mouse: pointerType === "mouse", right: button === 2 || ctrlKey };
    return { type: type.replace("pointer", ""), ...at, ...how };
  }

  /** @param {Input} input */
  function feed(input) {
    if (!display.board) return;
    // A press is aimed at the cards on show, which may be some steps behind. Then they catch up.
    if (input.type === "move") display.catchUp();
    const { places, earlier } = display;
    const scene = { ...mover.table, board: display.board, places, earlier };
    const { press: now, gesture } = follow(press, scene, input);
    const cards = press?.carried && !now?.carried ? dragged() : [];
    press = now;
    if (input.type === "down") display.catchUp();
    if (now?.carried) {
      const { carried, by } = now;
      const [lifted, target] = [mover.cardsOf(carried), dropTarget(scene, now)];
      for (const card of lifted) {
        const home = display.boxOf(card.spot, card.index) ?? card.box;
        card.element.classList.add("dragged");
        settle(card, { ...home, x: home.x + by.x, y: home.y + by.y }, false);
      }
      const move = target && moveOnto(scene, carried, target);
      mark("over", move ? [marks.topOf(move.landing)] : []);
    }
    if (gesture?.type === "lift") say(null);
    // Cards that are dropped wait there for the answer, and glide on from there.
    if (gesture?.type !== "drop") goHome(cards);
    if (!gesture) return;
    const taken = mover.inTurn(() => mover.take(gesture));
    taken.then((played) => {
      if (gesture.type === "drop") goHome(cards);
      if (played && gesture.type === "tap" && !input.mouse) offerOneTap(page);
    });
  }

  /** @param {Sprite[]} cards */
  function goHome(cards) {
    for (const card of cards) {
      card.element.classList.remove("dragged");
      const home = display.boxOf(card.spot, card.index) ?? card.box;
      settle(card, home, mayAnimate(), { raised: true });
    }
    if (cards.length) mark("over", []);
  }
}

/** @type {(page: Page) => void} After a move that took a finger two taps, the first few times. */
function offerOneTap({ state, requests }) {
  const offers = Number(browserMemory("one tap offers"));
  if (state.settings?.one_tap || offers >= MOST_OFFERS) return;
  if (state.lesson || state.puzzle || state.table.state !== "playing") return;
  browserMemory("one tap offers", String(offers + 1));
  const press = async () => {
    await requests.changeSettings({ one_tap: true });
    if (!state.settings?.one_tap) return;
    browserMemory("one tap offers", String(MOST_OFFERS));
    say(labels.oneTapOn);
  };
  say(labels.offerOneTap, { tone: "advice", offers: [{ label: labels.turnOn, press }] });
}
