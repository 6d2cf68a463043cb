//! Gives `__DATE__` and `__TIME__` their values.
//!
//! With the `cuda` feature, compiles the library's kernels to PTX, and with `spirv` to SPIR-V. The
//! programs embed the result.
//!
//! That needs Rust's own sources (`rustup component add rust-src`), to build `core` for the GPU.
//! `DECUDA_GPU_ARCH` names the oldest GPU to run on. `DECUDA_GPU_CACHE` names a folder in which
//! several projects can share that `core`. SPIR-V also needs LLVM and a C++ compiler.
//! `DECUDA_AMD_GPUS` names the GPUs that get code objects beside it.

use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const TARGET: &str = "nvptx64-nvidia-cuda";

/// The version that reads rustc's bitcode, and that the folder `spirv` is written for.
const LLVM: &str = "22";

// From the flags of the CUDA build.
const DEFAULT_ARCH: &str = "sm_80";
const ROUNDS_DIVISION: bool = true;
const ROUNDS_ROOTS: bool = true;

/// rustc does not tell its optimizers that it matters which threads run an instruction together.
/// These keep them from copying code into branches, and from merging that of two branches.
const KEEP_BRANCHES: [&str; 4] = [
    "-Zmir-enable-passes=-JumpThreading",
    "-Cllvm-args=-hoist-common-insts=false",
    "-Cllvm-args=-sink-common-insts=false",
    "-Cllvm-args=-enable-tail-merge=false",
];

/// The functions that the driver gives to kernels.
const DRIVER_FUNCTIONS: [&str; 4] = ["vprintf", "malloc", "free", "__assertfail"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for (name, format) in [("DATE", "+%b %e %Y"), ("TIME", "+%T")] {
        let mut date = Command::new("date");
        if let Ok(now) = run(date.arg(format).env("LC_ALL", "C"), "read the clock") {
            println!("cargo::rustc-env=DECUDA_{name}={}", now.trim_end());
        }
    }
    let has_feature = |name| env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    let built = match (has_feature("CUDA"), has_feature("SPIRV")) {
        (false, false) => return,
        (true, false) => build_ptx(),
        (false, true) => build_spirv(),
        (true, true) => Err("choose one of the features `cuda` and `spirv`".into()),
    };
    match built {
        Ok(module) => println!("cargo::rustc-env=DECUDA_MODULE={}", module.display()),
        Err(error) => {
            println!("cargo::error={error}");
            std::process::exit(1);
        }
    }
}

/// The folder for this build's output, and the one that builds share.
fn folders() -> Outcome<(PathBuf, PathBuf)> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // Two levels up is cargo's folder for the output of all build scripts.
    let cache = setting("DECUDA_GPU_CACHE").map_or(out.join("../../decuda-gpu"), PathBuf::from);
    Ok((out, cache))
}

fn build_ptx() -> Outcome<PathBuf> {
    let (out, cache) = folders()?;
    let arch = setting("DECUDA_GPU_ARCH").unwrap_or_else(|| DEFAULT_ARCH.to_owned());
    let cpu = format!("-Ctarget-cpu={arch}");
    let mut flags = vec!["--cfg=ptx", &cpu];
    flags.extend(KEEP_BRANCHES);
    if !ROUNDS_DIVISION {
        flags.push("-Cllvm-args=-nvptx-prec-divf32=1");
    }
    if !ROUNDS_ROOTS {
        flags.push("-Cllvm-args=-nvptx-prec-sqrtf32=0");
    }
    let assembly = compile_library(&out, &build_sysroot(&cache)?, &flags, "asm")?;
    let ptx = complete(&fs::read_to_string(assembly)?)?;
    fs::write(out.join("kernels.ptx"), &ptx)?;
    // The driver takes a C string.
    let module = out.join("kernels.bin");
    fs::write(&module, ptx + "\0")?;
    Ok(module)
}

/// rustc has no target for SPIR-V, so the program in the folder `spirv` retargets its bitcode.
fn build_spirv() -> Outcome<PathBuf> {
    let (out, cache) = folders()?;
    let llvm = find_llvm()?;
    let amd = amd_arguments(&llvm)?;
    let mut retarget = Command::new(build_retarget(&cache, &llvm)?);
    // That program optimizes, once it has marked what must stay in its branch.
    let flags = ["--cfg=spirv", "-Cno-prepopulate-passes", KEEP_BRANCHES[0]];
    let bitcode = compile_library(&out, &build_sysroot(&cache)?, &flags, "llvm-bc")?;
    let module = out.join("kernels.bin");
    retarget.args([&llvm, &bitcode, &module]).args(amd);
    for line in run(&mut retarget, "compile the kernels to SPIR-V")?.lines() {
        println!("cargo::warning={line}");
    }
    Ok(module)
}

/// AMD's OpenCL takes no SPIR-V, so each GPU that `DECUDA_AMD_GPUS` names gets code of its own.
fn amd_arguments(llvm: &Path) -> Outcome<Vec<String>> {
    let named = setting("DECUDA_AMD_GPUS").unwrap_or_default();
    let gpus: Vec<&str> = named
        .split([',', ';', ' '])
        .filter(|gpu| !gpu.is_empty())
        .collect();
    if gpus.is_empty() {
        return Ok(Vec::new());
    }
    let usual = ["/opt/rocm", "/usr/lib/x86_64-linux-gnu"].map(|at| format!("{at}/amdgcn/bitcode"));
    let folders = setting("HIP_DEVICE_LIB_PATH").map_or(usual.into(), |named| vec![named]);
    let has = |folder: &str, name: &str| Path::new(folder).join(format!("{name}.bc")).is_file();
    let libraries = folders.into_iter().find(|folder| has(folder, "opencl"));
    let Some(libraries) = libraries.filter(|_| llvm.join("ld.lld").exists()) else {
        return Err(format!(
            "DECUDA_AMD_GPUS needs LLD and ROCm's device libraries. Run `apt install lld-{LLVM} \
             rocm-device-libs`; HIP_DEVICE_LIB_PATH names another folder with opencl.bc"
        )
        .into());
    };
    for gpu in &gpus {
        let number = gpu.strip_prefix("gfx").unwrap_or_default();
        if !has(&libraries, &format!("oclc_isa_version_{number}")) {
            return Err(format!(
                "DECUDA_AMD_GPUS takes names such as gfx90a, and {libraries} has nothing for `{gpu}`"
            )
            .into());
        }
    }
    Ok([&*libraries]
        .into_iter()
        .chain(gpus)
        .map(String::from)
        .collect())
}

/// The folder of LLVM's programs.
fn find_llvm() -> Outcome<PathBuf> {
    let usual = [format!("llvm-config-{LLVM}"), "llvm-config".to_owned()];
    for config in setting("LLVM_CONFIG").map_or(usual.into(), |named| vec![named]) {
        let ask = |question| run(Command::new(&config).arg(question), "ask LLVM");
        let says = |question, test: fn(&str) -> bool| ask(question).is_ok_and(|a| test(a.trim()));
        if says("--version", |version| {
            version.split('.').next() == Some(LLVM)
        }) && says("--targets-built", |targets| targets.contains("SPIRV"))
            && says("--includedir", |folder| {
                Path::new(folder).join("llvm/IR").is_dir()
            })
        {
            return Ok(ask("--bindir")?.trim().into());
        }
    }
    Err(format!(
        "the `spirv` feature needs LLVM {LLVM} with its headers and its SPIR-V target. Run `apt \
         install llvm-{LLVM}-dev g++`, or set LLVM_CONFIG to the `llvm-config` of one"
    )
    .into())
}

/// Builds it once for each LLVM and each version of its sources.
fn build_retarget(cache: &Path, llvm: &Path) -> Outcome<PathBuf> {
    println!("cargo::rerun-if-changed=spirv");
    let ask = |questions: &[&str]| {
        run(
            Command::new(llvm.join("llvm-config")).args(questions),
            "ask LLVM",
        )
    };
    let flags = ask(&["--cxxflags", "--ldflags", "--libs", "--system-libs"])?;
    let mut sources = Vec::new();
    for entry in fs::read_dir("spirv")? {
        sources.push(fs::read(entry?.path())?);
    }
    sources.sort();
    let mut version = DefaultHasher::new();
    (&flags, ask(&["--version"])?, sources).hash(&mut version);
    fs::create_dir_all(cache)?;
    let program = cache.join(format!("retarget-{:016x}", version.finish()));
    let lock = fs::File::create(program.with_extension("lock"))?;
    lock.lock()?;
    if !program.exists() {
        let compiler = setting("CXX").unwrap_or_else(|| "c++".to_owned());
        let unfinished = program.with_extension("new");
        let mut compile = Command::new(&compiler);
        compile.arg("spirv/main.cpp").args(flags.split_whitespace());
        compile.arg(format!("-Wl,-rpath,{}", ask(&["--libdir"])?.trim()));
        let job = format!("compile spirv/main.cpp with `{compiler}`; CXX names another compiler");
        run(compile.arg("-o").arg(&unfinished), &job)?;
        fs::rename(unfinished, &program)?;
    }
    Ok(program)
}

fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok()
}

/// The GPU target is unstable, and the variable lets a stable toolchain use it.
fn tool(variable: &str) -> Outcome<Command> {
    let mut command = Command::new(env::var(variable)?);
    command.env("RUSTC_BOOTSTRAP", "1");
    Ok(command)
}

fn run(command: &mut Command, job: &str) -> Outcome<String> {
    let output = command
        .output()
        .map_err(|error| format!("cannot {job}: {error}"))?;
    if !output.status.success() {
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        return Err(format!("cannot {job}").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn find_core_source() -> Outcome<PathBuf> {
    let library = match setting("RUST_SRC_PATH") {
        Some(path) => PathBuf::from(path),
        None => {
            let toolchain = run(tool("RUSTC")?.arg("--print=sysroot"), "find the toolchain")?;
            Path::new(toolchain.trim()).join("lib/rustlib/src/rust/library")
        }
    };
    let source = library.join("core/src/lib.rs");
    if !source.is_file() {
        return Err(format!(
            "kernels for a GPU need Rust's own sources, but there is no {}. Run `rustup component \
             add rust-src`, or set RUST_SRC_PATH to the `library` folder of this release",
            source.display()
        )
        .into());
    }
    Ok(source)
}

/// Builds the libraries that every crate needs, once for each compiler.
fn build_sysroot(cache: &Path) -> Outcome<PathBuf> {
    let mut compiler = DefaultHasher::new();
    run(tool("RUSTC")?.arg("-vV"), "run rustc")?.hash(&mut compiler);
    let sysroot = std::path::absolute(cache)?.join(format!("{:016x}", compiler.finish()));
    let libraries = sysroot.join("lib/rustlib").join(TARGET).join("lib");
    fs::create_dir_all(&libraries)?;
    let lock = fs::File::create(sysroot.join("lock"))?;
    lock.lock()?;
    let finished = sysroot.join("finished");
    if finished.exists() {
        return Ok(sysroot);
    }
    // LLVM expands the GPU's wide arithmetic and copies in place, so this crate can be empty.
    let builtins = sysroot.join("builtins.rs");
    fs::write(
        &builtins,
        "#![feature(compiler_builtins)]\n#![compiler_builtins]\n#![no_std]\n",
    )?;
    for (name, source) in [
        ("core", find_core_source()?),
        ("compiler_builtins", builtins),
    ] {
        let mut rustc = tool("RUSTC")?;
        rustc
            .arg(source)
            .args(["--crate-name", name, "--target", TARGET]);
        rustc.args(["--crate-type=rlib", "--edition=2024", "--cap-lints=allow"]);
        // Most of it is generic, and the rest is optimized again with the kernels.
        rustc.args(["-Copt-level=1", "-Cdebug-assertions=no"]);
        rustc
            .arg("--sysroot")
            .arg(&sysroot)
            .arg("--out-dir")
            .arg(&libraries);
        run(&mut rustc, &format!("build `{name}` for the GPU"))?;
    }
    fs::write(finished, "")?;
    Ok(sysroot)
}

/// Link-time optimization gathers all the crates in one module, so no PTX linker is needed.
fn compile_library(out: &Path, sysroot: &Path, flags: &[&str], kind: &str) -> Outcome<PathBuf> {
    let (code, sources) = (
        out.join("library").with_extension(kind),
        out.join("gpu").join(TARGET),
    );
    let flags = format!("--sysroot={}\x1f{}", sysroot.display(), flags.join("\x1f"));
    let mut cargo = tool("CARGO")?;
    cargo.args([
        "rustc",
        "--lib",
        "--release",
        "--offline",
        "--crate-type=staticlib",
    ]);
    // The kernels get the same switches as the host's code.
    let features = env::var("CARGO_CFG_FEATURE")?;
    cargo.arg("--no-default-features");
    for feature in features.split(',') {
        if !["cuda", "spirv", "default"].contains(&feature) {
            cargo.args(["--features", feature]);
        }
    }
    cargo
        .args(["--target", TARGET, "--target-dir"])
        .arg(out.join("gpu"));
    cargo
        .args(["--", "--cap-lints=allow"])
        .arg(format!("--emit={kind}={}", code.display()));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
    cargo.env("CARGO_BUILD_BUILD_DIR", out.join("gpu"));
    for (key, value) in [
        ("OPT_LEVEL", "3"),
        ("LTO", "fat"),
        ("CODEGEN_UNITS", "1"),
        ("DEBUG", "0"),
        ("INCREMENTAL", "false"),
    ] {
        cargo.env(format!("CARGO_PROFILE_RELEASE_{key}"), value);
    }
    // This script runs again in that build, where it must do nothing.
    cargo
        .env_remove("CARGO_FEATURE_CUDA")
        .env_remove("CARGO_FEATURE_SPIRV")
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    run(&mut cargo, "compile the kernels for the GPU")?;
    watch_sources(&sources.join("release"))?;
    Ok(code)
}

/// Has cargo watch the files that the GPU's build read, which that lists as a rule for make.
fn watch_sources(folder: &Path) -> Outcome {
    let name = env::var("CARGO_PKG_NAME")?.replace('-', "_");
    let rule = fs::read_to_string(folder.join(format!("lib{name}.d")))?.replace("\\ ", "\0");
    for source in rule.split_whitespace().skip(1) {
        println!("cargo::rerun-if-changed={}", source.replace('\0', " "));
    }
    Ok(())
}

/// Adds what Rust has no words for: shared and managed memory.
fn complete(ptx: &str) -> Outcome<String> {
    let start = ".address_size 64\n";
    let (header, body) = ptx.split_once(start).ok_or("rustc's output is not PTX")?;
    let mut shared_objects = Vec::new();
    let mut code = String::new();
    for line in body.lines() {
        check_external_function(line)?;
        if let Some((instruction, object)) = line.split_once("decuda_shared; // ") {
            let known = shared_objects.iter().position(|&known| known == object);
            let number = known.unwrap_or_else(|| {
                shared_objects.push(object);
                shared_objects.len() - 1
            });
            writeln!(code, "{instruction}decuda_shared_{number};")?;
        } else if let Some(declaration) = managed_variable(line) {
            writeln!(code, ".visible .global .attribute(.managed){declaration}")?;
        } else {
            writeln!(code, "{line}")?;
        }
    }
    Ok(format!(
        "{header}{start}{}{code}",
        declare_shared(&shared_objects)?
    ))
}

fn check_external_function(line: &str) -> Outcome {
    if let Some(declaration) = line.strip_prefix(".extern .func") {
        let name = declaration.rsplit(')').next().unwrap_or_default().trim();
        if !DRIVER_FUNCTIONS.contains(&name) {
            return Err(format!("a kernel calls `{name}`, which the GPU does not have").into());
        }
    }
    Ok(())
}

fn managed_variable(line: &str) -> Option<&str> {
    let declaration = line.strip_prefix(".visible .global")?;
    let without_value = declaration.split('=').next()?;
    without_value
        .contains(" decuda_managed_")
        .then_some(declaration)
}

/// Each object is described by its alignment, its size and its place in the source.
fn declare_shared(objects: &[&str]) -> Outcome<String> {
    let mut declarations = ".extern .shared .align 16 .b8 decuda_dynamic_shared[];\n".to_owned();
    for (number, object) in objects.iter().enumerate() {
        let mut words = object.split(' ');
        let mut next_number = || words.next().unwrap_or_default().parse::<usize>();
        // Programs read shared arrays through vectors of 16 bytes, and PTX has no empty array.
        let (alignment, size) = (next_number()?.max(16), next_number()?.max(1));
        writeln!(
            declarations,
            ".shared .align {alignment} .b8 decuda_shared_{number}[{size}];"
        )?;
    }
    Ok(declarations)
}
