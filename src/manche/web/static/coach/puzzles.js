// "Learn from your mistakes": each one as a puzzle. The game and its saves are left alone.

import { button, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { announce } from "../core/voice.js";
import { sentence } from "../core/words.js";
import { focusTable } from "../table/spots.js";

/** @import { Lesson, Move, PastGame, Reply } from "../core/types.js" */
/** @import { Page } from "../page.js" */
/** @import { Marks } from "../table/marks.js" */

/** @type {(marks: Marks, lesson?: Lesson) => void} */
export function showLesson(marks, lesson) {
  if (!lesson) return marks.showArrows([]);
  const played = /** @type {const} */ ({ move: lesson.played, tone: "losing" });
  marks.showArrows([played, { move: lesson.better, tone: "advised" }], lesson.cards);
}

/** @type {(page: Page, lessons: Lesson[], past: PastGame | null, done: () => unknown) => void} */
export function learn({ state, requests, marks, panel, mover }, lessons, past, done) {
  let number = 0;
  const [heading, detail] = [h("h2"), h("p", { class: "detail" })];
  const answer = button({ class: "button" }, reveal, "Show the answer");
  const next = button({ class: "button" }, () => (number < lessons.length ? pose() : done()));
  const signal = panel.open(
    "Puzzle",
    h("div", { class: "words" }, heading, detail),
    h("div", { class: "controls" }, answer, next, tool("close", "Close", done)),
  );
  panel.closeOnMove(signal);
  pose();

  function pose() {
    const { board, legal, task, played, before } = lessons[number];
    number += 1;
    heading.textContent = `Puzzle ${number} of ${lessons.length}`;
    mover.hold(null);
    const frame = { ...board, moves: before };
    state.update({ past, replaying: true, frame, puzzle: { board, legal, attempt } });
    marks.showArrows([{ move: played, tone: "losing" }]);
    tell(task, false);
    focusTable();
  }

  /** @type {(fields: object) => Promise<Reply>} */
  async function attempt(fields) {
    const asked = number;
    /** @type {Reply & {good?: boolean, move?: Move}} */
    const reply = await requests.ask("attempt", { ...fields, number, past: past?.id });
    if (signal.aborted || asked !== number || !state.puzzle || reply.undecided) return reply;
    const { good, move, said, refusal } = reply;
    mover.hold(null);
    const cards = good ? lessons[number - 1].cards : [];
    if (move) marks.showArrows([{ move, tone: good ? "advised" : "losing" }], cards);
    tell(said ?? sentence(refusal ?? "Try that again"), Boolean(good));
    return reply;
  }

  function reveal() {
    showLesson(marks, lessons[number - 1]);
    tell(lessons[number - 1].said, true);
  }

  /** @type {(text: string, solved: boolean) => void} */
  function tell(text, solved) {
    announce((detail.textContent = text));
    answer.hidden = solved;
    next.classList.toggle("primary", solved);
    next.textContent = number === lessons.length ? "Finish" : solved ? "Next" : "Skip";
    if (!solved) return;
    state.update({ puzzle: null });
    next.focus();
  }
}
