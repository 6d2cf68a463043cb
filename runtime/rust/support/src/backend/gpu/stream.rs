//! Streams and events. Their handles and flags are the driver's own.

use crate::backend::{Event, HostWork, Stream};
use crate::error::Outcome;
use cust::sys;
use std::ffi::c_void;

/// The least and the greatest.
pub fn stream_priorities() -> Outcome<(i32, i32)> {
    let mut greatest = 0;
    let least = unsafe { query!(cuCtxGetStreamPriorityRange(&mut greatest)) }?;
    Ok((least, greatest))
}

pub fn create_stream(flags: u32, priority: i32) -> Outcome<Stream> {
    unsafe { query!(cuStreamCreateWithPriority(flags, priority)) }.map(|stream| stream as Stream)
}

pub unsafe fn destroy_stream(stream: Stream) -> Outcome {
    driver!(cuStreamDestroy_v2(stream.cast()))
}

pub unsafe fn stream_flags(stream: Stream) -> Outcome<u32> {
    let mut flags = 0;
    driver!(cuStreamGetFlags(stream.cast(), &mut flags)).map(|()| flags)
}

pub unsafe fn stream_priority(stream: Stream) -> Outcome<i32> {
    let mut priority = 0;
    driver!(cuStreamGetPriority(stream.cast(), &mut priority)).map(|()| priority)
}

pub unsafe fn stream_device(stream: Stream) -> Outcome<i32> {
    let mut context = std::ptr::null_mut();
    driver!(cuStreamGetCtx(stream.cast(), &mut context))?;
    super::context::device_of(context)
}

pub unsafe fn query_stream(stream: Stream) -> Outcome {
    driver!(cuStreamQuery(stream.cast()))
}

pub unsafe fn synchronize_stream(stream: Stream) -> Outcome {
    driver!(cuStreamSynchronize(stream.cast()))
}

pub unsafe fn wait_for_event(stream: Stream, event: Event) -> Outcome {
    driver!(cuStreamWaitEvent(stream.cast(), event.cast(), 0))
}

pub unsafe fn enqueue(stream: Stream, work: HostWork) -> Outcome {
    unsafe extern "C" fn call(_: sys::CUstream, status: sys::CUresult, work: *mut c_void) {
        Box::from_raw(work.cast::<HostWork>())(status as u32);
    }
    let work = Box::into_raw(Box::new(work));
    driver!(cuStreamAddCallback(
        stream.cast(),
        Some(call),
        work.cast(),
        0
    ))
    .inspect_err(|_| drop(Box::from_raw(work)))
}

pub fn create_event(flags: u32) -> Outcome<Event> {
    unsafe { query!(cuEventCreate(flags)) }.map(|event| event as Event)
}

pub unsafe fn destroy_event(event: Event) -> Outcome {
    driver!(cuEventDestroy_v2(event.cast()))
}

pub unsafe fn record_event(event: Event, stream: Stream) -> Outcome {
    driver!(cuEventRecord(event.cast(), stream.cast()))
}

pub unsafe fn query_event(event: Event) -> Outcome {
    driver!(cuEventQuery(event.cast()))
}

pub unsafe fn synchronize_event(event: Event) -> Outcome {
    driver!(cuEventSynchronize(event.cast()))
}

pub unsafe fn milliseconds_between(start: Event, end: Event) -> Outcome<f32> {
    query!(cuEventElapsedTime(start.cast(), end.cast()))
}
