use crate::assert_near;
use decuda::math::*;

/// The CPU calls the C library, and the GPU the libm crate.
macro_rules! assert_sides_agree {
    ($($double:ident, $single:ident $arguments:tt;)+) => {$(
        assert_sides_agree!(@one $double, 1e-14, $arguments);
        assert_sides_agree!(@one $single, 1e-5, $arguments);
    )+};
    (@one $name:ident, $tolerance:literal, $arguments:tt) => {
        assert_near($name $arguments.into(), libm::$name $arguments.into(), $tolerance)
    };
}

#[test]
fn each_name_reaches_its_function_on_both_sides() {
    assert_sides_agree! {
        acos, acosf(0.3); acosh, acoshf(1.3); asin, asinf(0.3); asinh, asinhf(0.3);
        atan, atanf(0.3); atan2, atan2f(0.3, -2.0); atanh, atanhf(0.3); cbrt, cbrtf(-0.3);
        ceil, ceilf(-2.5); cos, cosf(0.3); cosh, coshf(0.3); erf, erff(0.3); erfc, erfcf(0.3);
        exp, expf(0.3); exp10, exp10f(0.3); exp2, exp2f(0.3); expm1, expm1f(0.3);
        fdim, fdimf(3.0, 0.3); floor, floorf(-2.5); fma, fmaf(0.3, 2.0, 5.0); fmod, fmodf(-5.0, 3.0);
        hypot, hypotf(0.3, 2.0); j0, j0f(0.3); j1, j1f(0.3); jn, jnf(3, 0.3); lgamma, lgammaf(0.3);
        log, logf(0.3); log10, log10f(0.3); log1p, log1pf(0.3); log2, log2f(0.3);
        pow, powf(0.3, 2.5); remainder, remainderf(-5.0, 3.0); rint, rintf(2.5); round, roundf(2.5);
        sin, sinf(0.3); sinh, sinhf(0.3); sqrt, sqrtf(0.3); tan, tanf(0.3); tanh, tanhf(0.3);
        tgamma, tgammaf(0.3); trunc, truncf(-2.7); y0, y0f(0.3); y1, y1f(0.3); yn, ynf(3, 0.3);
    }
}

#[test]
fn numbers_are_taken_apart() {
    let (mut exponent, mut whole, mut quotient) = (0, 0.0, 0);
    unsafe {
        assert_eq!(frexp(-24, &mut exponent), -0.75);
        assert_eq!(modff(-2.25, &mut whole), -0.25);
        assert_eq!(remquo(11, 3, &mut quotient), -1.0);
    }
    assert_eq!((exponent, whole, quotient), (5, -2.0, 4));
    assert_eq!(
        [0.0, 5e-324, -12.0].map(logb),
        [f64::NEG_INFINITY, -1074.0, 3.0]
    );
    assert_eq!([ldexp(3, -1), ldexp(3, 1i64 << 40)], [1.5, f64::INFINITY]);
    assert_eq!([2.5, -3.5, f64::NAN].map(lrint), [2, -4, i64::MIN]);
    assert_eq!([2.5, -3.5].map(lround), [3, -4]);
}

#[test]
fn nan_is_ignored_or_unordered() {
    let nan = f64::NAN;
    assert_eq!([fmax(nan, 2), fmin(2.0f32, nan)], [2.0; 2]);
    assert!(is_unordered(1, nan) && !is_less_or_greater(1, nan) && is_less_or_greater(1, 0.5));
}

#[test]
fn lengths_and_reciprocals() {
    assert_near(length([2e300, 3e300, -6e300]), 7e300, 1e-15);
    assert_eq!(rsqrtf(0.25), 2.0);
}
