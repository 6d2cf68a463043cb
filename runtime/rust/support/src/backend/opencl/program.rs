//! Has the driver compile a kernel, or reads what it made in an earlier run.

use super::module::Code;
use super::variant::amd_gpu;
use opencl3::context::Context;
use opencl3::device::{Device, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT};
use opencl3::program::Program;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Drivers trust a binary, so a file of the cache begins with the hash of the rest.
fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn cache_file(device: Device, code: &Code) -> Option<PathBuf> {
    let folder = std::env::var_os("DECUDA_OPENCL_CACHE").filter(|name| !name.is_empty())?;
    let driver = [device.name(), device.version(), device.driver_version()].map(Result::ok);
    Some(Path::new(&folder).join(format!("{:016x}", hash((driver, code.binary)))))
}

fn restore(context: &Context, file: &Path, options: &str) -> Option<Program> {
    let saved = fs::read(file).ok()?;
    let (sum, binary) = saved.split_first_chunk()?;
    if u64::from_ne_bytes(*sum) != hash(binary) {
        return None;
    }
    Program::create_and_build_from_binary(context, &[binary], options).ok()
}

/// A failure only costs the next run some time.
fn save(program: &Program, file: &Path) {
    let binary = program.get_binaries().unwrap_or_default().concat();
    if let Err(failure) = fs::write(file, [&hash(&binary).to_ne_bytes(), &binary[..]].concat()) {
        eprintln!("DECUDA_OPENCL_CACHE: {}: {failure}", file.display());
    }
}

pub(super) fn compile(context: &Context, code: &Code) -> Result<Program, String> {
    if !code.problem.is_empty() {
        return Err(String::from_utf8_lossy(code.problem).into_owned());
    }
    let device = Device::new(context.default_device());
    if amd_gpu(&device).is_some() {
        return Ok(Program::create_and_build_from_binary(
            context,
            &[code.binary],
            "",
        )?);
    }
    let options = if device.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT == 0 {
        "-cl-std=CL3.0"
    } else {
        "-cl-std=CL3.0 -cl-fp32-correctly-rounded-divide-sqrt"
    };
    let file = cache_file(device, code);
    if let Some(program) = file.as_ref().and_then(|at| restore(context, at, options)) {
        return Ok(program);
    }
    let mut program = Program::create_from_il(context, code.binary)?;
    if let Err(failure) = program.build(&[device.id()], options) {
        let log = program.get_build_log(device.id())?;
        return Err(format!("the driver reports {failure}\n{log}"));
    }
    if let Some(file) = file {
        save(&program, &file);
    }
    Ok(program)
}
