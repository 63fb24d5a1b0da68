// Choosing a game, a variant of it, and a deal.

import { cardBack, cardFace } from "../art/index.js";
import { button, fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { capital, counted, sentence } from "../core/words.js";
import { newGame, open } from "../games.js";
import { openCalendar } from "./calendar.js";
import { openDialog, problemLine } from "./dialog.js";

/** @import { Catalogue, Entry } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @param {Page} page */
export async function openNewGame(page) {
  const { state, requests } = page;
  /** @type {Catalogue | null} */
  const catalogue = await requests.lookUp("games", { game: state.table.game });
  if (!catalogue) return;
  const { entries } = catalogue;
  const [house, ...families] = [null, 0, 1].map((n) =>
    entries.filter(({ family }) => family === n),
  );
  const current = entries.find(({ game }) => game === state.table.game) ?? entries[0];
  const list = h("div", { class: "choices", role: "radiogroup", "aria-label": "Variant" });
  const summary = h("summary");
  const variants = h("details", { class: "variants" }, summary, list);
  const deals = h("div", { class: "deals" });
  const heads = families.map((family, n) => {
    const picture = n
      ? ["9H", "8S", "7D"].map(cardFace)
      : [cardBack(), cardFace("AS"), cardFace("KH")];
    const hand = h("span", { class: "hand" }, ...picture);
    return choice(
      "family",
      family[0],
      family.includes(current),
      () => showFamily(family, family[0]),
      hand,
    );
  });
  const top = h("div", { class: "families", role: "radiogroup", "aria-label": "Game" }, ...heads);
  const dialog = openDialog("New game", "new-game", top, variants, deals);
  showFamily(families.find((family) => family.includes(current)) ?? [], current);

  /** @type {(family: Entry[], chosen: Entry) => void} */
  function showFamily(family, chosen) {
    const options = [...family, ...house];
    /** @type {(entry: Entry) => HTMLElement} */
    const option = (entry) => choice("variant", entry, entry === chosen, () => showEntry(entry));
    const hopeless = options.filter((entry) => entry.warning);
    const aside = h(
      "details",
      { open: hopeless.includes(chosen) },
      h("summary", {}, "For the record"),
      ...hopeless.map(option),
    );
    fill(
      list,
      ...options.filter((entry) => !entry.warning).map(option),
      hopeless.length > 0 && aside,
    );
    showEntry(chosen);
  }

  /** @type {(entry: Entry) => void} */
  function showEntry(entry) {
    const isHead = families.some(([head]) => head === entry);
    fill(summary, "Variants", !isHead && h("strong", {}, entry.title));
    fill(deals, ...dealChoices(page, entry, () => dialog.close()));
  }
}

/** @type {(group: string, entry: Entry, checked: boolean, pick: () => void, picture?: Node) => HTMLElement} */
function choice(group, { title, tagline }, checked, pick, picture) {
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
    h("small", {}, tagline),
  );
}

/** @type {(page: Page, entry: Entry, close: () => void) => import("../core/dom.js").Child[]} */
function dealChoices(page, { game, title, warning, deals, movesMade }, close) {
  const { state } = page;
  /** @type {(kind: string, go: () => unknown, ...label: (string | Node)[]) => HTMLElement} */
  const leaving = (kind, go, ...label) => {
    const press = () => {
      close();
      go();
    };
    return button({ class: `button ${kind}` }, press, ...label);
  };
  /** @type {(offer: string, kind: string, label: string) => HTMLElement | false} */
  const offered = (offer, kind, label) =>
    deals.includes(offer) && leaving(kind, () => newGame(page, game, { offer }), label);
  const grades = ["easy", "medium", "hard"].filter((grade) => deals.includes(grade));

  const number = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "Deal number",
    "aria-label": "Deal number",
    required: true,
  });
  const problem = problemLine();
  const form = h("form", { class: "row" }, number, h("button", { class: "button" }, "Open"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const before = page.state.table.id;
    const reply = await open(page, "new_game", { game, deal: number.value });
    problem.textContent = reply?.refusal ? sentence(reply.refusal) : state.gone;
    if (reply?.view || page.state.table.id !== before) close();
  });
  const calendar = h("span", { class: "unseen" }, "Calendar");
  return [
    warning && h("p", { class: "caution" }, icon("warning"), warning),
    h(
      "div",
      { class: "row" },
      offered("continue", "primary", `Continue, ${counted(movesMade, "move")} in`),
      offered("new", deals[0] === "new" ? "named primary" : "named", `Deal ${title}`),
    ),
    grades.length > 0 && h("h3", {}, "A winnable deal, by grade"),
    grades.length > 0 &&
      h("div", { class: "row" }, ...grades.map((grade) => offered(grade, "", capital(grade)))),
    h("h3", {}, "Other deals"),
    h(
      "div",
      { class: "row" },
      offered("daily", "", "Deal of the day"),
      leaving("square", () => openCalendar(page, game, title), icon("calendar"), calendar),
      offered("any", "", "Any deal"),
    ),
    form,
    problem,
  ];
}
