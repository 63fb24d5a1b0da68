import { h, withAttributes } from "../core/dom.js";
import { browserMemory } from "../core/memory.js";
import { notify } from "../core/voice.js";
import { capital } from "../core/words.js";
import { backupControls } from "./backup.js";
import { openDialog } from "./dialog.js";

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
  const themes = ["system", "light", "dark"].map((theme) => {
    const input = h("input", { type: "radio", name: "theme", checked: settings.theme === theme });
    input.addEventListener("change", () => requests.changeSettings({ theme }));
    return h("label", {}, input, capital(theme));
  });
  const switches = Object.entries(found.switches).map(([name, [label, detail]]) => {
    const checked = settings[/** @type {Switch} */ (name)];
    const input = h("input", { type: "checkbox", role: "switch", checked });
    input.addEventListener("change", () => requests.changeSettings({ [name]: input.checked }));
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
      notify(said, "restored");
    }),
  );
}
