//! Writes a graph's nodes and edges for Graphviz.

use super::shape::found;
use crate::error::{self, report, Error};
use crate::stream::operation::{Graph, Node, NODE_KIND_COUNT};
use std::collections::HashMap;
use std::ffi::{c_char, CStr};

const KINDS: [&str; NODE_KIND_COUNT as usize] = [
    "kernel",
    "copy",
    "fill",
    "host",
    "graph",
    "empty",
    "wait",
    "record",
    "",
    "",
    "allocate",
    "free",
    "",
    "conditional",
];

pub unsafe fn draw(graph: Graph, path: *const c_char, _detail: u32) -> Error {
    report(|| {
        let nodes = &found(graph)?.nodes;
        found(path)?;
        let numbers: HashMap<Node, usize> = nodes.iter().copied().zip(0..).collect();
        let mut text = String::from("digraph dot {\n");
        for (number, &node) in nodes.iter().enumerate() {
            let kind = KINDS[(*node).work.kind as usize];
            text += &format!("  {number} [label=\"{kind}\"];\n");
        }
        for (number, &node) in nodes.iter().enumerate() {
            for earlier in &(*node).dependencies {
                text += &format!("  {} -> {number};\n", numbers[earlier]);
            }
        }
        let path = CStr::from_ptr(path).to_string_lossy();
        std::fs::write(&*path, text + "}\n").map_err(|_| error::OPERATING_SYSTEM)
    })
}
