//! Turning a stream's work into a graph.

use crate::error::{self, report, require, Error, Outcome};
use crate::stream::captures::{
    self, key, Capture, Captures, Frontier, CAPTURES_OWN_STREAM, THREAD_MODE,
};
use crate::stream::operation::{nodes_of, unite, Graph, Node, Operation, KERNEL};
use crate::stream::{Stream, LEGACY, PER_THREAD};
use std::collections::HashSet;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::thread;

pub use captures::{Mode, GLOBAL, RELAXED, THREAD_LOCAL};

pub type Status = u32;
pub const NONE: Status = 0;
pub const ACTIVE: Status = 1;
pub const INVALIDATED: Status = 2;

pub type DependencyUpdate = u32;
pub const ADD_DEPENDENCIES: DependencyUpdate = 0;
pub const REPLACE_DEPENDENCIES: DependencyUpdate = 1;

/// Into a graph of its own, if none is given.
unsafe fn start(stream: Stream, into: Option<Graph>, after: &[Node], mode: Mode) -> Outcome {
    require(mode <= RELAXED, error::INVALID_VALUE)?;
    let origin = key(stream);
    require(origin != LEGACY, error::STREAM_CAPTURE_UNSUPPORTED)?;
    let blocks_legacy = captures::blocks_legacy(stream)?;
    let mut all = captures::lock();
    require(!all.streams.contains_key(&origin), error::ILLEGAL_STATE)?;
    all.begun += 1;
    let at = Frontier {
        capture: all.begun,
        nodes: after.to_vec(),
        blocks_legacy,
    };
    let capture = Capture {
        into: into.unwrap_or_else(|| Box::into_raw(Box::default())),
        owns_graph: into.is_none(),
        origin,
        mode,
        thread: thread::current().id(),
        is_spoiled: false,
        dismissed: Vec::new(),
    };
    all.active.insert(at.capture, capture);
    all.streams.insert(origin, at);
    if stream == PER_THREAD {
        CAPTURES_OWN_STREAM.set(true);
    }
    Ok(())
}

pub unsafe fn begin(stream: Stream, mode: Mode) -> Error {
    report(|| start(stream, None, &[], mode))
}

pub unsafe fn begin_into(
    stream: Stream,
    into: Graph,
    after: *const Node,
    count: usize,
    mode: Mode,
) -> Error {
    report(|| start(stream, Some(into), nodes_of(into, after, count)?, mode))
}

/// Whether the stream that began the capture has waited for all the others.
unsafe fn is_joined(all: &Captures, number: u64) -> bool {
    let capture = &all.active[&number];
    let mut pending = [&all.streams[&capture.origin].nodes[..], &capture.dismissed].concat();
    let mut awaited = HashSet::new();
    while let Some(next) = pending.pop() {
        if awaited.insert(next) {
            pending.extend(&(*next).dependencies);
        }
    }
    let own = all.streams.values().filter(|at| at.capture == number);
    own.flat_map(|at| &at.nodes)
        .all(|node| awaited.contains(node))
}

pub unsafe fn end(stream: Stream, result: *mut Graph) -> Error {
    store(result, null_mut());
    report(|| {
        let mut all = captures::lock();
        let at = all.streams.get(&key(stream));
        let number = at.ok_or(error::ILLEGAL_STATE)?.capture;
        if all.active[&number].origin != key(stream) {
            return Err(all.spoil(number, error::STREAM_CAPTURE_UNMATCHED));
        }
        let is_joined = is_joined(&all, number);
        let capture = all.disband(number).ok_or(error::ILLEGAL_STATE)?;
        drop(all);
        if capture.origin == key(PER_THREAD) {
            CAPTURES_OWN_STREAM.set(false);
        }
        let may_end = capture.mode == RELAXED || capture.thread == thread::current().id();
        let outcome = require(may_end, error::STREAM_CAPTURE_WRONG_THREAD)
            .and(require(
                !capture.is_spoiled,
                error::STREAM_CAPTURE_INVALIDATED,
            ))
            .and(require(is_joined, error::STREAM_CAPTURE_UNJOINED));
        if outcome.is_ok() && !result.is_null() {
            *result = capture.into;
        } else if capture.owns_graph {
            drop(Box::from_raw(capture.into));
        }
        outcome
    })
}

unsafe fn store<T>(result: *mut T, value: T) {
    if !result.is_null() {
        result.write_unaligned(value);
    }
}

pub unsafe fn status(stream: Stream, status: *mut Status) -> Error {
    info(
        stream,
        status,
        null_mut(),
        null_mut(),
        null_mut(),
        null_mut(),
    )
}

/// All but `status` may be null. The dependencies last until the next call that uses the stream.
pub unsafe fn info(
    stream: Stream,
    status: *mut Status,
    number: *mut u64,
    into: *mut Graph,
    dependencies: *mut *const Node,
    count: *mut usize,
) -> Error {
    error::report_value(status, || {
        let all = captures::lock();
        let Some(at) = all.streams.get(&key(stream)) else {
            let is_free = key(stream) != LEGACY || all.blocking().is_empty();
            return require(is_free, error::STREAM_CAPTURE_IMPLICIT).map(|()| NONE);
        };
        let capture = &all.active[&at.capture];
        if capture.is_spoiled {
            return Ok(INVALIDATED);
        }
        store(number, at.capture);
        store(into, capture.into);
        store(dependencies, at.nodes.as_ptr());
        store(count, at.nodes.len());
        Ok(ACTIVE)
    })
}

pub unsafe fn update_dependencies(
    stream: Stream,
    nodes: *const Node,
    count: usize,
    how: DependencyUpdate,
) -> Error {
    report(|| {
        require(how <= REPLACE_DEPENDENCIES, error::INVALID_VALUE)?;
        let all = &mut *captures::lock();
        let at = all.streams.get_mut(&key(stream));
        let at = at.ok_or(error::ILLEGAL_STATE)?;
        let capture = all.active.get_mut(&at.capture);
        let capture = capture.ok_or(error::ILLEGAL_STATE)?;
        let given = nodes_of(capture.into, nodes, count)?.to_vec();
        if how == REPLACE_DEPENDENCIES {
            capture.dismissed.append(&mut at.nodes);
        }
        unite(&mut at.nodes, &given);
        Ok(())
    })
}

pub unsafe fn exchange_mode(mode: *mut Mode) -> Error {
    error::report_value(mode, || {
        require(*mode <= RELAXED, error::INVALID_VALUE)?;
        Ok(THREAD_MODE.replace(*mode))
    })
}

/// What a library has made for its call, and how to release it.
struct Kept(*mut c_void, unsafe fn(*mut c_void));

impl Drop for Kept {
    fn drop(&mut self) {
        unsafe { self.1(self.0) }
    }
}

/// Captures a library's call as a whole, for one that waits for its own work.
pub unsafe fn call(
    stream: Stream,
    run: Option<unsafe fn(*mut c_void, Stream)>,
    release: Option<unsafe fn(*mut c_void)>,
    data: *mut c_void,
) -> Error {
    report(|| {
        let (run, release) = run.zip(release).ok_or(error::INVALID_VALUE)?;
        let work = Operation::new(KERNEL, Kept(data, release), move |stream| {
            run(data, stream);
            Ok(())
        });
        captures::append(stream, work)
    })
}
