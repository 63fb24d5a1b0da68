// The large files. They come as xz, which is a third smaller than gzip and needs nothing of the host,
// and are kept unpacked too, so that only the first start pays for that.

import xz from "xz-decompress";
import { keep, kept } from "../cache.js";

export class Downloads {
  #network = fetch.bind(self); // python.js replaces it, for Pyodide
  /** @type {Promise<unknown>} One file comes at a time, so that each is put to use during the next. */
  #line = Promise.resolve();

  /**
   * @param {?Cache} cache
   * @param {(bytes: number) => void} count Hears of each piece that arrives.
   */
  constructor(cache, count) {
    this.cache = cache;
    this.count = count;
  }

  /** @type {(url: string) => Promise<ArrayBuffer>} */
  async file(url) {
    const { cache } = this;
    const found = await kept(cache, url);
    if (found) return found.bytes;
    const arrived = this.#line.then(() => this.#fetch(url));
    this.#line = arrived.catch(() => {});
    // The browser's own cache may hold a copy that is cut short. Unpacking checks it.
    const [packed, bytes] = await arrived
      .then(unpack)
      .catch(() => this.#fetch(url, "reload").then(unpack));
    // The service worker then need not download it again. Without room, each start is only slower.
    if (cache) {
      await keep(cache, `${url}.xz`, await packed.arrayBuffer()).catch(() => {});
      await keep(cache, url, bytes).catch(() => {});
    }
    return bytes;
  }

  /** @type {(url: string, cache?: RequestCache) => Promise<Blob>} */
  async #fetch(url, cache) {
    this.count(0);
    const response = await this.#network(`${url}.xz`, { cache });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      this.count(read.value.length);
    }
    return new Blob(chunks);
  }
}

/** @type {(packed: Blob) => Promise<[Blob, ArrayBuffer]>} */
async function unpack(packed) {
  return [packed, await new Response(new xz.XzReadableStream(packed.stream())).arrayBuffer()];
}
