// A game's figures, its habits, its charts, and its past games.

import { practise } from "../coach/puzzles.js";
import { leave } from "../coach/review.js";
import { button, fill, h, tiles } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { say } from "../core/voice.js";
import { backUp } from "./backup.js";
import { openCalendar } from "./calendar.js";
import { accuracyChart, movesChart } from "./chart.js";
import { confirm, leaving, openDialog, problemLine } from "./dialog.js";
import { habitsIn } from "./habits.js";
import { pastGames } from "./past-games.js";

/** @import { Entry, Results } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/**
 * `after` is the round of practice that the player comes back from.
 * @type {(page: Page, after?: {game: string, score?: string}) => Promise<void>}
 */
export async function openStatistics(page, after) {
  const { state, requests } = page;
  /** @type {{entries?: Entry[]}} */
  const { entries = [] } = (await requests.lookUp("games")) ?? {};
  if (!entries.length) return;
  const options = entries.map(({ game, title }) =>
    h("option", { selected: game === (after?.game ?? state.shown.game) }, title),
  );
  const select = h("select", { "aria-label": labels.game }, ...options);
  const [sheet, problem] = [h("div"), problemLine()];
  const chosen = () => entries[select.selectedIndex];
  const failed = () => (problem.textContent = state.gone ?? labels.unreadable);
  const calendar = () => openCalendar(page, chosen().game, chosen().title);
  select.addEventListener("change", show);
  await show();
  const days = leaving("button", calendar, icon("calendar"), labels.calendar);
  const top = h("div", { class: "row" }, select, days);
  const dialog = openDialog(labels.statistics, "statistics", top, problem, sheet);

  async function show() {
    const entry = chosen();
    // One game's figures must never stand under another's name.
    sheet.style.visibility = "hidden";
    /** @type {Results | null} */
    const found = await requests.lookUp("results", { game: entry.game });
    if (entry !== chosen()) return;
    problem.textContent = "";
    fill(sheet, ...(found ? sheetOf(entry, found) : [])).style.visibility = "";
    if (!found) failed();
  }

  /** @type {(entry: Entry, found: Results) => import("../core/dom.js").Child[]} */
  function sheetOf(entry, found) {
    const { figures, details, results } = found;
    const past = [h("h3", {}, labels.pastGames), ...pastGames(page, entry, found, failed)];
    if (!results.length) {
      const none = h("p", { class: "nothing" }, icon("anchor"), labels.noResults);
      return [tiles(figures), ...(found.listed ? past : [none])];
    }
    const accuracy = h("div", {}, accuracyChart(found));
    const habits = h("section", { class: "habits", hidden: true });
    measure(entry, accuracy, habits);
    const forget = button({ class: "link" }, () => reset(entry), labels.reset);
    return [
      tiles(figures),
      h("div", { class: "details" }, tiles(details)),
      habits,
      h("h3", {}, labels.recentAccuracy),
      accuracy,
      h("h3", {}, labels.recentMoves),
      movesChart(found),
      ...past,
      h("p", { class: "reset" }, forget),
    ];
  }

  /**
   * The coach goes over the games that have no review yet, for as long as they are on show.
   * @type {(entry: Entry, chart: HTMLElement, section: HTMLElement) => Promise<void>}
   */
  async function measure(entry, chart, section) {
    const { game } = entry;
    /** @param {string} [score] */
    const back = (score) => {
      leave(page);
      openStatistics(page, { game, score });
    };
    const draw = habitsIn(section, (kind) => practise(page, entry, kind, back));
    for await (const measured of requests.answers("measure", { of: game })) {
      if (!chart.isConnected) return;
      draw(measured, after?.game === game ? after.score : "");
      /** @type {Results | null} */
      const found = measured.fresh ? await requests.lookUp("results", { game }) : null;
      if (found) fill(chart, accuracyChart(found));
    }
  }

  /** @type {(entry: Entry, giveUp?: string) => Promise<void>} */
  async function reset(entry, giveUp) {
    const reply = await requests.inTurn(() => requests.send("reset", { of: entry.game, giveUp }));
    const { question, said, refusal } = reply ?? {};
    if (question) {
      // Nothing is erased until the player has a backup in hand.
      const backup = (await confirm(question)) ? await backUp(page) : {};
      problem.textContent = backup.refusal ?? "";
      return backup.saved ? reset(entry, question.revision) : undefined;
    }
    if (!said) return void (problem.textContent = refusal ?? state.gone);
    dialog.close();
    say(said);
  }
}
