// The browser's cache of one version. Each entry carries its digest, so that damage is noticed.
// The page, its workers and the service worker all use it.

/**
 * Null if storage is refused, or the page is not a secure context.
 * @type {(site: {root: string, folder: string}) => Promise<Cache | null>}
 */
export async function openCache({ root, folder }) {
  try {
    return await caches.open(`manche ${root} ${folder}`);
  } catch {
    return null;
  }
}

/** @type {(cache: Cache, url: string, bytes: BufferSource, type?: ?string) => Promise<void>} */
export async function keep(cache, url, bytes, type) {
  const headers = { "content-type": type ?? "", "manche-digest": await digest(bytes) };
  await cache.put(url, new Response(bytes, { headers }));
}

/**
 * Null if the entry is missing or damaged. A damaged one is dropped.
 * @type {(cache: ?Cache, url: string) => Promise<{bytes: ArrayBuffer, headers: Headers} | null>}
 */
export async function kept(cache, url) {
  const found = await cache?.match(url).catch(() => null);
  if (!found) return null;
  const [bytes, { headers }] = [await found.arrayBuffer().catch(() => null), found];
  if (bytes && (await digest(bytes)) === headers.get("manche-digest")) return { bytes, headers };
  await cache?.delete(url).catch(() => {});
  return null;
}

/** @param {BufferSource} bytes */
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}
