// Mouse, pen and finger. A press that travels is a drag; one that does not is a tap.

import { byId, mayAnimate } from "../core/dom.js";
import { say } from "../core/voice.js";
import { topBox } from "./layout.js";
import { mark } from "./marks.js";
import { aimedAt } from "./spots.js";
import { settle } from "./sprites.js";

/** @import { Hold } from "./hand.js" */
/** @import { Box } from "./layout.js" */
/** @import { Sprite } from "./sprites.js" */
/** @import { Page } from "../page.js" */
/** @typedef {NonNullable<ReturnType<typeof aimedAt>>} Aim */
/** @typedef {{hold: Hold, cards: Sprite[], homes: Box[]}} Drag */

const DRAG_FROM = { mouse: 5, other: 9 };
const DOUBLE_TAP = 420;
const CLICK_FOLLOWS = 1000;
// A drag of fewer pixels was an unsteady tap.
const SLIP = 14;
// A drop this near a legal target, in card widths, goes there.
const REACH = 0.45;

/**
 * Returns the function that cancels a drag.
 * @type {(page: Page) => () => void}
 */
export function installPointer(page) {
  const { state, requests, display, hand, marks } = page;
  const layer = byId("spots");
  /** @type {{event: PointerEvent, aim: Aim, before: Hold | null, drag?: Drag} | null} */
  let press = null;
  /** @type {{time: number, aim: Aim} | null} */
  let lastTap = null;
  let pressedAt = -Infinity;
  let pressing = false;

  layer.addEventListener("pointerdown", down);
  addEventListener("pointermove", travel);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", cancelDrag);
  addEventListener("blur", cancelDrag);
  state.on("position", () => press?.drag && cancelDrag());
  state.on("status", () => press?.drag && !state.mayMove() && cancelDrag());
  layer.addEventListener("contextmenu", (event) => event.preventDefault());
  // Screen readers may click without a press. Any other click has been taken already.
  layer.addEventListener("click", (event) => {
    const aim = aimedAt(event.target);
    const pressed = event.timeStamp - pressedAt < CLICK_FOLLOWS;
    if (aim && !pressed) requests.inTurn(() => hand.touch(aim.spot, aim.index));
  });
  return cancelDrag;

  function cancelDrag() {
    if (press?.drag) {
      goHome(page, press.drag);
      hand.hold(null);
    }
    press = null;
  }

  /** @type {(event: PointerEvent) => void} */
  function down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    cancelDrag();
    display.catchUp();
    const aim = aimedAt(event.target);
    // The stock answers at once, however the finger slides.
    if (aim?.spot === "d") requests.inTurn(() => hand.touch("d"));
    else if (aim) press = { event, aim, before: hand.held };
    else requests.inTurn(() => hand.putDown());
    pressing = true;
  }

  /** @type {(event: PointerEvent) => void} */
  function travel(event) {
    if (event.pointerId !== press?.event.pointerId) return;
    const [dx, dy] = [event.clientX - press.event.clientX, event.clientY - press.event.clientY];
    if (Math.hypot(dx, dy) > DRAG_FROM[event.pointerType === "mouse" ? "mouse" : "other"]) {
      press.drag ??= lift(press.aim);
    }
    if (!press.drag) return;
    const { cards, homes } = press.drag;
    cards.forEach((card, n) =>
      settle(card, { ...homes[n], x: homes[n].x + dx, y: homes[n].y + dy }, false),
    );
    const target = dropTarget(page, press.drag);
    const move = target && hand.moveOnto(press.drag.hold, target);
    mark("over", move ? [marks.topOf(move.landing)] : []);
  }

  /** @type {(aim: Aim) => Drag | undefined} */
  function lift({ spot, index, onCard }) {
    const at = { spot, index: index ?? (state.spotOf(spot)?.count ?? 0) - 1 };
    if (!onCard || !state.mayMove() || !state.spotOf(spot)?.lifts?.[at.index]) return undefined;
    display.catchUp();
    say(null);
    hand.hold(at);
    const cards = hand.cardsOf(at);
    mark(
      "dragged",
      cards.map(({ element }) => element),
    );
    return { hold: at, cards, homes: cards.map(({ box }) => box) };
  }

  /** @type {(event: PointerEvent) => void} */
  function up(event) {
    if (pressing) pressedAt = event.timeStamp;
    pressing = false;
    if (event.pointerId !== press?.event.pointerId) return;
    const { aim, drag, before, event: start } = press;
    press = null;
    const target = drag && dropTarget(page, drag);
    const slipped =
      drag && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLIP;
    if (!drag) {
      tap(aim, event.timeStamp);
    } else if (target && !slipped) {
      const { revision } = state.table;
      // The cards wait where they were dropped, and glide on from there.
      requests
        .inTurn(() => state.table.revision === revision && hand.play(drag.hold, target))
        .then(() => goHome(page, drag));
    } else {
      goHome(page, drag);
      hand.hold(slipped ? before : null);
      if (slipped) tap(aim, event.timeStamp);
    }
  }

  /** @type {(aim: Aim, time: number) => void} */
  function tap(aim, time) {
    const again = lastTap?.aim.spot === aim.spot && lastTap.aim.index === aim.index;
    const double = lastTap && again && time - lastTap.time < DOUBLE_TAP;
    lastTap = double ? null : { time, aim };
    requests.inTurn(() => {
      if (double && hand.held?.spot === aim.spot) return hand.play(hand.held);
      if (aim.onCard || (hand.held && hand.held.spot !== aim.spot))
        return hand.touch(aim.spot, aim.index);
      return hand.putDown();
    });
  }
}

/** @type {(page: Page, drag: Drag) => void} */
function goHome({ display }, { cards }) {
  for (const card of cards) {
    card.element.classList.remove("dragged");
    settle(card, display.boxOf(card.spot, card.index) ?? card.box, mayAnimate(), { raised: true });
  }
  mark("over", []);
}

/**
 * The nearest legal target within reach, else the spot under the card, so that its refusal is told.
 * @type {(page: Page, drag: Drag) => string | undefined}
 */
function dropTarget({ state, display, hand }, { hold: at, cards: [{ box }] }) {
  const [x, y] = [box.x + box.w / 2, box.y + box.h / 2];
  const near = state.playable.board.spots.flatMap((spot) => {
    const place = display.places.get(spot.id);
    if (!place) return [];
    const top = topBox(place, spot);
    const across = Math.max(place.x - x, x - top.x - top.w, 0);
    const down = Math.max(place.y - y, y - Math.max(place.floor, top.y + top.h), 0);
    return [{ id: spot.id, distance: Math.hypot(across, down) / box.w }];
  });
  const within = near
    .filter(({ distance }) => distance < REACH)
    .sort((a, b) => a.distance - b.distance);
  if (within[0]?.id === at.spot && !within[0].distance) return undefined;
  const target = within.find(({ id }) => hand.moveOnto(at, id)) ?? within[0];
  return target?.id === at.spot ? undefined : target?.id;
}
