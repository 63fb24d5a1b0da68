// The transport to Python in a worker. Requests made before it is up wait there, in order.

import { cardBack } from "../art/index.js";
import { button, byId, h } from "../core/dom.js";
import { filled, labels } from "../core/labels.js";
import { notify } from "../core/voice.js";
import { isAppleApp } from "../dialogs/saving.js";
import { Built } from "./built.js";
import { isFirstVisit, preview } from "./preview.js";
import { forgetSnapshot, startWorker } from "./site.js";
import { Thinker } from "./thinker.js";

/** @import { Transport } from "../core/types.js" */
/** @import { Site } from "./site.js" */

function endWait() {
  showProgress(null);
  document.getElementById("pack")?.remove();
}

/**
 * A first visit gets its `welcome` as soon as there is something to see.
 * @type {(site: Site, labelled: Promise<void>, openRules: () => unknown, welcome: () => unknown) => Transport}
 */
export function siteTransport(site, labelled, openRules, welcome) {
  const table = startWorker(site, "table");
  const [first, built] = [isFirstVisit(site), new Built(site)];
  const link = new URLSearchParams(location.search);
  const linked = Object.hasOwn(site.shelves, link.get("game") ?? "");
  if (first) built.opening(link.get("game"), link.get("deal")); // so that it comes with the labels
  /** @type {(nothing: null) => void} */
  let overtake;
  /** On a poor line, Python can be up before a file of the build's has come. */
  const up = new Promise((resolve) => (overtake = resolve));
  labelled.then(() => {
    showProgress(1);
    if (first && isAppleApp()) notify(labels.ownGames);
  });
  const thinker = new Thinker(site, (job, answer) => table.postMessage({ job, answer }));
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let [asked, answered, previewed, gone] = [0, false, false, ""];

  /** @param {string} [cause] */
  function stop(cause) {
    gone = answered ? labels.stopped : cause === "CompileError" ? labels.tooOld : labels.notLoaded;
    table.terminate();
    overtake(null);
    if (!answered) forgetSnapshot(site);
    endWait();
    for (const { reject } of waiting.values()) reject(new Error(gone));
    waiting.clear();
  }

  table.addEventListener("error", () => labelled.then(() => stop()));
  table.addEventListener("message", async ({ data }) => {
    await labelled;
    if ("failed" in data) return stop(data.failed);
    if ("progress" in data) return showProgress(data.progress);
    if ("up" in data) return overtake(null);
    if (!answered) endWait();
    answered = true;
    for (const [number, job] of data.jobs) job ? thinker.add(number, job) : thinker.cancel(number);
    for (const [number, reply] of data.replies) {
      waiting.get(number)?.resolve(reply);
      waiting.delete(number);
    }
  });

  return {
    async ask(name, fields) {
      if (name === "preview") {
        const found = preview(site, built, fields, first && !asked);
        const seen = (await Promise.race([found, up])) ?? {};
        previewed = Boolean(seen.view);
        if (first && !asked && (previewed || linked)) setTimeout(welcome);
        return seen;
      }
      if ((name === "rules" || name === "lesson" || name === "games") && !answered) {
        const game = /** @type {{game: string}} */ (fields).game || (link.get("game") ?? "");
        const found = await Promise.race([built.about(name, game), up]);
        if (found) return found;
      }
      if (gone) throw new Error(gone);
      if (!asked && !previewed) showPack(linked && openRules);
      const number = (asked += 1);
      table.postMessage({ number, name, fields });
      return new Promise((resolve, reject) => waiting.set(number, { resolve, reject }));
    },
  };
}

/**
 * A pack, face down, for as long as only Python can tell what the cards are. The bars are empty
 * until then, so it offers the rules, if the game is known.
 * @param {(() => unknown) | false} openRules
 */
function showPack(openRules) {
  const backs = h("div", { "aria-hidden": "true" }, ...Array.from({ length: 5 }, cardBack));
  const offer = openRules && button({ class: "button" }, openRules, labels.howToPlay);
  byId("table").append(h("div", { id: "pack" }, backs, offer));
}

/**
 * The share of a first visit's download that has come. After 1, Python starts. Null ends it.
 * @param {number | null} share
 */
function showProgress(share) {
  const shown = document.getElementById("progress");
  if (share === null) return shown?.remove();
  const percent = Math.floor(100 * share);
  const words = share < 1 ? filled(labels.downloading, { percent }) : labels.starting;
  const label = shown ?? byId("table").appendChild(h("label", { id: "progress" }));
  label.replaceChildren(words, h("progress", { value: share }));
}
