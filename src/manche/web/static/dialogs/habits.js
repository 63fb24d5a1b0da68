// "Your habits", in Statistics. It is drawn again as each game is reviewed.

import { fill, h } from "../core/dom.js";
import { labels } from "../core/labels.js";
import { leaving } from "./dialog.js";

/** @import { Measured } from "../core/types.js" */

/** @type {(section: HTMLElement, practise: (kind: string) => void) => (found: Measured, score?: string) => void} */
export function habitsIn(section, practise) {
  const [outcome, list, status] = [
    h("p", { class: "score", tabindex: -1 }),
    h("ul"),
    h("p", { class: "note" }),
  ];
  fill(section, h("h3", {}, labels.habits), outcome, list, status);
  /** @type {Map<string, HTMLElement>} Rows stay, so that none is replaced under a finger. */
  let rows = new Map();

  /** @param {string} kind */
  function row(kind) {
    const id = `habit-${kind}`;
    const go = leaving("button", () => practise(kind), labels.practise);
    go.setAttribute("aria-describedby", id);
    return h("li", {}, h("p", { id }), go);
  }

  return ({ habits, note, toGo }, score = "") => {
    const before = [...rows.keys()].join();
    rows = new Map(habits.map(({ kind }) => [kind, rows.get(kind) ?? row(kind)]));
    if ([...rows.keys()].join() !== before) {
      const focused = /** @type {?HTMLElement} */ (list.querySelector(":focus"));
      fill(list, ...rows.values());
      focused?.focus();
    }
    list.querySelectorAll("p").forEach((words, n) => {
      const [made, trend, tip] = habits[n].said;
      fill(words, h("strong", {}, made), " ", trend, " ", h("small", {}, tip));
    });
    section.hidden = !(habits.length || note);
    status.textContent = note;
    status.classList.toggle("working", toGo > 0);
    if (score !== outcome.textContent) {
      outcome.textContent = score;
      outcome.focus();
      section.scrollIntoView({ block: "nearest" });
    }
  };
}
