//! Numbers to strings and back.

use super::String;
use crate::exception::raise;

pub fn from_integer(value: impl ToString) -> String {
    String::new(value.to_string().as_bytes())
}

pub fn from_float(value: impl Into<f64>) -> String {
    // The largest double has 309 digits before the point.
    let mut digits = [0; 320];
    unsafe {
        libc::snprintf(digits.as_mut_ptr(), 320, c"%f".as_ptr(), value.into());
        super::from_c(digits.as_ptr())
    }
}

/// Runs one of C's `strto` functions, and turns its failures into exceptions from `caller`.
unsafe fn parse<Wide, T: TryFrom<Wide>>(
    caller: &str,
    text: &String,
    used: *mut usize,
    convert: impl FnOnce(*const i8, *mut *mut i8) -> Wide,
) -> T {
    let mut end = core::ptr::null_mut();
    let earlier_error = libc::__errno_location().replace(0);
    let value = convert(text.c_str(), &mut end);
    let error = libc::__errno_location().replace(earlier_error);
    if end.cast_const() == text.c_str() {
        raise("std::invalid_argument", caller);
    }
    let (false, Ok(value)) = (error == libc::ERANGE, T::try_from(value)) else {
        raise("std::out_of_range", caller);
    };
    if !used.is_null() {
        *used = end.offset_from_unsigned(text.c_str());
    }
    value
}

macro_rules! parsers {
    ($($name:ident($($base:ident)?) -> $type:ty = $convert:ident;)*) => {$(
        pub unsafe fn $name(text: &String, used: *mut usize $(, $base: i32)?) -> $type {
            parse(stringify!($name), text, used, |text, end| libc::$convert(text, end $(, $base)?))
        }
    )*};
}

parsers! {
    stoi(base) -> i32 = strtol;
    stol(base) -> i64 = strtol;
    stoll(base) -> i64 = strtoll;
    stoul(base) -> usize = strtoul;
    stoull(base) -> u64 = strtoull;
    stof() -> f32 = strtof;
    stod() -> f64 = strtod;
}
