// What to show while Python starts: a view that it stored with the last save, or one from the build.

import { browserMemory } from "../core/memory.js";
import { openDatabase, result } from "./site.js";

/** @import { Reply, Settings, View } from "../core/types.js" */
/** @import { Site } from "./site.js" */

/** @typedef {{game?: ?string, deal?: ?string, reloaded?: boolean}} Wanted */
/** @typedef {{game?: string, settings?: Settings, view?: View, next?: ?View, folder?: string}} Kept */

/**
 * The reply is empty where only Python can tell. It has yet to hear of an `undealt` game.
 * @type {(site: Site, wanted: Wanted, first: boolean) => Promise<Reply>}
 */
export async function glimpse(site, { game, deal, reloaded }, first) {
  /** @type {Kept} */
  const kept = first ? {} : await keptFor(site, game).catch(() => ({}));
  const { settings } = kept;
  // Another version's view may have another form.
  const saved = kept.folder === site.folder ? kept.view : undefined;
  const status = settings && { settings, notices: [], saveFailure: null };
  if (saved && (saved.state !== "won" || reloaded) && (!deal || deal === saved.deal)) {
    return { view: { ...saved, running: false }, status };
  }
  // Views are dropped when the store changes under them, so a game with none may be in progress.
  if (settings && !saved) return {};
  const fresh = saved ? kept.next : await firstDeal(site, game ?? site.dealt[0]);
  if (!fresh || deal) return {};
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
  // Null means that storage is refused. A killed browser may have lost the note, but not its worker.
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

/** @type {(site: Site, game: string) => Promise<View | null>} */
async function firstDeal({ folder, dealt }, game) {
  if (!dealt.includes(game)) return null;
  const response = await fetch(`${folder}deals/${game}.json`).catch(() => null);
  const views = response?.ok ? await response.json() : [];
  return views[Math.floor(Math.random() * views.length)] ?? null;
}
