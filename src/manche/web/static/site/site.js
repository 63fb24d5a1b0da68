// What the build says of the site, and the names under which the browser keeps its things.

import { openCache } from "./cache.js";

/**
 * @typedef {object} Site
 * @property {string} root The page's folder, as a URL.
 * @property {string} folder This version's files, under the root.
 * @property {string} language As start.js chose it.
 * @property {string[]} locales The browser's languages, which may name a region.
 * @property {string} words The folder of this version's files in that language.
 * @property {string} pyodide
 * @property {object} lock What Pyodide's lock file says of Pyodide itself.
 * @property {number} bytes Of the large files, for the progress of a first visit.
 * @property {Record<string, number>} shelves For each game, how many files hold its book's openings.
 * @property {string} firstGrade That of a player's first deal.
 * @property {string[]} months The first and the last whose daily deals are written out.
 */

/** @returns {Site | null} Null where a server is behind the page. */
export function findSite() {
  const built = document.getElementById("site")?.textContent;
  if (!built) return null;
  const [site, language] = [JSON.parse(built), document.documentElement.lang];
  const words = `${site.folder}words/${language}/`;
  return {
    ...site,
    language,
    locales: [...navigator.languages],
    words,
    root: new URL("./", location.href).href,
  };
}

/**
 * After a start that failed, in case the snapshot was the cause.
 * @param {Site} site
 */
export async function forgetSnapshot(site) {
  await (await openCache(site))?.delete(`${site.root}${site.folder}snapshot`);
}

/**
 * Each folder of a host has its own database.
 * @type {(site: Site) => Promise<IDBDatabase>}
 */
export async function openDatabase({ root }) {
  const opening = indexedDB.open(`manche ${new URL(root).pathname}`, 1);
  opening.onupgradeneeded = () => {
    const database = opening.result;
    database.createObjectStore("pages").createIndex("generation", "generation");
    database.createObjectStore("notes");
  };
  const database = await result(opening);
  database.onversionchange = () => database.close();
  return database;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {(site: Site, role: "table" | "thinker") => Worker} */
export function startWorker(site, role) {
  const worker = new Worker(`${site.folder}site/worker/main.js`, { type: "module", name: role });
  worker.postMessage({ site, role });
  return worker;
}
