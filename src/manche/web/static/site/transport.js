// The transport to Python in a worker. Requests made before it is up wait there, in order.

import { cardBack } from "../art/index.js";
import { byId, h } from "../core/dom.js";
import { filled, labels } from "../core/labels.js";
import { firstDeal, isFirstVisit, preview } from "./preview.js";
import { forgetSnapshot, startWorker } from "./site.js";
import { Thinker } from "./thinker.js";

/** @import { Transport } from "../core/types.js" */
/** @import { Site } from "./site.js" */

function endWait() {
  showProgress(null);
  showPack(false);
}

/** @type {(site: Site, labelled: Promise<void>) => Transport} */
export function siteTransport(site, labelled) {
  const table = startWorker(site, "table");
  const first = isFirstVisit(site) && firstDeal(site);
  const thinker = new Thinker(site, (job, answer) => table.postMessage({ job, answer }));
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let [asked, answered, previewed, gone] = [0, false, false, ""];

  /** @param {string} [cause] */
  function stop(cause) {
    gone = answered ? labels.stopped : cause === "CompileError" ? labels.tooOld : labels.notLoaded;
    table.terminate();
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
        const seen = await preview(site, fields, !asked && first);
        previewed = Boolean(seen.view);
        return seen;
      }
      if (gone) throw new Error(gone);
      if (!asked && !previewed) showPack(true);
      const number = (asked += 1);
      table.postMessage({ number, name, fields });
      return new Promise((resolve, reject) => waiting.set(number, { resolve, reject }));
    },
  };
}

/**
 * A pack, face down, for as long as only Python can tell what the cards are.
 * @param {boolean} shown
 */
function showPack(shown) {
  document.getElementById("pack")?.remove();
  const backs = () => Array.from({ length: 5 }, cardBack);
  if (shown) byId("table").append(h("div", { id: "pack", "aria-hidden": "true" }, ...backs()));
}

/**
 * The share of a first visit's download that has come. After 1, Python starts. Null ends it.
 * @param {number | null} share
 */
function showProgress(share) {
  document.getElementById("progress")?.remove();
  if (share === null) return;
  const percent = Math.floor(100 * share);
  const words = share < 1 ? filled(labels.downloading, { percent }) : labels.starting;
  const bar = h("progress", { value: share });
  byId("table").append(h("label", { id: "progress" }, words, bar));
}
