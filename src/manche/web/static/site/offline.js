// Keeping the site and its saves on the device, and moving to a new version between games.

import { labels } from "../core/labels.js";
import { banner, say } from "../core/voice.js";

/** @import { Page } from "../page.js" */

/**
 * Call it once Python is up, so that a first visit downloads nothing twice.
 * @param {Page} page
 */
export async function stayOffline({ state, requests }) {
  // Firefox puts this to the player, so it waits until there is a move to keep.
  const asked = new AbortController();
  const persist = () => {
    if (!state.view?.moves) return;
    asked.abort();
    navigator.storage?.persist?.().catch(() => {});
  };
  state.on("status", persist, asked.signal);

  const registration = await register();
  if (!registration) return;
  const { serviceWorker } = navigator;
  serviceWorker.ready.then(({ active }) => active?.postMessage({ mend: labels.language }));
  const update = () =>
    requests.inTurn(() => {
      serviceWorker.oncontrollerchange = () => location.reload();
      registration.waiting?.postMessage("take over");
    });
  const offer = () => {
    const between = state.view?.moves === 0 || state.view?.state === "won";
    const ready = between && registration.waiting && registration.active;
    banner("version", ready ? labels.newVersion : null, { label: labels.update, press: update });
  };
  state.on("status", offer);
  serviceWorker.onmessage = () => say(labels.closeOtherTabs, { tone: "refusal" });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return null; // not a secure context, or storage is refused: the site still plays online
  }
}
