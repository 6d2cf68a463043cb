//! A thread's position, its shared memory, and its report to the host.

use super::report::{ends_conversion, Assertion, Failure, Report, OUTPUT_WORDS};
use crate::atomic;
use crate::dim3::Dim3;
use core::ffi::c_char;

unsafe extern "C" {
    #[link_name = "opencl.get_local_id"]
    pub safe fn thread_idx(axis: u32) -> usize;
    #[link_name = "opencl.get_group_id"]
    pub safe fn block_idx(axis: u32) -> usize;
    #[link_name = "opencl.get_local_size"]
    pub safe fn block_dim(axis: u32) -> usize;
    #[link_name = "opencl.get_num_groups"]
    pub safe fn grid_dim(axis: u32) -> usize;

    /// Calls with the same `identity` give the same object.
    #[link_name = "decuda.shared"]
    pub safe fn shared(identity: *mut u8, size: usize, alignment: usize) -> *mut u8;
    #[link_name = "decuda.dynamic_shared"]
    pub static mut DYNAMIC_SHARED: [u128; 0];
    #[link_name = "decuda.all_shared"]
    pub static mut ALL_SHARED: [u128; 0];

    #[link_name = "decuda.report"]
    pub(super) static mut REPORT: Report;
    #[link_name = "decuda.exit"]
    safe fn exit() -> !;
}

#[inline]
pub fn on_each_axis(read: extern "C" fn(u32) -> usize) -> Dim3 {
    Dim3::new(read(0) as u32, read(1) as u32, read(2) as u32)
}

/// Reads the kernel's argument that `next` points to, and steps over it.
#[inline]
pub unsafe fn take_argument<T>(next: &mut *const u8) -> T {
    let argument = next.cast::<T>();
    *next = next.add(size_of::<T>().next_multiple_of(super::ARGUMENT_ALIGNMENT));
    if align_of::<T>() > super::ARGUMENT_ALIGNMENT {
        argument.read_unaligned()
    } else {
        argument.read()
    }
}

/// Says whether this is the kernel's first failure. A panic comes here, so this must not have one.
#[inline]
pub fn record(failure: Failure) -> bool {
    let is_first = unsafe { atomic::or(&raw mut REPORT.has_failed, 1) } == 0;
    if is_first {
        unsafe { REPORT.failure = failure };
    }
    is_first
}

#[inline]
pub fn has_failed() -> bool {
    unsafe { atomic::load(&raw const REPORT.has_failed) != 0 }
}

/// OpenCL cannot stop a kernel, so only the calling thread ends.
#[inline]
pub fn fail(failure: Failure) -> ! {
    record(failure);
    exit()
}

#[inline]
pub fn fail_assertion(assertion: Assertion) -> ! {
    if record(Failure::Assertion) {
        unsafe { REPORT.assertion = assertion };
    }
    exit()
}

/// `core` compares slices with it.
#[no_mangle]
unsafe extern "C" fn memcmp(a: *const u8, b: *const u8, size: usize) -> i32 {
    let mut differences = (0..size).map(|i| i32::from(*a.add(i)) - i32::from(*b.add(i)));
    differences.find(|&difference| difference != 0).unwrap_or(0)
}

#[export_name = "decuda.recurse_too_deep"]
extern "C" fn recurse_too_deep() -> ! {
    fail(Failure::TooDeep)
}

#[export_name = "decuda.call_unknown"]
extern "C" fn call_unknown() -> ! {
    fail(Failure::UnknownFunction)
}

/// Room for so many words after a message's length and format, unless the output is full.
#[inline]
unsafe fn begin_message(format: *const c_char, words: usize) -> Option<*mut u64> {
    // The count must not wrap around.
    if atomic::load(&raw const REPORT.words_used) as usize > OUTPUT_WORDS {
        return None;
    }
    let length = words.min(OUTPUT_WORDS) + 2;
    let start = atomic::add(&raw mut REPORT.words_used, length as u32) as usize;
    let message = (&raw mut REPORT.output).cast::<u64>().wrapping_add(start);
    if start + length > OUTPUT_WORDS {
        if start < OUTPUT_WORDS {
            message.write(0);
        }
        return None;
    }
    message.write(length as u64);
    message.add(1).write(format.expose_provenance() as u64);
    Some(message.add(2))
}

/// Points each argument for `%s` at a copy, since the host cannot read a thread's own memory, and
/// any other may change.
#[inline]
pub unsafe fn keep_strings(mut format: *const c_char, arguments: *mut u64, count: usize) {
    let (mut index, mut is_in_conversion) = (0, false);
    while *format != 0 && index < count {
        let byte = *format as u8;
        format = format.add(1);
        if byte == b'%' {
            is_in_conversion = !is_in_conversion;
        } else if is_in_conversion && byte == b'*' {
            index += 1;
        } else if is_in_conversion && ends_conversion(byte) {
            let argument = arguments.add(index).cast::<*const u8>();
            if byte == b's' && !(*argument).is_null() {
                *argument = copy_string(*argument);
            }
            (index, is_in_conversion) = (index + 1, false);
        }
    }
}

#[inline]
unsafe fn copy_string(text: *const u8) -> *const u8 {
    let mut size = 1;
    while *text.add(size - 1) != 0 {
        size += 1;
    }
    begin_message(c"".as_ptr(), size.div_ceil(8)).map_or(text, |room| {
        room.cast::<u8>().copy_from_nonoverlapping(text, size);
        room.cast()
    })
}

/// The host formats the message when the kernel has ended.
#[inline]
pub unsafe fn print(format: *const c_char, arguments: *const u64, count: usize) {
    if let Some(room) = begin_message(format, count) {
        room.copy_from_nonoverlapping(arguments, count);
    }
}
