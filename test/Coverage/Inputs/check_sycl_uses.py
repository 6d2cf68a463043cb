"""Migrates a generated use of each name that SYCL has, and builds it with icpx.

Usage: check_sycl_uses.py DECUDA CLANG ROOT SCRATCH ICPX [FLAG]...
"""

import re
import subprocess
import sys
from pathlib import Path

import declarations
import generate_uses
import rules
from check_uses import migrate, write_generated

# A volatile half and a variable format are flagged only where a kernel reaches
# them, and CUDA takes a memory order only as a constant.
NOT_COVERED = re.compile(r"volatile __half &|__nv_atomic_thread_fence|printf\(")
# SYCL_EXTERNAL makes the device keep a function that no kernel calls.
FLAGS = [
    "-std=c++17",
    "-O0",
    "-ferror-limit=0",
    "-Dkept=sycl_device",
    "-shared",
    "-fPIC",
    "-fno-sycl-remove-unused-external-funcs",
    "-fsycl-device-code-split=off",
]


def main() -> None:
    decuda, clang = sys.argv[1:3]
    root, scratch = map(Path, sys.argv[3:5])
    found = declarations.read_built_in(clang, root, scratch)
    lines = generate_uses.generate(found, rules.read(decuda, "sycl"))
    source, output = scratch / "sources/generated.cu", scratch / "migrated"
    source.parent.mkdir(exist_ok=True)
    lines = [
        line.replace("((used))", "((kept))")
        for line in lines
        if not NOT_COVERED.search(line)
    ]
    write_generated(decuda, "sycl", lines, source)
    for fault in migrate(decuda, "sycl", [source], output):
        print(f"{fault['line']}: error: {fault['message']}")
    print(f"{source.read_text().count(' use_')} uses", flush=True)
    migrated = output / "sycl/generated.sycl.cpp"
    command = [*sys.argv[5:], *FLAGS, "-w", str(migrated), "-o", f"{migrated}.so"]
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
