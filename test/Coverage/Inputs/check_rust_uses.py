"""Migrates a use of each name that Rust has, and builds it for both back ends.

Usage: check_rust_uses.py DECUDA CLANG ROOT SCRATCH PTXAS CARGO...
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import declarations
import generate_uses
import rules
from check_uses import HAND_WRITTEN, migrate, write_generated

KERNELS = ["device_half.cu", "device_math.cu", "groups.cu", "warp.cu"]


def main() -> None:
    decuda, clang = sys.argv[1:3]
    root, scratch = map(Path, sys.argv[3:5])
    found = declarations.read_built_in(clang, root, scratch)
    lines = generate_uses.generate(found, rules.read(decuda, "rust"))
    source, output = scratch / "sources/generated.cu", scratch / "out"
    source.parent.mkdir(exist_ok=True)
    write_generated(decuda, "rust", lines, source)
    kernels = [
        Path(shutil.copy(HAND_WRITTEN / name, source.parent)) for name in KERNELS
    ]
    for fault in migrate(decuda, "rust", [source, *kernels], output):
        print(f"{fault['path']}:{fault['line']}: error: {fault['message']}")
    print(f"{source.read_text().count(' use_')} uses", flush=True)
    check, project = [*sys.argv[6:], "check"], output / "rust"
    subprocess.run(check, cwd=project, check=True)
    for_gpu = [*check, "--features=cuda", "--message-format=json-render-diagnostics"]
    messages = subprocess.check_output(for_gpu, cwd=project, text=True)
    (embedded,) = re.findall(r'"DECUDA_MODULE","([^"]*)"', messages)
    ptx = Path(embedded).with_suffix(".ptx")
    print(f"{ptx.read_text().count('.entry ')} kernels", flush=True)
    declarations.run(sys.argv[5], "-arch=sm_80", "-O0", ptx, "-o", scratch / "cubin")


if __name__ == "__main__":
    main()
