// The bars above and below the table.

import { canAdvise, hint, outlook } from "./coach/advice.js";
import { openReview } from "./coach/review.js";
import { button, byId, enable, fill, h, withAttributes } from "./core/dom.js";
import { icon, retool, tool } from "./core/icons.js";
import { filled, labels } from "./core/labels.js";
import { togglePause } from "./core/presence.js";
import { leaving, openDialog } from "./dialogs/dialog.js";
import { openHelp } from "./dialogs/help.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { restart, undoOrRedo } from "./games.js";

/** @import { Page } from "./page.js" */

/** @type {() => [import("./core/icons.js").Icon, string, (page: Page) => unknown][]} */
const menu = () => [
  ["help", labels.howToPlay, openHelp],
  ["chart", labels.statistics, openStatistics],
  ["share", labels.shareOrOpen, openShare],
  ["settings", labels.settings, openSettings],
];

/** @param {Page} page */
export function askOutlook(page) {
  const { state } = page;
  return state.table.state !== "playing" && state.atTable() ? openReview(page) : outlook(page);
}

/** @param {Page} page */
export function installMasthead(page) {
  const { state } = page;
  const [title, deal] = [h("strong"), h("small")];
  const [moves, clock] = [h("dd", { id: "moves" }), h("dd", { id: "clock" })];
  const chance = h("dd", { id: "chance" });
  const meter = h("div", { class: "meter" }, h("dt", {}, labels.chance), chance);
  const pause = tool("pause", labels.pause, () => togglePause(state), "P");
  const chooser = button(
    { id: "game", title: labels.chooseGame },
    () => openNewGame(page),
    h("span", {}, title, icon("down")),
    deal,
  );
  const score = h(
    "dl",
    { id: "score" },
    meter,
    h("div", {}, h("dt", {}, labels.moves), moves),
    h("div", {}, h("dt", {}, labels.time), clock),
  );
  const pages = h(
    "nav",
    { "aria-label": labels.more },
    ...menu().map(([name, label, open]) => tool(name, label, () => open(page))),
    tool("menu", labels.menu, () => openMenu(page)),
  );

  // Neither the time nor the meter's figure is kept for another moment of a game.
  const isElsewhere = () =>
    state.replaying || (state.frame && state.frame.moves !== state.view?.moves);
  const tick = () => {
    const { view, heardAt } = state;
    const since =
      view?.running && state.atTable() && !state.gone ? (performance.now() - heardAt) / 1000 : 0;
    setText(clock, isElsewhere() ? "–" : clockText((view?.seconds ?? 0) + since));
  };
  setInterval(tick, 250);
  state.on("status", () => {
    const { view } = state;
    if (!view) return;
    if (!chooser.isConnected) byId("masthead").append(chooser, score, pause, pages);
    chooser.disabled = Boolean(state.lesson);
    document.title = filled(labels.title, { title: state.shown.title });
    setText(title, state.shown.title);
    setText(deal, state.shown.caption);
    meter.hidden = !state.settings?.meter;
    const odds = isElsewhere() ? null : state.chance;
    setText(chance, odds?.label ?? "–");
    chance.style.setProperty("--chance", String(odds?.chance ?? 0));
    setText(moves, String((state.frame ?? view).moves));
    retool(pause, state.paused ? "play" : "pause", state.paused ? labels.resume : labels.pause);
    enable(pause, state.paused || canAdvise(state));
    tick();
  });
}

/** @param {Page} page */
export function installDock(page) {
  const { state } = page;
  const undo = tool("undo", labels.undo, () => undoOrRedo(page, "undo"), "U");
  const redo = tool("redo", labels.redo, () => undoOrRedo(page, "redo"), "R");
  const again = tool("restart", labels.restart, () => restart(page));
  const hinter = tool("hint", labels.hint, () => hint(page), "H");
  const asker = tool("outlook", labels.canIWin, () => askOutlook(page), "C");
  const back = h("div", { class: "tools back" }, undo, redo, again);
  const dealer = tool("deal", labels.newGame, () => openNewGame(page), "N");
  const ahead = h("div", { class: "tools ahead" }, hinter, asker, dealer);
  // Two labels are shorter on an upright phone.
  const narrow = matchMedia("(width < 35em)");
  narrow.addEventListener("change", () => state.update({}));
  state.on("status", () => {
    const { view } = state;
    if (!view) return;
    if (!back.isConnected) byId("dock").append(back, ahead);
    enable(undo, state.atTable() && view.canUndo);
    enable(redo, state.atTable() && view.canRedo);
    enable(again, !state.replaying && (view.canUndo || view.canRedo));
    enable(hinter, canAdvise(state));
    enable(asker, state.atTable());
    retool(dealer, "deal", narrow.matches ? labels.newGameShort : labels.newGame);
    dealer.title = filled(labels.withKey, { label: labels.newGame, key: "N" });
    const verdict = state.outlook?.verdict;
    const question = narrow.matches ? labels.canIWinShort : labels.canIWin;
    const answer = verdict ? labels.answers[verdict] : question;
    const label = view.state === "playing" ? answer : labels.review;
    retool(asker, "outlook", label);
    const title = state.outlook?.said ?? filled(labels.withKey, { label, key: "C" });
    withAttributes(asker, { "data-verdict": verdict, title });
  });
}

/** @param {Page} page */
function openMenu(page) {
  /** @type {ReturnType<typeof menu>} */
  const review = page.state.atTable() ? [["outlook", labels.review, openReview]] : [];
  const items = [...menu(), ...review].map(([name, label, open]) =>
    leaving("tool", () => open(page), icon(name), h("span", {}, label)),
  );
  openDialog(labels.manche, "menu", ...items);
}

/** @type {(seconds: number) => string} `4:07`, or `1:04:07`. */
function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const parts = hours >= 1 ? [hours, minutes, rest] : [minutes, rest];
  return parts.map((part, n) => String(Math.floor(part)).padStart(n ? 2 : 1, "0")).join(":");
}

/** @type {(element: HTMLElement, text: string) => void} */
function setText(element, text) {
  if (element.textContent !== text) fill(element, text);
}
