// node pyodide.mjs CODE: runs Python under Pyodide, with src/ and tests/ on its path.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/src", "/project/tests"]
`);
pyodide.runPython(process.argv[2]);
