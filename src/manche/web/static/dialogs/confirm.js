import { button, h } from "../core/dom.js";
import { openDialog } from "./dialog.js";

/** @type {(question: import("../core/types.js").Question) => Promise<boolean>} */
export function confirm({ heading, text, yes, no }) {
  const dialog = openDialog(
    heading,
    "confirm",
    h("p", {}, text),
    h(
      "div",
      { class: "buttons" },
      button({ class: "button", autofocus: true }, () => dialog.close(), no),
      button({ class: "button primary" }, () => dialog.close("yes"), yes),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
