//! The parameters of any node in one struct. Unlike CUDA's, its parts do not overlap.

use super::conditions::{conditional, ConditionParameters};
use super::nodes::{self, KernelParameters};
use crate::backend::Event;
use crate::error::{self, Outcome};
use crate::memory::AllocationParameters;
use crate::pitched::Copy3d;
use crate::stream::operation::{self, FillParameters, Graph, HostParameters, NodeKind, Operation};
use std::ffi::c_void;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct CopyParameters {
    pub flags: i32,
    pub reserved: [i32; 3],
    pub copyParams: Copy3d,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ChildParameters {
    pub graph: Graph,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct EventParameters {
    pub event: Event,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FreeParameters {
    pub dptr: *mut c_void,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct NodeParameters {
    pub kind: NodeKind,
    pub reserved0: [i32; 3],
    pub reserved1: [i64; 29],
    pub kernel: KernelParameters,
    pub memcpy: CopyParameters,
    pub memset: FillParameters,
    pub host: HostParameters,
    pub graph: ChildParameters,
    pub eventWait: EventParameters,
    pub eventRecord: EventParameters,
    pub alloc: AllocationParameters,
    pub free: FreeParameters,
    pub conditional: ConditionParameters,
    pub reserved2: i64,
}

pub unsafe fn any(node: *mut NodeParameters) -> Outcome<Operation> {
    let node = node.as_mut().ok_or(error::INVALID_VALUE)?;
    match node.kind {
        operation::KERNEL => nodes::kernel(&node.kernel),
        operation::COPY => nodes::copy_3d(&node.memcpy.copyParams),
        operation::FILL => nodes::fill(&node.memset),
        operation::HOST => nodes::host(&node.host),
        operation::CHILD_GRAPH => nodes::child(node.graph.graph),
        operation::EMPTY => nodes::empty(),
        operation::EVENT_WAIT => nodes::event_wait(node.eventWait.event),
        operation::EVENT_RECORD => nodes::event_record(node.eventRecord.event),
        operation::ALLOCATION => nodes::allocation(&mut node.alloc),
        operation::FREE => nodes::free(node.free.dptr),
        operation::CONDITIONAL => conditional(&mut node.conditional),
        _ => Err(error::INVALID_VALUE),
    }
}
