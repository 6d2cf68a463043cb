//! Reads what the project's spirv/main.cpp writes.

use std::collections::HashMap;

/// One variant of a kernel.
pub(super) struct Code {
    /// Empty for the one that suits any driver.
    pub variant: &'static [u8],
    pub shared_bytes: usize,
    pub has_meetings: bool,
    /// Why the kernel cannot run. Empty if it can.
    pub problem: &'static [u8],
    pub binary: &'static [u8],
}

pub(super) struct Module {
    /// Of the buffer that holds all variables and constants.
    pub size: usize,
    /// The buffer's first bytes. The rest are zero.
    pub image: &'static [u8],
    /// Where the image holds an offset that must become an address.
    pub pointers: Vec<usize>,
    pub variables: HashMap<&'static [u8], usize>,
    pub kernels: HashMap<&'static [u8], Vec<Code>>,
}

struct Reader(&'static [u8]);

impl Reader {
    fn number(&mut self) -> usize {
        let (word, rest) = self.0.split_first_chunk().expect("the module is whole");
        self.0 = rest;
        usize::from_ne_bytes(*word)
    }

    fn bytes(&mut self) -> &'static [u8] {
        let (length, bytes) = (self.number(), self.0);
        self.0 = &bytes[length..];
        &bytes[..length]
    }

    fn list<T, All: FromIterator<T>>(&mut self, read: fn(&mut Self) -> T) -> All {
        (0..self.number()).map(|_| read(self)).collect()
    }

    fn kernels(&mut self) -> HashMap<&'static [u8], Vec<Code>> {
        let mut kernels = HashMap::<_, Vec<_>>::new();
        for _ in 0..self.number() {
            kernels.entry(self.bytes()).or_default().push(self.code());
        }
        kernels
    }

    fn code(&mut self) -> Code {
        Code {
            variant: self.bytes(),
            shared_bytes: self.number(),
            has_meetings: self.number() != 0,
            problem: self.bytes(),
            binary: self.bytes(),
        }
    }
}

impl Module {
    pub fn read(bytes: &'static [u8]) -> Self {
        let mut from = Reader(bytes);
        Self {
            size: from.number(),
            image: from.bytes(),
            pointers: from.list(Reader::number),
            variables: from.list(|from| (from.bytes(), from.number())),
            kernels: from.kernels(),
        }
    }
}
