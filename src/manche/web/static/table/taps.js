// What a tap on a card means: a choice, a target, the obvious move, or the echo of the last tap.

import { browserMemory } from "../core/memory.js";
import { say } from "../core/voice.js";

/** @import { Page } from "../page.js" */

/**
 * What the player saw under the pointer. Bare table has no `code`, and a card is `missed` if
 * automatic play had already taken it.
 * @typedef {{spot: string, index: number, code?: string, missed?: boolean}} Aim
 */
/** @typedef {{within: number, reach: number}} Echo In milliseconds and pixels. */
/** @typedef {{aim: Aim, press: MouseEvent, released: number, echo?: Echo}} Tap */

// From one release to the next press. Systems allow half a second for a double click.
const DOUBLE_TAP = 550;
// Once a tap's card has left, the rest of a double tap must not fall on the card beneath.
const ECHOES = {
  missed: { within: DOUBLE_TAP, reach: 24 },
  sent: { within: 300, reach: 24 },
  placed: { within: 300, reach: 3 },
};
const MOST_OFFERS = 3;

export class Taps {
  /** @type {Tap | null} */
  #last = null;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Whether the card is still where it was seen, after the moves that were waiting their turn.
   * @type {(aim: Aim) => boolean}
   */
  isThere({ spot, index, code, missed }) {
    return !missed && !!code && this.page.state.spotOf(spot)?.cards[index] === code;
  }

  /** @type {(aim: Aim) => Promise<boolean | undefined>} */
  send(aim) {
    return this.page.requests.inTurn(() => this.isThere(aim) && this.page.hand.play(aim));
  }

  /** @type {(aim: Aim, press: MouseEvent, released: number) => void} */
  tap(aim, press, released) {
    this.page.requests.inTurn(() => this.#take({ aim, press, released }));
  }

  /** Taps with a drag between them are no double tap. */
  forget() {
    this.page.requests.inTurn(() => (this.#last = null));
  }

  /** @type {(tap: Tap) => Promise<unknown>} */
  async #take(tap) {
    const { state, hand } = this.page;
    const { aim, press } = tap;
    const last = this.#last?.aim.spot === aim.spot ? this.#last : null;
    const since = press.timeStamp - (last?.released ?? -Infinity);
    this.#last = null;
    if (last?.echo && since < last.echo.within) {
      if (Math.hypot(press.x - last.press.x, press.y - last.press.y) <= last.echo.reach) return;
    }
    const there = this.isThere(aim);
    const same = there && last?.aim.index === aim.index && last.aim.code === aim.code;
    if (same && !last.echo && since < DOUBLE_TAP) return hand.play(aim);
    this.#last = tap;
    const held = hand.held;
    if (held && held.spot !== aim.spot && (!there || hand.isTarget(aim))) {
      if (!(await hand.play(held, aim.spot))) return;
      tap.echo = state.settings?.one_tap ? ECHOES.sent : ECHOES.placed;
      if (press instanceof PointerEvent && press.pointerType === "touch") this.#offerOneTap();
    } else if (!there) {
      if (aim.code || aim.missed) tap.echo = ECHOES.missed;
      hand.putDown();
    } else if (state.settings?.one_tap && !(held?.spot === aim.spot && held.index === aim.index)) {
      await hand.play(aim);
      tap.echo = ECHOES.sent;
    } else {
      await hand.touch(aim.spot, aim.index);
    }
  }

  /** After a move that took a finger two taps, the first few times. */
  #offerOneTap() {
    const { state, requests } = this.page;
    const offers = Number(browserMemory("one tap offers"));
    if (state.settings?.one_tap || offers >= MOST_OFFERS) return;
    if (state.puzzle || state.table.state !== "playing") return;
    browserMemory("one tap offers", String(offers + 1));
    const press = async () => {
      await requests.changeSettings({ one_tap: true });
      if (!state.settings?.one_tap) return;
      browserMemory("one tap offers", String(MOST_OFFERS));
      say("One tap now plays. Tap the same card again for its next target.");
    };
    say("Play with one tap?", { tone: "advice", offers: [{ label: "Turn on", press }] });
  }
}
