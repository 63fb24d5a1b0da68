// Python's data folder, which is in memory, as pages. It knows which of them have been written, so
// that a move costs the same however long the history is.

const PAGE = 4096; // SQLite's

/** @typedef {{name: string, index: number, bytes: Uint8Array, generation?: number}} FilePage */
/** @typedef {Record<string, number>} Sizes */

export class Folder {
  /** @type {Map<object, Set<number>>} By the file system's node, which a rename keeps. */
  #written = new Map();
  /** @type {Map<string, {node: object, size: number}>} The files as they were last stored. */
  #stored = new Map();

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} path
   */
  constructor(FS, path) {
    this.FS = FS;
    this.path = path;
    const folder = FS.mkdir(path);
    const write = FS.write;
    /** @type {(stream: any, buffer: any, from: number, size: number, at?: number, own?: boolean) => number} */
    FS.write = (stream, buffer, from, size, at, own) => {
      const count = write.call(FS, stream, buffer, from, size, at, own);
      if (stream.node.parent === folder) {
        const start = at ?? stream.position - count;
        const pages = this.#written.get(stream.node) ?? new Set();
        for (let n = Math.floor(start / PAGE); n * PAGE < start + count; n += 1) pages.add(n);
        this.#written.set(stream.node, pages);
      }
      return count;
    };
  }

  /** @returns {{sizes: Sizes, pages: FilePage[]} | null} What has changed since `markStored`. */
  changes() {
    const files = this.#files();
    /** @type {FilePage[]} */
    const pages = [];
    for (const [name, { node, size }] of files) {
      const indices =
        this.#stored.get(name)?.node === node
          ? (this.#written.get(node) ?? [])
          : Array(pageCount(size)).keys();
      for (const index of indices) {
        const bytes = node.contents.slice(index * PAGE, Math.min(size, (index + 1) * PAGE));
        if (bytes.length) pages.push({ name, index, bytes });
      }
    }
    const resized = [...this.#stored].some(([name, { size }]) => files.get(name)?.size !== size);
    const sizes = Object.fromEntries([...files].map(([name, { size }]) => [name, size]));
    return pages.length || resized ? { sizes, pages } : null;
  }

  markStored() {
    this.#stored = this.#files();
    this.#written.clear();
  }

  markUnstored() {
    this.#stored.clear();
  }

  /** @type {(sizes: Sizes, pages: FilePage[]) => void} */
  load(sizes, pages) {
    const { FS, path } = this;
    for (const name of this.#files().keys()) if (!(name in sizes)) FS.unlink(`${path}/${name}`);
    for (const [name, size] of Object.entries(sizes)) {
      const stream = FS.open(`${path}/${name}`, "a");
      FS.ftruncate(stream.fd, size);
      for (const page of pages) {
        if (page.name === name) stream.node.contents.set(page.bytes, page.index * PAGE);
      }
      FS.close(stream);
    }
    this.markStored();
  }

  /** Empty files, such as SQLite's journal between transactions, are not kept. */
  #files() {
    /** @type {Map<string, {node: any, size: number}>} */
    const files = new Map();
    for (const [name, node] of Object.entries(this.FS.lookupPath(this.path).node.contents)) {
      if (node.usedBytes) files.set(name, { node, size: node.usedBytes });
    }
    return files;
  }
}

/** @param {number} size */
export function pageCount(size) {
  return Math.ceil(size / PAGE);
}
