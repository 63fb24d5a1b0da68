// The browser's Back closes a dialog or the panel, if one is open, before it leaves the page.

/** @param {import("./page.js").Page} page */
export function installBack({ state, panel }) {
  const topDialog = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open).pop();
  // One spare entry in the history is there for Back to use up.
  let spare = history.state === "spare";
  const keepSpare = () => {
    // Not while the address still holds a link, which going back would follow again.
    if (spare || location.search || location.hash || !(topDialog() || panel.isOpen)) return;
    history.pushState("spare", "");
    spare = true;
  };
  state.on("status", keepSpare);
  new MutationObserver(keepSpare).observe(document.body, { childList: true });
  addEventListener("popstate", () => {
    const [wentBack, dialog] = [spare && !location.hash, topDialog()];
    spare = history.state === "spare";
    if (!wentBack) return;
    if (dialog) dialog.close();
    else if (panel.isOpen) panel.dismiss();
    else history.back();
  });
}
