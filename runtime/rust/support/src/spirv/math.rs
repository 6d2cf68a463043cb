//! OpenCL's math functions under the names of libm, which supplies those that OpenCL lacks.

pub use libm::*;

macro_rules! built_in {
    ($($double:ident, $single:ident($($argument:ident),+);)+) => {
        unsafe extern "C" {$(
            #[link_name = concat!("opencl.", stringify!($double), ".f64")]
            pub safe fn $double($($argument: f64),+) -> f64;
            #[link_name = concat!("opencl.", stringify!($double), ".f32")]
            pub safe fn $single($($argument: f32),+) -> f32;
        )+}
    };
}

built_in! {
    acos, acosf(x);
    acosh, acoshf(x);
    asin, asinf(x);
    asinh, asinhf(x);
    atan, atanf(x);
    atan2, atan2f(y, x);
    atanh, atanhf(x);
    cbrt, cbrtf(x);
    ceil, ceilf(x);
    cos, cosf(x);
    cosh, coshf(x);
    erf, erff(x);
    erfc, erfcf(x);
    exp, expf(x);
    exp10, exp10f(x);
    exp2, exp2f(x);
    expm1, expm1f(x);
    fdim, fdimf(x, y);
    floor, floorf(x);
    fma, fmaf(x, y, z);
    fmod, fmodf(x, y);
    hypot, hypotf(x, y);
    lgamma, lgammaf(x);
    log, logf(x);
    log10, log10f(x);
    log1p, log1pf(x);
    log2, log2f(x);
    nextafter, nextafterf(x, toward);
    pow, powf(x, y);
    remainder, remainderf(x, y);
    rint, rintf(x);
    round, roundf(x);
    sin, sinf(x);
    sinh, sinhf(x);
    sqrt, sqrtf(x);
    tan, tanf(x);
    tanh, tanhf(x);
    tgamma, tgammaf(x);
    trunc, truncf(x);
}

macro_rules! methods {
    ($($method:ident($($argument:ident),*) = $double:ident, $single:ident;)+) => {
        /// The methods that floats have only with `std`.
        pub trait Float: Sized {
            $(fn $method(self $(, $argument: Self)*) -> Self;)+
        }

        impl Float for f64 {$(
            #[inline]
            fn $method(self $(, $argument: Self)*) -> Self {
                $double(self $(, $argument)*)
            }
        )+}

        impl Float for f32 {$(
            #[inline]
            fn $method(self $(, $argument: Self)*) -> Self {
                $single(self $(, $argument)*)
            }
        )+}
    };
}

methods! {
    ceil() = ceil, ceilf;
    cos() = cos, cosf;
    exp2() = exp2, exp2f;
    floor() = floor, floorf;
    log2() = log2, log2f;
    mul_add(y, z) = fma, fmaf;
    round_ties_even() = rint, rintf;
    sin() = sin, sinf;
    sqrt() = sqrt, sqrtf;
    trunc() = trunc, truncf;
}
