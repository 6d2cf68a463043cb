//! IEEE 754's operations in each rounding mode.

use super::Mode;

pub trait Float: Copy + core::ops::Neg<Output = Self> {
    fn add(mode: Mode, a: Self, b: Self) -> Self;
    fn mul(mode: Mode, a: Self, b: Self) -> Self;
    fn div(mode: Mode, a: Self, b: Self) -> Self;
    fn sqrt(mode: Mode, a: Self) -> Self;
    fn fma(mode: Mode, a: Self, b: Self, c: Self) -> Self;
}

macro_rules! operations {
    ($($name:ident($($operand:ident),+);)+) => {
        $(
            #[inline]
            pub fn $name<T: Float>($($operand: T,)+ mode: Mode) -> T {
                T::$name(mode, $($operand),+)
            }
        )+

        #[cfg(target_os = "cuda")]
        impl Float for f32 {
            $(operations!(@method $name, f32, reg32, $($operand),+);)+
        }

        #[cfg(target_os = "cuda")]
        impl Float for f64 {
            $(operations!(@method $name, f64, reg64, $($operand),+);)+
        }
    };
    (@method $name:ident, $float:ident, $class:ident, $($operand:ident),+) => {
        #[inline]
        fn $name(mode: Mode, $($operand: Self),+) -> Self {
            macro_rules! rounded {
                ($suffix:literal) => {
                    crate::instruction::instruction!(
                        concat!(stringify!($name), $suffix, stringify!($float)),
                        $class($($class $operand),+),
                        else unreachable!()
                    )
                };
            }
            match mode {
                Mode::Nearest => rounded!(".rn."),
                Mode::TowardZero => rounded!(".rz."),
                Mode::Up => rounded!(".rp."),
                Mode::Down => rounded!(".rm."),
            }
        }
    };
}

operations! {
    add(a, b);
    mul(a, b);
    div(a, b);
    sqrt(a);
    fma(a, b, c);
}

#[inline]
pub fn sub<T: Float>(a: T, b: T, mode: Mode) -> T {
    add(a, -b, mode)
}
