//! `<iostream>`, `<fstream>` and `<sstream>`, with one type for every stream.
//!
//! Files go through C's `FILE`, so that streams and `printf` interleave as they do in C++.

use crate::exception::raise;
use crate::string::{String, Text};

mod buffer;
mod flags;
mod input;
mod manipulators;
mod output;
mod printer;
mod reader;
mod scan;

use buffer::Buffer;
pub use flags::*;
pub use manipulators::*;
pub use output::Put;
pub use printer::Printer;
pub use reader::Reader;
pub use scan::Scan;

pub struct Stream {
    buffer: Buffer,
    /// The mode that the stream's class adds to any other.
    own_mode: i32,
    flags: i32,
    width: i64,
    precision: i64,
    fill: i8,
    state: i32,
    throwing_states: i32,
    last_read: i64,
}

macro_rules! standard_streams {
    ($($name:ident: $file:ident, $flags:expr;)*) => {$(
        pub fn $name() -> &'static mut Stream {
            static mut STREAM: Stream =
                Stream::over(Buffer::Standard(crate::stdio::$file), 0, DEC | SKIPWS | $flags);
            unsafe { (&raw mut STREAM).as_mut_unchecked() }
        }
    )*};
}

standard_streams! {
    cin: stdin, 0;
    cout: stdout, 0;
    cerr: stderr, UNITBUF;
    clog: stderr, 0;
}

impl Default for Stream {
    fn default() -> Self {
        Self::closed(0)
    }
}

impl Stream {
    const fn over(buffer: Buffer, own_mode: i32, flags: i32) -> Self {
        Self {
            buffer,
            own_mode,
            flags,
            width: 0,
            precision: 6,
            fill: b' ' as i8,
            state: GOOD,
            throwing_states: GOOD,
            last_read: 0,
        }
    }

    /// A file stream without a file. `own_mode` is `IN` for an `ifstream`, and so on.
    pub fn closed(own_mode: i32) -> Self {
        Self::over(Buffer::Closed, own_mode, DEC | SKIPWS)
    }

    pub fn file(own_mode: i32, path: impl Text, mode: i32) -> Self {
        let mut stream = Self::closed(own_mode);
        stream.open(path, mode);
        stream
    }

    pub fn in_memory(text: impl Text, mode: i32) -> Self {
        Self::over(Buffer::memory(text.bytes(), mode), 0, DEC | SKIPWS)
    }

    pub fn empty(mode: i32) -> Self {
        Self::in_memory(String::default(), mode)
    }

    pub fn open(&mut self, path: impl Text, mode: i32) {
        if self.buffer.open(&String::new(path), mode | self.own_mode) {
            self.clear(GOOD);
        } else {
            self.set_state(FAIL);
        }
    }

    pub fn is_open(&self) -> bool {
        !matches!(self.buffer, Buffer::Closed)
    }

    pub fn close(&mut self) {
        if !self.buffer.close() {
            self.set_state(FAIL);
        }
    }

    pub fn contents(&self) -> String {
        String::new(self.buffer.contents())
    }

    pub fn set_contents(&mut self, text: impl Text) {
        self.buffer.set_contents(text.bytes());
    }

    pub fn state(&self) -> i32 {
        self.state
    }

    pub fn good(&self) -> bool {
        self.state == GOOD
    }

    pub fn eof(&self) -> bool {
        self.state & EOF != 0
    }

    pub fn fail(&self) -> bool {
        self.state & (FAIL | BAD) != 0
    }

    pub fn ok(&self) -> bool {
        !self.fail()
    }

    pub fn bad(&self) -> bool {
        self.state & BAD != 0
    }

    pub fn clear(&mut self, state: i32) {
        self.state = state;
        if state & self.throwing_states != 0 {
            raise("std::ios_base::failure", "basic_ios::clear: iostream error");
        }
    }

    pub fn set_state(&mut self, state: i32) {
        self.clear(self.state | state);
    }

    pub fn exceptions(&self) -> i32 {
        self.throwing_states
    }

    pub fn set_exceptions(&mut self, states: i32) {
        self.throwing_states = states;
        self.clear(self.state);
    }

    /// The position for reading if `side` is `IN`, and for writing if it is `OUT`.
    pub fn tell(&mut self, side: i32) -> i64 {
        if side == IN && !self.good() {
            self.set_state(FAIL);
        }
        match self.fail() {
            true => -1,
            false => self.buffer.tell(side),
        }
    }

    pub fn seek(&mut self, side: i32, offset: i64, origin: i32) -> &mut Self {
        if side == IN {
            self.state &= !EOF;
        }
        if self.ok() && !self.buffer.seek(side, offset, origin) {
            self.set_state(FAIL);
        }
        self
    }
}
