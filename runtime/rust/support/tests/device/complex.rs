use crate::{assert_near, same};
use decuda::complex::{self, Complex};
use decuda::vector::{Double2, Float2};

#[test]
fn vectors_multiply_as_complex_numbers() {
    let (a, b) = (Double2::new(1.0, 2.0), Double2::new(3.0, -5.0));
    assert_eq!(complex::add(a, b), Double2::new(4.0, -3.0));
    assert_eq!(complex::sub(a, b), Double2::new(-2.0, 7.0));
    assert_eq!(complex::mul(a, b), Double2::new(13.0, 1.0));
    assert_eq!(complex::mul_add(a, b, a), Double2::new(14.0, 3.0));
    assert_eq!(complex::conjugate(a), Double2::new(1.0, -2.0));
}

#[test]
fn squares_of_large_parts_do_not_overflow() {
    let huge = Float2::new(3e30, 4e30);
    assert_near(complex::abs(huge).into(), 5e30, 1e-6);
    let quotient = complex::widen(complex::div(huge, Float2::new(0.0, 1e30)));
    assert_near(quotient.x, 4.0, 1e-6);
    assert_near(quotient.y, -3.0, 1e-6);
}

#[test]
fn functions_agree_with_the_c_library() {
    // C returns a complex double as it does a struct of two.
    extern "C" {
        fn cexp(z: Complex<f64>) -> Complex<f64>;
        fn clog(z: Complex<f64>) -> Complex<f64>;
        fn csqrt(z: Complex<f64>) -> Complex<f64>;
        fn csin(z: Complex<f64>) -> Complex<f64>;
        fn ccos(z: Complex<f64>) -> Complex<f64>;
        fn csinh(z: Complex<f64>) -> Complex<f64>;
        fn ccosh(z: Complex<f64>) -> Complex<f64>;
    }
    let parts = [-7.5, -0.3, -0.0, 0.0, 1e-9, 2.0];
    for z in parts
        .map(|re| parts.map(|im| Complex::new(re, im)))
        .concat()
    {
        let pairs = unsafe {
            [
                (z.exp(), cexp(z)),
                (z.log(), clog(z)),
                (z.sqrt(), csqrt(z)),
                (z.sin(), csin(z)),
                (z.cos(), ccos(z)),
                (z.sinh(), csinh(z)),
                (z.cosh(), ccosh(z)),
            ]
        };
        for (ours, theirs) in pairs {
            for (ours, theirs) in [(ours.re, theirs.re), (ours.im, theirs.im)] {
                if !same(ours, theirs) {
                    assert_near(ours, theirs, 1e-15);
                }
            }
        }
    }
}

#[test]
fn operators_take_a_real_number_on_either_side() {
    let mut z = Complex::new(0.0f32, 2.0);
    assert_eq!(1.0 - z, Complex::new(1.0, -2.0));
    assert_eq!(4.0 / z, Complex::new(0.0, -2.0));
    z += 3.0;
    z *= z;
    assert_eq!(z / 2.0, Complex::new(2.5, 6.0));
    assert_eq!((z.abs(), z.norm()), (13.0, 169.0));
}
