import { cardBack } from "../art/index.js";
import { byId, h } from "../core/dom.js";

/**
 * A pack, face down, for as long as only Python can tell what the cards are.
 * @param {boolean} shown
 */
export function showPack(shown) {
  document.getElementById("pack")?.remove();
  const backs = () => Array.from({ length: 5 }, cardBack);
  if (shown) byId("table").append(h("div", { id: "pack", "aria-hidden": "true" }, ...backs()));
}

/**
 * The share of a first visit's download that has come. After 1, Python starts. Null ends it.
 * @param {number | null} share
 */
export function showProgress(share) {
  document.getElementById("progress")?.remove();
  if (share === null) return;
  const words = share < 1 ? `Downloading, this once: ${Math.floor(100 * share)}%` : "Starting…";
  const bar = h("progress", { value: share });
  byId("table").append(h("label", { id: "progress" }, words, bar));
}
