//! Streams, which never have work left, and events, which are times.

use super::device::{kernel_failure, synchronize};
use crate::backend::{is_default, Event, HostWork, Stream};
use crate::error::{self, Outcome};
use std::sync::Mutex;
use std::time::Instant;

#[derive(Clone, Copy, Default)]
struct Settings {
    flags: u32,
    priority: i32,
}

unsafe fn settings(stream: Stream) -> Settings {
    if is_default(stream) {
        return Settings::default();
    }
    *stream.cast()
}

/// The least and the greatest.
pub fn stream_priorities() -> Outcome<(i32, i32)> {
    Ok((0, -5))
}

pub fn create_stream(flags: u32, priority: i32) -> Outcome<Stream> {
    let (least, greatest) = stream_priorities()?;
    let priority = priority.clamp(greatest, least);
    Ok(Box::into_raw(Box::new(Settings { flags, priority })).cast())
}

pub unsafe fn destroy_stream(stream: Stream) -> Outcome {
    drop(Box::from_raw(stream.cast::<Settings>()));
    Ok(())
}

pub unsafe fn stream_flags(stream: Stream) -> Outcome<u32> {
    Ok(settings(stream).flags)
}

pub unsafe fn stream_priority(stream: Stream) -> Outcome<i32> {
    Ok(settings(stream).priority)
}

pub unsafe fn stream_device(_: Stream) -> Outcome<i32> {
    Ok(0)
}

pub unsafe fn query_stream(_: Stream) -> Outcome {
    synchronize()
}

pub unsafe fn synchronize_stream(_: Stream) -> Outcome {
    synchronize()
}

pub unsafe fn wait_for_event(_: Stream, _: Event) -> Outcome {
    synchronize()
}

pub unsafe fn enqueue(_: Stream, work: HostWork) -> Outcome {
    work(kernel_failure().unwrap_or(error::SUCCESS));
    Ok(())
}

struct Mark {
    timed: bool,
    time: Mutex<Option<Instant>>,
}

pub fn create_event(flags: u32) -> Outcome<Event> {
    let mark = Mark {
        timed: flags & crate::event::DISABLE_TIMING as u32 == 0,
        time: Mutex::new(None),
    };
    Ok(Box::into_raw(Box::new(mark)).cast())
}

pub unsafe fn destroy_event(event: Event) -> Outcome {
    drop(Box::from_raw(event.cast::<Mark>()));
    Ok(())
}

pub unsafe fn record_event(event: Event, _: Stream) -> Outcome {
    let mark = &*event.cast::<Mark>();
    *mark.time.lock().unwrap() = mark.timed.then(Instant::now);
    synchronize()
}

pub unsafe fn query_event(_: Event) -> Outcome {
    synchronize()
}

pub unsafe fn synchronize_event(_: Event) -> Outcome {
    synchronize()
}

pub unsafe fn milliseconds_between(start: Event, end: Event) -> Outcome<f32> {
    let time = |event: Event| {
        let time = *(*event.cast::<Mark>()).time.lock().unwrap();
        time.ok_or(error::INVALID_RESOURCE_HANDLE)
    };
    let (start, end) = (time(start)?, time(end)?);
    // A difference of times stops at zero, so one of the two is.
    Ok(((end - start).as_secs_f32() - (start - end).as_secs_f32()) * 1000.0)
}
