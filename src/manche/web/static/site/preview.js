// What to show while Python starts: a view that it stored with the last save, or one from the build.

import { browserMemory } from "../core/memory.js";
import { openDatabase, result } from "./site.js";

/** @import { Reply, Settings, View } from "../core/types.js" */
/** @import { Built } from "./built.js" */
/** @import { Site } from "./site.js" */

/** @typedef {{game?: ?string, deal?: ?string, reloaded?: boolean}} Wanted */
/** @typedef {{game?: string, settings?: Settings, view?: View, next?: ?View, folder?: string, language?: string}} Kept */

/**
 * The reply is empty where only Python can tell. An `undealt` game is one that Python has yet to
 * hear of. A `first` visit has nothing stored.
 * @type {(site: Site, built: Built, wanted: Wanted, first: boolean) => Promise<Reply>}
 */
export async function preview(site, built, { game, deal, reloaded }, first) {
  /** @type {Kept} */
  const kept = first ? {} : await keptFor(site, game).catch(() => ({}));
  const { settings } = kept;
  // Another version's view may have another form, and a view's words are in one language.
  const saved =
    kept.folder === site.folder && kept.language === site.language ? kept.view : undefined;
  const status = settings && { settings, notices: [], saveFailure: null };
  if (
    saved &&
    (saved.state !== "won" || reloaded) &&
    (!deal || [saved.deal, saved.day].includes(deal))
  ) {
    return { view: { ...saved, running: false }, status };
  }
  // A game in progress is not left unasked. Views are dropped when the store changes under them,
  // so a game with none may be in progress.
  if (deal ? saved?.moves && saved.state !== "won" : settings && !saved) return {};
  const fresh = saved && !deal ? kept.next : await built.opening(game, deal);
  if (!fresh) return {};
  const id = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  return { view: { ...fresh, id, revision: `${id}.1` }, status, undealt: fresh.game };
}

/**
 * Making the database takes longer than drawing the cards, so a first visit does not wait for it.
 * @param {Site} site
 */
export function isFirstVisit({ root }) {
  const first = !browserMemory(`visited ${root}`);
  // Null means that storage is refused. A killed browser may lose the note, but keeps its service worker.
  return (
    browserMemory(`visited ${root}`, "yes") === null ||
    (first && !navigator.serviceWorker?.controller)
  );
}

/** @type {(site: Site, game?: ?string) => Promise<Kept>} */
async function keptFor(site, game) {
  const database = await openDatabase(site);
  const notes = database.transaction("notes").objectStore("notes");
  database.close();
  /** @type {Kept} */
  const last = (await result(notes.get("last"))) ?? {};
  return { ...last, ...(await result(notes.get(["view", game ?? last.game ?? ""]))) };
}
