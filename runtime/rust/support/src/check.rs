//! C's `assert`, which a release build checks too.

#[doc(hidden)]
#[macro_export]
macro_rules! check_assert {
    ($condition:expr, $text:literal $(,)?) => {
        if !$condition {
            $crate::check::fail(
                concat!($text, "\0"),
                concat!(file!(), "\0"),
                line!(),
                concat!(module_path!(), "\0"),
            )
        }
    };
}
#[doc(inline)]
pub use check_assert as assert;

#[doc(hidden)]
#[inline]
pub fn fail(text: &str, file: &str, line: u32, module: &str) -> ! {
    let terminated = |part: &str| match part.as_bytes().last() {
        Some(0) => part.as_ptr().cast(),
        _ => c"".as_ptr(),
    };
    let (text, file, module) = (terminated(text), terminated(file), terminated(module));
    unsafe { crate::trap::fail_assertion(text, file, line, module) }
}
