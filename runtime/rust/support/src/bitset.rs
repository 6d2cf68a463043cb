//! `std::bitset`. It has a `bool` for each bit, so that a reference to one is a pointer.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::exception::raise;
use crate::io::{Put, Stream};
use crate::string::{String, Text};

#[derive(Clone, Copy, PartialEq)]
pub struct Bitset<const N: usize>([bool; N]);

impl<const N: usize> Default for Bitset<N> {
    fn default() -> Self {
        Self([false; N])
    }
}

impl<const N: usize> Bitset<N> {
    pub fn new(value: u64) -> Self {
        Self(from_fn(|index| index < 64 && value >> index & 1 == 1))
    }

    pub fn parse(text: impl Text) -> Self {
        let mut bits = Self::default();
        for (bit, digit) in bits.0.iter_mut().zip(text.bytes().iter().take(N).rev()) {
            if !matches!(digit, b'0' | b'1') {
                raise("std::invalid_argument", "bitset::_M_copy_from_ptr");
            }
            *bit = *digit == b'1';
        }
        bits
    }

    pub fn size(&self) -> usize {
        N
    }

    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&bit| bit).count()
    }

    pub fn any(&self) -> bool {
        self.0.contains(&true)
    }

    pub fn all(&self) -> bool {
        !self.0.contains(&false)
    }

    fn checked(index: usize, function: &str) -> usize {
        if index >= N {
            raise(
                "std::out_of_range",
                format!("bitset::{function}: __position (which is {index}) >= _Nb (which is {N})"),
            );
        }
        index
    }

    pub fn test(&self, index: usize) -> bool {
        self.0[Self::checked(index, "test")]
    }

    pub fn set(&mut self, index: usize, value: bool) -> &mut Self {
        self.0[Self::checked(index, "set")] = value;
        self
    }

    pub fn flip(&mut self, index: usize) -> &mut Self {
        self.0[Self::checked(index, "flip")] ^= true;
        self
    }

    pub fn fill(&mut self, value: bool) -> &mut Self {
        self.0.fill(value);
        self
    }

    pub fn flip_all(&mut self) -> &mut Self {
        *self = !*self;
        self
    }

    pub fn number(&self) -> u64 {
        if self.0.iter().skip(64).any(|&bit| bit) {
            raise("std::overflow_error", "_Base_bitset::_M_do_to_ulong");
        }
        self.0
            .iter()
            .rfold(0, |high, &bit| high << 1 | u64::from(bit))
    }

    pub fn digits(&self, zero: i8, one: i8) -> String {
        self.0
            .iter()
            .rev()
            .map(|&bit| if bit { one } else { zero })
            .collect()
    }
}

/// What `bits[index]` gives: a value if `bits` is const, and otherwise a reference.
pub trait Bit {
    unsafe fn at(address: *mut bool) -> Self;
}

impl Bit for bool {
    unsafe fn at(address: *mut bool) -> Self {
        *address
    }
}

impl Bit for *mut bool {
    unsafe fn at(address: *mut bool) -> Self {
        address
    }
}

pub unsafe fn bit<B: Bit, const N: usize>(bits: *const Bitset<N>, index: usize) -> B {
    B::at((&raw const (*bits).0[index]).cast_mut())
}

/// An assignment through a reference to a bit.
pub unsafe fn assign<'a>(reference: *mut *mut bool, value: bool) -> &'a mut *mut bool {
    **reference = value;
    &mut *reference
}

impl<const N: usize> Put for Bitset<N> {
    fn put_into(&self, stream: &mut Stream) {
        stream.put(self.digits(b'0' as i8, b'1' as i8));
    }
}

impl<const N: usize> Not for Bitset<N> {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(bool::not))
    }
}

macro_rules! operators {
    ($($trait:ident, $method:ident, $assign_trait:ident, $assign:ident: |$bits:ident, $other:ident: $type:ty, $index:ident| $bit:expr;)*) => {$(
        impl<const N: usize> $trait<$type> for Bitset<N> {
            type Output = Self;
            fn $method(self, $other: $type) -> Self {
                let $bits = &self.0;
                Self(from_fn(|$index| $bit))
            }
        }
        impl<const N: usize> core::ops::$assign_trait<$type> for Bitset<N> {
            fn $assign(&mut self, other: $type) {
                *self = self.$method(other);
            }
        }
    )*};
}

operators! {
    BitAnd, bitand, BitAndAssign, bitand_assign: |a, b: Self, index| a[index] & b.0[index];
    BitOr, bitor, BitOrAssign, bitor_assign: |a, b: Self, index| a[index] | b.0[index];
    BitXor, bitxor, BitXorAssign, bitxor_assign: |a, b: Self, index| a[index] ^ b.0[index];
    Shl, shl, ShlAssign, shl_assign: |a, by: usize, index| index >= by && a[index - by];
    Shr, shr, ShrAssign, shr_assign: |a, by: usize, index| by < N - index && a[index + by];
}
