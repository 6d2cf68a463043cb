//! Prints what a kernel has reported.

use super::context::Context;
use crate::definition::Kernel;
use crate::error::{self, Outcome};
use crate::spirv::report::{ends_conversion, Failure, Report, OUTPUT_WORDS};
use std::ffi::{c_char, CString};

/// Clears the report, and gives the kernel's failure.
pub(super) unsafe fn deliver(context: &Context, kernel: &Kernel, report: &mut Report) -> Outcome {
    let fail = |problem: &str| {
        eprintln!("The kernel {} failed: {problem}", kernel.name());
        error::LAUNCH_FAILURE
    };
    let used = std::mem::take(&mut report.words_used) as usize;
    report.has_failed = 0;
    let failure = std::mem::replace(&mut report.failure, Failure::None);
    let mut rest = &report.output[..used.min(OUTPUT_WORDS)];
    while let [length @ (2..), format, ..] = *rest {
        let message;
        (message, rest) = rest.split_at(length as usize);
        let mut arguments = Arguments(message[2..].iter());
        print(context, format, &mut arguments).ok_or_else(|| {
            fail("a format of `printf` is in a thread's own memory, or in shared memory")
        })?;
    }
    if used > OUTPUT_WORDS {
        eprintln!(
            "The kernel {} printed too much, and the rest is lost",
            kernel.name()
        );
    }
    Err(match failure {
        Failure::None => return Ok(()),
        Failure::Trap => error::LAUNCH_FAILURE,
        Failure::Assertion => {
            let found = report.assertion;
            let [text, file, function] = [found.text, found.file, found.function].map(|part| {
                let text = read_string(context, part as u64).unwrap_or_default();
                text.to_string_lossy().into_owned()
            });
            eprintln!(
                "{file}:{}: {function}: Assertion `{text}` failed.",
                found.line
            );
            error::ASSERT
        }
        Failure::Deadlock => fail("lanes wait at warp operations whose masks do not agree"),
        Failure::TooDeep => fail("its recursion is deeper than its stack allows"),
        Failure::UnknownFunction => fail("it calls a pointer that is not to a device function"),
        Failure::GridBarrier => fail("OpenCL has no barrier for a grid of several blocks"),
    })
}

/// Nothing if the address is not in SVM.
unsafe fn read_string(context: &Context, address: u64) -> Option<CString> {
    let mut next = address as *const u8;
    let block = context.block_at(next.cast())?.whole;
    let mut text = Vec::new();
    loop {
        let mut piece = [0u8; 256];
        let size = piece.len().min(block.addr() + block.len() - next.addr());
        context
            .copy(piece.as_mut_ptr().cast(), next.cast(), size)
            .ok()?;
        text.extend(piece.iter().take_while(|&&byte| byte != 0));
        if piece.contains(&0) {
            break;
        }
        next = next.add(size);
    }
    CString::new(text).ok()
}

struct Arguments<'a>(std::slice::Iter<'a, u64>);

impl Arguments<'_> {
    fn take(&mut self) -> u64 {
        self.0.next().copied().unwrap_or(0)
    }
}

/// Hands each conversion to C's `printf`, so that the output keeps its place among the host's.
unsafe fn print(context: &Context, format: u64, arguments: &mut Arguments) -> Option<()> {
    let format = read_string(context, format)?;
    let mut bytes = format.as_bytes().iter().copied();
    while let Some(byte) = bytes.next() {
        if byte != b'%' {
            libc::putchar(byte.into());
            continue;
        }
        let mut conversion = vec![byte];
        for byte in bytes.by_ref() {
            match byte {
                b'*' => match arguments.take() as i32 {
                    // A negative precision counts as none.
                    ..0 if conversion.pop_if(|last| *last == b'.').is_some() => {}
                    number => conversion.extend(number.to_string().bytes()),
                },
                _ => conversion.push(byte),
            }
            if ends_conversion(byte) {
                break;
            }
        }
        convert(context, conversion, arguments)?;
    }
    Some(())
}

unsafe fn convert(
    context: &Context,
    mut conversion: Vec<u8>,
    arguments: &mut Arguments,
) -> Option<()> {
    let letter = *conversion.last()?;
    let is_wide = conversion.iter().any(|byte| b"lLjztp".contains(byte));
    let is_float = b"aAeEfFgG".contains(&letter);
    // A `long double` is a `double` in a kernel.
    conversion.retain(|&byte| !is_float || byte != b'L');
    conversion.push(0);
    let format = conversion.as_ptr().cast::<c_char>();
    match letter {
        _ if is_float => libc::printf(format, f64::from_bits(arguments.take())),
        b's' => match arguments.take() {
            0 => libc::printf(format, c"(null)".as_ptr()),
            address => libc::printf(format, read_string(context, address)?.as_ptr()),
        },
        b'c' | b'd' | b'i' | b'o' | b'p' | b'u' | b'x' | b'X' if is_wide => {
            libc::printf(format, arguments.take())
        }
        b'c' | b'd' | b'i' | b'o' | b'u' | b'x' | b'X' => {
            libc::printf(format, arguments.take() as u32)
        }
        b'%' => libc::putchar(b'%'.into()),
        _ => libc::printf(c"%s".as_ptr(), format),
    };
    Some(())
}
