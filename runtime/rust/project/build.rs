//! Gives `__DATE__` and `__TIME__` their values.
//!
//! With the `cuda` feature, compiles the library's kernels to PTX, which the programs embed.
//!
//! That needs Rust's own sources (`rustup component add rust-src`), to build `core` for the GPU.
//! `DECUDA_GPU_ARCH` names the oldest GPU to run on. `DECUDA_GPU_CACHE` names a folder in which
//! several projects can share that `core`.

use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const TARGET: &str = "nvptx64-nvidia-cuda";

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
    if env::var_os("CARGO_FEATURE_CUDA").is_some() {
        if let Err(error) = build_kernels() {
            println!("cargo::error={error}");
            std::process::exit(1);
        }
    }
}

fn build_kernels() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let arch = setting("DECUDA_GPU_ARCH").unwrap_or_else(|| DEFAULT_ARCH.to_owned());
    // Two levels up is cargo's folder for the output of all build scripts.
    let cache = setting("DECUDA_GPU_CACHE").map_or(out.join("../../decuda-gpu"), PathBuf::from);
    let sysroot = build_sysroot(&cache)?;
    let ptx = complete(&compile_library(&out, &sysroot, &arch)?)?;
    fs::write(out.join("kernels.ptx"), &ptx)?;
    // The driver takes a C string.
    let embedded = out.join("kernels.bin");
    fs::write(&embedded, ptx + "\0")?;
    println!("cargo::rustc-env=DECUDA_PTX={}", embedded.display());
    Ok(())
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
    let output = command.output()?;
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
            "the `cuda` feature needs Rust's own sources, but there is no {}. Run `rustup component \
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
fn compile_library(out: &Path, sysroot: &Path, arch: &str) -> Outcome<String> {
    let (ptx, sources) = (out.join("library.s"), out.join("gpu").join(TARGET));
    let mut flags = vec![
        format!("--sysroot={}", sysroot.display()),
        format!("-Ctarget-cpu={arch}"),
    ];
    flags.extend(KEEP_BRANCHES.map(String::from));
    if !ROUNDS_DIVISION {
        flags.push("-Cllvm-args=-nvptx-prec-divf32=1".to_owned());
    }
    if !ROUNDS_ROOTS {
        flags.push("-Cllvm-args=-nvptx-prec-sqrtf32=0".to_owned());
    }
    let mut cargo = tool("CARGO")?;
    cargo.args([
        "rustc",
        "--lib",
        "--release",
        "--offline",
        "--crate-type=staticlib",
    ]);
    cargo
        .args(["--target", TARGET, "--target-dir"])
        .arg(out.join("gpu"));
    cargo
        .args(["--", "--cap-lints=allow"])
        .arg(format!("--emit=asm={}", ptx.display()));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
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
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    run(&mut cargo, "compile the kernels for the GPU")?;
    watch_sources(&sources.join("release"))?;
    Ok(fs::read_to_string(ptx)?)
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
