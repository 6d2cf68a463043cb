"""Compares our declarations with those of CUDA 13.0.

The runtime API is compared fact by fact. The toolkit's device functions are
known only to nvcc, so nvcc compiles a call of each of ours.

Usage: check_toolkit.py CLANG ROOT CUDA_PREFIX SCRATCH
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import declarations
import generate_uses
from declarations import Declarations, Function, run

RUNTIME_NAME = re.compile(r"(make_)?cuda[A-Za-z_]|CU(DA)?_[RC]_|CUuuid|libraryProp")
LEGACY_MEMBERS = {
    "cudaCGScopeMultiGrid",
    "cudaDevAttrCooperativeMultiDeviceLaunch",
    "cudaDevAttrMaxTimelineSemaphoreInteropSupported",
    "cudaDeviceProp.clockRate",
    "cudaDeviceProp.computeMode",
    "cudaDeviceProp.cooperativeMultiDeviceLaunch",
    "cudaDeviceProp.deviceOverlap",
    "cudaDeviceProp.kernelExecTimeoutEnabled",
    "cudaDeviceProp.maxTexture1DLinear",
    "cudaDeviceProp.memoryClockRate",
    "cudaDeviceProp.singleToDoublePrecisionPerfRatio",
    "cudaPointerAttributes.isManaged",
    "cudaPointerAttributes.memoryType",
}
# The legacy fields take part of this space.
SHORTENED = {"cudaDeviceProp.reserved", "cudaPointerAttributes.reserved"}
# Its functions are for device code, and the toolkit's need nvcc. OpenGL may be
# missing here.
NOT_COMPARED = {"cuda_device_runtime_api.h", "cuda_gl_interop.h"}
# Clang needs most of these; CUDA 12 dropped cudaDeviceSynchronize from the device.
NOT_IN_NVCC = {
    "__assertfail",
    "__cudaPushCallConfiguration",
    "__isfinited",
    "cudaDeviceSynchronize",
    "__signbitd",
    "powi",
    "powif",
}


def is_compared(name: str, file: Path) -> bool:
    legacy = file.parent.name == "supplement"
    return (
        bool(RUNTIME_NAME.match(name)) and not legacy and file.name not in NOT_COMPARED
    )


def plain(type: str) -> str:
    return re.sub(r"\b(enum|struct|union) ", "", type)


def signature(function: Function) -> str:
    parameters = ", ".join(
        re.sub(r"^const (\w+)$", r"\1", plain(type))
        + ("" if index < function.required else " = default")
        for index, type in enumerate(function.parameters)
    )
    for index, name in enumerate(function.template_parameters or []):
        if name:
            parameters = re.sub(rf"\b{name}\b", f"${index}", parameters)
    return f"{plain(function.result)} {function.name}({parameters})"


def facts(found: Declarations) -> Iterator[str]:
    for function in found.functions:
        if is_compared(function.name, function.file):
            yield signature(function)
    for macro in found.macros.values():
        if is_compared(macro.name, macro.file):
            yield f"#define {macro.name}"
    for type in found.types.values():
        if not is_compared(type.name, type.file):
            continue
        yield f"type {type.name} {plain(type.aliased)}"
        for name, value in type.enumerators.items():
            if name not in LEGACY_MEMBERS:
                yield f"{type.name}::{name} = {value}"
        for field in type.fields:
            if f"{type.name}.{field.path}" not in LEGACY_MEMBERS | SHORTENED:
                yield f"{type.name}.{field.path}: {plain(field.type)}"


def constant_expressions(found: Declarations) -> Iterator[str]:
    """Layouts, vector types included, and the values of macros."""
    for type in found.types.values():
        vector = type.file.name == "vector_types.h"
        if type.is_complete and (vector or is_compared(type.name, type.file)):
            yield f"sizeof({type.name})"
            yield f"alignof({type.name})"
            for field in type.fields:
                if f"{type.name}.{field.path}" not in LEGACY_MEMBERS | SHORTENED:
                    yield f"offsetof({type.name}, {field.path})"
    for macro in found.macros.values():
        if is_compared(macro.name, macro.file) and macro.body not in found.types:
            yield macro.name


def evaluate(clang: str, source: Path, include: Path) -> set[str]:
    program = source.with_suffix(".exe")
    run(clang, "-w", "-isystem", include, source, "-o", program)
    return set(run(program).splitlines())


def read_toolkit(clang: str, include: Path, scratch: Path) -> Declarations:
    source = scratch / "toolkit.cu"
    source.write_text("#include <cuda_runtime.h>\n#include <cuda_profiler_api.h>\n")
    # With their guards defined, the headers that need nvcc stay out.
    skipped = ["COMMON_FUNCTIONS", "DEVICE_FUNCTIONS", "CUDA_DEVICE_RUNTIME_API"]
    flags = [f"-D__{name}_H__" for name in skipped]
    flags += ["-D__CUDACC__", "-D__NV_NO_HOST_COMPILER_CHECK", "-isystem", str(include)]
    return declarations.read(clang, include, source, flags)


def is_legacy(function: Function) -> bool:
    """A name that old programs define for themselves is declared as a template."""
    defaulted_template = function.template_parameters == []
    return defaulted_template or function.file.parent.name == "supplement"


def compile_device_calls(found: Declarations, nvcc: Path, scratch: Path) -> None:
    uses = [
        use
        for function in filter(generate_uses.can_generate, found.functions)
        if not is_legacy(function) and function.name not in NOT_IN_NVCC
        for use in generate_uses.function_uses(function)
        if use[0] == "device"
    ]
    source = scratch / "device_calls.cu"
    source.write_text(
        generate_uses.PROLOGUE + "\n".join(generate_uses.definitions(uses))
    )
    flags = ["-std=c++17", "-w", "-arch=sm_100", "-rdc=true", "--cuda"]
    run(nvcc, *flags, source, "-o", source.with_suffix(".ii"))
    print(f"nvcc accepts {len(uses)} calls")


def main() -> None:
    clang = sys.argv[1]
    root, prefix, scratch = map(Path, sys.argv[2:])
    include = prefix / "targets/x86_64-linux/include"
    built_in = declarations.read_built_in(clang, root, scratch)
    ours, theirs = (
        set(facts(built_in)),
        set(facts(read_toolkit(clang, include, scratch))),
    )

    source = scratch / "constants.cpp"
    prints = "".join(
        f'  printf("{text} = %lld\\n", (long long)({text}));\n'
        for text in constant_expressions(built_in)
    )
    source.write_text(
        f"#include <cuda_runtime.h>\n#include <stdio.h>\nint main() {{\n{prints}}}\n"
    )
    ours |= evaluate(clang, source, root / "lib/Headers/cuda")
    theirs |= evaluate(clang, source, include)

    compile_device_calls(built_in, prefix / "bin/nvcc", scratch)
    print(f"{len(ours & theirs)} facts agree")
    faults = [f"only ours: {fact}" for fact in sorted(ours - theirs)]
    faults += [f"only the toolkit's: {fact}" for fact in sorted(theirs - ours)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
