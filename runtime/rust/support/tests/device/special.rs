//! The expected values are mpmath's, at 400 digits.

use crate::{assert_near, same};
use decuda::special::*;

#[track_caller]
fn assert_values(function: fn(f64) -> f64, table: &[(f64, f64)]) {
    for &(x, y) in table {
        assert_near(function(x), y, 1e-15);
    }
}

#[test]
fn the_kin_of_erf() {
    let table = [
        (-5.5, 27443409954929.71),
        (0.3, 0.7345993345676551),
        (12.7, 0.04428792214147864),
        (25.5, 0.022108108052519827),
        (1e6, 5.641895835474742e-7),
    ];
    assert_values(scaled_erfc, &table);
    let table = [
        (-37.1, 1.4047119663106221e-301),
        (-8.3, 5.205569744890254e-17),
        (-0.3, 0.3820885778110474),
        (2.5, 0.9937903346742238),
    ];
    assert_values(normal_cdf, &table);
}

#[test]
fn their_inverses() {
    let table = [
        (1e-200, 8.86226925452758e-201),
        (-0.3, -0.2724627147267543),
        (0.6, 0.5951160814499948),
        (0.999999, 3.458910737275499),
    ];
    assert_values(inverse_erf, &table);
    let table = [
        (1e-300, 26.209469960516124),
        (1e-9, 4.320005384913445),
        (0.7, 0.2724627147267544),
        (1.9, -1.1630871536766738),
    ];
    assert_values(inverse_erfc, &table);
    assert_values(inverse_normal_cdf, &[(5.205569744890254e-17, -8.3)]);
}

#[test]
fn modified_bessel_functions() {
    let table = [
        (0.0, 1.0),
        (-0.3, 1.022626879351597),
        (24.5, 3538383451.2172413),
        (25.5, 9425875965.317677),
        (713.0, 6.705128263670996e307),
    ];
    assert_values(bessel_i0, &table);
    let table = [
        (1e-9, 5e-10),
        (-0.3, -0.15169384000359276),
        (24.5, 3465402511.4814854),
        (-25.5, -9239167088.556889),
        (713.0, 6.700424559186402e307),
    ];
    assert_values(bessel_i1, &table);
}

#[test]
fn the_ends_of_each_domain() {
    let (infinity, nan) = (f64::INFINITY, f64::NAN);
    for (actual, expected) in [
        (inverse_erf(-1), -infinity),
        (inverse_erf(-0.0), -0.0),
        (inverse_erf(1.5), nan),
        (inverse_erfc(0), infinity),
        (inverse_erfc(2), -infinity),
        (inverse_erfc(-1), nan),
        (inverse_normal_cdf(0.5), 0.0),
        (inverse_normal_cdf(nan), nan),
        (scaled_erfc(-infinity), infinity),
        (scaled_erfc(infinity), 0.0),
        (normal_cdf(-infinity), 0.0),
        (bessel_i0(-infinity), infinity),
        (bessel_i1(nan), nan),
    ] {
        assert!(same(actual, expected), "{actual} is not {expected}");
    }
}
