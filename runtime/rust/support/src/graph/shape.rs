//! Building a graph, and reading its shape.

use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::stream::operation::{
    nodes_of, push_node, unite, Graph, GraphState, Node, NodeKind, NodeState, Operation,
    CHILD_GRAPH,
};
use std::collections::HashMap;
use std::ptr::null_mut;

/// The parameters of a node that holds a graph, which it owns.
#[repr(transparent)]
pub(super) struct Child(pub Graph);

impl Drop for Child {
    fn drop(&mut self) {
        drop(unsafe { Box::from_raw(self.0) });
    }
}

pub(super) unsafe fn found<'a, T>(handle: *const T) -> Outcome<&'a T> {
    handle.as_ref().ok_or(error::INVALID_VALUE)
}

pub(super) unsafe fn holding(child: &GraphState) -> Operation {
    Operation::nothing(CHILD_GRAPH, Child(cloned(child)))
}

unsafe fn cloned(graph: &GraphState) -> Graph {
    let clone: Graph = Box::into_raw(Box::default());
    (*clone).preamble = graph.preamble.clone();
    let mut copies = HashMap::new();
    for &node in &graph.nodes {
        let work = match (*node).work.parameters.downcast_ref::<Child>() {
            Some(child) => holding(&*child.0),
            None => (*node).work.clone(),
        };
        copies.insert(node, push_node(clone, work, Vec::new()));
    }
    for (&node, &copy) in &copies {
        (*copy).original = node;
        (*copy).dependencies = (*node).dependencies.iter().map(|d| copies[d]).collect();
    }
    clone
}

pub unsafe fn create(result: *mut Graph, flags: u32) -> Error {
    report_value(result, || {
        require(flags == 0, error::INVALID_VALUE)?;
        Ok(Box::into_raw(Box::default()))
    })
}

pub unsafe fn destroy(graph: Graph) -> Error {
    report(|| {
        found(graph)?;
        drop(Box::from_raw(graph));
        Ok(())
    })
}

pub unsafe fn clone(result: *mut Graph, graph: Graph) -> Error {
    report_value(result, || Ok(cloned(found(graph)?)))
}

pub unsafe fn find_in_clone(result: *mut Node, original: Node, clone: Graph) -> Error {
    report_value(result, || {
        require(!original.is_null(), error::INVALID_VALUE)?;
        let mut nodes = found(clone)?.nodes.iter().copied();
        let copy = nodes.find(|&node| (*node).original == original);
        copy.ok_or(error::INVALID_VALUE)
    })
}

pub unsafe fn add(
    result: *mut Node,
    graph: Graph,
    dependencies: *const Node,
    count: usize,
    work: Outcome<Operation>,
) -> Error {
    report_value(result, || {
        let mut distinct = Vec::new();
        unite(&mut distinct, nodes_of(graph, dependencies, count)?);
        require(distinct.len() == count, error::INVALID_VALUE)?;
        Ok(push_node(graph, work?, distinct))
    })
}

pub(super) fn replace(old: &mut Operation, work: Operation) -> Outcome {
    require(old.kind == work.kind, error::INVALID_VALUE)?;
    *old = work;
    Ok(())
}

pub unsafe fn set(node: Node, work: Outcome<Operation>) -> Error {
    report(|| replace(&mut node.as_mut().ok_or(error::INVALID_VALUE)?.work, work?))
}

pub unsafe fn destroy_node(node: Node) -> Error {
    report(|| {
        let nodes = &mut (*found(node)?.owner).nodes;
        nodes.retain(|&other| other != node);
        for &mut other in nodes {
            (*other).dependencies.retain(|&earlier| earlier != node);
        }
        drop(Box::from_raw(node));
        Ok(())
    })
}

pub unsafe fn kind(node: Node, result: *mut NodeKind) -> Error {
    report_value(result, || Ok(found(node)?.work.kind))
}

/// The edges, if each is one that the graph has, or each is one that it lacks.
unsafe fn checked_edges(
    graph: Graph,
    [from, to]: [*const Node; 2],
    count: usize,
    existing: bool,
) -> Outcome<Vec<(Node, Node)>> {
    let (from, to) = (nodes_of(graph, from, count)?, nodes_of(graph, to, count)?);
    let edges: Vec<_> = from.iter().copied().zip(to.iter().copied()).collect();
    let fits =
        |&(from, to): &(Node, Node)| from != to && (*to).dependencies.contains(&from) == existing;
    require(edges.iter().all(fits), error::INVALID_VALUE).map(|()| edges)
}

pub unsafe fn add_edges(graph: Graph, from: *const Node, to: *const Node, count: usize) -> Error {
    report(|| {
        for (from, to) in checked_edges(graph, [from, to], count, false)? {
            unite(&mut (*to).dependencies, &[from]);
        }
        Ok(())
    })
}

pub unsafe fn remove_edges(
    graph: Graph,
    from: *const Node,
    to: *const Node,
    count: usize,
) -> Error {
    report(|| {
        for (from, to) in checked_edges(graph, [from, to], count, true)? {
            (*to).dependencies.retain(|&earlier| earlier != from);
        }
        Ok(())
    })
}

/// With no array, gives the count alone. Spare places become null.
unsafe fn list(nodes: &[Node], array: *mut Node, room: usize) -> usize {
    if array.is_null() {
        return nodes.len();
    }
    for index in 0..room {
        *array.add(index) = nodes.get(index).copied().unwrap_or(null_mut());
    }
    room.min(nodes.len())
}

unsafe fn list_if(
    graph: Graph,
    array: *mut Node,
    count: *mut usize,
    is_wanted: impl Fn(&NodeState) -> bool,
) -> Error {
    report_value(count, || {
        let mut nodes = found(graph)?.nodes.clone();
        nodes.retain(|&node| is_wanted(&*node));
        Ok(list(&nodes, array, *count))
    })
}

pub unsafe fn edges(graph: Graph, from: *mut Node, to: *mut Node, count: *mut usize) -> Error {
    report_value(count, || {
        require(from.is_null() == to.is_null(), error::INVALID_VALUE)?;
        let into = |&node: &Node| (*node).dependencies.iter().map(move |&from| (from, node));
        let all = found(graph)?.nodes.iter().flat_map(into);
        let (sources, targets): (Vec<_>, Vec<_>) = all.unzip();
        list(&sources, from, *count);
        Ok(list(&targets, to, *count))
    })
}

pub unsafe fn nodes(graph: Graph, array: *mut Node, count: *mut usize) -> Error {
    list_if(graph, array, count, |_| true)
}

pub unsafe fn roots(graph: Graph, array: *mut Node, count: *mut usize) -> Error {
    list_if(graph, array, count, |node| node.dependencies.is_empty())
}

pub unsafe fn dependencies(node: Node, array: *mut Node, count: *mut usize) -> Error {
    report_value(count, || {
        Ok(list(&found(node)?.dependencies, array, *count))
    })
}

pub unsafe fn dependents(node: Node, array: *mut Node, count: *mut usize) -> Error {
    let graph = node.as_ref().map_or(null_mut(), |node| node.owner);
    list_if(graph, array, count, |other| {
        other.dependencies.contains(&node)
    })
}
