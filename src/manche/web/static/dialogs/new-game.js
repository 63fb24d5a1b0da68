// Choosing a game, a variant of it, and a deal.

import { cardBack, cardFace } from "../art/index.js";
import { takeLesson } from "../coach/lesson.js";
import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { newGame, open } from "../games.js";
import { openCalendar } from "./calendar.js";
import { leaving, openDialog, problemLine } from "./dialog.js";

/** @import { Entry } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @param {Page} page */
export async function openNewGame(page) {
  const { state, requests } = page;
  /** @type {{entries?: Entry[]}} */
  const { entries } = (await requests.lookUp("games")) ?? {};
  if (!entries) return;
  const [house, ...families] = [null, 0, 1].map((n) =>
    entries.filter(({ family }) => family === n),
  );
  const current = entries.find(({ game }) => game === state.table.game) ?? entries[0];
  const list = h("div", { class: "choices", role: "radiogroup", "aria-label": labels.variant });
  const summary = h("summary");
  const variants = h("details", { class: "variants" }, summary, list);
  const deals = h("div", { class: "deals" });
  const heads = families.map((family, n) => {
    const cards = n ? ["9H", "8S", "7D"] : ["AS", "KH"];
    const hand = h("span", { class: "hand" }, !n && cardBack(), ...cards.map(cardFace));
    const pick = () => showFamily(family, family[0]);
    return choice("family", family[0], family.includes(current), pick, hand);
  });
  const top = h(
    "div",
    { class: "families", role: "radiogroup", "aria-label": labels.game },
    ...heads,
  );
  openDialog(labels.newGame, "new-game", top, variants, deals);
  showFamily(families.find((family) => family.includes(current)) ?? [], current);

  /** @type {(family: Entry[], chosen: Entry) => void} */
  function showFamily(family, chosen) {
    const options = [...family, ...house];
    /** @type {(entry: Entry) => HTMLElement} */
    const option = (entry) => choice("variant", entry, entry === chosen, () => showEntry(entry));
    const hopeless = options.filter((entry) => entry.warning);
    const aside = h("details", { open: hopeless.includes(chosen) });
    fill(aside, h("summary", {}, labels.forTheRecord), ...hopeless.map(option));
    const playable = options.filter((entry) => !entry.warning);
    fill(list, ...playable.map(option), hopeless.length > 0 && aside);
    showEntry(chosen);
  }

  /** @type {(entry: Entry) => void} */
  function showEntry(entry) {
    const isHead = families.some(([head]) => head === entry);
    fill(summary, labels.variants, !isHead && h("strong", {}, entry.title));
    fill(deals, ...dealChoices(page, entry));
  }
}

/** @type {(group: string, entry: Entry, checked: boolean, pick: () => void, picture?: Node) => HTMLElement} */
function choice(group, { title, tagline, duration }, checked, pick, picture) {
  const input = h("input", { type: "radio", name: group, checked });
  // Not on a change: a game's tile is already checked while one of its variants is chosen.
  input.addEventListener("click", pick);
  input.addEventListener("keydown", ({ key }) => key === " " && pick());
  return h(
    "label",
    { class: group },
    input,
    picture,
    h("strong", {}, title),
    h("small", {}, `${tagline} `, h("span", { class: "duration" }, duration)),
  );
}

/** @type {(page: Page, entry: Entry) => import("../core/dom.js").Child[]} */
function dealChoices(page, { game, title, warning, deals, hasLesson }) {
  const { state } = page;
  /** @type {(offer: string, kind?: string) => HTMLElement | false} */
  const offered = (offer, kind = "") =>
    offer in deals && leaving(`button ${kind}`, () => newGame(page, game, { offer }), deals[offer]);
  const grades = ["easy", "medium", "hard"].map((grade) => offered(grade)).filter(Boolean);

  const number = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: labels.dealNumber,
    "aria-label": labels.dealNumber,
    required: true,
  });
  const problem = problemLine();
  const form = h("form", { class: "row" }, number, h("button", { class: "button" }, labels.open));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const before = page.state.table.id;
    const reply = await open(page, "new_game", { game, deal: number.value });
    problem.textContent = reply?.refusal ?? state.gone;
    if (reply?.view || page.state.table.id !== before) form.closest("dialog")?.close();
  });
  const face = [icon("calendar"), h("span", { class: "unseen" }, labels.calendar)];
  const calendar = leaving("button square", () => openCalendar(page, game, title), ...face);
  const fresh = offered("new", deals.continue ? "named" : "named primary");
  // A deal has to wait for the site's Python, but a lesson does not.
  const lesson = leaving("button", () => takeLesson(page, game), labels.takeLesson);
  return [
    warning && h("p", { class: "caution" }, icon("warning"), warning),
    h("div", { class: "row" }, offered("continue", "primary"), fresh),
    state.starting && hasLesson && h("div", { class: "row" }, lesson),
    grades.length > 0 && h("h3", {}, labels.byGrade),
    grades.length > 0 && h("div", { class: "row" }, ...grades),
    h("h3", {}, labels.otherDeals),
    h("div", { class: "row" }, offered("daily"), calendar, offered("any")),
    form,
    problem,
  ];
}
