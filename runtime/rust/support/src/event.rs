//! Events: points in a stream's work, to wait for or to time.

use crate::backend::{self, Stream};
use crate::error::{self, report, report_value, require, Error, Outcome};

pub use backend::{Event, EventState};

pub const DEFAULT: i32 = 0;
pub const BLOCKING_SYNC: i32 = 1;
pub const DISABLE_TIMING: i32 = 2;

#[doc(hidden)]
pub fn valid(event: Event) -> Outcome<Event> {
    require(!event.is_null(), error::INVALID_RESOURCE_HANDLE).map(|()| event)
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
    report(|| backend::destroy_event(valid(event)?))
}

pub unsafe fn record(event: Event, stream: Stream) -> Error {
    report(|| backend::record_event(valid(event)?, stream))
}

pub unsafe fn query(event: Event) -> Error {
    report(|| backend::query_event(valid(event)?))
}

pub unsafe fn synchronize(event: Event) -> Error {
    report(|| backend::synchronize_event(valid(event)?))
}

pub unsafe fn elapsed_time(milliseconds: *mut f32, start: Event, end: Event) -> Error {
    report_value(milliseconds, || {
        backend::milliseconds_between(valid(start)?, valid(end)?)
    })
}
