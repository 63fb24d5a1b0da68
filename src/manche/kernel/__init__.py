"""The search's source, in the part of Python that Numba compiles.

Only the tools import it. `tools/build_kernel.py` compiles it to `solver/kernel.wasm`, and that is
what runs. An `assert` counts in the checked build alone, and no index may be negative.
"""
