//! Graphs of work, which are built once and launched many times:
//! `graph::add(&raw mut node, graph, &raw const earlier, 1, graph::kernel(&raw const launch))`.

mod any_node;
mod conditions;
mod drawing;
mod executable;
mod nodes;
mod shape;

pub use crate::stream::operation::{
    FillParameters, Graph, GraphState, HostParameters, Node, NodeKind, NodeState, ALLOCATION,
    CHILD_GRAPH, CONDITIONAL, COPY, EMPTY, EVENT_RECORD, EVENT_WAIT, FILL, FREE, HOST, KERNEL,
    NODE_KIND_COUNT,
};
pub use any_node::*;
pub use conditions::*;
pub use drawing::*;
pub use executable::*;
pub use nodes::*;
pub use shape::*;
