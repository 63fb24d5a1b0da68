// Mouse, pen and finger. A press that travels is a drag; one that does not is a tap.

import { byId, mayAnimate } from "../core/dom.js";
import { inTurn } from "../core/session.js";
import { mayMove, on, spotOf, view } from "../core/state.js";
import { say } from "../core/voice.js";
import { boxOf, catchUp, shown } from "./board.js";
import { cardsOf, held, hold, moveOnto, play, putDown, touch } from "./hand.js";
import { topBox } from "./layout.js";
import { mark, topOf } from "./marks.js";
import { aimedAt } from "./spots.js";
import { settle } from "./sprites.js";

/** @import { Hold } from "./hand.js" */
/** @import { Box } from "./layout.js" */
/** @import { Sprite } from "./sprites.js" */
/** @typedef {NonNullable<ReturnType<typeof aimedAt>>} Aim */
/** @typedef {{hold: Hold, cards: Sprite[], homes: Box[]}} Drag */

const DRAG_FROM = { mouse: 5, other: 9 };
const DOUBLE_TAP = 420;
const CLICK_FOLLOWS = 1000;
// A drag of fewer pixels was an unsteady tap.
const SLIP = 14;
// A drop this near a legal target, in card widths, goes there.
const REACH = 0.45;

const layer = byId("spots");

/** @type {{event: PointerEvent, aim: Aim, before: Hold | null, drag?: Drag} | null} */
let press = null;
/** @type {{time: number, aim: Aim} | null} */
let lastTap = null;
let pressedAt = -Infinity;
let pressing = false;

export function installPointer() {
  layer.addEventListener("pointerdown", down);
  addEventListener("pointermove", travel);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", cancelDrag);
  addEventListener("blur", cancelDrag);
  on("position", () => press?.drag && cancelDrag());
  on("status", () => press?.drag && !mayMove() && cancelDrag());
  layer.addEventListener("contextmenu", (event) => event.preventDefault());
  // Screen readers may click without a press. Any other click has been taken already.
  layer.addEventListener("click", (event) => {
    const aim = aimedAt(event.target);
    const pressed = event.timeStamp - pressedAt < CLICK_FOLLOWS;
    if (aim && !pressed) inTurn(() => touch(aim.spot, aim.index));
  });
}

export function cancelDrag() {
  if (press?.drag) {
    goHome(press.drag);
    hold(null);
  }
  press = null;
}

/** @type {(event: PointerEvent) => void} */
function down(event) {
  if (!event.isPrimary || event.button !== 0) return;
  cancelDrag();
  catchUp();
  const aim = aimedAt(event.target);
  // The stock answers at once, however the finger slides.
  if (aim?.spot === "d") inTurn(() => touch("d"));
  else if (aim) press = { event, aim, before: held };
  else inTurn(putDown);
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
  const target = dropTarget(press.drag);
  const move = target && moveOnto(press.drag.hold, target);
  mark("over", move ? [topOf(move.landing)] : []);
}

/** @type {(aim: Aim) => Drag | undefined} */
function lift({ spot, index, onCard }) {
  const at = { spot, index: index ?? (spotOf(spot)?.count ?? 0) - 1 };
  if (!onCard || !mayMove() || !spotOf(spot)?.lifts?.[at.index]) return undefined;
  catchUp();
  say(null);
  hold(at);
  const cards = cardsOf(at);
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
  const target = drag && dropTarget(drag);
  const slipped =
    drag && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLIP;
  if (!drag) {
    tap(aim, event.timeStamp);
  } else if (target && !slipped) {
    const { revision } = view();
    // The cards wait where they were dropped, and glide on from there.
    inTurn(() => view().revision === revision && play(drag.hold, target)).then(() => goHome(drag));
  } else {
    goHome(drag);
    hold(slipped ? before : null);
    if (slipped) tap(aim, event.timeStamp);
  }
}

/** @type {(aim: Aim, time: number) => void} */
function tap(aim, time) {
  const again = lastTap?.aim.spot === aim.spot && lastTap.aim.index === aim.index;
  const double = lastTap && again && time - lastTap.time < DOUBLE_TAP;
  lastTap = double ? null : { time, aim };
  inTurn(() => {
    if (double && held?.spot === aim.spot) return play(held);
    if (aim.onCard || (held && held.spot !== aim.spot)) return touch(aim.spot, aim.index);
    return putDown();
  });
}

/** @type {(drag: Drag) => void} */
function goHome({ cards }) {
  for (const card of cards) {
    card.element.classList.remove("dragged");
    settle(card, boxOf(card.spot, card.index) ?? card.box, mayAnimate(), { raised: true });
  }
  mark("over", []);
}

/**
 * The nearest legal target within reach, else the spot under the card, so that its refusal is told.
 * @type {(drag: Drag) => string | undefined}
 */
function dropTarget({ hold: at, cards: [{ box }] }) {
  const [x, y] = [box.x + box.w / 2, box.y + box.h / 2];
  const near = view().board.spots.flatMap((spot) => {
    const place = shown.places.get(spot.id);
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
  const target = within.find(({ id }) => moveOnto(at, id)) ?? within[0];
  return target?.id === at.spot ? undefined : target?.id;
}
