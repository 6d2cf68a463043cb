//! Where a stream's bytes come from and go to.

use core::ffi::CStr;

use libc::FILE;

use super::{APPEND, AT_END, BEGIN, BINARY, CURRENT, IN, OUT, TRUNCATE};
use crate::stdio::stdout;
use crate::string::String;

pub enum Buffer {
    Closed,
    Standard(fn() -> &'static mut *mut FILE),
    File {
        file: *mut FILE,
        /// `IN` or `OUT`, whichever was done last.
        side: i32,
    },
    Memory {
        bytes: Vec<u8>,
        mode: i32,
        read: usize,
        written: usize,
    },
}

fn fopen_mode(mode: i32) -> Option<&'static CStr> {
    let mode = mode & !(AT_END | BINARY);
    let (reads, writes) = (mode & IN != 0, mode & OUT != 0);
    Some(match (mode & !(IN | OUT), reads, writes) {
        (0, true, false) => c"r",
        (0, true, true) => c"r+",
        (0 | TRUNCATE, false, true) => c"w",
        (TRUNCATE, true, true) => c"w+",
        (APPEND, false, _) => c"a",
        (APPEND, true, _) => c"a+",
        _ => return None,
    })
}

impl Buffer {
    pub fn memory(text: &[u8], mode: i32) -> Self {
        let at_end = mode & (AT_END | APPEND) != 0;
        Self::Memory {
            bytes: text.to_vec(),
            mode,
            read: 0,
            written: if at_end { text.len() } else { 0 },
        }
    }

    pub fn contents(&self) -> &[u8] {
        match self {
            Self::Memory { bytes, .. } => bytes,
            _ => &[],
        }
    }

    pub fn set_contents(&mut self, text: &[u8]) {
        if let Self::Memory { mode, .. } = *self {
            *self = Self::memory(text, mode);
        }
    }

    pub fn open(&mut self, path: &String, mode: i32) -> bool {
        let (Self::Closed, Some(letters)) = (&self, fopen_mode(mode)) else {
            return false;
        };
        let file = unsafe { libc::fopen(path.c_str(), letters.as_ptr()) };
        if file.is_null() {
            return false;
        }
        if mode & (AT_END | APPEND) != 0 {
            unsafe { libc::fseek(file, 0, libc::SEEK_END) };
        }
        *self = Self::File { file, side: IN };
        true
    }

    pub fn close(&mut self) -> bool {
        let closed = matches!(self, Self::File { .. }) && self.flush();
        *self = Self::Closed;
        closed
    }

    /// The file, ready for reading or for writing.
    fn file_for(&mut self, wanted: i32) -> Option<*mut FILE> {
        match self {
            Self::Standard(file) => Some(*file()),
            Self::File { file, side } => {
                // C demands a seek between reading and writing.
                if core::mem::replace(side, wanted) != wanted {
                    unsafe { libc::fseek(*file, 0, libc::SEEK_CUR) };
                }
                Some(*file)
            }
            _ => None,
        }
    }

    /// `cin` and `cerr` flush `cout` before each use.
    pub fn flush_tied(&self) {
        if matches!(self, Self::Standard(file) if *file() != *stdout()) {
            unsafe { libc::fflush(*stdout()) };
        }
    }

    pub fn flush(&mut self) -> bool {
        self.file_for(OUT)
            .is_none_or(|file| unsafe { libc::fflush(file) } == 0)
    }

    pub fn write(&mut self, text: &[u8]) -> bool {
        if let Self::Memory {
            bytes,
            mode,
            written,
            ..
        } = self
        {
            if *mode & OUT == 0 {
                return false;
            }
            let overwritten = *written..bytes.len().min(*written + text.len());
            bytes.splice(overwritten, text.iter().copied());
            *written += text.len();
            return true;
        }
        self.file_for(OUT).is_some_and(|file| unsafe {
            libc::fwrite(text.as_ptr().cast(), 1, text.len(), file) == text.len()
        })
    }

    /// Takes the next byte if `wanted` accepts it. The result is that byte in either case.
    pub fn take_if(&mut self, wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        if let Self::Memory {
            bytes, mode, read, ..
        } = self
        {
            let byte = *bytes.get(*read).filter(|_| *mode & IN != 0)?;
            *read += usize::from(wanted(byte));
            return Some(byte);
        }
        let file = self.file_for(IN)?;
        let byte = u8::try_from(unsafe { libc::fgetc(file) }).ok()?;
        if !wanted(byte) {
            unsafe { libc::ungetc(byte.into(), file) };
        }
        Some(byte)
    }

    pub fn take(&mut self) -> Option<u8> {
        self.take_if(|_| true)
    }

    pub fn peek(&mut self) -> Option<u8> {
        self.take_if(|_| false)
    }

    pub fn put_back(&mut self, byte: u8) -> bool {
        match self.file_for(IN) {
            Some(file) => (unsafe { libc::ungetc(byte.into(), file) }) != libc::EOF,
            None => self.seek(IN, -1, CURRENT),
        }
    }

    pub unsafe fn read(&mut self, to: *mut u8, count: usize) -> usize {
        if let Some(file) = self.file_for(IN) {
            return libc::fread(to.cast(), 1, count, file);
        }
        let bytes = core::iter::from_fn(|| self.take()).take(count).enumerate();
        bytes.map(|(index, byte)| *to.add(index) = byte).count()
    }

    pub fn tell(&mut self, side: i32) -> i64 {
        match *self {
            Self::Memory { read, .. } if side == IN => read as i64,
            Self::Memory { written, .. } => written as i64,
            _ => (self.file_for(side)).map_or(-1, |file| unsafe { libc::ftell(file) }),
        }
    }

    pub fn seek(&mut self, side: i32, offset: i64, origin: i32) -> bool {
        let Self::Memory {
            bytes,
            read,
            written,
            ..
        } = self
        else {
            let file = self.file_for(side);
            return file.is_some_and(|file| unsafe { libc::fseek(file, offset, origin) } == 0);
        };
        let position = if side == IN { read } else { written };
        let start = match origin {
            BEGIN => 0,
            CURRENT => *position,
            _ => bytes.len(),
        };
        let target = start.checked_add_signed(offset as isize);
        let target = target.filter(|&target| target <= bytes.len());
        *position = target.unwrap_or(*position);
        target.is_some()
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Self::File { file, .. } = *self {
            unsafe { libc::fclose(file) };
        }
    }
}
