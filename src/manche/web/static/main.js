import { installArt } from "./art/index.js";
import { askOutlook, installBars } from "./bars.js";
import { hint, installAdvice } from "./coach/advice.js";
import { installReview } from "./coach/review.js";
import { byId } from "./core/dom.js";
import { keepInTouch, togglePause } from "./core/presence.js";
import { on, state, view } from "./core/state.js";
import { announce, banner } from "./core/voice.js";
import { dealText } from "./core/words.js";
import { offerHelp, openHelp } from "./dialogs/help.js";
import { openNewGame } from "./dialogs/new-game.js";
import { installTheme } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openWastes } from "./dialogs/waste.js";
import { arrive, sitAt, step } from "./games.js";
import { installOverlays } from "./overlays.js";
import { installBoard } from "./table/board.js";
import { installKeyboard } from "./table/keyboard.js";
import { installMarks } from "./table/marks.js";
import { installPointer } from "./table/pointer.js";

const RETRY_AFTER = 2000;

installTheme();
installArt();
installBars();
installBoard();
installMarks();
installPointer();
installAdvice();
installReview();
installOverlays();
installKeyboard({
  u: () => step("undo"),
  r: () => step("redo"),
  h: hint,
  c: askOutlook,
  n: openNewGame,
  p: togglePause,
  l: openWastes,
  "?": openHelp,
});

byId("spots").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button.count")) openWastes();
});

on("status", () => {
  banner("gone", state.gone);
  banner("saving", state.saveFailure, { label: "Get the record", press: openShare });
});

on("position", ({ fresh }) => {
  if (!fresh) return;
  banner("deal", null);
  announce(`${view().title}. ${dealText(view().deal)}.`);
  offerHelp();
});

await arrive();
while (!state.view) {
  await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  await sitAt(null);
}
keepInTouch(sitAt);
