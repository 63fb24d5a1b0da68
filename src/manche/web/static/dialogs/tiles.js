import { h } from "../core/dom.js";

/** @type {(figures: import("../core/types.js").Figures) => HTMLElement} */
export function tiles(figures) {
  const parts = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value === "-" ? "–" : value))),
  );
  return h("dl", { class: "tiles" }, ...parts);
}
