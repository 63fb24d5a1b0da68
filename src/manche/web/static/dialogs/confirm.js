import { button, h } from "../core/dom.js";
import { counted, dealText } from "../core/words.js";
import { openDialog } from "./dialog.js";

/** @type {(stake: import("../core/types.js").Stake, restarting: boolean) => Promise<boolean>} */
export function confirmGivingUp({ title, deal, moves, loss }, restarting) {
  const game = `Your game of ${title} (${dealText(deal).toLowerCase()}, ${counted(moves, "move")})`;
  const dialog = openDialog(
    restarting ? "Start this deal again?" : "Give up the game in progress?",
    "confirm",
    h("p", {}, `${game} ${loss ? "will count as a loss" : "will be replaced"}.`),
    h(
      "div",
      { class: "buttons" },
      button({ class: "button", autofocus: true }, () => dialog.close(), "Keep playing"),
      button(
        { class: "button primary" },
        () => dialog.close("yes"),
        restarting ? "Restart" : "Give up",
      ),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
