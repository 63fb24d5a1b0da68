"""What Python must know of the kernel's memory, as the text of `solver/addresses.py`."""

from collections.abc import Iterator

import numpy as np
from build_kernel import JOB_ADDRESS

from manche.kernel import cards, memory, moves, tasks

# The parts of the job that Python packs or unpacks, and those that it only needs to find.
BLOCKS = ("sizes", "request", "rules", "opening", "costs", "plan", "deals", "weighing", "reply")
ADDRESSES = ("network", "line")
CONSTANTS = {
    cards: "SUIT_STEP",
    moves: "FIRST_WASTE SLOTS HOME STOCK",
    memory: "SPACES_ANY SPACES_WASTE SPACES_NONE START RESUME CHOOSE SCREEN RUNNING WON EXHAUSTED "
    "WEIGH ROLL_OUT FULL MOST_MOVES MOST_WIDTH LONGEST_LINE MOST_SCREENED",
    tasks: "JOB_BYTES PILE_BYTES BYTES_A_STATE CELL_BYTES",
}
CODES = {"b1": "?", "i1": "b", "u1": "B", "i2": "h", "i4": "i", "u4": "I", "i8": "q", "f4": "f"}


def formats(struct: np.dtype) -> Iterator[tuple[str, str]]:
    """Each field in the notation of `struct`, with the gap before it. An array is its bytes."""
    end = 0
    for name, (kind, offset) in struct.fields.items():
        code = f"{kind.itemsize}s" if kind.shape else CODES[kind.str[1:]]
        yield name, f"{offset - end}x{code}" if offset > end else code
        end = offset + kind.itemsize


def lines(digest: str) -> Iterator[str]:
    yield '"""The memory of kernel.wasm. `tools/build_kernel.py` writes this file."""'
    yield "\nfrom manche.solver.blocks import Block\n"
    yield "# Of the kernel's source and the module together."
    yield f'DIGEST = "{digest}"\n'
    for module, names in CONSTANTS.items():
        yield from (f"{name} = {getattr(module, name)}" for name in names.split())
    yield f"\nJOB_ADDRESS = {JOB_ADDRESS}"
    for name in ADDRESSES:
        yield f"{name.upper()}_ADDRESS = {JOB_ADDRESS + tasks.JOB.fields[name][1]}"
    yield ""
    for name in BLOCKS:
        struct, offset = tasks.JOB.fields[name]
        yield f"{name.upper()} = Block(\n    {JOB_ADDRESS + offset},"
        yield from (f'    {field}="{code}",' for field, code in formats(struct))
        yield ")"
