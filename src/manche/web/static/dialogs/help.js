// How to play. Python writes the rules and picks the cards, so house rules get both too.

import { cardFace } from "../art/index.js";
import { introduce, takeLesson, unsavedAnswer } from "../coach/lesson.js";
import { h, svg } from "../core/dom.js";
import { filled, labels } from "../core/labels.js";
import { say } from "../core/voice.js";
import { focusTable } from "../table/spots.js";
import { leaving, openDialog } from "./dialog.js";

/** @import { Page } from "../page.js" */

/**
 * @typedef {object} Rules
 * @property {string} game
 * @property {string} title
 * @property {boolean} hasLesson
 * @property {boolean} newcomer
 * @property {string} tagline
 * @property {string} goal
 * @property {Record<string, string[]>} sections
 * @property {object} pictures
 * @property {{source: string[], lifted: number[], target: string[], caption: string}} pictures.move
 * @property {{piles: string[][], caption: string}} pictures.goal
 */

/**
 * To a newcomer to the game: its lesson, or if it has none, its rules.
 * @param {Page} page
 */
export async function offerHelp(page) {
  const { state, requests } = page;
  const { view, settings } = state;
  const known = [...state.introduced, ...(settings?.introduced ?? [])];
  if (view && (known.includes(view.game) || view.state !== "playing")) return;
  /** @type {Rules | null} */
  const rules = await requests.lookUp("rules");
  if (!rules || state.view?.revision !== view?.revision || state.replaying) return;
  const { game, title, hasLesson } = rules;
  const newcomer = rules.newcomer && !unsavedAnswer(game);
  if (!newcomer || !hasLesson) introduce(page, game);
  if (!newcomer || state.waiting) return;
  /** @type {(label: string, go: () => unknown) => import("../core/voice.js").Choice} */
  const answer = (label, go) => ({ label, press: () => (introduce(page, game), go()) });
  const wide = matchMedia("(width >= 68.75em)").matches;
  const [lesson, help, skip] = [
    answer(labels.takeLesson, () => takeLesson(page, game)),
    answer(labels.howToPlay, () => openHelp(page)),
    answer(labels.noLesson, () => (say(null), focusTable())),
  ];
  const others = [help, skip].map((offer) => ({ ...offer, quiet: true }));
  const offers = hasLesson ? [lesson, ...others] : [help];
  const goal = wide && !hasLesson ? rules.goal : "";
  say(`${filled(labels.newTo, { title })} ${goal}`, { tone: "advice", offers });
}

/** @param {Page} page */
export async function openHelp(page) {
  /** @type {Rules | null} */
  const rules = await page.requests.lookUp("rules");
  if (!rules) return;
  const { move, goal } = rules.pictures;
  const arrow = svg(
    "svg",
    { viewBox: "0 0 40 24", class: "pointer" },
    svg("path", { d: "M3 14Q20 4 36 12M30 4l7 8l-10 3" }),
  );
  const scene = [pile(move.source, move.lifted), arrow, pile(move.target, [1])];
  const goalPiles = goal.piles.map((cards) => pile(cards));
  const keys = Object.entries(labels.keyUses).map(([key, does]) =>
    h("div", {}, h("dt", {}, h("kbd", {}, labels.keyNames[key] ?? key)), h("dd", {}, does)),
  );
  const lesson =
    rules.hasLesson &&
    leaving("button primary", () => takeLesson(page, rules.game), labels.takeLesson);
  openDialog(
    filled(labels.howToPlayGame, { title: rules.title }),
    "help",
    h("div", { class: "opening" }, h("p", { class: "lead" }, rules.tagline), lesson),
    h(
      "div",
      { class: "figures" },
      figure(labels.aMove, move.caption, ...scene),
      figure(labels.theGoal, goal.caption, ...goalPiles),
    ),
    ...Object.entries(rules.sections).map(([heading, lines]) => section(heading, lines)),
    section(labels.playing, labels.gestures),
    h("section", { class: "keys" }, h("h3", {}, labels.keys), h("dl", {}, ...keys)),
  );
}

/** @type {(heading: string, lines: string[]) => HTMLElement} */
function section(heading, lines) {
  const text = h("div", {}, ...lines.map((line) => h("p", {}, line)));
  return h("section", {}, h("h3", {}, heading), text);
}

/** @type {(cards: string[], lit?: number[]) => HTMLElement} */
function pile(cards, lit = []) {
  // A whole run is shown by its two ends.
  const ends = cards.length > 5 ? [...cards.slice(0, 3), "", ...cards.slice(-2)] : cards;
  const faces = ends.map((code, n) =>
    h("span", { class: lit.includes(n) ? "lit" : !code && "gap" }, code ? cardFace(code) : "⋯"),
  );
  return h("span", { class: "pile" }, ...faces);
}

/** @type {(title: string, caption: string, ...parts: Element[]) => HTMLElement} */
function figure(title, caption, ...parts) {
  const scene = h("div", { class: "scene", "aria-hidden": "true" }, ...parts);
  return h("figure", {}, scene, h("figcaption", {}, h("strong", {}, title), " ", caption));
}
