// The table's worker. Each message is handled inside one transaction of IndexedDB, which first loads
// what other tabs have written and then stores what changed. So tabs take turns, the store's own
// check of revisions keeps them apart, and no reply is sent before its move is on the disk.

import { openDatabase, result } from "../site.js";
import { Folder, pageCount } from "./folder.js";
import { startPython } from "./python.js";

/** @import { Site } from "../site.js" */
/** @import { FilePage, Sizes } from "./folder.js" */

/**
 * `generation` counts the writes. `history` changes if the browser's data is cleared.
 * @typedef {{history: number, generation: number, sizes: Sizes}} Head
 */

const FOLDER = "/saves";
const WORDS = "/words";

/**
 * A long history takes a while to read, so that is done while Python starts.
 * @type {(site: Site) => Promise<{head?: Head, pages: FilePage[]}>}
 */
async function readAhead(site) {
  const database = await openDatabase(site);
  const transaction = database.transaction(["pages", "notes"]);
  const head = result(transaction.objectStore("notes").get("head"));
  const pages = result(transaction.objectStore("pages").getAll());
  database.close();
  return Promise.all([head, pages]).then(([head, pages]) => ({ head, pages }));
}

/** @type {(response: Response) => Promise<Uint8Array | false>} Without them, Python speaks English. */
const bytesOf = async (response) => response.ok && new Uint8Array(await response.arrayBuffer());

/** @type {(site: Site) => Promise<(message: {name?: string}) => Promise<void>>} */
export async function hostTable(site) {
  const [python, ahead, catalogue] = await Promise.all([
    startPython(site, (progress) => self.postMessage({ progress })),
    readAhead(site).catch(() => null), // the first request meets the same failure, and tells of it
    site.language !== "en" &&
      fetch(`${site.root}${site.words}manche.mo`).then(bytesOf, () => false),
  ]);
  if (catalogue) {
    python.FS.mkdirTree(WORDS);
    python.FS.writeFile(`${WORDS}/${site.language.replace("-", "_")}.mo`, catalogue);
  }
  const folder = new Folder(python.FS, FOLDER);
  if (ahead?.head) folder.load(ahead.head.sizes, ahead.pages);
  const languages = [site.language, ...site.locales].join(" ");
  const host = python.pyimport("manche.web.site.host").Host(FOLDER, WORDS, languages);
  /** @type {IDBDatabase | null} */
  let database = null;
  /** @type {Head | undefined} What the folder was last in step with. */
  let known = ahead?.head;
  /** Whether the stored views may be of other games than the store now has. */
  let outdated = false;

  /** @type {(pages: IDBObjectStore, head?: Head) => Promise<void>} */
  async function catchUp(pages, head) {
    if (!head) return folder.markUnstored();
    const related = head.history === known?.history ? known : null;
    if (head.generation === related?.generation) return;
    const unstored = folder.changes() !== null;
    const newer = related && !unstored && IDBKeyRange.lowerBound(related.generation, true);
    const found = await result(newer ? pages.index("generation").getAll(newer) : pages.getAll());
    if (unstored) host.hold_unstored();
    folder.load(head.sizes, found);
    known = head;
    outdated ||= unstored;
    host.catch_up();
  }

  /** @type {(pages: IDBObjectStore, notes: IDBObjectStore, head?: Head) => Head | undefined} */
  function store(pages, notes, head) {
    const changes = folder.changes();
    if (!changes) return head;
    const { sizes } = changes;
    // A new file beside the store means that it was damaged, and has been set aside.
    outdated ||= Object.keys(sizes).some((name) => head && !(name in head.sizes));
    const generation = (head?.generation ?? 0) + 1;
    for (const page of changes.pages) pages.put({ ...page, generation }, [page.name, page.index]);
    for (const [name, size] of Object.entries(head?.sizes ?? {})) {
      const now = sizes[name] ?? 0;
      if (now < size) pages.delete(IDBKeyRange.bound([name, pageCount(now)], [name, Infinity]));
    }
    const next = { history: head?.history ?? Math.random(), generation, sizes };
    notes.put(next, "head");
    return next;
  }

  /** @type {(notes: IDBObjectStore, preview: any) => Promise<void>} */
  async function keepPreview(notes, { settings, game, view, next }) {
    if (outdated) notes.delete(IDBKeyRange.bound(["view"], ["view", []]));
    const { folder, language } = site;
    if (view) notes.put({ view, next, folder, language }, ["view", game]);
    notes.put({ settings, game: game ?? (await result(notes.get("last")))?.game }, "last");
  }

  /** @type {(handle: () => any) => Promise<void>} */
  async function transact(handle) {
    database ??= await openDatabase(site).catch((error) => {
      throw new DOMException(error.message, error.name);
    });
    const names = ["pages", "notes"];
    const transaction = database.transaction(names, "readwrite", { durability: "strict" });
    /** @type {Promise<Event>} */
    const ended = new Promise(
      (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
    );
    const [pages, notes] = names.map((name) => transaction.objectStore(name));
    try {
      const head = await result(notes.get("head"));
      await catchUp(pages, head);
      const preview = handle();
      const next = store(pages, notes, head);
      if (next !== head || preview.next) await keepPreview(notes, preview);
      transaction.commit();
      if ((await ended).type === "abort") throw transaction.error ?? new DOMException("Aborted");
      [known, outdated] = [next, false];
      folder.markStored();
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It has ended already.
      }
      throw transaction.error ?? error;
    }
  }

  /** @type {(handle: () => any) => Promise<DOMException | null>} */
  async function attempt(handle) {
    try {
      await transact(handle);
      return null;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      database?.close();
      database = null;
      return error;
    }
  }

  self.postMessage({ up: true });
  return async (message) => {
    /** @type {object | undefined} */
    let preview;
    const handle = () => (preview ??= JSON.parse(host.handle(JSON.stringify(message))));
    outdated ||= message.name === "restore";
    // Safari drops a connection in a background tab, so a failure is tried again on a new one.
    const error = (await attempt(handle)) && (await attempt(handle));
    if (error) handle();
    // The changes stay marked, and are offered again with the next message.
    const cause = error?.name === "QuotaExceededError" ? "full" : known ? "lost" : "refused";
    const failure = error && folder.changes() ? cause : "";
    self.postMessage(JSON.parse(host.deliver(failure)));
  };
}
