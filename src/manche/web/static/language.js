// The setting of the page's language. The page is drawn once in one language, so a change reloads it.

import { h } from "./core/dom.js";
import { labels } from "./core/labels.js";
import { browserMemory, tabMemory } from "./core/memory.js";
import { notify } from "./core/voice.js";
import { findSite } from "./site/site.js";

/** @import { State } from "./core/state.js" */

const CHOOSING = "choosing a language";

/** Whether Settings was open when the language changed, so that the player can be put back there. */
export function wasChoosing() {
  const was = tabMemory(CHOOSING) !== null;
  tabMemory(CHOOSING, null);
  return was;
}

/** @type {(state: State) => string} Empty for the browser's. */
export function chosenLanguage({ settings }) {
  return labels.languages.includes(settings?.language) ? String(settings?.language) : "";
}

/** Each language by its own name, so that anyone can find theirs. */
export function languageOptions() {
  /** @type {string[]} */
  const languages = labels.languages;
  const options = languages.map((lang) => {
    const name = new Intl.DisplayNames([lang], { type: "language" }).of(lang) ?? lang;
    return h("option", { value: lang, lang }, name[0].toLocaleUpperCase(lang) + name.slice(1));
  });
  return [h("option", { value: "" }, labels.browsersLanguage), ...options];
}

/** @type {(language: string) => Promise<boolean>} Offline, the site has only those that were used. */
export async function isAtHand(language) {
  const site = findSite();
  if (!site || !language) return true;
  try {
    const found = await fetch(`${site.folder}words/${language}/labels.json`);
    return (await found.json()).language === language;
  } catch {
    return false;
  }
}

/**
 * The setting may also change in another tab, or with a backup.
 * @param {State} state
 */
export function followLanguage(state) {
  const site = findSite();
  const key = `language ${site?.root}`; // which the site's start.js reads
  /** @type {string | undefined} The setting that the page was drawn under. */
  let drawn = site ? (browserMemory(key) ?? "") : undefined;
  state.on("status", async () => {
    if (!state.settings || state.starting) return;
    const [before, chosen] = [drawn, chosenLanguage(state)];
    drawn = chosen;
    if (before === undefined || before === chosen) return;
    if (!(await isAtHand(chosen))) return notify(labels.languageOffline);
    const remembered = !site || browserMemory(key, chosen) === chosen;
    if (chosen === labels.language) return;
    // A reload would lose moves that could not be saved.
    if (!remembered || (site && state.saveFailure)) return notify(labels.languageLater);
    if (document.querySelector("dialog.settings")) tabMemory(CHOOSING, "yes");
    location.reload();
  });
}
