import { h, withAttributes } from "../core/dom.js";
import { labels } from "../core/labels.js";
import { browserMemory } from "../core/memory.js";
import { say } from "../core/voice.js";
import { chosenLanguage, isAtHand, languageOptions } from "../language.js";
import { findSite } from "../site/site.js";
import { backupControls } from "./backup.js";
import { openDialog, problemLine } from "./dialog.js";

/** @import { Settings } from "../core/types.js" */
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
  // On the site's first visit, they are not known until Python has started.
  if (!state.settings && !((await requests.ready()) && state.settings)) return;
  const problem = problemLine();
  /** @type {(() => void)[]} Each sets a control to what is stored. */
  const resets = [];
  let changing = 0;
  /** @type {(control: HTMLElement, changes: object, obstacle?: ?string) => Promise<void>} */
  const change = async (control, changes, obstacle) => {
    changing += 1;
    const reply = obstacle ? { refusal: obstacle } : await requests.changeSettings(changes);
    changing -= 1;
    const why = reply ? reply.refusal : (state.gone ?? labels.tryThatAgain);
    problem.textContent = `${labels.notSaved} ${why}`;
    if (why) control.closest(".setting")?.after(problem);
    else problem.remove();
    showStored();
  };
  /** @type {(input: HTMLInputElement, name: keyof Settings, value?: string) => void} A switch has no value. */
  const bind = (input, name, value) => {
    resets.push(() => (input.checked = state.settings?.[name] === (value ?? true)));
    input.addEventListener("change", () => change(input, { [name]: value ?? input.checked }));
  };
  const languages = h("select", {}, ...languageOptions());
  resets.push(() => (languages.value = chosenLanguage(state)));
  languages.addEventListener("change", async () => {
    const language = languages.value;
    change(languages, { language }, (await isAtHand(language)) ? null : labels.languageOffline);
  });
  const showStored = () => changing || resets.forEach((reset) => reset());
  const themes = Object.entries(labels.themes).map(([theme, label]) => {
    const input = h("input", { type: "radio", name: "theme" });
    bind(input, "theme", theme);
    return h("label", {}, input, label);
  });
  const switches = Object.entries(labels.switches).map(([name, [label, detail]]) => {
    const input = h("input", { type: "checkbox", role: "switch" });
    bind(input, /** @type {keyof Settings} */ (name));
    const words = h("span", {}, h("strong", {}, label), h("small", {}, detail));
    return h("label", { class: "setting" }, words, input);
  });
  showStored();
  const group = { class: "segments", role: "radiogroup", "aria-label": labels.theme };
  const dialog = openDialog(
    labels.settings,
    "settings",
    h("div", { class: "setting" }, h("strong", {}, labels.theme), h("div", group, ...themes)),
    h("label", { class: "setting" }, h("strong", {}, labels.chooseLanguage), languages),
    ...switches,
    ...backupControls(page, (said) => {
      dialog.close();
      say(said);
    }),
    ...(labels.language === "en" ? [] : [h("p", { class: "footnote" }, labels.translated)]),
    ...(findSite() ? aboutSite() : []),
  );
  // A change whose reply was lost may turn out to have been made.
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  const catchUp = () => {
    showStored();
    const unheard = !problem.textContent?.endsWith(labels.languageOffline);
    if (unheard && !state.gone && !changing) problem.remove();
  };
  state.on("status", catchUp, open.signal);
}

function aboutSite() {
  const licences = h("a", { class: "link", href: "NOTICE.txt", target: "_blank" }, labels.licences);
  const notes = "standalone" in navigator ? [labels.ownGames, licences] : [licences]; // in Safari
  return notes.map((note) => h("p", { class: "footnote" }, note));
}
