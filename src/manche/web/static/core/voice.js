// Telling the player things: a line by the tools, banners that stay, and words for screen readers.

import { button, byId, fill, h } from "./dom.js";
import { icon, tool } from "./icons.js";
import { labels } from "./labels.js";

const NOTICEABLE = 200;
const LONG = 1500;
const WORDY = 60; // letters, beyond which a line may need a row to itself

/** @typedef {{label: string, press: () => unknown, quiet?: boolean}} Choice A button in a line or a banner. */

/**
 * The line lasts until the next one, or the next move. Null clears it.
 * @type {(text: ?string, options?: {tone?: string, offers?: Choice[], aside?: string}) => void}
 */
export function say(text, { tone = "plain", offers = [], aside } = {}) {
  fill(byId("voice"), text && line(text, tone, offers, aside));
}

/** Keeps a line with buttons afloat above the dock, for as long as it does not fit in it. */
export function installVoice() {
  const voice = byId("voice");
  const place = () => {
    voice.classList.remove("afloat");
    const shown = voice.querySelector(".line:last-child:has(.offers)");
    const tooBig =
      shown && (shown.clientHeight > voice.clientHeight || shown.scrollWidth > shown.clientWidth);
    voice.classList.toggle("afloat", Boolean(tooBig));
  };
  new MutationObserver(place).observe(voice, { childList: true });
  new ResizeObserver(place).observe(voice);
}

/**
 * Lies over the line until `unsay`, and keeps that line's first button within reach.
 * @type {(text: string, tone: string) => void}
 */
export function sayMeanwhile(text, tone) {
  unsay(tone);
  const kept = /** @type {?HTMLElement} */ (byId("voice").querySelector(".offer"));
  const offers = kept ? [{ label: kept.textContent ?? "", press: () => kept.click() }] : [];
  byId("voice").append(line(text, tone, offers));
}

/** @type {(text: string, tone: string, offers: Choice[], aside?: string) => HTMLElement} */
function line(text, tone, offers, aside) {
  return h(
    "div",
    { class: text.length > WORDY ? "line wordy" : "line", "data-tone": tone },
    h("p", {}, aside && h("span", { class: "unseen" }, aside), text),
    offers.length > 0 && h("div", { class: "offers" }, ...offers.map(offerButton)),
  );
}

/** @type {(tone: string) => void} Clears the line only if it still has that tone. */
export function unsay(tone) {
  byId("voice").querySelector(`[data-tone="${tone}"]`)?.remove();
}

/** @type {(tone: string) => boolean} */
export function isSaying(tone) {
  return byId("voice").querySelector(`[data-tone="${tone}"]`) !== null;
}

/** @type {(text: string) => void} */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  while (log.children.length > 4) log.firstElementChild?.remove();
}

/**
 * One banner for each topic. Null takes it down.
 * @type {(topic: string, text: ?string, ...offers: Choice[]) => void}
 */
export function banner(topic, text, ...offers) {
  const old = bannerAbout(topic);
  if (old?.querySelector("p")?.textContent === text) return;
  old?.remove();
  if (!text) return;
  const parts = [icon("warning"), h("p", {}, text), ...offers.map(offerButton)];
  byId("banners").append(h("div", { class: "banner", "data-topic": topic }, ...parts));
}

/**
 * A banner that the player dismisses.
 * @type {(text: string, topic?: string) => void}
 */
export function notify(text, topic = text) {
  banner(topic, null);
  banner(topic, text);
  bannerAbout(topic)?.append(tool("close", labels.dismiss, () => banner(topic, null)));
}

/** @type {(topic: string) => Element | undefined} */
function bannerAbout(topic) {
  return [...byId("banners").children].find((old) => old.getAttribute("data-topic") === topic);
}

/** @type {(offer: Choice) => HTMLElement} */
function offerButton({ label, press, quiet }) {
  return button({ class: quiet ? "offer quiet" : "offer" }, press, label);
}

/**
 * Says that an answer is on its way, if it is slow enough to notice.
 * @type {<T>(answer: Promise<T>, doing?: string, afterLong?: () => void) => Promise<T>}
 */
export async function thinking(answer, doing = labels.thinking, afterLong) {
  const began = performance.now();
  const told = isSaying("waiting"); // that Python has yet to start
  // An offer that comes meanwhile, as the lesson's does while a link loads, is not written over.
  const offer = () => byId("voice").querySelector(".offer");
  const before = offer();
  const tell = () => told || (offer() ?? before) !== before || say(doing, { tone: "thinking" });
  const timer = setTimeout(tell, NOTICEABLE);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    unsay("thinking");
    if (performance.now() - began > LONG) afterLong?.();
  }
}
