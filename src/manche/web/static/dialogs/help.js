// How to play. The server writes the rules and picks the cards, so house rules get both too.

import { cardFace } from "../art/index.js";
import { h, svg } from "../core/dom.js";
import { say } from "../core/voice.js";
import { openDialog } from "./dialog.js";

/** @import { Page } from "../page.js" */

/**
 * @typedef {object} Rules
 * @property {string} tagline
 * @property {Record<string, string[]>} sections
 * @property {object} pictures
 * @property {{source: string[], lifted: number[], target: string[], caption: string}} pictures.move
 * @property {{piles: string[][], caption: string}} pictures.goal
 */

const GESTURES = [
  "Drag a card to its place, or tap it and then tap the place. Where it may go lights up.",
  "Double tap or right click a card for its obvious move, and again for its next target.",
];
const KEYS = [
  ["1–9, 0", "Pick up from a pile, or put on it"],
  ["Arrows", "Go from card to card"],
  ["Enter", "Pick up or put down"],
  ["M", "Make the obvious move"],
  ["D", "Draw"],
  ["W", "Pick up from the waste"],
  ["F", "Send to a foundation"],
  ["L", "The waste, and the unseen cards"],
  ["U", "Undo"],
  ["R", "Redo"],
  ["H", "Hint"],
  ["C", "Can I still win?"],
  ["V", "Review"],
  ["N", "New game"],
  ["P", "Pause"],
];

/**
 * On the first visit to each game.
 * @param {Page} page
 */
export async function offerHelp(page) {
  const { state, requests } = page;
  const { game, title, revision, state: progress } = state.table;
  const introduced = state.settings?.introduced;
  if (!introduced || introduced.includes(game) || progress !== "playing") return;
  requests.changeSettings({ introduced: [...introduced, game] });
  /** @type {Rules | null} */
  const rules = await requests.lookUp("rules");
  if (!rules || state.table.revision !== revision) return;
  const offers = [{ label: "How to play", press: () => openHelp(page) }];
  const goal = matchMedia("(width >= 1100px)").matches ? rules.sections.Goal[0] : "";
  say(`New to ${title}? ${goal}`, { tone: "advice", offers });
}

/** @param {Page} page */
export async function openHelp({ state, requests }) {
  /** @type {Rules | null} */
  const rules = await requests.lookUp("rules");
  if (!rules) return;
  const { move, goal } = rules.pictures;
  const arrow = svg(
    "svg",
    { viewBox: "0 0 40 24", class: "pointer" },
    svg("path", { d: "M3 14Q20 4 36 12M30 4l7 8l-10 3" }),
  );
  const goalPiles = goal.piles.map((cards) => pile(cards));
  const keys = KEYS.map(([key, does]) =>
    h("div", {}, h("dt", {}, h("kbd", {}, key)), h("dd", {}, does)),
  );
  openDialog(
    `How to play ${state.shown.title}`,
    "help",
    h("p", { class: "lead" }, rules.tagline),
    h(
      "div",
      { class: "figures" },
      figure("A move", move.caption, pile(move.source, move.lifted), arrow, pile(move.target, [1])),
      figure("The goal", goal.caption, ...goalPiles),
    ),
    ...Object.entries({ ...rules.sections, Playing: GESTURES }).map(([heading, lines]) =>
      h(
        "section",
        {},
        h("h3", {}, heading),
        h("div", {}, ...lines.map((line) => h("p", {}, line))),
      ),
    ),
    h("section", { class: "keys" }, h("h3", {}, "Keys"), h("dl", {}, ...keys)),
  );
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
