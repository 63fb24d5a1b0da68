// Keeps one whole version of the site. The build puts FOLDER, FILES and language.js in front of this.
// A new version waits until no tab has the old one open, or until the only tab asks for it.

const SCOPE = self.registration.scope;
const PREFIX = `manche ${SCOPE} `;
const CACHE = PREFIX + FOLDER;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.source)));
self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/s, "").replace(/index\.html$/, "");
  if (path === SCOPE || Object.hasOwn(FILES, path.slice(SCOPE.length))) {
    const kept = caches.match(path, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((found) => found ?? fetchMissing(path)));
  }
});

/** The words of another language are kept once they have been asked for. */
async function fetchMissing(url) {
  const response = await fetch(url);
  if (response.ok && url.startsWith(`${SCOPE}${FOLDER}words/`)) {
    await (await caches.open(CACHE)).put(url, response.clone()).catch(() => {});
  }
  return response;
}

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(SCOPE, { cache: "no-cache" });
  // A host may add to the page, so it has no digest.
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("The page is another version");
  const own = `${FOLDER}words/${chooseLanguage()}/`;
  const wanted = ([name]) => name.startsWith(own) || !name.startsWith(`${FOLDER}words/`);
  const files = Object.entries(FILES).filter(wanted);
  await Promise.all(
    files.map(async ([name, integrity]) => {
      const url = SCOPE + name;
      // What is already here, from the first start or from an earlier version, is not fetched again.
      const kept = await caches.match(url, { ignoreVary: true });
      const sound = kept && (await digest(kept.clone())) === integrity;
      const cached = name.includes("/") ? "default" : "no-cache";
      await cache.put(url, sound ? kept : await fetch(url, { integrity, cache: cached }));
    }),
  );
  await cache.put(SCOPE, page);
}

async function digest(response) {
  const bytes = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(bytes)))}`;
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function takeOver(asker) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SCOPE)).length > 1) asker.postMessage("shared");
  else await self.skipWaiting();
}
