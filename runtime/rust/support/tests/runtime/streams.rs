use crate::{fresh_device, zeros};
use decuda::error::{Error, INVALID_RESOURCE_HANDLE, SUCCESS};
use decuda::stream::{self, Stream};
use decuda::{event, kernel, launch};
use std::ffi::c_void;
use std::ptr::null_mut;

#[kernel]
unsafe fn set_slowly(word: *mut u32) {
    std::thread::sleep(std::time::Duration::from_millis(5));
    *word = 3;
}

#[test]
fn a_stream_keeps_its_settings_and_its_order() {
    unsafe fn double(word: *mut c_void) {
        *word.cast::<u32>() *= 2;
    }
    unsafe fn increment(_: Stream, status: Error, word: *mut c_void) {
        *word.cast::<u32>() += 1 + status;
    }

    let _device = fresh_device();
    let (mut queue, mut flags, mut priority, word) = (null_mut(), 0, 0, zeros(1));
    unsafe {
        stream::create_with_priority(&mut queue, stream::NON_BLOCKING as u32, -100);
        stream::flags(queue, &mut flags);
        stream::priority(queue, &mut priority);
        assert_eq!((flags, priority), (1, -5));
        launch!(set_slowly(word), 1, 1, 0, queue);
        stream::call_on_host(queue, Some(double), word.cast());
        stream::add_callback(queue, Some(increment), word.cast(), 0);
        assert_eq!(stream::synchronize(queue), SUCCESS);
        assert_eq!(*word, 7);
        assert_eq!(stream::destroy(queue), SUCCESS);
        assert_eq!(stream::destroy(stream::PER_THREAD), INVALID_RESOURCE_HANDLE);
    }
}

#[test]
fn events_time_the_work_between_them() {
    let _device = fresh_device();
    let (mut start, mut end, mut untimed, mut time) = (null_mut(), null_mut(), null_mut(), 0.0);
    unsafe {
        event::create(&mut start);
        event::create(&mut end);
        event::create_with_flags(&mut untimed, event::DISABLE_TIMING as u32);
        event::record(start, null_mut());
        assert_eq!(
            event::elapsed_time(&mut time, start, end),
            INVALID_RESOURCE_HANDLE
        );
        launch!(set_slowly(zeros(1)), 1, 1);
        event::record(end, null_mut());
        event::record(untimed, null_mut());
        assert_eq!(event::elapsed_time(&mut time, start, end), SUCCESS);
        assert!(time >= 5.0);
        assert_eq!(
            event::elapsed_time(&mut time, start, untimed),
            INVALID_RESOURCE_HANDLE
        );
        assert_eq!(
            [start, end, untimed].map(|each| event::destroy(each)),
            [SUCCESS; 3]
        );
    }
}
