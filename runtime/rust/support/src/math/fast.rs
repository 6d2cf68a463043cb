//! The GPU's fast approximations. The CPU computes the accurate function.

use crate::instruction::instruction;
use core::f32::consts::{LN_2, LOG10_2, LOG2_10, LOG2_E};

macro_rules! approximations {
    ($($name:ident($($argument:ident),+) = $ptx:literal, $cpu:expr;)+) => {$(
        #[inline]
        pub fn $name($($argument: f32),+) -> f32 {
            instruction!($ptx, reg32($(reg32 $argument),+), else $cpu)
        }
    )+};
}

approximations! {
    fast_cos(x) = "cos.approx.f32", x.cos();
    fast_div(x, y) = "div.approx.f32", x / y;
    fast_exp2(x) = "ex2.approx.f32", x.exp2();
    fast_log2(x) = "lg2.approx.f32", x.log2();
    fast_sin(x) = "sin.approx.f32", x.sin();
}

macro_rules! derived {
    ($($name:ident($($argument:ident),+) = $gpu:expr, $cpu:ident;)+) => {$(
        #[inline]
        pub fn $name($($argument: f32),+) -> f32 {
            if cfg!(target_os = "cuda") {
                $gpu
            } else {
                super::$cpu($($argument),+)
            }
        }
    )+};
}

derived! {
    fast_exp(x) = fast_exp2(x * LOG2_E), expf;
    fast_exp10(x) = fast_exp2(x * LOG2_10), exp10f;
    fast_log(x) = fast_log2(x) * LN_2, logf;
    fast_log10(x) = fast_log2(x) * LOG10_2, log10f;
    fast_pow(x, y) = fast_exp2(y * fast_log2(x)), powf;
    fast_tan(x) = fast_div(fast_sin(x), fast_cos(x)), tanf;
}
