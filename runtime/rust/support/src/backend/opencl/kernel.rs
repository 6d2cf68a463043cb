//! Kernels, which the driver compiles at their first launches, and device variables.

use super::check;
use super::context::{with_context, Context};
use super::device::{attribute, chosen, is_a};
use super::module::{Code, Module};
use super::{output, program, variant};
use crate::attribute::MAX_THREADS_PER_BLOCK;
use crate::backend::cpu::{self, explain, record_failure};
use crate::backend::KernelFacts;
use crate::definition::{Definition, Kernel, Symbol};
use crate::error::{self, Outcome};
use crate::launching::Configuration;
use crate::spirv::heap::Heap;
use crate::spirv::report::Report;
use crate::spirv::{meeting, ARGUMENT_ALIGNMENT};
use opencl3::device::CL_DEVICE_TYPE_CPU;
use opencl3::kernel::{set_kernel_exec_info, Kernel as Compiled, CL_KERNEL_EXEC_INFO_SVM_PTRS};
use std::collections::HashMap;
use std::ffi::{c_void, CStr};
use std::mem::offset_of;
use std::ptr::null;
use std::sync::OnceLock;

/// CUDA's limit for all of a kernel's arguments, with room for their padding.
const ARGUMENT_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
struct Buffers {
    arguments: *mut c_void,
    variables: *mut c_void,
    report: *mut Report,
}

#[derive(Default)]
pub(super) struct Loaded {
    buffers: Option<Buffers>,
    /// By name and variant.
    kernels: HashMap<(&'static CStr, &'static [u8]), Compiled>,
}

fn module(symbol: &Symbol) -> &'static Module {
    static MODULE: OnceLock<Module> = OnceLock::new();
    MODULE.get_or_init(|| Module::read(symbol.module))
}

/// A program without kernels runs anywhere.
pub(super) fn has_code_for(gpu: &str) -> bool {
    inventory::iter::<Definition>().all(|definition| match definition {
        Definition::Kernel(kernel) => (module(&kernel.symbol).kernels.values().flatten())
            .any(|code| code.variant == gpu.as_bytes()),
        Definition::Variable(..) => true,
    })
}

fn code(kernel: &Kernel, row_length: u32) -> Outcome<&'static Code> {
    let kernels = &module(&kernel.symbol).kernels;
    let found = kernels.get(kernel.symbol.name.to_bytes());
    let variants = found.ok_or(error::INVALID_DEVICE_FUNCTION)?;
    Ok(variant::choose(variants, row_length))
}

fn buffers(context: &mut Context, module: &Module) -> Outcome<Buffers> {
    if let Some(known) = context.loaded.buffers {
        return Ok(known);
    }
    // The host reads managed variables and the formats of `printf` there.
    let variables = context.allocate(module.size, true)?;
    unsafe {
        variables.copy_from(module.image.as_ptr().cast(), module.image.len());
        for &offset in &module.pointers {
            let pointer = variables.byte_add(offset).cast::<usize>();
            pointer.write_unaligned(pointer.read_unaligned().wrapping_add(variables.addr()));
        }
    }
    let made = Buffers {
        arguments: context.allocate(ARGUMENT_BYTES, true)?,
        variables,
        report: context
            .allocate_with_zeros(size_of::<Report>(), offset_of!(Report, output), true)?
            .cast(),
    };
    unsafe { (*made.report).is_on_cpu = is_a(&chosen()?, CL_DEVICE_TYPE_CPU).into() };
    Ok(*context.loaded.buffers.insert(made))
}

fn provide_heap(context: &mut Context, heap: &mut Heap) -> Outcome {
    if heap.start.is_null() {
        // A block's size is rounded up to a power of two.
        let size = cpu::limit(crate::device::MALLOC_HEAP_SIZE)?.saturating_mul(2);
        *heap = Heap::new(context.allocate_with_zeros(size, 0, false)?.cast(), size);
    }
    Ok(())
}

/// The next launch makes a new one.
pub(super) fn drop_unused_heap(context: &mut Context) -> Outcome {
    let Some(buffers) = context.loaded.buffers else {
        return Ok(());
    };
    let heap = unsafe { &mut (*buffers.report).heap };
    error::require(heap.used == 0, error::INVALID_VALUE)?;
    context.free(std::mem::take(&mut heap.start).cast())
}

pub fn variable_address(variable: &'static Symbol) -> Outcome<*mut c_void> {
    let module = module(variable);
    let offset = module.variables.get(variable.name.to_bytes());
    let start = with_context(|context| buffers(context, module))?.variables;
    Ok(start.wrapping_byte_add(*offset.ok_or(error::INVALID_SYMBOL)?))
}

fn compile(context: &Context, name: &CStr, code: &Code) -> Result<Compiled, String> {
    let program = program::compile(&context.handle, code)?;
    Ok(Compiled::create(&program, &name.to_string_lossy())?)
}

/// Later calls report a failure too, since programs seldom read the error of a launch.
fn load(context: &mut Context, kernel: &Kernel, code: &'static Code) -> Outcome {
    let name = kernel.symbol.name;
    if !context.loaded.kernels.contains_key(&(name, code.variant)) {
        let compiled = compile(context, name, code).map_err(|problem| {
            eprintln!("The kernel {} cannot run: {problem}", kernel.name());
            record_failure(error::NOT_SUPPORTED);
            error::NOT_SUPPORTED
        })?;
        context
            .loaded
            .kernels
            .insert((name, code.variant), compiled);
    }
    Ok(())
}

fn require_room(kernel: &Kernel, need: usize, what: &str, limit: usize) -> Outcome {
    error::require(need <= limit, error::LAUNCH_OUT_OF_RESOURCES)
        .inspect_err(|_| explain(kernel, need as u64, what, limit as u64))
}

/// The sizes of the two kinds of local memory: the kernel's own, and that for meetings.
fn local_bytes(code: &Code, threads: usize, dynamic_bytes: usize) -> [usize; 2] {
    let meetings = meeting::memory_size(if code.has_meetings { threads } else { 0 });
    // OpenCL takes no empty array.
    let sizes = [code.shared_bytes + dynamic_bytes, meetings];
    sizes.map(|size| size.max(1).next_multiple_of(16))
}

pub unsafe fn launch(
    kernel: &'static Kernel,
    configuration: &Configuration,
    arguments: &[(*const c_void, usize)],
    _thread_loop: &dyn Fn(),
) -> Outcome {
    cpu::synchronize()?;
    cpu::check_dynamic_shared(kernel, configuration.shared_bytes)?;
    let Configuration { grid, block, .. } = *configuration;
    let (device, threads) = (chosen()?, block.volume() as usize);
    let code = code(kernel, block.x)?;
    let local = local_bytes(code, threads, configuration.shared_bytes);
    let most_local = check(device.local_mem_size())? as usize;
    require_room(
        kernel,
        local.iter().sum(),
        "bytes of shared memory",
        most_local,
    )?;
    with_context(|context| {
        let buffers = buffers(context, module(&kernel.symbol))?;
        provide_heap(context, &mut (*buffers.report).heap)?;
        load(context, kernel, code)?;
        let compiled = &context.loaded.kernels[&(kernel.symbol.name, code.variant)];

        let mut offset = 0;
        for &(address, size) in arguments {
            require_room(kernel, offset + size, "bytes of arguments", ARGUMENT_BYTES)?;
            buffers.arguments.byte_add(offset).copy_from(address, size);
            offset += size.next_multiple_of(ARGUMENT_ALIGNMENT);
        }
        check(compiled.set_arg_svm_pointer(0, buffers.arguments))?;
        check(compiled.set_arg_svm_pointer(1, buffers.variables))?;
        check(compiled.set_arg_svm_pointer(2, buffers.report.cast()))?;
        check(compiled.set_arg_local_buffer(3, local[0]))?;
        check(compiled.set_arg_local_buffer(4, local[1]))?;
        // The kernel may follow a pointer to any block.
        let all: Vec<usize> = context.blocks.values().map(|b| b.whole.addr()).collect();
        let (what, size) = (CL_KERNEL_EXEC_INFO_SVM_PTRS, size_of_val(&*all));
        check(set_kernel_exec_info(
            compiled.get(),
            what,
            size,
            all.as_ptr().cast(),
        ))?;

        let group = [block.x, block.y, block.z].map(|size| size as usize);
        let whole =
            [(grid.x, 0), (grid.y, 1), (grid.z, 2)].map(|(n, axis)| n as usize * group[axis]);
        context.on_device(|| {
            let (queue, whole, group) = (&context.queue, whole.as_ptr(), group.as_ptr());
            let started =
                queue.enqueue_nd_range_kernel(compiled.get(), 3, null(), whole, group, &[]);
            // Not asked before, since drivers run larger blocks than they answer.
            if started.is_err() {
                let most_threads = check(compiled.get_work_group_size(device.id()))?;
                require_room(kernel, threads, "threads in a block", most_threads)?;
            }
            check(started).map(drop)
        })?;
        // As on a GPU, the launch itself has succeeded, and later calls report the failure.
        output::deliver(context, kernel, &mut *buffers.report).unwrap_or_else(record_failure);
        Ok(())
    })
}

pub fn kernel_facts(kernel: &'static Kernel) -> Outcome<KernelFacts> {
    Ok(KernelFacts {
        most_threads: attribute(MAX_THREADS_PER_BLOCK, 0)?,
        shared_bytes: code(kernel, 1)?.shared_bytes as i32,
        ..cpu::kernel_facts(kernel)?
    })
}

pub fn active_blocks(kernel: &'static Kernel, threads: u32, shared_bytes: usize) -> Outcome<i32> {
    let local: usize = local_bytes(code(kernel, threads)?, threads as usize, shared_bytes)
        .iter()
        .sum();
    let fits = threads <= attribute(MAX_THREADS_PER_BLOCK, 0)? as u32
        && local as u64 <= check(chosen()?.local_mem_size())?;
    Ok(cpu::active_blocks(kernel, threads, shared_bytes)? * i32::from(fits))
}
