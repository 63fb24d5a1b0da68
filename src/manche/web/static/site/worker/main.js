// Both workers start here. The first message says which this is, and the rest wait their turn.

import { startPython } from "./python.js";
import { hostTable } from "./table.js";

/** @import { Python } from "./python.js" */

/** @type {(message: any) => unknown} */
let take = async ({ site, role }) => {
  take = role === "table" ? await hostTable(site) : hostThinker(await startPython(site));
};
/** @type {Promise<unknown>} */
let line = Promise.resolve();

self.addEventListener("message", ({ data }) => {
  line = line.then(() => take(data)).catch(fail);
});

/** @param {Error} error */
function fail(error) {
  self.postMessage({ failed: error?.name });
  reportError(error);
}

/** @type {(python: Python) => (message: {job: string, wanted: string}) => void} */
function hostThinker(python) {
  const { think } = python.pyimport("manche.web.site.thinking");
  return ({ job, wanted }) => self.postMessage({ answer: think(job, () => isReadable(wanted)) });
}

/** @param {string} url */
function isReadable(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
