// The transport to Python in a worker. Requests made before it is up wait there, in order.

import { glimpse, isFirstVisit } from "./glimpse.js";
import { showPack, showProgress } from "./progress.js";
import { forgetSnapshot, startWorker } from "./site.js";
import { Thinker } from "./thinker.js";

/** @import { Transport } from "../core/types.js" */
/** @import { Site } from "./site.js" */

const STOPPED = "Manche has stopped. Reload the page, and play goes on from your last move.";
const UNLOADED = "Manche could not be loaded. Check the connection, and reload the page.";
const TOO_OLD = "This browser is too old for Manche. Update it, or use another.";

function endWait() {
  showProgress(null);
  showPack(false);
}

/** @type {(site: Site) => Transport} */
export function siteTransport(site) {
  const table = startWorker(site, "table");
  const first = isFirstVisit(site);
  const thinker = new Thinker(site, (job, answer) => table.postMessage({ job, answer }));
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let [asked, answered, glimpsed, gone] = [0, false, false, ""];

  /** @param {string} [cause] */
  function stop(cause) {
    gone = answered ? STOPPED : cause === "CompileError" ? TOO_OLD : UNLOADED;
    table.terminate();
    if (!answered) forgetSnapshot(site);
    endWait();
    for (const { reject } of waiting.values()) reject(new Error(gone));
    waiting.clear();
  }

  table.addEventListener("error", () => stop());
  table.addEventListener("message", ({ data }) => {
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
      if (name === "glimpse") {
        const seen = await glimpse(site, fields, first && !asked);
        glimpsed = Boolean(seen.view);
        return seen;
      }
      if (gone) throw new Error(gone);
      if (!asked && !glimpsed) showPack(true);
      const number = (asked += 1);
      table.postMessage({ number, name, fields });
      return new Promise((resolve, reject) => waiting.set(number, { resolve, reject }));
    },
  };
}
