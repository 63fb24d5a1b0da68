import { byId, h } from "../core/dom.js";

/**
 * The share of a first visit's download that has come. After 1, Python starts. Null ends it.
 * @param {number | null} share
 */
export function showProgress(share) {
  document.getElementById("progress")?.remove();
  if (share === null) return;
  const words = share < 1 ? `Downloading, this once: ${Math.floor(100 * share)}%` : "Starting…";
  const bar = h("progress", { value: share < 1 && share });
  byId("table").append(h("label", { id: "progress" }, words, bar));
}
