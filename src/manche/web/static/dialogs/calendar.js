// A game's daily deals, a month at a time: which are won, and any of them to play.

import { enable, fill, h, tiles, withAttributes } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { filled, labels } from "../core/labels.js";
import { newGame } from "../games.js";
import { leaving, openDialog, problemLine } from "./dialog.js";

/** @import { Figures } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/**
 * @typedef {object} Month
 * @property {string} name
 * @property {string} earlier
 * @property {string | null} later
 * @property {string} today
 * @property {number[]} week The days of the week in the order of the columns, from 0 for Monday.
 * @property {number} weekday Of its first day.
 * @property {{date: string, label: string, mark: string | null, atPar: boolean}[]} days
 * @property {Record<string, string>} marks
 * @property {Figures} figures
 */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {(page: Page, game: string, title: string) => Promise<void>} */
export async function openCalendar(page, game, title) {
  const { state, requests } = page;
  /** @type {Month | null} */
  const first = await requests.lookUp("calendar", { game });
  if (!first) return;
  let month = first;
  const [name, days] = [h("h3", { "aria-live": "polite" }), h("div", { class: "days" })];
  const earlier = tool("previous", labels.earlierMonth, () => turnTo(month.earlier));
  const later = tool("next", labels.laterMonth, () => turnTo(month.later));
  const problem = problemLine();
  const keys = ["won", "helped", "late"].map((mark) =>
    h("li", { "data-mark": mark }, month.marks[mark]),
  );
  draw();
  openDialog(
    filled(labels.dailyDeals, { title }),
    "calendar",
    tiles(month.figures),
    h("div", { class: "month" }, earlier, name, later),
    days,
    problem,
    h("ul", { class: "key" }, ...keys, h("li", { class: "at-par" }, labels.atPar)),
  );
  days.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  days.addEventListener("keydown", ({ key, target }) => {
    const buttons = [...days.querySelectorAll("button")];
    buttons[buttons.findIndex((each) => each === target) + ARROWS[key]]?.focus();
  });

  /** @type {(date: string | null) => Promise<void>} */
  async function turnTo(date) {
    /** @type {Month | null} */
    const found = date ? await requests.lookUp("calendar", { game, month: date }) : null;
    problem.textContent = found ? "" : state.gone;
    month = found ?? month;
    draw();
  }

  function draw() {
    name.textContent = month.name;
    enable(later, month.later !== null);
    const heads = month.week.map((day) =>
      h("small", { "aria-hidden": "true" }, labels.weekdays[day]),
    );
    const cells = month.days.map(({ date, label, mark, atPar }, n) => {
      if (date > month.today) return h("span", { "aria-hidden": "true" }, String(n + 1));
      const day = leaving(
        atPar ? "at-par" : "",
        () => newGame(page, game, { deal: date }),
        String(n + 1),
      );
      const about = { "aria-label": label, title: label, "data-mark": mark };
      return withAttributes(day, { ...about, "aria-current": date === month.today && "date" });
    });
    cells[0].style.gridColumnStart = String(month.week.indexOf(month.weekday) + 1);
    fill(days, ...heads, ...cells);
  }
}
