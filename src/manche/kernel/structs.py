"""Declaring a block of memory as a class, so that mypy checks its fields and Numba lays them out.

A field is one of the numbers below, a bool, another struct, or `Annotated[list[...], length]`.
"""

from typing import Annotated, Any, get_args, get_origin

import numpy as np

I8 = Annotated[int, "i1"]
I16 = Annotated[int, "i2"]
I32 = Annotated[int, "i4"]
I64 = Annotated[int, "i8"]
U8 = Annotated[int, "u1"]
U32 = Annotated[int, "u4"]
F32 = Annotated[float, "f4"]
F64 = Annotated[float, "f8"]


def dtype_of(kind: Any) -> Any:
    if kind is bool:
        return np.dtype(bool)
    if get_origin(kind) is not Annotated:
        fields = [(name, dtype_of(field)) for name, field in kind.__annotations__.items()]
        return np.dtype(fields, align=True)
    inner, *details = get_args(kind)
    if get_origin(inner) is not list:
        return np.dtype(details[0])
    for _ in details:
        (inner,) = get_args(inner)
    return np.dtype((dtype_of(inner), tuple(details)))
