import { h, withAttributes } from "../core/dom.js";
import { browserMemory } from "../core/memory.js";
import { say } from "../core/voice.js";
import { capital } from "../core/words.js";
import { backupControls } from "./backup.js";
import { openDialog, problemLine } from "./dialog.js";

/** @import { Switch } from "../core/types.js" */
/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function installTheme({ state }) {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    // The browser's copy sets the colours before the server has answered.
    const theme = state.settings?.theme ?? browserMemory("theme") ?? "system";
    if (theme !== browserMemory("theme")) browserMemory("theme", theme);
    const dark = theme === "dark" || (theme === "system" && darkSystem.matches);
    withAttributes(document.documentElement, {
      "data-theme": dark ? "dark" : "light",
      "data-hide-clock": state.settings?.hide_clock,
      "data-four-colour": String(state.settings?.four_colour ?? false),
    });
  };
  darkSystem.addEventListener("change", apply);
  state.on("status", apply);
  apply();
}

/** @param {Page} page */
export async function openSettings(page) {
  const { state, requests } = page;
  /** @type {{switches: Record<Switch, [string, string]>} | null} */
  const found = await requests.lookUp("switches");
  const { settings } = state;
  if (!found || !settings) return;
  const problem = problemLine();
  /** @type {(() => void)[]} Each sets a control to what is stored. */
  const resets = [];
  let changing = 0;
  /** @type {(input: HTMLInputElement, changes: () => object, stored: () => unknown) => void} */
  const bind = (input, changes, stored) => {
    resets.push(() => (input.checked = Boolean(stored())));
    input.addEventListener("change", async () => {
      changing += 1;
      const reply = await requests.changeSettings(changes());
      changing -= 1;
      const why = reply ? reply.refusal : (state.gone ?? "Try again.");
      problem.textContent = `The change could not be saved. ${why}`;
      if (why) input.closest(".setting")?.after(problem);
      else problem.remove();
      showStored();
    });
  };
  const showStored = () => changing || resets.forEach((reset) => reset());
  const themes = ["system", "light", "dark"].map((theme) => {
    const input = h("input", { type: "radio", name: "theme", checked: settings.theme === theme });
    bind(
      input,
      () => ({ theme }),
      () => state.settings?.theme === theme,
    );
    return h("label", {}, input, capital(theme));
  });
  const switches = Object.entries(found.switches).map(([name, [label, detail]]) => {
    const stored = () => state.settings?.[/** @type {Switch} */ (name)];
    const input = h("input", { type: "checkbox", role: "switch", checked: stored() });
    bind(input, () => ({ [name]: input.checked }), stored);
    return h(
      "label",
      { class: "setting" },
      h("span", {}, h("strong", {}, label), h("small", {}, detail)),
      input,
    );
  });
  const theme = h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": "Theme" },
    ...themes,
  );
  const dialog = openDialog(
    "Settings",
    "settings",
    h("div", { class: "setting" }, h("strong", {}, "Theme"), theme),
    ...switches,
    ...backupControls(page, (said) => {
      dialog.close();
      say(said);
    }),
  );
  // A change whose reply was lost may turn out to have been made.
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  state.on(
    "status",
    () => {
      showStored();
      if (!state.gone && problem.isConnected && !changing) problem.remove();
    },
    open.signal,
  );
}
