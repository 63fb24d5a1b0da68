// The browser's Back closes whatever is open, one thing at a time, before it leaves the page.

import { togglePause } from "./core/presence.js";
import { dropLink } from "./games.js";
import { closePlaque } from "./overlays.js";

/** @param {import("./page.js").Page} page */
export function installBack(page) {
  const { state, panel } = page;
  const topDialog = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open).pop();

  /** How to close what lies uppermost, if anything is open. */
  const closer = () => {
    const dialog = topDialog();
    if (dialog) return () => dialog.close();
    if (state.cardsHidden()) return () => togglePause(state);
    if (panel.isOpen) return () => panel.dismiss();
    return state.underPlaque() ? () => closePlaque(page) : null;
  };

  // One spare entry in the history is there for Back to use up.
  let spare = history.state === "spare";
  state.on("status", () => {
    // Not while the address holds a record, which going back would open again.
    if (spare || location.hash || !closer()) return;
    history.pushState("spare", "");
    spare = true;
  });
  addEventListener("popstate", () => {
    const [wentBack, close] = [spare && !location.hash, closer()];
    spare = history.state === "spare";
    // An entry from before the link was followed still holds it.
    if (!state.starting && !state.gone && !location.hash) dropLink();
    if (!wentBack) return;
    if (close) close();
    else history.back();
  });
}
