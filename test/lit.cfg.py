"""Configures lit. test/run describes the environment variables."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

import lit.formats  # type: ignore[import-not-found]

config = globals()["config"]
build = Path(config.decuda_build)

config.name = "decuda"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = f"{config.decuda_root}/test"
config.test_exec_root = str(build / "test")

config.environment["PATH"] = os.pathsep.join([config.llvm_tools, os.environ["PATH"]])
# Tests count on a fixed order from sort and from globs.
config.environment["LC_ALL"] = "C"
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["XDG_CACHE_HOME"] = str(build / "test/cache")
# Outputs lie inside this repository, where `git apply` would pass over them.
config.environment["GIT_CEILING_DIRECTORIES"] = config.test_exec_root


def support_flags(target: str) -> str:
    """A header is looked up as the tool does it."""
    runtime = f"{config.decuda_root}/runtime"
    return f"-iquote {runtime}/{target} -iquote {runtime}/host"


precompiled = [
    sys.executable,
    f"{config.decuda_root}/test/Inputs/precompiled/compile.py",
    str(build / "test/precompiled"),
]

config.substitutions += [
    ("%precompiled", " ".join(precompiled)),
    ("%{precompile}", f"export 'CMAKE_CXX_COMPILER_LAUNCHER={';'.join(precompiled)}'"),
    ("%sycl_support", support_flags("sycl")),
    ("%opencl_support", support_flags("opencl")),
    ("%{unpack}", "rm -rf %t && split-file %s %t && cd %t"),
    ("%decuda", str(build / "bin/decuda-clang")),
    ("%run_decuda", str(build / "bin/run-decuda-clang")),
    ("%unit_tests", str(build / "bin/decuda-unit-tests")),
    ("%clangxx", f"{config.llvm_tools}/clang++"),
    ("%report", f"%python {config.decuda_root}/test/Inputs/report.py"),
    ("%python", sys.executable),
    ("%root", config.decuda_root),
    ("%build", str(build)),
]

if shutil.which("chromium"):
    config.available_features.add("chromium")

if all(map(importlib.util.find_spec, ("jsonschema", "yaml"))):
    config.available_features.add("jsonschema")
    validate = f"{sys.executable} {config.decuda_root}/test/Inputs/validate.py"
    config.substitutions.append(("%validate", validate))

if hipcc := shutil.which("hipcc"):
    config.available_features.add("hipcc")
    syntax = "--offload-arch=gfx90a -std=c++17 -fsyntax-only -w -x hip"
    config.substitutions += [
        ("%hipcc", hipcc),
        ("%hip_syntax", " ".join([*precompiled, hipcc, syntax])),
    ]

if cuda := os.environ.get("DECUDA_CUDA_PATH"):
    config.available_features.add("cuda-toolkit")
    config.substitutions.append(("%cuda_path", cuda))

if rocm := os.environ.get("DECUDA_ROCM_LIBRARIES"):
    config.available_features.add("rocm-libraries")
    config.substitutions.append(("%libraries_prefix", rocm))

if tuned := os.environ.get("DECUDA_TUNED_LIBRARIES"):
    config.available_features.add("tuned-libraries")
    config.substitutions.append(("%tuned_prefix", tuned))

if newest := os.environ.get("DECUDA_NEWEST_ROCM"):
    config.available_features.add("newest-rocm")
    config.environment["DECUDA_NEWEST_ROCM"] = newest
    stand_in = f"{config.decuda_root}/test/Inputs/newest-hipcc"
    config.substitutions.append(("%newest_hipcc", stand_in))

if rust := os.environ.get("DECUDA_RUST_PATH"):
    config.available_features.add("cargo")
    config.environment["PATH"] = f"{rust}/bin:{config.environment['PATH']}"
    config.environment |= {
        "CARGO_BUILD_BUILD_DIR": str(build / "test/cargo"),
        "CARGO_INCREMENTAL": "0",
        "CARGO_PROFILE_DEV_DEBUG": "0",
        "CUDA_LIBRARY_PATH": cuda or "",
        "DECUDA_GPU_CACHE": str(build / "test/cargo/gpu"),
        "RUST_SRC_PATH": f"{rust}/lib/rustlib/src/rust/library",
    }
    # Cargo's own settings say where crates come from.
    config.environment |= {
        name: value
        for name, value in os.environ.items()
        if name.startswith(("CARGO_HOME", "CARGO_HTTP_", "SSL_CERT_"))
    }
    take_turn = f"{config.decuda_root}/test/Inputs/take-turn"
    config.substitutions += [("%cargo", f"{take_turn} cargo"), ("%in_turn", take_turn)]


def add_opencl_runtime(feature: str, prefix: str, icd: Path) -> None:
    if Path("/usr/include/CL/cl.h").exists() and icd.exists():
        config.available_features.add(feature)
        command = f"env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS={icd}"
        config.substitutions.append((prefix, command))


add_opencl_runtime("pocl", "%on_pocl", Path("/etc/OpenCL/vendors/pocl.icd"))

dpcpp = os.environ.get("DECUDA_DPCPP_PATH")
if icpx := shutil.which("icpx", path=f"{dpcpp}/bin" if dpcpp else None):
    config.available_features.add("icpx")
    prefix = Path(icpx).parent.parent
    config.substitutions += [
        ("%icpx", f"{icpx} -fsycl -Wl,-rpath,{prefix}/lib"),
        ("%dpcpp_path", str(prefix)),
        ("%verify", f'env "PATH={prefix}/bin:$PATH" {build}/bin/decuda-clang verify'),
    ]
    if (vendors := prefix / "etc/OpenCL/vendors").is_dir():
        config.environment["OCL_ICD_VENDORS"] = str(vendors)
        add_opencl_runtime("intel-opencl", "%on_intel", vendors)
    else:
        # oneAPI's setvars.sh names its runtime in these.
        for name in ("OCL_ICD_VENDORS", "OCL_ICD_FILENAMES"):
            if name in os.environ:
                config.environment[name] = os.environ[name]
