"""The network's inner loop, written as vector instructions.

As a plain loop it keeps its sums in memory, not in registers, and is several times slower.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from manche.solver.kernel.layout import HIDDEN

_loops: Any = cgutils


def _sum_rows(_: Any, total: Any, rows: Any, indices: Any, count: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row = ir.VectorType(ir.FloatType(), HIDDEN)
        total, rows, indices = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:3], arguments[:3], strict=True)
        )
        rows = builder.bitcast(rows, row.as_pointer())
        running = _loops.alloca_once_value(builder, ir.Constant(row, None))
        with _loops.for_range(builder, arguments[3]) as loop:
            index = builder.load(builder.gep(indices, [loop.index]))
            weights = builder.load(builder.gep(rows, [index]), align=4)
            builder.store(builder.fadd(builder.load(running), weights), running)
        builder.store(builder.load(running), builder.bitcast(total, row.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.void(total, rows, indices, count), generate


# sum_rows(total, rows, indices, count) sets `total` to the sum of `rows[indices[:count]]`.
sum_rows: Any = intrinsic(_sum_rows)
