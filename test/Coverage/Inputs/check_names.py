"""Checks that the declarations and the mappings name the same things.

Usage: check_names.py DECUDA CLANG ROOT SCRATCH
"""

import re
import sys
from pathlib import Path

import declarations
import rules
from declarations import Declarations

# What HIPIFY maps.
LEAST_RUNTIME_FUNCTIONS = 275
LEAST_DEVICE_FUNCTIONS = 508

# Names that no program writes.
INTERNAL = re.compile(
    r"(.*::)?(__DECUDA_|__decuda_|__cudaPush|__CUDART_API_VERSION|CU_UUID_HAS_).*|std"
)
# These families also map what the compiler, a library or our supplement declares.
UNDECLARED_FAMILIES = {"language", "libraries", "qualifiers", "threads"}
UNDECLARED_FAMILIES |= {"tracing", "PyTorch"}
BUILTINS = {"__syncthreads"}


def declared_names(found: Declarations, root: Path) -> set[str]:
    names = {function.name for function in found.functions}
    names |= found.others | found.enumerators() | found.macros.keys()
    names |= found.types.keys() | set(declarations.public_headers(root))
    for type in found.types.values():
        names |= {f"{type.name}::{field.name}" for field in type.fields}
        names |= {f"{type.name}::{method.name}" for method in type.methods}
    return {name for name in names if not INTERNAL.fullmatch(name)}


def is_inherited_member(name: str, declared: set[str]) -> bool:
    """An entry may name a member through a typedef or a derived type."""
    owner, _, member = name.rpartition("::")
    return owner in declared and any(
        other.endswith(f"::{member}") for other in declared
    )


def is_constructor(name: str, declared: set[str]) -> bool:
    """The compiler declares that of a struct whose members have one."""
    owner, _, member = name.rpartition("::")
    return owner == member and owner in declared


def main() -> None:
    decuda, clang, root, scratch = sys.argv[1:]
    found = declarations.read_built_in(clang, Path(root), Path(scratch))
    entries = rules.read(decuda)
    declared = declared_names(found, Path(root))

    # One warning on a type is enough, so its members need no entries.
    flagged = {name for name, entry in entries.items() if not entry.is_mapped}
    faults = [
        f"{name} has no entry"
        for name in sorted(declared - entries.keys())
        if name.rpartition("::")[0] not in flagged
    ]
    faults += [
        f"{name} has an entry but is not declared"
        for name, entry in sorted(entries.items())
        if name not in declared
        and name not in BUILTINS
        and not declarations.FROM_C_LIBRARY.fullmatch(name)
        and entry.family not in UNDECLARED_FAMILIES
        and not is_inherited_member(name, declared)
        and not is_constructor(name, declared)
    ]

    mapped = [
        function
        for function in found.functions
        if function.name in entries and entries[function.name].is_mapped
    ]
    runtime = {f.name for f in mapped if re.match("(make_)?cuda", f.name)}
    device = {f.name for f in mapped if "device" in f.sides} - runtime
    print(f"{len(runtime)} runtime and {len(device)} device functions are mapped")
    if len(runtime) < LEAST_RUNTIME_FUNCTIONS or len(device) < LEAST_DEVICE_FUNCTIONS:
        faults.append("that is fewer than HIPIFY maps")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
