"""What Numba's Python cannot say, or says slowly, written as LLVM instructions."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numba.np.arrayobj import populate_array

_BYTE = ir.IntType(8)
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, 2)  # WebAssembly's are 16 bytes


def _bit_count(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _lowest_bit(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return types.int64(types.int64), generate


def _array_in(_: Any, struct: Any, offset: Any, length: Any, dtype: Any) -> Any:
    kind = types.Array(dtype.dtype, 1, "C")

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, item = context.make_array(kind)(context, builder), context.get_data_type(kind.dtype)
        start = builder.gep(builder.bitcast(arguments[0], _BYTE.as_pointer()), [arguments[1]])
        size = _WORD(context.get_abi_sizeof(item))
        data = builder.bitcast(start, item.as_pointer())
        populate_array(array, data, [arguments[2]], [size], size, meminfo=None)
        return array._getvalue()

    return kind(struct, types.int64, types.int64, dtype), generate


def _copy(_: Any, target: Any, source: Any) -> Any:
    assert target == source and target.size % 16 == 0

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        to, origin = (builder.bitcast(struct, _VECTOR.as_pointer()) for struct in arguments)
        for index in range(target.size // 16):
            vector = builder.load(builder.gep(origin, [_WORD(index)], inbounds=True), align=4)
            builder.store(vector, builder.gep(to, [_WORD(index)], inbounds=True), align=4)
        return context.get_dummy_value()

    return types.void(target, source), generate


def _sum_rows(_: Any, total: Any, rows: Any, indices: Any, count: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row = ir.VectorType(context.get_data_type(rows.dtype), rows.shape[1])
        sums, first_row, first_index = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:3], arguments[:3], strict=True)
        )
        first_row = builder.bitcast(first_row, row.as_pointer())
        running = cgutils.alloca_once_value(builder, ir.Constant(row, None))
        with cgutils.for_range(builder, arguments[3]) as loop:
            index = builder.load(builder.gep(first_index, [loop.index], inbounds=True))
            weights = builder.load(builder.gep(first_row, [index], inbounds=True), align=4)
            builder.store(builder.add(builder.load(running), weights), running)
        builder.store(builder.load(running), builder.bitcast(sums, row.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.void(total, rows, indices, types.int64), generate


bit_count: Callable[[int], int] = intrinsic(_bit_count)
# The place of the lowest bit that is set.
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
# array_in(struct, offset, length, dtype) is the array at that many bytes past the struct's start.
array_in: Callable[[Any, int, int, Any], Any] = intrinsic(_array_in)
# copy(target, source) for structs. An assignment would call out of the module to copy them.
copy: Callable[[Any, Any], None] = intrinsic(_copy)
# sum_rows(total, rows, indices, count) sets `total` to the sum of `rows[indices[:count]]`.
# A plain loop keeps its sums in memory, not in registers, and is several times slower.
sum_rows: Callable[[Any, Any, Any, int], None] = intrinsic(_sum_rows)
