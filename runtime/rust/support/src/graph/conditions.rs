//! Nodes that run a graph as a word of device memory says. The host reads it, so the launch waits
//! for the work before such a node.

use super::shape::Child;
use crate::backend::{self, Order, Stream};
use crate::error::{self, report_value, require, Error, Outcome};
use crate::memory::{allocation_node, AllocationParameters};
use crate::stream::operation::{Graph, Operation, CONDITIONAL, COPY};
use std::ffi::c_void;

pub type ConditionFlags = u32;
pub const HAS_DEFAULT: ConditionFlags = 1;

pub type ConditionKind = u32;
pub const IF: ConditionKind = 0;
pub const WHILE: ConditionKind = 1;
pub const SWITCH: ConditionKind = 2;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct ConditionParameters {
    /// The word's address.
    pub handle: u64,
    pub kind: ConditionKind,
    pub size: u32,
    pub phGraph_out: *mut Graph,
}

pub(super) struct Conditional {
    pub given: ConditionParameters,
    pub bodies: Vec<Child>,
}

impl ConditionParameters {
    pub(super) unsafe fn run(&self, bodies: &[Operation], stream: Stream) -> Outcome {
        loop {
            let mut value = 0u32;
            let (to, word) = ((&raw mut value).cast(), self.handle as *const c_void);
            backend::copy(to, word, size_of::<u32>(), Order::In(stream))?;
            backend::synchronize_stream(stream)?;
            let chosen = match self.kind {
                SWITCH => value as usize,
                _ => usize::from(value == 0),
            };
            let Some(body) = bodies.get(chosen) else {
                return Ok(());
            };
            (body.run)(stream)?;
            if self.kind != WHILE {
                return Ok(());
            }
        }
    }
}

pub unsafe fn create_condition(result: *mut u64, graph: Graph, first: u32, flags: u32) -> Error {
    report_value(result, || {
        require(
            !graph.is_null() && flags <= HAS_DEFAULT,
            error::INVALID_VALUE,
        )?;
        let mut word = AllocationParameters::on(backend::current_device(), size_of::<u32>());
        let owner = allocation_node(&mut word)?;
        let reset = Operation::new(COPY, owner, move |stream| match flags {
            0 => Ok(()),
            _ => backend::copy(
                word.dptr,
                (&raw const first).cast(),
                word.bytesize,
                Order::In(stream),
            ),
        });
        (*graph).preamble.push(reset);
        Ok(word.dptr as u64)
    })
}

/// Sets the parameters' `phGraph_out` to the bodies, which belong to the node.
pub fn conditional(given: &mut ConditionParameters) -> Outcome<Operation> {
    let most = match given.kind {
        IF => 2,
        WHILE => 1,
        SWITCH => u32::MAX,
        _ => 0,
    };
    let is_valid = given.handle != 0 && (1..=most).contains(&given.size);
    require(is_valid, error::INVALID_VALUE)?;
    let new_body = |_| Child(Box::into_raw(Box::default()));
    let mut bodies: Vec<Child> = (0..given.size).map(new_body).collect();
    given.phGraph_out = bodies.as_mut_ptr().cast();
    let given = *given;
    Ok(Operation::nothing(
        CONDITIONAL,
        Conditional { given, bodies },
    ))
}
