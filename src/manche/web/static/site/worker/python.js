// Starting Python: from a snapshot of its memory, which the first start makes on the device.
// Pyodide's snapshots are private to it, so its version is pinned.

import { openCache } from "../site.js";

/** @import { Site } from "../site.js" */

/** @typedef {{FS: any, pyimport: (name: string) => any}} Python */

const PACKAGES = "/manche";

/** @type {(site: Site, progress?: (share: number) => void) => Promise<Python>} */
export async function startPython(site, progress) {
  const [folder, pyodide] = [site.root + site.folder, site.root + site.pyodide];
  const code = Promise.all([import(`${pyodide}pyodide.mjs`), import(`${pyodide}pyodide.asm.mjs`)]);
  const cache = await openCache(site);
  const kept = await cache?.match(`${folder}snapshot`).catch(() => null);
  let arrived = 0;
  const percent = () => Math.floor((100 * arrived) / site.bytes);
  const count = (/** @type {number} */ bytes) => {
    const before = percent();
    arrived += bytes;
    if (!kept && (!bytes || percent() > before)) progress?.(arrived / site.bytes);
  };
  count(0);
  /** @type {Map<string, Blob>} */
  const fresh = new Map();
  const [[{ loadPyodide }, emscripten], snapshot, module, library, pack] = await Promise.all([
    code,
    kept?.arrayBuffer().catch(() => undefined),
    download(`${pyodide}pyodide.asm.wasm`, cache, count, fresh).then(compile),
    download(`${folder}python_stdlib.zip`, cache, count, fresh),
    download(`${folder}manche.pack`, cache, count, fresh).then(inflate),
  ]);
  // Pyodide would fetch and compile these only now, and tell only the console of a failure.
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(reportError);
    return { module, instance: await instance };
  };

  /** @param {object} options */
  const load = async (options) => {
    const python = await loadPyodide({
      indexURL: pyodide,
      createPyodideModule: emscripten.default,
      lockFileContents: { info: site.lock, packages: {} },
      ...options,
    });
    unpack(python.FS, pack);
    return python;
  };
  if (snapshot) {
    try {
      return await load({ _loadSnapshot: snapshot });
    } catch {
      // It is damaged, and is made again.
    }
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython(`import sys; sys.path.append("${PACKAGES}"); import manche.web.site.host`);
  // Now that they have proved sound, the service worker need not download these again.
  for (const [url, blob] of fresh) await cache?.put(url, new Response(blob)).catch(() => {});
  // Without room for it, each start is only slower.
  cache?.put(`${folder}snapshot`, new Response(python.makeMemorySnapshot())).catch(() => {});
  return python;
}

/**
 * @type {(url: string, cache: ?Cache, count: (bytes: number) => void, fresh: Map<string, Blob>) => Promise<Blob>}
 */
async function download(url, cache, count, fresh) {
  const kept = await cache?.match(url, { ignoreVary: true }).catch(() => null);
  if (kept) {
    const blob = await kept.blob();
    count(blob.size);
    return blob;
  }
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const blob = new Blob(chunks);
  fresh.set(url, blob);
  return blob;
}

/** @param {Blob} wasm */
function compile(wasm) {
  const headers = { "content-type": "application/wasm" }; // which a host may not know
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}

/** @param {Blob} packed */
async function inflate(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * A line of JSON with each file's name and size, and then their bytes: see tools/site/pack.py.
 * @type {(FS: any, pack: Uint8Array) => void}
 */
function unpack(FS, pack) {
  let at = pack.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${PACKAGES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}
