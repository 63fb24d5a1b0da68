"""A struct at a fixed address in the kernel's memory."""

from struct import Struct
from typing import Any


class Block:
    """`fields` are in order, in the notation of `struct`."""

    def __init__(self, address: int, /, **fields: str) -> None:
        self.address = address
        self.names = tuple(fields)
        self._struct = Struct("<" + "".join(fields.values()))
        self.size = self._struct.size

    def pack(self, **values: object) -> bytes:
        return self._struct.pack(*[values[name] for name in self.names])

    def unpack(self, data: bytes) -> dict[str, Any]:
        return dict(zip(self.names, self._struct.unpack(data), strict=True))
