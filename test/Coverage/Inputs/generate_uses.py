"""Writes CUDA that uses each declared overload, constant, type and member.

Each use is one line that can be removed alone. Class templates, namespaces and
most function templates are left to the hand-written files in this folder.
"""

import re
from collections.abc import Iterable, Iterator

from declarations import Declarations, Function, Type
from rules import Entry

PROLOGUE = """\
#include <assert.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_profiler_api.h>
#include <math_constants.h>
#include <stdio.h>

template <class T> using as = T;
__global__ void kernel(int) {}
__device__ float symbol[4];
__host__ __device__ size_t bytes_for(int threads) { return threads; }
"""

# What is passed for a parameter of the runtime's templates.
EXPRESSIONS = {
    "Kernel *": "kernel",
    "KernelPointer": "kernel",
    "SizeFunction": "bytes_for",
    "const Symbol &": "symbol",
}
DEDUCIBLE = {"T", "U", "Kernel", "KernelPointer", "SizeFunction", "Symbol"}
# Before ROCm 7.1 its value stands for the host; docs/hip.md lists this limit.
SHARE_A_VALUE = {"cudaMemLocationTypeInvalid"}
# `used` keeps a function that no kernel calls, so that it has to link.
QUALIFIERS = {"host": "", "device": "__device__ __attribute__((used)) "}

# A side, a result type, parameter types, and a body that names them a0, a1...
Use = tuple[str, str, list[str], str]


def can_generate(function: Function) -> bool:
    if "::" in function.name:
        return False
    deduced = set(function.template_parameters or [])
    if not deduced:
        return True
    from_runtime = function.name.startswith("cuda")
    return from_runtime and bool(function.parameters) and deduced <= DEDUCIBLE


def concrete(type: str) -> str:
    return re.sub(r"\b[TU]\b", "float", re.sub(r"__decuda_\w+<(.*)>", r"\1", type))


def call(name: str, arguments: list[str]) -> str:
    operator = re.fullmatch(r"operator(\W+)", name)
    if not operator:
        return f"{name}({', '.join(arguments)})"
    if len(arguments) == 1:
        return operator[1] + arguments[0]
    if operator[1] in ("++", "--"):
        return arguments[0] + operator[1]
    return f" {operator[1]} ".join(arguments)


def function_uses(function: Function) -> Iterator[Use]:
    for count in range(function.required, len(function.parameters) + 1):
        types: list[str] = []
        arguments = []
        for parameter in function.parameters[:count]:
            arguments.append(EXPRESSIONS.get(parameter, f"a{len(types)}"))
            if parameter not in EXPRESSIONS:
                types.append(concrete(parameter))
        for side in function.sides:
            body = f"return {call(function.name, arguments)};"
            yield side, function.result, types, body


def method_uses(type: Type, method: Function) -> Iterator[Use]:
    qualifiers = " ".join(re.findall("const|volatile", method.qualifiers))
    types = [f"{qualifiers} {type.name} &".strip(), *method.parameters]
    arguments = [f"a{index}" for index in range(len(types))]
    if method.name.startswith("operator "):
        expression = "a0"
    elif method.name.startswith("operator"):
        expression = call(method.name, arguments)
    else:
        expression = "a0." + call(method.name, arguments[1:])
    for side in method.sides:
        yield side, method.result, types, f"return {expression};"


def type_uses(type: Type, found: Declarations) -> Iterator[Use]:
    yield "host", "void", [f"{type.name} *"], ""
    record = found.types.get(type.aliased.rpartition(" ")[2], type)
    for field in record.fields:
        # A field of arithmetic or pointer type must also keep a usable type.
        result = field.type if field.type and "[" not in field.type else "void"
        access = f"a0.{field.path}"
        body = f"(void){access};" if result == "void" else f"return {access};"
        yield "host", result, [f"{type.name} &"], body
    for method in type.methods:
        if not method.template_parameters:
            yield from method_uses(type, method)
    for enumerator in type.enumerators:
        yield "host", type.name, [], f"return {enumerator};"


def all_uses(found: Declarations, entries: dict[str, Entry]) -> Iterator[Use]:
    mapped = {name for name, entry in entries.items() if entry.is_mapped}
    for function in found.functions:
        if function.name in mapped and can_generate(function):
            yield from function_uses(function)
    for type in found.types.values():
        if type.name in mapped and "::" not in type.name and not type.is_template:
            yield from type_uses(type, found)
    for name in sorted(mapped & found.macros.keys()):
        macro = found.macros[name]
        if macro.body in found.types:
            yield "host", "void", [f"{name} *"], ""
        elif entries[name].kind == "constant" and not macro.takes_arguments:
            # Such as CUDART_INF_F, which calls a device function.
            if not re.match(r"__\w+_as_\w+\(", macro.body):
                yield "host", "void", [], f"(void)({name});"
            yield "device", "void", [], f"(void)({name});"


def switches(found: Declarations) -> Iterator[str]:
    """Enumerators that differ in CUDA must still be distinct case labels."""
    for type in found.types.values():
        if type.enumerators and "::" not in type.name:
            yield f"int switch_{type.name}(long long value) {{ switch (value) {{"
            first = {value: name for name, value in reversed(type.enumerators.items())}
            names = (name for name in first.values() if name not in SHARE_A_VALUE)
            yield from (f"  case {name}: return 1;" for name in names)
            yield "} return 0; }"


def definitions(uses: Iterable[Use]) -> Iterator[str]:
    for index, (side, result, types, body) in enumerate(uses):
        parameters = ", ".join(f"as<{type}> a{n}" for n, type in enumerate(types))
        yield f"{QUALIFIERS[side]}as<{result}> use_{index}({parameters}) {{ {body} }}"


def generate(found: Declarations, entries: dict[str, Entry]) -> list[str]:
    return [
        "#include <cuda_gl_interop.h>",
        *PROLOGUE.splitlines(),
        *definitions(all_uses(found, entries)),
        *switches(found),
    ]
