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
  const own = navigator.languages.find((tag) => tag.startsWith(`${labels.language}-`));
  return own ?? labels.language;
}

/** @type {(items: Iterable<string>) => string} "a, b or c" */
export function oneOf(items) {
  return new Intl.ListFormat(locale(), { type: "disjunction" }).format(items);
}

/** @type {(label: string, values: Record<string, string | number>) => string} */
export function filled(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(locale()));
}
