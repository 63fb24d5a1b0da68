// node pack.mjs SOURCE PACKAGES OUT LIBRARY...
// Runs pack.py under Pyodide, whose bytecode the site needs.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Lines are enough for a traceback, and columns are a fifth of the download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.pyimport("sys").argv.extend(process.argv.slice(5));
for (const [index, name] of ["/source", "/packages", "/out"].entries()) {
  pyodide.mountNodeFS(name, process.argv[2 + index]);
}
pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
