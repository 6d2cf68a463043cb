//! The operations that a graph's nodes do, and reading their parameters back. Most are what a
//! capture makes of the asynchronous call that does the same.

use super::shape::{found, holding, Child};
use crate::backend::{Event, Rows};
use crate::dim3::Dim3;
use crate::error::{self, report_value, require, Error, Outcome};
use crate::memory::{self, Direction};
use crate::pitched::{self, Copy3d, Extent, Pointer};
use crate::stream::captures::recorded;
use crate::stream::kept_launch::KeptLaunch;
use crate::stream::operation::{
    FillParameters, Graph, HostParameters, Node, Operation, RowCopy, COPY, EMPTY, FILL, HOST,
    KERNEL,
};
use std::ffi::c_void;
use std::sync::Arc;

pub use crate::event::{record_node as event_record, wait_node as event_wait};
pub use crate::memory::{allocation_node as allocation, free_node as free};

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct KernelParameters {
    pub func: *mut c_void,
    pub gridDim: Dim3,
    pub blockDim: Dim3,
    pub sharedMemBytes: u32,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
}

impl KernelParameters {
    /// As C++ constructs it, with sizes of one.
    pub fn constructed() -> Self {
        Self {
            gridDim: Dim3::new(1, 1, 1),
            blockDim: Dim3::new(1, 1, 1),
            ..Self::default()
        }
    }
}

pub fn empty() -> Outcome<Operation> {
    Ok(Operation::nothing(EMPTY, ()))
}

pub unsafe fn kernel(launch: *const KernelParameters) -> Outcome<Operation> {
    let launch = found(launch)?;
    require(launch.extra.is_null(), error::INVALID_VALUE)?;
    let (grid, block) = (launch.gridDim, launch.blockDim);
    let (arguments, bytes) = (launch.kernelParams, launch.sharedMemBytes as usize);
    recorded(KERNEL, |stream| {
        crate::launching::by_address(launch.func, grid, block, arguments, bytes, stream)
    })
}

pub unsafe fn copy(
    to: *mut c_void,
    from: *const c_void,
    size: usize,
    direction: Direction,
) -> Outcome<Operation> {
    recorded(COPY, |stream| {
        memory::copy_async(to, from, size, direction, stream)
    })
}

pub unsafe fn copy_3d(copy: *const Copy3d) -> Outcome<Operation> {
    let work = recorded(COPY, |stream| pitched::copy_3d_async(copy, stream))?;
    Ok(described(work, *copy))
}

fn described(work: Operation, parameters: impl std::any::Any) -> Operation {
    Operation {
        parameters: Arc::new(parameters),
        ..work
    }
}

pub unsafe fn copy_to_symbol(
    symbol: *const c_void,
    from: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
) -> Outcome<Operation> {
    recorded(COPY, |stream| {
        crate::symbol::copy_to_async(symbol, from, size, offset, direction, stream)
    })
}

pub unsafe fn copy_from_symbol(
    to: *mut c_void,
    symbol: *const c_void,
    size: usize,
    offset: usize,
    direction: Direction,
) -> Outcome<Operation> {
    recorded(COPY, |stream| {
        crate::symbol::copy_from_async(to, symbol, size, offset, direction, stream)
    })
}

pub unsafe fn fill(parameters: *const FillParameters) -> Outcome<Operation> {
    let fill = *found(parameters)?;
    require(matches!(fill.elementSize, 1 | 2 | 4), error::INVALID_VALUE)?;
    let element = &fill.value.to_le_bytes()[..fill.elementSize as usize];
    let width = fill.width * element.len();
    let pitch = if fill.height > 1 { fill.pitch } else { width };
    let work = recorded(FILL, |stream| {
        pitched::fill_2d_async(
            fill.dst,
            pitch,
            element[0].into(),
            width,
            fill.height,
            stream,
        )
    })?;
    if element.iter().all(|&byte| byte == element[0]) {
        return Ok(described(work, fill));
    }
    // No back end's fill takes more than a byte, so this copies a row of values.
    let row = element.repeat(fill.width);
    Ok(Operation::new(FILL, fill, move |stream| {
        (0..fill.height).try_for_each(|y| {
            let (to, order) = (
                fill.dst.byte_add(y * pitch),
                crate::backend::Order::In(stream),
            );
            crate::backend::copy(to, row.as_ptr().cast(), width, order)
        })
    }))
}

pub unsafe fn host(call: *const HostParameters) -> Outcome<Operation> {
    let call = found(call)?;
    recorded(HOST, |stream| {
        crate::stream::call_on_host(stream, call.function, call.userData)
    })
}

/// The node has a clone of its own.
pub unsafe fn child(graph: Graph) -> Outcome<Operation> {
    Ok(holding(found(graph)?))
}

unsafe fn parameters_of<'a, T: 'static>(node: Node) -> Outcome<&'a T> {
    let parameters = found(node)?.work.parameters.downcast_ref();
    parameters.ok_or(error::INVALID_VALUE)
}

/// Of a node that fills, allocates or calls the host.
pub unsafe fn parameters<T: Copy + 'static>(node: Node, result: *mut T) -> Error {
    report_value(result, || parameters_of(node).copied())
}

pub unsafe fn event(node: Node, result: *mut Event) -> Error {
    parameters(node, result)
}

/// The result is an address.
pub unsafe fn freed_address(node: Node, result: *mut c_void) -> Error {
    parameters::<*mut c_void>(node, result.cast())
}

pub unsafe fn child_graph(node: Node, result: *mut Graph) -> Error {
    report_value(result, || Ok(parameters_of::<Child>(node)?.0))
}

/// The arguments that they lead to belong to the node.
pub unsafe fn kernel_parameters(node: Node, result: *mut KernelParameters) -> Error {
    report_value(result, || {
        let kept: &KeptLaunch = parameters_of(node)?;
        Ok(KernelParameters {
            func: kept.kernel.symbol.address.cast_mut().cast(),
            gridDim: kept.configuration.grid,
            blockDim: kept.configuration.block,
            sharedMemBytes: kept.configuration.shared_bytes as u32,
            kernelParams: kept.addresses.as_ptr().cast_mut(),
            extra: std::ptr::null_mut(),
        })
    })
}

pub unsafe fn copy_parameters(node: Node, result: *mut Copy3d) -> Error {
    report_value(result, || {
        let Ok(copy) = parameters_of::<RowCopy>(node) else {
            return parameters_of(node).copied();
        };
        let pointer = |rows: Rows| Pointer::new(rows.start, rows.pitch, copy.width, copy.count);
        Ok(Copy3d {
            srcPtr: pointer(copy.from),
            dstPtr: pointer(copy.to),
            extent: Extent::new(copy.width, copy.count, 1),
            kind: copy.direction,
            ..Copy3d::default()
        })
    })
}
