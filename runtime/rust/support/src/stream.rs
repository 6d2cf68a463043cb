//! Streams: queues whose work is done in order.

#[doc(hidden)]
pub mod captures;
#[doc(hidden)]
pub mod kept_launch;
#[doc(hidden)]
pub mod operation;
#[doc(hidden)]
pub mod rows;

use crate::backend::{self, Event, Order};
use crate::error::{self, report, report_value, require, Error};
use operation::{HostParameters, HOST};
use std::ffi::c_void;

pub use backend::{Stream, StreamState};

pub type Callback = Option<unsafe fn(Stream, Error, *mut c_void)>;
pub type HostFunction = Option<unsafe fn(*mut c_void)>;

pub const BLOCKING: i32 = 0;
pub const NON_BLOCKING: i32 = 1;

pub const LEGACY: Stream = std::ptr::without_provenance_mut(1);
pub const PER_THREAD: Stream = std::ptr::without_provenance_mut(2);

pub unsafe fn create(stream: *mut Stream) -> Error {
    create_with_flags(stream, 0)
}

pub unsafe fn create_with_flags(stream: *mut Stream, flags: u32) -> Error {
    create_with_priority(stream, flags, 0)
}

pub unsafe fn create_with_priority(stream: *mut Stream, flags: u32, priority: i32) -> Error {
    report_value(stream, || {
        require(flags <= NON_BLOCKING as u32, error::INVALID_VALUE)?;
        backend::create_stream(flags, priority)
    })
}

pub unsafe fn destroy(stream: Stream) -> Error {
    report(|| {
        require(!backend::is_default(stream), error::INVALID_RESOURCE_HANDLE)?;
        captures::forget_stream(stream);
        backend::destroy_stream(stream)
    })
}

pub unsafe fn flags(stream: Stream, flags: *mut u32) -> Error {
    report_value(flags, || backend::stream_flags(stream))
}

pub unsafe fn priority(stream: Stream, priority: *mut i32) -> Error {
    report_value(priority, || backend::stream_priority(stream))
}

pub unsafe fn device(stream: Stream, device: *mut i32) -> Error {
    report_value(device, || backend::stream_device(stream))
}

/// Either pointer may be null.
pub unsafe fn priority_range(least: *mut i32, greatest: *mut i32) -> Error {
    report(|| {
        let range = backend::stream_priorities()?;
        for (result, value) in [(least, range.0), (greatest, range.1)] {
            if !result.is_null() {
                *result = value;
            }
        }
        Ok(())
    })
}

pub unsafe fn query(stream: Stream) -> Error {
    report(|| captures::check_not_captured(stream).and_then(|()| backend::query_stream(stream)))
}

pub unsafe fn synchronize(stream: Stream) -> Error {
    report(|| {
        captures::check_not_captured(stream).and_then(|()| backend::synchronize_stream(stream))
    })
}

pub unsafe fn wait_for(stream: Stream, event: Event, flags: u32) -> Error {
    report(|| {
        require(flags <= crate::event::EXTERNAL as u32, error::INVALID_VALUE)?;
        let event = crate::event::valid(event)?;
        if flags != 0 {
            return captures::append(stream, crate::event::wait_node(event)?);
        }
        if captures::note_wait(stream, event)? {
            return Ok(());
        }
        backend::wait_for_event(stream, event)
    })
}

pub unsafe fn add_callback(
    stream: Stream,
    callback: Callback,
    data: *mut c_void,
    flags: u32,
) -> Error {
    report(|| {
        let callback = callback
            .filter(|_| flags == 0)
            .ok_or(error::INVALID_VALUE)?;
        captures::check_not_captured(stream)?;
        backend::enqueue(
            stream,
            Box::new(move |status| callback(stream, status, data)),
        )
    })
}

/// Unlike a callback, the function is skipped after a failure.
pub unsafe fn call_on_host(stream: Stream, function: HostFunction, data: *mut c_void) -> Error {
    report(|| {
        let call = HostParameters {
            function,
            userData: data,
        };
        let function = function.ok_or(error::INVALID_VALUE)?;
        let work = move |status| {
            if status == error::SUCCESS {
                function(data);
            }
        };
        captures::submit(Order::In(stream), HOST, call, move |order| {
            backend::enqueue(captures::stream_of(order), Box::new(work))
        })
    })
}
