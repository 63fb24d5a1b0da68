// Starting Python: from a snapshot of its memory, which the first start makes on the device.
// Pyodide's snapshots are private to it, so its version is pinned.

import { keep, kept, openCache } from "../cache.js";
import { Downloads } from "./downloads.js";
import { avoidWasmGc } from "./safari.js";

/** @import { Site } from "../site.js" */

/** @typedef {{FS: any, pyimport: (name: string) => any}} Python */

const PACKAGES = "/manche";

/** @type {(site: Site, progress?: (share: number) => void) => Promise<Python>} */
export async function startPython(site, progress) {
  const [folder, pyodide] = [site.root + site.folder, site.root + site.pyodide];
  avoidWasmGc();
  const code = Promise.all([import(`${pyodide}pyodide.js`), import(`${pyodide}pyodide.asm.js`)]);
  const cache = await openCache(site);
  let arrived = 0;
  const percent = () => Math.floor((100 * arrived) / site.bytes);
  const count = (/** @type {number} */ bytes) => {
    const before = percent();
    arrived += bytes;
    if (!bytes || percent() > before) progress?.(arrived / site.bytes);
  };
  const downloads = new Downloads(cache, count);
  const [wasm, zip, pack] = [
    `${pyodide}pyodide.asm.wasm`,
    `${folder}libraries.zip`,
    `${folder}manche.pack`,
  ].map((url) => downloads.file(url));
  const boot = async () => {
    const [[{ loadPyodide }, emscripten], snapshot, module, libraries] = await Promise.all([
      code,
      kept(cache, `${folder}snapshot`),
      wasm.then((bytes) => WebAssembly.compile(bytes).finally(() => free(bytes))),
      zip,
    ]);
    supply(module, libraries);
    const python = await loadPyodide({
      indexURL: pyodide,
      createPyodideModule: emscripten.default,
      lockFileContents: { info: site.lock, packages: {} },
      ...(snapshot ? { _loadSnapshot: snapshot.bytes } : { _makeSnapshot: true }),
    });
    [libraries, snapshot?.bytes].forEach(free);
    return { python, resumed: Boolean(snapshot) };
  };
  const [{ python, resumed }, packed] = await Promise.all([boot(), pack]);
  unpack(python.FS, new Uint8Array(packed));
  if (resumed) return python;

  python.runPython(`import sys; sys.path.append("${PACKAGES}"); import manche.web.site.host`);
  if (cache) {
    const snapshot = python.makeMemorySnapshot();
    // Without room for it, each start is only slower.
    const stored = keep(cache, `${folder}snapshot`, snapshot).catch(() => {});
    stored.then(() => free(snapshot.buffer));
  }
  return python;
}

/**
 * At once, where the browser can. A worker seldom collects its garbage.
 * @param {any} buffer
 */
function free(buffer) {
  buffer?.transfer?.(0);
}

/**
 * Pyodide would fetch and compile these itself, and tell only the console of a failure.
 * @type {(module: WebAssembly.Module, libraries: ArrayBuffer) => void}
 */
function supply(module, libraries) {
  self.fetch = async () => new Response(libraries);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(reportError);
    return { module, instance: await instance };
  };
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
