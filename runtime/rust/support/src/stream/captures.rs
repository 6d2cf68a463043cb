//! The streams whose work goes into a graph, and what may not be done meanwhile. As in CUDA, the
//! attempt spoils the capture. No back end knows of it.

use super::operation::{push_node, unite, Graph, Node, NodeKind, Operation};
use super::{LEGACY, PER_THREAD};
use crate::backend::{Event, Order, Stream};
use crate::error::{self, require, Error, Outcome};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};
use std::thread::{self, ThreadId};

pub type Mode = u32;
pub const GLOBAL: Mode = 0;
pub const THREAD_LOCAL: Mode = 1;
pub const RELAXED: Mode = 2;

pub struct Capture {
    pub into: Graph,
    pub owns_graph: bool,
    pub origin: Stream,
    pub mode: Mode,
    pub thread: ThreadId,
    pub is_spoiled: bool,
    /// Nodes that the program took out of a frontier, and need not join.
    pub dismissed: Vec<Node>,
}

/// A point in a capture: the nodes that the next one follows.
#[derive(Clone)]
pub struct Frontier {
    pub capture: u64,
    pub nodes: Vec<Node>,
    /// Whether the legacy stream waits for the stream that it is in.
    pub blocks_legacy: bool,
}

pub struct Captures {
    /// How many have begun, which numbers them.
    pub begun: u64,
    pub active: BTreeMap<u64, Capture>,
    pub streams: BTreeMap<Stream, Frontier>,
    /// Each event that has been recorded, and where if that was in a capture.
    pub events: BTreeMap<Event, Option<Frontier>>,
}

// Its pointers are handles, which any thread may use.
unsafe impl Send for Captures {}

static ALL: Mutex<Captures> = Mutex::new(Captures {
    begun: 0,
    active: BTreeMap::new(),
    streams: BTreeMap::new(),
    events: BTreeMap::new(),
});

thread_local! {
    pub static THREAD_MODE: Cell<Mode> = const { Cell::new(GLOBAL) };
    /// Whether the thread has begun a capture in its own stream.
    pub static CAPTURES_OWN_STREAM: Cell<bool> = const { Cell::new(false) };
    static RECORDING: RefCell<Vec<Operation>> = const { RefCell::new(Vec::new()) };
}

/// A stream of no device. A call that is given it leaves its operations for `recorded`.
const RECORDER: Stream = std::ptr::without_provenance_mut(3);

pub fn lock() -> MutexGuard<'static, Captures> {
    ALL.lock().unwrap()
}

/// One handle for the legacy stream, and one for each thread's own.
pub fn key(stream: Stream) -> Stream {
    match stream {
        PER_THREAD => THREAD_MODE.with(|own| own.as_ptr().cast()),
        // CUDA allows it then only if nvcc's flags make the thread's stream the default.
        _ if stream.is_null() && CAPTURES_OWN_STREAM.get() => key(PER_THREAD),
        _ if stream.is_null() => LEGACY,
        _ => stream,
    }
}

impl Captures {
    pub fn spoil(&mut self, capture: u64, code: Error) -> Error {
        let Some(capture) = self.active.get_mut(&capture) else {
            return error::INVALID_VALUE;
        };
        match std::mem::replace(&mut capture.is_spoiled, true) {
            true => error::STREAM_CAPTURE_INVALIDATED,
            false => code,
        }
    }

    fn spoil_if(&mut self, code: Error, is_in_the_way: impl Fn(u64, &Capture) -> bool) -> Outcome {
        let mut outcome = Ok(());
        for (&number, capture) in &mut self.active {
            if is_in_the_way(number, capture) {
                capture.is_spoiled = true;
                outcome = Err(code);
            }
        }
        outcome
    }

    /// The captures whose work the legacy stream would wait for.
    pub fn blocking(&self) -> Vec<u64> {
        let blocks = |(_, at): &(&Stream, &Frontier)| at.blocks_legacy;
        let found = self.streams.iter().filter(blocks);
        found.map(|(_, at)| at.capture).collect()
    }

    /// The capture's streams go back to running their work.
    pub fn disband(&mut self, capture: u64) -> Option<Capture> {
        self.streams.retain(|_, at| at.capture != capture);
        self.active.remove(&capture)
    }

    fn check_not_captured(&mut self, stream: Stream) -> Outcome {
        if let Some(at) = self.streams.get(&key(stream)) {
            return Err(self.spoil(at.capture, error::STREAM_CAPTURE_UNSUPPORTED));
        }
        if key(stream) != LEGACY {
            return Ok(());
        }
        let blocking = self.blocking();
        self.spoil_if(error::STREAM_CAPTURE_IMPLICIT, |number, _| {
            blocking.contains(&number)
        })
    }
}

pub unsafe fn blocks_legacy(stream: Stream) -> Outcome<bool> {
    Ok(crate::backend::stream_flags(stream)? == super::BLOCKING as u32)
}

pub fn is_capturing(stream: Stream) -> bool {
    stream == RECORDER || lock().streams.contains_key(&key(stream))
}

/// For work that would run at once, and for a wait.
pub fn check_not_captured(stream: Stream) -> Outcome {
    lock().check_not_captured(stream)
}

pub fn check_none_active() -> Outcome {
    lock().spoil_if(error::STREAM_CAPTURE_UNSUPPORTED, |_, _| true)
}

/// For a call such as `cudaMalloc`, which a graph would not repeat.
pub fn check_unrepeatable_call() -> Outcome {
    let own = THREAD_MODE.get();
    lock().spoil_if(error::STREAM_CAPTURE_UNSUPPORTED, |_, capture| {
        if capture.thread == thread::current().id() {
            own != RELAXED && capture.mode != RELAXED
        } else {
            own == GLOBAL && capture.mode == GLOBAL
        }
    })
}

/// Adds a node after the stream's earlier ones.
pub fn append(stream: Stream, work: Operation) -> Outcome {
    if stream == RECORDER {
        RECORDING.with_borrow_mut(|all| all.push(work));
        return Ok(());
    }
    let all = &mut *lock();
    let at = all.streams.get_mut(&key(stream));
    let at = at.ok_or(error::ILLEGAL_STATE)?;
    let capture = &all.active[&at.capture];
    require(!capture.is_spoiled, error::STREAM_CAPTURE_INVALIDATED)?;
    let earlier = std::mem::take(&mut at.nodes);
    at.nodes
        .push(unsafe { push_node(capture.into, work, earlier) });
    Ok(())
}

pub fn stream_of(order: Order) -> Stream {
    match order {
        Order::In(stream) => stream,
        Order::Now => LEGACY,
    }
}

/// Does the work, unless its stream is being captured.
pub fn submit(
    order: Order,
    kind: NodeKind,
    parameters: impl Any,
    work: impl Fn(Order) -> Outcome + 'static,
) -> Outcome {
    let stream = stream_of(order);
    if matches!(order, Order::In(_)) && is_capturing(stream) {
        let run = move |stream| work(Order::In(stream));
        return append(stream, Operation::new(kind, parameters, run));
    }
    check_not_captured(stream)?;
    work(order)
}

/// The operation that a capture would make of a call.
pub fn recorded(kind: NodeKind, call: impl FnOnce(Stream) -> Error) -> Outcome<Operation> {
    let code = call(RECORDER);
    let mut parts = RECORDING.take();
    require(code == error::SUCCESS, code)?;
    if parts.len() == 1 {
        return Ok(parts.remove(0));
    }
    Ok(Operation::new(kind, (), move |stream| {
        parts.iter().try_for_each(|part| (part.run)(stream))
    }))
}

/// Notes where the event is recorded, and gives whether that is in a capture.
pub fn note_record(event: Event, stream: Stream) -> Outcome<bool> {
    let mut all = lock();
    let at = all.streams.get(&key(stream)).cloned();
    let is_captured = at.is_some();
    if !is_captured {
        all.check_not_captured(stream)?;
    }
    all.events.insert(event, at);
    Ok(is_captured)
}

/// Makes the stream join the event's capture. Gives whether either of them is in one.
pub unsafe fn note_wait(stream: Stream, event: Event) -> Outcome<bool> {
    let mut all = lock();
    let own = all.streams.get(&key(stream)).map(|at| at.capture);
    let awaited = match (all.events.get(&event).cloned(), own) {
        (Some(Some(awaited)), _) => awaited,
        (_, None) => return all.check_not_captured(stream).map(|()| false),
        (None, Some(_)) => return Ok(true),
        (Some(None), Some(own)) => return Err(all.spoil(own, error::STREAM_CAPTURE_ISOLATION)),
    };
    require(
        all.active.contains_key(&awaited.capture),
        error::INVALID_VALUE,
    )?;
    if let Some(own) = own.filter(|&own| own != awaited.capture) {
        all.spoil(awaited.capture, error::STREAM_CAPTURE_MERGE);
        return Err(all.spoil(own, error::STREAM_CAPTURE_MERGE));
    }
    if key(stream) == LEGACY {
        return Err(all.spoil(awaited.capture, error::STREAM_CAPTURE_IMPLICIT));
    }
    let start = Frontier {
        capture: awaited.capture,
        nodes: Vec::new(),
        blocks_legacy: blocks_legacy(stream)?,
    };
    let at = all.streams.entry(key(stream)).or_insert(start);
    unite(&mut at.nodes, &awaited.nodes);
    Ok(true)
}

/// The host cannot wait for what has only been captured.
pub fn check_really_recorded(event: Event) -> Outcome {
    let mut all = lock();
    match all.events.get(&event) {
        Some(Some(Frontier { capture, .. })) => {
            let capture = *capture;
            Err(all.spoil(capture, error::CAPTURED_EVENT))
        }
        _ => Ok(()),
    }
}

pub fn forget_stream(stream: Stream) {
    let mut all = lock();
    if let Some(at) = all.streams.remove(&stream) {
        if all.active[&at.capture].origin == stream {
            all.disband(at.capture);
        }
    }
}
