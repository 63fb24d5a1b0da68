"""The kernel under wasmtime."""

import wasmtime

from manche.solver.hosts.interface import NoMemoryError, SolverError
from manche.words import verdicts


class DesktopKernel:
    def __init__(self, code: bytes) -> None:
        config = wasmtime.Config()
        # Each would start threads, which a program that forks after solving would lose.
        config.parallel_compilation = False
        config.macos_use_mach_ports = False
        self._engine = wasmtime.Engine(config)
        try:
            self._module = wasmtime.Module(self._engine, code)
        except wasmtime.WasmtimeError as error:
            raise SolverError(verdicts.KERNEL_DAMAGED()) from error

    def instantiate(self, pages: int) -> "DesktopInstance":
        try:
            return DesktopInstance(wasmtime.Store(self._engine), self._module, pages)
        except wasmtime.WasmtimeError as error:
            raise NoMemoryError(verdicts.SYSTEM_REFUSED_MEMORY()) from error


class DesktopInstance:
    def __init__(self, store: wasmtime.Store, module: wasmtime.Module, pages: int) -> None:
        exports = wasmtime.Instance(store, module, []).exports(store)
        memory, work = exports["memory"], exports["work"]
        assert isinstance(memory, wasmtime.Memory) and isinstance(work, wasmtime.Func)
        memory.grow(store, pages - memory.size(store))
        # It never grows again, so this view holds for as long as the store.
        self._bytes = memoryview(memory.get_buffer_ptr(store)).cast("B")
        # Else each call makes and finalises its type, and a finaliser swallows Ctrl-C.
        signature = work.type(store)
        work.type = lambda store: signature  # type: ignore[method-assign]
        self._store, self._work = store, work

    def write(self, address: int, data: bytes) -> None:
        self._bytes[address : address + len(data)] = data

    def read(self, address: int, size: int) -> bytes:
        return self._bytes[address : address + size].tobytes()

    def work(self) -> None:
        try:
            self._work(self._store)
        except (wasmtime.Trap, wasmtime.WasmtimeError) as error:
            cause = str(error).strip().splitlines()[-1].strip()
            raise SolverError(verdicts.KERNEL_FAILED(cause=cause)) from error
