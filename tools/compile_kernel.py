"""The first step of `build_kernel.py`: the kernel's source as a WebAssembly object file.

    python -O tools/compile_kernel.py kernel.o

Without `-O` it keeps the assertions, and checks every index.
"""

import os
import sys
from pathlib import Path

os.environ["NUMBA_BOUNDSCHECK"] = str(int(__debug__))

import llvmlite.binding as llvm
from build_kernel import JOB_ADDRESS
from llvmlite import ir
from numba import from_dtype
from numba.core import cgutils
from numba.core.callconv import CPUCallConv
from numba.core.codegen import CPUCodeLibrary, JITCPUCodegen
from numba.np import arrayobj

from manche.kernel.tasks import JOB, work

TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
# The export takes no arguments, which makes it cheap to call and the job's address a constant.
ENTRY = """
declare i32 @"{name}"(ptr, ptr, ptr)
define void @work() {{
  %result = alloca ptr
  %error = alloca ptr
  call i32 @"{name}"(ptr %result, ptr %error, ptr inttoptr (i32 {job} to ptr))
  ret void
}}
"""


def trap_in_place_of_raising() -> None:
    """A module has no exceptions. A trap also names the function that it happened in."""

    def trap(_: object, builder: ir.IRBuilder, *__: object, **___: object) -> None:
        kind = ir.FunctionType(ir.VoidType(), [])
        builder.call(cgutils.get_or_insert_function(builder.module, kind, "llvm.trap"), [])
        builder.unreachable()

    CPUCallConv.return_user_exc = trap


def forbid_negative_indices() -> None:
    """Support for negative indices costs a test at each use, and would hide an index's error."""
    arrayobj.fix_integer_index = lambda context, builder, kind, index, size: context.cast(
        builder, index, kind, arrayobj.types.intp
    )
    locate = cgutils.get_item_pointer2

    def without_wrapping(*arguments: object, **options: object) -> object:
        return locate(*arguments, **options | {"wraparound": False})

    cgutils.get_item_pointer2 = without_wrapping


def kernel_sources() -> list[str]:
    """Its LLVM code, taken before Numba fits it to this machine's 8-byte pointers."""
    sources = []
    # Numba would go on to compile it for this machine, which takes longer than all the rest.
    CPUCodeLibrary.add_ir_module = lambda _, module: sources.append(str(module))
    CPUCodeLibrary.add_linking_library = lambda *_: None
    JITCPUCodegen.set_env = lambda *_: None
    work.compile((from_dtype(JOB),))
    (compiled,) = work.overloads.values()
    return [ENTRY.format(name=compiled.fndesc.mangled_name, job=JOB_ADDRESS), *sources]


def as_one_program(sources: list[str], machine: llvm.TargetMachine) -> llvm.ModuleRef:
    whole, seen = llvm.parse_assembly(""), set()
    whole.triple, whole.data_layout = TRIPLE, str(machine.target_data)
    for module in map(llvm.parse_assembly, sources):
        defined = [function for function in module.functions if not function.is_declaration]
        if any(function.name.startswith(("_ZN7cpython", "NRT", "cfunc")) for function in defined):
            continue  # for calls from CPython
        for function in defined:
            if function.name in seen:
                function.linkage = "linkonce_odr"
            seen.add(function.name)
        module.triple, module.data_layout = TRIPLE, whole.data_layout
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name != "work":
            value.linkage = "internal"
    return whole


def main(target: Path) -> None:
    trap_in_place_of_raising()
    forbid_negative_indices()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, codemodel="default"
    )
    program = as_one_program(kernel_sources(), machine)
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # It gains little here, and the host compiles every byte of the module at each start.
    tuning.loop_vectorization = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(program, passes)
    target.write_bytes(machine.emit_object(program))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
