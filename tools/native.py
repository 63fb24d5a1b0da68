"""The kernel's source compiled for this machine, for a tool whose own loops call into it."""

import numpy as np
from numba import njit

from manche.kernel import tasks
from manche.solver.addresses import JOB_ADDRESS
from manche.solver.hosts.interface import PAGE


@njit
def _work(jobs: np.ndarray) -> None:
    tasks.work(jobs[0])


class NativeInstance:
    """A `Workspace` fills it as it would the module. Compiled code starts from `jobs[0]`."""

    def __init__(self, pages: int) -> None:
        self._memory = np.zeros(pages * PAGE, np.uint8)
        self.jobs = self._memory[JOB_ADDRESS : JOB_ADDRESS + tasks.JOB.itemsize].view(tasks.JOB)

    def write(self, address: int, data: bytes) -> None:
        self._memory[address : address + len(data)] = np.frombuffer(data, np.uint8)

    def read(self, address: int, size: int) -> bytes:
        return self._memory[address : address + size].tobytes()

    def work(self) -> None:
        _work(self.jobs)


class NativeKernel:
    def instantiate(self, pages: int) -> NativeInstance:
        return NativeInstance(pages)
