//! Unformatted input.

use super::flags::*;
use super::Stream;
use crate::string::String;

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Stream {
    /// Whether input can begin. If not, the operation has failed.
    pub(super) fn start_input(&mut self) -> bool {
        if self.good() {
            self.buffer.flush_tied();
        } else {
            self.set_state(FAIL);
        }
        self.good()
    }

    /// Takes the next byte if `wanted` accepts it. Notes the end of the input, but does not throw.
    pub(super) fn accept(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.buffer.take_if(&wanted);
        if byte.is_none() {
            self.state |= EOF;
        }
        byte.filter(|&byte| wanted(byte))
    }

    pub(super) fn accept_while(&mut self, limit: usize, wanted: impl Fn(u8) -> bool) -> Vec<u8> {
        let bytes = core::iter::from_fn(|| self.accept(&wanted));
        bytes.take(limit).collect()
    }

    /// Throws now, if the state asks for it.
    pub(super) fn finish_input(&mut self, succeeded: bool) -> &mut Self {
        self.set_state(if succeeded { GOOD } else { FAIL });
        self
    }

    pub(super) fn skip_space(&mut self) -> &mut Self {
        if self.start_input() {
            while self.accept(is_space).is_some() {}
        }
        self.finish_input(true)
    }

    pub fn last_read(&self) -> i64 {
        self.last_read
    }

    pub fn peek(&mut self) -> i32 {
        self.last_read = 0;
        if !self.start_input() {
            return libc::EOF;
        }
        let byte = self.buffer.peek();
        self.set_state(if byte.is_some() { GOOD } else { EOF });
        byte.map_or(libc::EOF, i32::from)
    }

    pub fn get(&mut self) -> i32 {
        let byte = self.start_input().then(|| self.accept(|_| true)).flatten();
        self.last_read = byte.is_some().into();
        self.finish_input(byte.is_some());
        byte.map_or(libc::EOF, i32::from)
    }

    pub fn get_into(&mut self, character: &mut i8) -> &mut Self {
        if let Ok(byte) = u8::try_from(self.get()) {
            *character = byte as i8;
        }
        self
    }

    pub fn put_back(&mut self, character: i8) -> &mut Self {
        self.state &= !EOF;
        if self.start_input() && !self.buffer.put_back(character as u8) {
            self.set_state(BAD);
        }
        self
    }

    pub fn ignore(&mut self, count: i64, delimiter: i32) -> &mut Self {
        self.last_read = 0;
        if self.start_input() {
            while self.last_read < count {
                let Some(byte) = self.accept(|_| true) else {
                    break;
                };
                self.last_read += 1;
                if i32::from(byte) == delimiter {
                    break;
                }
            }
        }
        self.finish_input(true)
    }

    pub unsafe fn read(&mut self, to: *mut i8, count: i64) -> &mut Self {
        self.last_read = 0;
        if self.start_input() {
            self.last_read = self.buffer.read(to.cast(), count.max(0) as usize) as i64;
            if self.last_read < count {
                self.set_state(EOF | FAIL);
            }
        }
        self
    }

    pub fn read_until(&mut self, line: &mut String, delimiter: i8) -> &mut Self {
        if !self.start_input() {
            return self;
        }
        let bytes = self.accept_while(usize::MAX, |byte| byte != delimiter as u8);
        let ended = !self.eof() && self.accept(|_| true).is_some();
        *line = String::new(&bytes[..]);
        self.finish_input(ended || !bytes.is_empty())
    }

    pub fn read_line(&mut self, line: &mut String) -> &mut Self {
        self.read_until(line, b'\n' as i8)
    }

    /// `getline` into `size` characters. It fails if the line does not fit.
    pub unsafe fn read_until_into(&mut self, to: *mut i8, size: i64, delimiter: i8) -> &mut Self {
        let (mut bytes, mut ended) = (Vec::new(), false);
        if self.start_input() {
            bytes = self.accept_while((size - 1).max(0) as usize, |byte| byte != delimiter as u8);
            ended = !self.eof() && self.accept(|byte| byte == delimiter as u8).is_some();
        }
        if size > 0 {
            store(&bytes, to);
        }
        self.last_read = bytes.len() as i64 + i64::from(ended);
        self.finish_input(ended || (self.eof() && !bytes.is_empty()))
    }
}

/// Stores the bytes as C's string.
pub(super) unsafe fn store(bytes: &[u8], to: *mut i8) {
    to.copy_from(bytes.as_ptr().cast(), bytes.len());
    *to.add(bytes.len()) = 0;
}
