//! What a graph is made of: nodes, each with an operation that can be given to a stream any number
//! of times.

use crate::backend::{Rows, Stream};
use crate::error::{self, require, Outcome};
use std::any::Any;
use std::ffi::c_void;
use std::sync::Arc;

pub type NodeKind = u32;
pub const KERNEL: NodeKind = 0;
pub const COPY: NodeKind = 1;
pub const FILL: NodeKind = 2;
pub const HOST: NodeKind = 3;
pub const CHILD_GRAPH: NodeKind = 4;
pub const EMPTY: NodeKind = 5;
pub const EVENT_WAIT: NodeKind = 6;
pub const EVENT_RECORD: NodeKind = 7;
pub const ALLOCATION: NodeKind = 10;
pub const FREE: NodeKind = 11;
pub const CONDITIONAL: NodeKind = 13;
pub const NODE_KIND_COUNT: NodeKind = 14;

#[derive(Clone)]
pub struct Operation {
    pub kind: NodeKind,
    /// What a query of the node gives back.
    pub parameters: Arc<dyn Any>,
    pub run: Arc<dyn Fn(Stream) -> Outcome>,
}

impl Operation {
    pub fn new(
        kind: NodeKind,
        parameters: impl Any,
        run: impl Fn(Stream) -> Outcome + 'static,
    ) -> Self {
        Self {
            kind,
            parameters: Arc::new(parameters),
            run: Arc::new(run),
        }
    }

    pub fn nothing(kind: NodeKind, parameters: impl Any) -> Self {
        Self::new(kind, parameters, |_| Ok(()))
    }
}

pub struct NodeState {
    pub owner: Graph,
    pub work: Operation,
    pub dependencies: Vec<Node>,
    /// In a clone, the node that this one is a copy of.
    pub original: Node,
}

pub type Node = *mut NodeState;

/// Owns its nodes.
#[derive(Default)]
pub struct GraphState {
    pub nodes: Vec<Node>,
    /// What sets its conditions, before a launch of the outermost graph.
    pub preamble: Vec<Operation>,
}

pub type Graph = *mut GraphState;

impl Drop for GraphState {
    fn drop(&mut self) {
        for &node in &self.nodes {
            drop(unsafe { Box::from_raw(node) });
        }
    }
}

pub unsafe fn push_node(owner: Graph, work: Operation, dependencies: Vec<Node>) -> Node {
    let node = Box::into_raw(Box::new(NodeState {
        owner,
        work,
        dependencies,
        original: std::ptr::null_mut(),
    }));
    (*owner).nodes.push(node);
    node
}

pub fn unite(nodes: &mut Vec<Node>, more: &[Node]) {
    for node in more {
        if !nodes.contains(node) {
            nodes.push(*node);
        }
    }
}

/// What a capture knows of a copy.
#[derive(Clone, Copy)]
pub struct RowCopy {
    pub to: Rows,
    pub from: Rows,
    pub width: usize,
    pub count: usize,
    pub direction: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct FillParameters {
    pub dst: *mut c_void,
    pub pitch: usize,
    pub value: u32,
    pub elementSize: u32,
    pub width: usize,
    pub height: usize,
}

impl FillParameters {
    pub fn of_bytes(to: Rows, byte: u8, width: usize, height: usize) -> Self {
        Self {
            dst: to.start,
            pitch: to.pitch,
            value: byte.into(),
            elementSize: 1,
            width,
            height,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct HostParameters {
    pub function: super::HostFunction,
    pub userData: *mut c_void,
}

/// The array as a slice, if it has only nodes of the graph.
pub unsafe fn nodes_of<'a>(graph: Graph, nodes: *const Node, count: usize) -> Outcome<&'a [Node]> {
    require(!graph.is_null(), error::INVALID_VALUE)?;
    if count == 0 {
        return Ok(&[]);
    }
    require(!nodes.is_null(), error::INVALID_VALUE)?;
    let nodes = std::slice::from_raw_parts(nodes, count);
    let is_own = |node: &Node| node.as_ref().is_some_and(|node| node.owner == graph);
    require(nodes.iter().all(is_own), error::INVALID_VALUE).map(|()| nodes)
}
