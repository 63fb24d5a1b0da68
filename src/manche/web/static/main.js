// The only module that starts anything.

import { installArt } from "./art/index.js";
import { installBack } from "./back.js";
import { askOutlook, installDock, installMasthead } from "./bars.js";
import { hint, installAdvice } from "./coach/advice.js";
import { openReview } from "./coach/review.js";
import { labels, loadLabels } from "./core/labels.js";
import { keepInTouch, rememberPause, togglePause } from "./core/presence.js";
import { tellRefusal } from "./core/requests.js";
import { serverTransport } from "./core/server.js";
import { announce, banner, installVoice } from "./core/voice.js";
import { backUp } from "./dialogs/backup.js";
import { watchDialogs } from "./dialogs/dialog.js";
import { offerHelp, openHelp } from "./dialogs/help.js";
import { openNewGame } from "./dialogs/new-game.js";
import { installTheme, openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openWastes } from "./dialogs/waste.js";
import { arrive, resume, undoOrRedo } from "./games.js";
import { followLanguage, wasChoosing } from "./language.js";
import { installOverlays } from "./overlays.js";
import { Page } from "./page.js";
import { stayOffline } from "./site/offline.js";
import { findSite } from "./site/site.js";
import { siteTransport } from "./site/transport.js";
import { installPointer } from "./table/input.js";
import { installKeyboard } from "./table/keyboard.js";
import { installSounds } from "./table/sounds.js";
import { installSpots } from "./table/spots.js";

const RETRY_AFTER = 2000;

const site = findSite();
const labelled = loadLabels(site ? `${site.words}labels.json` : "api/labels");
/** @type {Page} */
const page = new Page(
  site
    ? siteTransport(
        site,
        labelled,
        () => openHelp(page),
        () => offerHelp(page),
      )
    : serverTransport("api/"),
);
const { state } = page;
let arrived = false;
await labelled;

installTheme(page);
followLanguage(state);
installArt();
installMasthead(page);
installDock(page);
installVoice();
installSpots();
const cancelPress = installPointer(page);
installAdvice(page);
installOverlays(page);
installSounds(state);
watchDialogs(page);
installBack(page);
installKeyboard(page, cancelPress, {
  u: () => undoOrRedo(page, "undo"),
  r: () => undoOrRedo(page, "redo"),
  h: () => hint(page),
  c: () => askOutlook(page),
  v: () => state.atTable() && openReview(page),
  n: () => openNewGame(page),
  p: () => togglePause(state),
  l: () => openWastes(page),
  "?": () => openHelp(page),
});

state.on("look", () => openWastes(page));
state.on("status", () => {
  // An installed app has no toolbar.
  const reload = { label: labels.reload, press: () => location.reload() };
  banner("gone", state.gone, ...(site ? [reload] : []));
  const keeping = state.storageLost
    ? [{ label: labels.backUp, press: async () => tellRefusal(await backUp(page)) }, reload]
    : [{ label: labels.getRecord, press: () => openShare(page) }];
  banner("saving", state.saveFailure, ...keeping);
  if (state.replaying) banner("deal", null); // it is not about the cards on show
});

state.on("position", ({ fresh }) => {
  if (!fresh) return;
  banner("deal", null);
  announce(state.table.said);
  if (arrived) offerHelp(page);
});

rememberPause(state);
await arrive(page, site !== null);
while (!state.view) {
  await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  await resume(page, null);
}
arrived = true;
// On the site, the offer may have been made already.
if (!document.querySelector("#voice .offer")) offerHelp(page);
keepInTouch(page, (game) => resume(page, game));
// A link that differs only in its fragment loads no page.
addEventListener("hashchange", () => arrive(page, false));
if (site) stayOffline(page);
if (wasChoosing()) {
  await openSettings(page);
  document.querySelector("dialog")?.querySelector("select")?.focus();
}
