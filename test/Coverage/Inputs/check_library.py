"""Migrates a use of each mapped name of a C library, and compiles the result.

Usage: check_library.py DECUDA CLANG CUDA_PREFIX SCRATCH ROCM_VERSION FAMILY HEADER
                        COMPILER [FLAG]...

The uses are generated from the declarations in the toolkit's HEADER, so the
compiler checks each of ROCm's signatures against CUDA's.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from declarations import run
from rules import Entry

FUNCTION = re.compile(r"^.-FunctionDecl .* (\w+) '[^(']*\((.*)\)'(?: extern)?$", re.M)
NAME = re.compile(r"-(?:Typedef|Enum|EnumConstant|Record)Decl .*?:\d+ [^']*")
ALIAS = re.compile(r"^#define (\w+) (?:\w+\()?(\w+)\)?$", re.M)


def rocm_rule(api: dict[str, Any]) -> dict[str, Any]:
    """A name that stays in portable code lists ROCm's rule as its case."""
    rule: dict[str, Any] = api["targets"]["hip"]
    stays = rule.get("name") == api["name"]
    return rule.get("cases", [rule])[0] if stays else rule


def family_entries(decuda: str, family: str) -> list[Entry]:
    apis = json.loads(run(decuda, "list-apis", "--json", "-t", "hip"))["apis"]
    return [
        Entry(api["name"], api["kind"], family, rocm_rule(api))
        for api in apis
        if api["family"] == family
    ]


def generate(clang: str, header: Path, entries: list[Entry]) -> dict[str, str]:
    """A line for each name that the header declares."""
    command = [clang, "-xc", "-w", "-fsyntax-only", f"-I{header.parent}", str(header)]
    dump = run(*command, "-Xclang", "-ast-dump", "-fno-color-diagnostics")
    macros = run(*command, "-E", "-dM")
    functions, aliases = dict(FUNCTION.findall(dump)), dict(ALIAS.findall(macros))
    words = set(re.findall(r"\w+", " ".join(NAME.findall(dump))))
    words |= set(re.findall(r"^#define (\w+)", macros, re.M))

    lines = {}
    for index, entry in enumerate(entries):
        name = entry.name
        listed = functions.get(aliases.get(name, name))
        if entry.kind == "function" and listed is not None:
            types = [] if listed == "void" else listed.split(", ")
            parameters = (f"same<{type}> a{i}" for i, type in enumerate(types))
            arguments = ", ".join(f"a{i}" for i in range(len(types)))
            lines[name] = (
                f"auto use{index}({', '.join(parameters)})"
                f" {{ return {name}({arguments}); }}"
            )
        elif entry.kind == "type" and name in words:
            lines[name] = f"{name} *use{index};"
        elif entry.kind == "constant" and name in words:
            lines[name] = f"auto use{index} = {name};"
    return lines


def main() -> None:
    decuda, clang, cuda, scratch, release, family, header, *compiler = sys.argv[1:]
    (path,) = Path(cuda).glob(f"targets/*/include/{header}")
    entries = family_entries(decuda, family)
    lines = generate(clang, path, entries)
    source, output = Path(scratch, "uses.cpp"), Path(scratch, "out")
    source.parent.mkdir(parents=True, exist_ok=True)
    opening = [f"#include <{header}>", "template <class T> using same = T;"]
    source.write_text("\n".join([*opening, *lines.values(), ""]))
    options = ["--force", f"--cuda-path={cuda}", f"--rocm-version={release}"]
    run(decuda, "-t", "hip", *options, "-o", output, source)

    # A line that is flagged promises nothing, so it is left out.
    migrated = output / "hip/uses.cpp"
    text = re.sub(r"(// TODO\(decuda\).*\n)+.*\n", "", migrated.read_text())
    migrated.write_text(text)
    run(*compiler, "-std=c++17", "-D__HIP_PLATFORM_AMD__", "-xc++", migrated)

    kept = set(re.findall(r"\buse\d+", text))
    lost = [
        entry.name
        for index, entry in enumerate(entries)
        if entry.name in lines
        and f"use{index}" not in kept
        and not entry.rule.keys() & {"unsupported", "caveat"}
        and entry.rule.get("since", "") <= release
    ]
    undeclared = [
        entry.name
        for entry in entries
        if entry.kind in ("function", "type", "constant") and entry.name not in lines
    ]
    print(f"{len(kept)} names have a compiled use")
    print("flagged without cause:", *lost, ".")
    print("not in the header:", *undeclared, ".")


if __name__ == "__main__":
    main()
