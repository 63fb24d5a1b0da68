// A lesson. It comes with Python's answer to every move that can be tried: see web/lessons.py.
// So it holds no rule, and plays on while the site's Python is still on its way.

import { button, fill, h } from "../core/dom.js";
import { tool } from "../core/icons.js";
import { labels } from "../core/labels.js";
import { browserMemory } from "../core/memory.js";
import { announce, say, thinking } from "../core/voice.js";
import { playOn } from "../games.js";
import { focusTable } from "../table/spots.js";

/** @import { Board, Move, Reply, Wastes } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/**
 * @typedef {object} Stage The last asks for no move.
 * @property {string} heading
 * @property {string} teaching
 * @property {string} said All of it, for a screen reader.
 * @property {string} refused Why the stage before moved nothing, if it did not.
 * @property {Board} board
 * @property {Board[]} trail
 * @property {Move[]} legal
 * @property {Wastes} wastes
 * @property {Move} [move]
 * @property {string} task
 * @property {string} how
 * @property {string} keys
 * @property {Record<string, string[]>} answers
 */

/**
 * Notes that the player needs no further offer for this game, once Python is there to save it.
 * @type {(page: Page, game: string) => Promise<void>}
 */
export async function introduce({ state, requests }, game) {
  state.introduced.add(game);
  if (state.starting) unsavedAnswer(game, "yes");
  await requests.started();
  const save = () => {
    const introduced = state.settings?.introduced;
    if (!introduced || introduced.includes(game)) return null;
    return requests.send("settings", { changes: { introduced: [...introduced, game] } });
  };
  await requests.inTurn(save, true); // even behind a move that was waiting for Python
  if (state.settings?.introduced.includes(game)) unsavedAnswer(game, null);
}

/**
 * The browser keeps that note meanwhile, in case the page is closed first.
 * @type {(game: string, value?: ?string) => ?string}
 */
export function unsavedAnswer(game, value) {
  return browserMemory(`introduced ${new URL("./", location.href).pathname} ${game}`, value);
}

/** @type {(page: Page, game: string) => Promise<void>} */
export async function takeLesson(page, game) {
  const { state, requests, marks, panel, mover } = page;
  /** @type {{title: string, caption: string, play: string, stages: Stage[]} | null} */
  const lesson = await thinking(requests.lookUp("lesson", { game }));
  if (!lesson || state.lesson) return;
  introduce(page, game);
  const { title, caption, stages } = lesson;
  const [heading, detail, note] = [h("h2"), h("p", { class: "detail" }), h("p", { class: "note" })];
  const play = button({ class: "button primary" }, finish, lesson.play);
  const leave = tool("close", labels.leaveLesson, () => panel.close());
  const signal = panel.open(
    "puzzle",
    caption,
    h("div", { class: "words" }, heading, detail, note),
    h("div", { class: "onward compact" }, play, leave),
  );
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
  document.body.toggleAttribute("data-lesson", true);
  signal.addEventListener("abort", () => {
    document.body.toggleAttribute("data-lesson", false);
    state.lesson = null;
    if (state.waiting) say(labels.waits, { tone: "waiting" });
  });
  ended.then(focusTable);
  let at = 0;
  show();
  focusTable();

  function show() {
    const { board, trail, legal, wastes, move, ...words } = stages[at];
    mover.hold(null);
    state.update({
      lesson: { game, title, caption, deal: null, wastes, ended },
      replaying: true,
      frame: { ...board, trail, moves: at },
      puzzle: move ? { board, legal, attempt } : null,
    });
    marks.showArrows(move ? [{ move, tone: "advised" }] : []);
    heading.textContent = words.heading;
    fill(
      detail,
      words.teaching,
      " ",
      move && h("b", {}, words.task, h("kbd", {}, " ", words.keys)),
    );
    fill(note, words.refused || (move && words.how));
    note.dataset.tone = words.refused ? "advice" : "plain";
    announce(words.said);
    play.hidden = Boolean(move);
    if (!move) play.focus();
  }

  /** @type {(fields: Record<string, any>) => Promise<Reply>} */
  async function attempt({ move, source, index, target }) {
    const { answers, task } = stages[at];
    const key = [move, source, index, target].join(":");
    const refusal = Object.keys(answers).find((said) => answers[said].includes(key)) ?? task;
    if (refusal) {
      fill(note, refusal).dataset.tone = "refusal";
      announce(`${refusal} ${task}`);
    } else {
      at += 1;
      show();
    }
    return { refusal };
  }

  function finish() {
    panel.close();
    playOn(page, game);
  }
}
