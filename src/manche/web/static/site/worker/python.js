// Starting Python: from a snapshot of its memory, which the first start makes on the device.
// Pyodide's snapshots are private to it, so its version is pinned.

import { keep, kept, openCache } from "../cache.js";
import { largeFile } from "./downloads.js";
import { avoidWasmGc } from "./safari.js";

/** @import { Site } from "../site.js" */

/** @typedef {{FS: any, pyimport: (name: string) => any}} Python */

const PACKAGES = "/manche";
const LIBRARIES = "libraries.zip";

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
  const [[{ loadPyodide }, emscripten], snapshot, module, files] = await Promise.all([
    code,
    kept(cache, `${folder}snapshot`),
    largeFile(`${pyodide}pyodide.asm.wasm`, cache, count).then((wasm) => WebAssembly.compile(wasm)),
    largeFile(`${folder}manche.pack`, cache, count).then(unpack),
  ]);
  supply(module, files[LIBRARIES]);

  const python = await loadPyodide({
    indexURL: pyodide,
    createPyodideModule: emscripten.default,
    lockFileContents: { info: site.lock, packages: {} },
    ...(snapshot ? { _loadSnapshot: snapshot.bytes } : { _makeSnapshot: true }),
  });
  for (const [name, bytes] of Object.entries(files)) {
    const path = `${PACKAGES}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes, { canOwn: true });
  }
  if (snapshot) {
    // Pyodide holds on to its options. Giving the bytes away lets the browser free them.
    structuredClone(snapshot.bytes, { transfer: [snapshot.bytes] });
    return python;
  }
  python.runPython(`import sys; sys.path.append("${PACKAGES}"); import manche.web.site.host`);
  // Without room for it, each start is only slower.
  if (cache) keep(cache, `${folder}snapshot`, python.makeMemorySnapshot()).catch(() => {});
  return python;
}

/**
 * Pyodide would fetch and compile these itself, and tell only the console of a failure.
 * @type {(module: WebAssembly.Module, libraries: Uint8Array<ArrayBuffer>) => void}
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
 * @type {(pack: ArrayBuffer) => Record<string, Uint8Array<ArrayBuffer>>}
 */
function unpack(pack) {
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf(10) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))));
  return Object.fromEntries(sizes.map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
}
