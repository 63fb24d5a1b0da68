"""The kernel under the browser's own WebAssembly, beside Pyodide and not inside its memory."""

from typing import Any

from js import Uint8Array, WebAssembly
from pyodide.ffi import JsException, to_js

from manche.solver.hosts.interface import NoMemoryError, SolverError
from manche.words import verdicts


class BrowserKernel:
    def __init__(self, code: bytes) -> None:
        try:
            self._module = WebAssembly.Module.new(to_js(code))
        except JsException as error:
            raise SolverError(verdicts.OLD_BROWSER()) from error

    def instantiate(self, pages: int) -> "BrowserInstance":
        try:
            exports = WebAssembly.Instance.new(self._module).exports
            exports.memory.grow(pages - exports.memory.grow(0))
        except JsException as error:
            raise NoMemoryError(verdicts.BROWSER_REFUSED_MEMORY()) from error
        return BrowserInstance(exports)


class BrowserInstance:
    def __init__(self, exports: Any) -> None:
        self._bytes = Uint8Array.new(exports.memory.buffer)
        self._work = exports.work

    def write(self, address: int, data: bytes) -> None:
        self._bytes.subarray(address, address + len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        data: bytes = self._bytes.subarray(address, address + size).to_bytes()
        return data

    def work(self) -> None:
        try:
            self._work()
        except JsException as error:
            raise SolverError(verdicts.KERNEL_FAILED(cause=error.message)) from error
