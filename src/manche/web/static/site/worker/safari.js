// Pyodide has two small helpers that use WebAssembly's garbage collection, and does without any that
// will not compile. Such code crashed iOS 18.3. Pyodide left them out there until 314.0.7.

const HELPERS = /trampoline_call|JsvError_Check/; // what they export
const LARGEST_HELPER = 4096; // bytes

/** Call it before Pyodide is imported. To a worker an iPad is a Mac, so all Safaris are spared. */
export function avoidWasmGc() {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  /** @param {any} code */
  const allowed = (code) => {
    if (code.byteLength <= LARGEST_HELPER && HELPERS.test(new TextDecoder().decode(code))) {
      throw new WebAssembly.CompileError("Left out in Safari");
    }
    return code;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => compile(allowed(code));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [code]) => new Module(allowed(code)) });
}
