// Mouse, pen and finger. A press that travels is a drag; one that does not is a tap.

import { byId, mayAnimate } from "../core/dom.js";
import { say } from "../core/voice.js";
import { topBox } from "./layout.js";
import { mark } from "./marks.js";
import { aimedAt } from "./spots.js";
import { settle } from "./sprites.js";
import { Taps } from "./taps.js";

/** @import { Hold } from "./hand.js" */
/** @import { Box } from "./layout.js" */
/** @import { Sprite } from "./sprites.js" */
/** @import { Aim } from "./taps.js" */
/** @import { Page } from "../page.js" */
/** @typedef {{hold: Hold, cards: Sprite[], homes: Box[], before?: Hold | null}} Drag */

const DRAG_FROM = { mouse: 5, other: 9 };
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
  const taps = new Taps(page);
  /** @type {{event: PointerEvent, aim: Aim, drag?: Drag} | null} */
  let press = null;
  /** @type {Set<Drag>} These wait where they were dropped, and glide on from there. */
  const dropped = new Set();
  let pressedAt = -Infinity;
  let pressing = false;

  layer.addEventListener("pointerdown", down);
  addEventListener("pointermove", travel);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", ({ pointerId }) => {
    if (pointerId === press?.event.pointerId) cancelDrag();
  });
  addEventListener("blur", cancelDrag);
  state.on("position", () => press?.drag && cancelDrag());
  state.on("status", () => {
    if (press?.drag && !hand.mayPlay()) cancelDrag();
    if (state.stalled) dropped.forEach(land);
  });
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
      requests.inTurn(() => hand.hold(null));
    }
    press = null;
  }

  /** @type {(drag: Drag) => void} */
  function land(drag) {
    if (dropped.delete(drag)) goHome(page, drag);
  }

  /** @type {(event: PointerEvent) => void} */
  function down(event) {
    // A finger that rests on the table gives way to the next, unless it is carrying a card.
    if ((event.button !== 0 && event.button !== 2) || (press?.drag && !event.isPrimary)) return;
    cancelDrag();
    pressing = true;
    const aim = seenAt(page, event);
    // The stock answers at once, however the finger slides.
    if (aim?.spot === "d") requests.inTurn(() => hand.draw());
    else if (!aim) requests.inTurn(() => hand.putDown());
    // Ctrl is a Mac's right button.
    else if (event.button === 2 || event.ctrlKey) taps.send(aim);
    else press = { event, aim };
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
  function lift(aim) {
    const { spot, index } = aim;
    if (!hand.mayPlay() || !taps.isThere(aim) || !state.spotOf(spot)?.lifts?.[index]) return;
    display.catchUp();
    say(null);
    const cards = hand.cardsOf(aim);
    mark(
      "dragged",
      cards.map(({ element }) => element),
    );
    const homes = cards.map((card) => display.boxOf(spot, card.index) ?? card.box);
    /** @type {Drag} */
    const drag = { hold: { spot, index }, cards, homes };
    // In turn, or a tap that is still waiting would take this card for the one that it meant.
    requests.inTurn(() => {
      drag.before = hand.held;
      hand.hold(taps.isThere(aim) && hand.mayPlay() ? drag.hold : null);
    });
    return drag;
  }

  /** @type {(event: PointerEvent) => void} */
  function up(event) {
    if (pressing) pressedAt = event.timeStamp;
    pressing = false;
    if (event.pointerId !== press?.event.pointerId) return;
    const { aim, drag, event: start } = press;
    press = null;
    const far = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= SLIP;
    if (far) taps.forget();
    const target = drag && far && dropTarget(page, drag);
    if (drag && target) {
      const { revision } = state.table;
      dropped.add(drag);
      requests
        .inTurn(() => state.table.revision === revision && hand.play(drag.hold, target))
        .then(() => land(drag));
      return;
    }
    if (drag) {
      goHome(page, drag);
      requests.inTurn(() => hand.hold(far ? null : (drag.before ?? null)));
    }
    if (!far) {
      taps.tap(aim, start, event.timeStamp);
    } else if (!drag && aim.code && !state.spotOf(aim.spot)?.lifts?.[aim.index]) {
      // The card would not come away, and the server says why.
      requests.inTurn(() => taps.isThere(aim) && !hand.movesOf(aim).length && hand.play(aim));
    }
  }
}

/**
 * What a press was aimed at. The cards on show may be some steps behind the game, and catch up.
 * @type {(page: Page, event: PointerEvent) => Aim | null}
 */
function seenAt({ state, display }, event) {
  const [seen, behind] = [display.sprites.under(event.x, event.y), display.trailing];
  const at = aimedAt(event.target);
  display.catchUp();
  const spot = at && state.spotOf(at.spot);
  if (!at || !spot) return null;
  const own = seen?.spot === spot.id && (behind || (spot.kind === "waste" && !at.onCard));
  const index = own ? seen.index : (at.index ?? spot.count - 1);
  const taken = behind || state.spotOf(seen?.spot ?? "")?.kind === "foundation";
  const missed = taken && seen?.from === spot.id && seen.spot !== spot.id;
  return { spot: spot.id, index, code: own || at.onCard ? spot.cards[index] : undefined, missed };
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
