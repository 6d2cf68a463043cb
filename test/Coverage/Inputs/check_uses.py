"""Migrates a use of every mapped name, and builds the result with hipcc.

Usage: check_uses.py DECUDA CLANG ROOT SCRATCH [LAUNCHER]... HIPCC
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import declarations
import generate_uses
import rules
from declarations import Declarations, run
from rules import Entry

HAND_WRITTEN = Path(__file__).parent
HIPCC_FLAGS = ["--offload-arch=gfx90a", "-std=c++17", "-w", "-ferror-limit=0"]
# Qualifiers, macros and includes are not uses of a name; they have tests of
# their own.
USED_KINDS = {"function", "type", "constant", "member", "variable"}
# The last two have our own names, which the programs that need them compile.
UNCOVERED_FAMILIES = {"language", "libraries", "qualifiers", "inline PTX", "threads"}
# Our declarations of CUDA have none of these.
UNCOVERED_FAMILIES |= {"tracing", "PyTorch"}


def migrate(
    decuda: str, target: str, sources: list[Path], output: Path
) -> list[dict[str, Any]]:
    """Returns the warnings and errors, each with its `path`."""
    shutil.rmtree(output, ignore_errors=True)
    run(decuda, f"--target={target}", "-o", output, *sources)
    report = json.loads((output / "migration-report.json").read_text())
    return [
        {"path": file["path"], **diagnostic}
        for file in report["files"]
        for diagnostic in file["targets"][target]["diagnostics"]
        # Textures build for the GPUs that have them.
        if diagnostic["severity"] != "note" and "gfx942" not in diagnostic["message"]
    ]


def write_generated(decuda: str, target: str, lines: list[str], source: Path) -> None:
    """Leaves out the lines that are flagged: they promise nothing."""
    source.write_text("\n".join(lines) + "\n")
    flagged = {
        fault["line"]
        for fault in migrate(decuda, target, [source], source.parent.parent / "flagged")
    }
    kept = (line for number, line in enumerate(lines, 1) if number not in flagged)
    source.write_text("\n".join(kept) + "\n")


def names_used(decuda: str, source: Path) -> set[str]:
    files = json.loads(run(decuda, "inspect", "-i", source, "--json"))["files"]
    return {use["name"] for file in files for use in file["names"]}


def needs_a_use(entry: Entry, entries: dict[str, Entry], found: Declarations) -> bool:
    owner = entries.get(entry.name.rpartition("::")[0], entry)
    # A member's use counts for the struct, and not for its other names.
    owner_type = found.types.get(owner.name) if owner is not entry else None
    aliased = owner_type.aliased.rpartition(" ")[2] if owner_type else ""
    return (
        entry.kind in USED_KINDS
        and (aliased == owner.name or aliased not in entries)
        and not declarations.FROM_C_LIBRARY.fullmatch(entry.name)
        and entry.family not in UNCOVERED_FAMILIES
        and entry.is_mapped_for_oldest_rocm
        and owner.is_mapped_for_oldest_rocm
    )


def main() -> None:
    decuda, clang = sys.argv[1:3]
    root, scratch = map(Path, sys.argv[3:5])
    hipcc = [*sys.argv[5:], *HIPCC_FLAGS]
    entries = rules.read(decuda)
    found = declarations.read_built_in(clang, root, scratch)

    folder, output = scratch / "sources", scratch / "migrated"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HAND_WRITTEN, folder, ignore=shutil.ignore_patterns("*.py"))
    lines = generate_uses.generate(found, entries)
    write_generated(decuda, "hip", lines, folder / "generated.cu")
    sources = sorted(folder.glob("*.cu"))

    faults = [
        f"{fault['path']}:{fault['line']}: {fault['message']}"
        for fault in migrate(decuda, "hip", sources, output)
    ]
    used = set().union(*(names_used(decuda, source) for source in sources))
    needed = {name for name in entries if needs_a_use(entries[name], entries, found)}
    faults += [f"{name} has no compiled use" for name in sorted(needed - used)]
    print("\n".join(faults), file=sys.stderr, flush=True)

    # The uses need nothing of OpenGL, which may not be installed.
    target = output / "hip"
    (target / "GL").mkdir()
    (target / "GL/gl.h").touch()
    # Linking matters: ROCm declares some functions that it does not define.
    for source in sources:
        migrated = target / f"{source.stem}.hip.cpp"
        link = ["-fPIC", "-shared", "-Wl,--no-undefined", "-o", f"{migrated}.so"]
        # Unoptimised, ROCm 5.2 cannot compile any texture fetch for gfx90a.
        level = "-O1" if "device_texture" in source.name else "-O0"
        run(*hipcc, level, "-x", "hip", migrated, *link, "-I", target)
    print(f"{len(needed & used)} names have a compiled use")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
