"""Builds and runs one random program: as the reference, and on each target."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLANGXX = shutil.which("clang++-22") or "clang++"
POCL = "/etc/OpenCL/vendors/pocl.icd"
Word = str | Path


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Trial:
    folder: Path
    # Consecutive programs take turns between the devices of a target.
    turn: int

    def build(self, *command: Word) -> None:
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, check=False
        )
        if done.returncode:
            raise BuildError(done.stdout + done.stderr)

    def run(self, program: str, **variables: str) -> list[str]:
        """Each kernel's checksum, as far as the program gets."""
        with (self.folder / "stderr.txt").open("w") as errors:
            done = subprocess.run(
                ["timeout", "200", self.folder / program],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=os.environ | variables,
                check=False,
            )
        # OpenCL's kernels are compiled at run time.
        if "do not build" in (log := (self.folder / "stderr.txt").read_text()):
            raise BuildError(log)
        return [line.split()[-1] for line in done.stdout.splitlines()]

    def migrate(self, decuda: str, source: str, target: str) -> list[int]:
        """The lines that have a warning."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        (self.folder / "random.cu").write_text(source)
        # Whether a product is fused is otherwise up to the compiler.
        self.build(decuda, "random.cu", "-o", "out", "-t", target, "--", "-fmad=false")
        report = json.loads((self.folder / "out/migration-report.json").read_text())
        found = report["files"][0]["targets"][target]["diagnostics"]
        return [each["line"] for each in found if each["severity"] != "note"]

    def cmake(self, target: str, *options: str) -> None:
        self.build("cmake", "-S", f"out/{target}", "-B", target, *options)
        self.build("cmake", "--build", target)


def dynamic_arrays(source: str) -> str:
    """Plain C++ needs a definition of each `extern __shared__` array."""
    scopes = re.findall(r"namespace k\d+", source)
    return "".join(
        f"{each} {{ thread_local unsigned slots[96]; }}\n" for each in scopes
    )


def reference(trial: Trial, source: str) -> list[str]:
    """The sanitizer shows that the generator has kept to defined behaviour."""
    plain = re.sub(r"(run.*?)<<<(.*)>>>", r"emulation::launch(\1, \2)", source)
    (trial.folder / "reference.cpp").write_text(plain + dynamic_arrays(source))
    trial.build(
        *(
            CLANGXX,
            "-std=c++20",
            "-Wno-everything",
            "-ffp-contract=off",
            "-o",
            "reference",
        ),
        *("-fsanitize=undefined", "-fsanitize-trap=all", "reference.cpp"),
        *("-include", HERE / "Inputs/emulation.h"),
    )
    return trial.run("reference")


def hip(trial: Trial) -> list[str]:
    source = trial.folder / "out/hip/random.hip.cpp"
    flags = "-std=c++17", "-Wno-everything"
    trial.build("hipcc", "--offload-arch=gfx90a", "-fsyntax-only", *flags, source)
    (trial.folder / "arrays.cpp").write_text(dynamic_arrays(source.read_text()))
    builder = HERE / "../Simulator/Inputs/build"
    trial.build(builder, CLANGXX, "./simulated", *flags, source, "arrays.cpp")
    return trial.run("simulated", WAVEFRONT_SIZE=("64", "32")[trial.turn % 2])


def intel_vendors() -> str:
    return f"{os.environ['DECUDA_DPCPP_PATH']}/etc/OpenCL/vendors"


def sycl(trial: Trial) -> list[str]:
    prefix = os.environ["DECUDA_DPCPP_PATH"]
    trial.cmake("sycl", f"-DCMAKE_CXX_COMPILER={prefix}/bin/icpx")
    return trial.run("sycl/random", OCL_ICD_VENDORS=intel_vendors())


def opencl(trial: Trial) -> list[str]:
    trial.cmake("opencl", "-DCMAKE_BUILD_TYPE=None", f"-DCMAKE_CXX_COMPILER={CLANGXX}")
    vendors = POCL if trial.turn % 2 else intel_vendors()
    return trial.run("opencl/random", OCL_ICD_VENDORS=vendors, POCL_KERNEL_CACHE="0")


def rust(trial: Trial) -> list[str]:
    trial.build(
        "cargo", "build", "--manifest-path=out/rust/Cargo.toml", "--target-dir=rust"
    )
    return trial.run("rust/debug/random")


RUNNERS: dict[str, Callable[[Trial], list[str]]] = {
    each.__name__: each for each in (hip, sycl, opencl, rust)
}
