//! Events: points in a stream's work, to wait for or to time.

use crate::backend::{self, Stream};
use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::stream::captures;
use crate::stream::operation::{Operation, EVENT_RECORD, EVENT_WAIT};

pub use backend::{Event, EventState};

pub const DEFAULT: i32 = 0;
pub const BLOCKING_SYNC: i32 = 1;
pub const DISABLE_TIMING: i32 = 2;

/// In a capture, the record or the wait is to be a node, and not an edge.
pub const EXTERNAL: i32 = 1;

#[doc(hidden)]
pub fn valid(event: Event) -> Outcome<Event> {
    require(!event.is_null(), error::INVALID_RESOURCE_HANDLE).map(|()| event)
}

fn really_recorded(event: Event) -> Outcome<Event> {
    captures::check_really_recorded(valid(event)?).map(|()| event)
}

pub unsafe fn create(event: *mut Event) -> Error {
    create_with_flags(event, 0)
}

pub unsafe fn create_with_flags(event: *mut Event, flags: u32) -> Error {
    report_value(event, || {
        let known = (BLOCKING_SYNC | DISABLE_TIMING) as u32;
        require(flags & !known == 0, error::INVALID_VALUE)?;
        backend::create_event(flags)
    })
}

pub unsafe fn destroy(event: Event) -> Error {
    report(|| {
        captures::lock().events.remove(&event);
        backend::destroy_event(valid(event)?)
    })
}

unsafe fn mark(event: Event, stream: Stream) -> Outcome {
    if captures::note_record(valid(event)?, stream)? {
        return Ok(());
    }
    backend::record_event(event, stream)
}

pub unsafe fn record(event: Event, stream: Stream) -> Error {
    report(|| mark(event, stream))
}

pub unsafe fn record_with_flags(event: Event, stream: Stream, flags: u32) -> Error {
    report(|| match flags as i32 {
        0 => mark(event, stream),
        EXTERNAL => captures::append(stream, record_node(event)?),
        _ => Err(error::INVALID_VALUE),
    })
}

pub unsafe fn record_node(event: Event) -> Outcome<Operation> {
    require(!event.is_null(), error::INVALID_VALUE)?;
    Ok(Operation::new(EVENT_RECORD, event, move |stream| {
        mark(event, stream)
    }))
}

pub unsafe fn wait_node(event: Event) -> Outcome<Operation> {
    require(!event.is_null(), error::INVALID_VALUE)?;
    Ok(Operation::new(EVENT_WAIT, event, move |stream| {
        backend::wait_for_event(stream, event)
    }))
}

pub unsafe fn query(event: Event) -> Error {
    report(|| backend::query_event(really_recorded(event)?))
}

pub unsafe fn synchronize(event: Event) -> Error {
    report(|| backend::synchronize_event(really_recorded(event)?))
}

pub unsafe fn elapsed_time(milliseconds: *mut f32, start: Event, end: Event) -> Error {
    report_value(milliseconds, || {
        backend::milliseconds_between(really_recorded(start)?, really_recorded(end)?)
    })
}
