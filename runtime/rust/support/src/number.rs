//! C++'s implicit conversions, for library templates that apply them to the program's types.

use core::cmp::Ordering;

/// The kinds of type that C++ computes in. Of two operands, the later kind wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kind {
    Integer,
    Float,
    Double,
}

impl Kind {
    #[inline]
    pub fn common(self, other: Self) -> Self {
        if self < other {
            other
        } else {
            self
        }
    }
}

pub trait Number: Copy + Default + PartialOrd {
    const KIND: Kind;
    fn from_integer(value: i128) -> Self;
    fn from_double(value: f64) -> Self;
    fn cast<T: Number>(self) -> T;
}

macro_rules! numbers {
    ($kind:ident, $through:ident: $($type:ty),*) => {$(
        impl Number for $type {
            const KIND: Kind = Kind::$kind;
            #[inline]
            fn from_integer(value: i128) -> Self {
                value as Self
            }
            #[inline]
            fn from_double(value: f64) -> Self {
                value as Self
            }
            #[inline]
            fn cast<T: Number>(self) -> T {
                T::$through(self as _)
            }
        }
    )*};
}

numbers!(Integer, from_integer: i8, u8, i16, u16, i32, u32, i64, u64, usize, i128);
numbers!(Float, from_double: f32);
numbers!(Double, from_double: f64);

impl Number for bool {
    const KIND: Kind = Kind::Integer;
    #[inline]
    fn from_integer(value: i128) -> Self {
        value != 0
    }
    #[inline]
    fn from_double(value: f64) -> Self {
        value != 0.0
    }
    #[inline]
    fn cast<T: Number>(self) -> T {
        T::from_integer(self.into())
    }
}

macro_rules! operations {
    ($($(#[$doc:meta])* $name:ident: $wrapping:ident, $operator:tt;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name<A: Number, B: Number, R: Number>(a: A, b: B) -> R {
            match A::KIND.common(B::KIND) {
                Kind::Integer => a.cast::<i128>().$wrapping(b.cast()).cast(),
                Kind::Float => (a.cast::<f32>() $operator b.cast::<f32>()).cast(),
                Kind::Double => (a.cast::<f64>() $operator b.cast::<f64>()).cast(),
            }
        }
    )*};
}

operations! {
    /// `R(a + b)` for operands of any two types.
    add: wrapping_add, +;
    subtract: wrapping_sub, -;
    multiply: wrapping_mul, *;
    divide: wrapping_div, /;
    remainder: wrapping_rem, %;
}

/// What an assignment to a `T` accepts.
pub trait Convert<T> {
    fn convert(self) -> T;
}

impl<T> Convert<T> for T {
    #[inline]
    fn convert(self) -> T {
        self
    }
}

impl<T> Convert<*const T> for *mut T {
    #[inline]
    fn convert(self) -> *const T {
        self
    }
}

/// C++'s `nullptr`.
pub struct Null;

impl<T> Convert<*mut T> for Null {
    #[inline]
    fn convert(self) -> *mut T {
        core::ptr::null_mut()
    }
}

impl<T> Convert<*const T> for Null {
    #[inline]
    fn convert(self) -> *const T {
        core::ptr::null()
    }
}

/// What `==` compares with a `T`.
pub trait Equals<T> {
    fn equals(&self, other: &T) -> bool;
}

impl<T: PartialEq> Equals<T> for T {
    #[inline]
    fn equals(&self, other: &T) -> bool {
        self == other
    }
}

/// What `<` compares with a `T`.
pub trait Compares<T> {
    fn order(&self, other: &T) -> Option<Ordering>;
}

impl<T: PartialOrd> Compares<T> for T {
    #[inline]
    fn order(&self, other: &T) -> Option<Ordering> {
        self.partial_cmp(other)
    }
}

/// Compares after C++'s usual conversions, by which a wide unsigned operand makes both unsigned.
#[inline]
fn mixed_order<A: Number, B: Number>(a: A, b: B) -> Option<Ordering> {
    let size = size_of::<A>().max(size_of::<B>()).max(4);
    let is_unsigned = (size_of::<A>() == size && A::from_integer(-1) > A::default())
        || (size_of::<B>() == size && B::from_integer(-1) > B::default());
    match A::KIND.common(B::KIND) {
        Kind::Integer if is_unsigned && size == 4 => a.cast::<u32>().partial_cmp(&b.cast()),
        Kind::Integer if is_unsigned => a.cast::<u64>().partial_cmp(&b.cast()),
        Kind::Integer => a.cast::<i64>().partial_cmp(&b.cast()),
        Kind::Float => a.cast::<f32>().partial_cmp(&b.cast()),
        Kind::Double => a.cast::<f64>().partial_cmp(&b.cast()),
    }
}

macro_rules! mixed_pairs {
    () => {};
    ($from:ty => $to:ty) => {
        impl Convert<$to> for $from {
            #[inline]
            fn convert(self) -> $to {
                self.cast()
            }
        }
        impl Equals<$to> for $from {
            #[inline]
            fn equals(&self, other: &$to) -> bool {
                mixed_order(*self, *other) == Some(Ordering::Equal)
            }
        }
        impl Compares<$to> for $from {
            #[inline]
            fn order(&self, other: &$to) -> Option<Ordering> {
                mixed_order(*self, *other)
            }
        }
    };
    ($first:ty $(, $other:ty)*) => {
        $(mixed_pairs!($first => $other); mixed_pairs!($other => $first);)*
        mixed_pairs!($($other),*);
    };
}

mixed_pairs!(bool, i8, u8, i16, u16, i32, u32, i64, u64, usize, f32, f64);

#[inline]
pub fn convert<T>(value: impl Convert<T>) -> T {
    value.convert()
}

/// A pair or a tuple whose parts each convert to those of a `T`.
pub trait ConvertParts<T> {
    fn convert_parts(self) -> T;
}

macro_rules! tuples {
    ($(($($index:tt $from:ident $to:ident),*))*) => {$(
        impl<$($from: Convert<$to>, $to),*> ConvertParts<($($to,)*)> for ($($from,)*) {
            #[inline]
            fn convert_parts(self) -> ($($to,)*) {
                ($(self.$index.convert(),)*)
            }
        }
    )*};
}

tuples! {
    (0 A U)
    (0 A U, 1 B V)
    (0 A U, 1 B V, 2 C W)
    (0 A U, 1 B V, 2 C W, 3 D X)
    (0 A U, 1 B V, 2 C W, 3 D X, 4 E Y)
    (0 A U, 1 B V, 2 C W, 3 D X, 4 E Y, 5 F Z)
}

#[inline]
pub fn convert_parts<T>(parts: impl ConvertParts<T>) -> T {
    parts.convert_parts()
}
