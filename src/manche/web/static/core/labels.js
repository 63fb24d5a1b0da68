// The page's words, in the player's language. manche/words/labels.py declares them.

/** @type {Record<string, any>} Empty until main.js has loaded them. */
export const labels = {};

/** @param {string} url */
export async function loadLabels(url) {
  Object.assign(labels, await (await fetch(url)).json());
  document.documentElement.lang = labels.language;
}

/** The page's language, with the player's region if the browser names one for it. */
export function locale() {
  // Only as far as the region: Chromium may say "en-US@posix", which Intl refuses.
  const pattern = new RegExp(`^${labels.language}-([A-Z]{2}|\\d{3})\\b`);
  return navigator.languages.map((tag) => pattern.exec(tag)?.[0]).find(Boolean) ?? labels.language;
}

/** @type {(items: Iterable<string>) => string} "a, b or c" */
export function oneOf(items) {
  const all = [...items];
  return [all.slice(0, -1).join(labels.comma), ...all.slice(-1)].filter(Boolean).join(labels.or);
}

/** @type {(label: string, values: Record<string, string | number>) => string} */
export function filled(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(locale()));
}
