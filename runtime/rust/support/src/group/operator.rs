//! How reductions and scans combine two values.

use crate::sum::Sum;
use core::ops;

pub trait Operator<T> {
    fn apply(&mut self, a: T, b: T) -> T;
}

macro_rules! operators {
    ($($name:ident($a:ident, $b:ident: $bound:path) = $result:expr;)+) => {$(
        #[derive(Clone, Copy, Default)]
        pub struct $name;

        impl $name {
            #[inline]
            pub fn of<T: $bound>(self, $a: T, $b: T) -> T {
                $result
            }
        }

        impl<T: $bound> Operator<T> for $name {
            #[inline]
            fn apply(&mut self, a: T, b: T) -> T {
                self.of(a, b)
            }
        }
    )+};
}

operators! {
    Plus(a, b: Sum) = a.plus(b);
    Least(a, b: PartialOrd) = if b < a { b } else { a };
    Greatest(a, b: PartialOrd) = if a < b { b } else { a };
    BitAnd(a, b: ops::BitAnd<Output = T>) = a & b;
    BitOr(a, b: ops::BitOr<Output = T>) = a | b;
    BitXor(a, b: ops::BitXor<Output = T>) = a ^ b;
}

struct Custom<F>(F);

impl<T, F: FnMut(*mut T, *mut T) -> T> Operator<T> for Custom<F> {
    #[inline]
    fn apply(&mut self, mut a: T, mut b: T) -> T {
        self.0(&mut a, &mut b)
    }
}

/// An operator from a function that takes the addresses of its operands.
#[inline]
pub fn operator<T>(function: impl FnMut(*mut T, *mut T) -> T) -> impl Operator<T> {
    Custom(function)
}
