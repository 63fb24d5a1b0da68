// Keeps one whole version of the site. The build puts FOLDER, FILES and language.js in front of this.
// A new version waits until no tab has the old one open, or until the only tab asks for it.

import { keep, kept, openCache } from "../../src/manche/web/static/site/cache.js";

const SCOPE = self.registration.scope;
const PREFIX = `manche ${SCOPE} `;
const PAGE = "index.html"; // by name, since a host need not serve it for its folder
const WORDS = `${FOLDER}words/`;
const NAMES = [...Object.keys(FILES), PAGE];
const inLanguage = (language) => NAMES.filter((name) => name.startsWith(`${WORDS}${language}/`));
const SHARED = NAMES.filter((name) => !name.startsWith(WORDS));

const ownCache = () => openCache({ root: SCOPE, folder: FOLDER });

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) =>
  // With no network, mending waits for the next visit.
  event.waitUntil(event.data.mend ? fill(event.data.mend).catch(() => {}) : takeOver(event.source)),
);
self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const name = url.startsWith(SCOPE) && (url.slice(SCOPE.length).replace(/[?#].*/s, "") || PAGE);
  if (NAMES.includes(name)) event.respondWith(serve(name, event.request));
});

async function serve(name, request) {
  const cache = await ownCache();
  const found = await kept(cache, SCOPE + name);
  if (!found && name.startsWith(WORDS)) return fetchWords(cache, name, request);
  if (!found) return fetch(request);
  // What this version lacks may have left the host, whose own page names files that it has.
  if (name === PAGE && !(await isWhole(cache))) {
    const hosts = await fetch(request).catch(() => null);
    if (hosts?.ok) return hosts;
  }
  return new Response(found.bytes, found);
}

/** With no network, a language that is here stands in for one that is not. */
async function fetchWords(cache, name, request) {
  try {
    return await store(cache, name).catch(() => fetch(request));
  } catch {
    const file = name.slice(name.indexOf("/", WORDS.length));
    const [language] = await keptLanguages();
    const found = await kept(cache, SCOPE + WORDS + language + file);
    return found ? new Response(found.bytes, found) : Response.error();
  }
}

/** Those that the player has used, in this version or an earlier one. */
async function keptLanguages() {
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const keys = await Promise.all(own.map(async (name) => (await caches.open(name)).keys()));
  const has = (language) => keys.flat().some(({ url }) => url.includes(`/words/${language}/`));
  return LANGUAGES.filter(has);
}

async function isWhole(cache) {
  const urls = (await cache.keys()).map(({ url }) => url);
  return SHARED.every((name) => urls.includes(SCOPE + name));
}

/** Fetches whatever is missing or damaged, for the languages in use. */
async function fill(...shown) {
  const cache = await ownCache();
  const used = [...shown, ...(await keptLanguages())];
  const words = [...new Set(used.length ? used : [chooseLanguage()])].flatMap(inLanguage);
  const mend = async (name) => (await kept(cache, SCOPE + name)) || store(cache, name);
  await Promise.all([...SHARED, ...words].map(mend));
}

async function store(cache, name) {
  const url = SCOPE + name;
  const response = await (name === PAGE ? fetchPage(url) : fetchFile(url, FILES[name]));
  const bytes = await response.clone().arrayBuffer();
  await keep(cache, url, bytes, response.headers.get("content-type"));
  return response;
}

/** A host may add to the page, so it has no digest. */
async function fetchPage(url) {
  const page = await fetch(url, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("The page is another version");
  return page;
}

/** From an earlier version's cache if that has it, and last of all past the browser's own. */
async function fetchFile(url, integrity) {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    const other = await caches.open(name);
    const same = (await other.match(url))?.headers.get("manche-digest") === integrity;
    const found = same && (await kept(other, url));
    if (found) return new Response(found.bytes, found);
  }
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + FOLDER) await caches.delete(name);
  }
  await self.clients.claim();
}

async function takeOver(asker) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SCOPE)).length > 1) asker.postMessage("shared");
  else await self.skipWaiting();
}
