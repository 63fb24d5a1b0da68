// The two large files. They come as xz, which is a third smaller than gzip and needs nothing of the
// host, and are kept unpacked too, so that only the first start pays for that.

import xz from "xz-decompress";
import { keep, kept } from "../cache.js";

/** @typedef {(bytes: number) => void} Count */

/** @type {(url: string, cache: ?Cache, count: Count) => Promise<ArrayBuffer>} */
export async function largeFile(url, cache, count) {
  const found = await kept(cache, url);
  if (found) return found.bytes;
  // The browser's own cache may hold a copy that is cut short.
  const [packed, bytes] = await download(`${url}.xz`, "default", count).catch(() =>
    download(`${url}.xz`, "reload", count),
  );
  // The service worker then need not download it again. Without room, each start is only slower.
  if (cache) {
    await keep(cache, `${url}.xz`, await packed.arrayBuffer()).catch(() => {});
    keep(cache, url, bytes).catch(() => {});
  }
  return bytes;
}

/**
 * Unpacking checks the file.
 * @type {(url: string, cache: RequestCache, count: Count) => Promise<[Blob, ArrayBuffer]>}
 */
async function download(url, cache, count) {
  count(0);
  const response = await fetch(url, { cache });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const packed = new Blob(chunks);
  return [packed, await new Response(new xz.XzReadableStream(packed.stream())).arrayBuffer()];
}
