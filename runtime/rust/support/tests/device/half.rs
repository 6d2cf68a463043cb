use crate::{same, Operands};
use decuda::half::{self, Bfloat16, Float16, Half, Half2};
use decuda::minifloat::{to_fp8, E4M3, E5M2, NO_SATURATION, SATURATE_FINITE};
use decuda::rounding::Mode::{self, *};

/// The sizes of a format's numbers, by their bits. The last is the first that overflows.
struct Sizes(Vec<f64>);

impl Sizes {
    fn new(exponent_bits: u32, fraction_bits: u32, overflow: i32) -> Self {
        let (one, bias) = (1 << fraction_bits, (1 << (exponent_bits - 1)) - 1);
        let size = |bits: i32| {
            let significand = if bits < one { bits } else { one + bits % one };
            f64::from(significand) / f64::from(one) * 2f64.powi((bits / one).max(1) - bias)
        };
        Self((0..=overflow).map(size).collect())
    }

    fn of_16_bits(fraction_bits: u32) -> Self {
        Self::new(
            15 - fraction_bits,
            fraction_bits,
            0x8000 - (1 << fraction_bits),
        )
    }

    /// The bits without the sign, from a search.
    fn round(&self, x: f64, mode: Mode) -> usize {
        let finite = &self.0[..self.0.len() - 1];
        let below = finite.partition_point(|&size| size <= x.abs()) - 1;
        let middle = (self.0[below] + self.0[below + 1]) / 2.0;
        let goes_up = match mode {
            Nearest => x.abs() > middle || x.abs() == middle && below % 2 == 1,
            _ => x.abs() > self.0[below] && mode == if x < 0.0 { Down } else { Up },
        };
        below + usize::from(goes_up || x.is_infinite())
    }

    #[track_caller]
    fn assert_rounds<const F: u32>(&self, actual: Float16<F>, exact: f64, mode: Mode) {
        if exact.is_nan() {
            return assert!(actual.is_nan());
        }
        let bits = self.round(exact, mode) as u16 | u16::from(exact.is_sign_negative()) << 15;
        assert_eq!(actual.to_bits(), bits, "{exact:e} {mode:?}");
    }

    /// Some of the numbers and the ties between them, with their neighbours and negatives.
    fn edges(&self, step: usize) -> impl Iterator<Item = f64> + '_ {
        let pairs = self.0.windows(2);
        let sample = pairs.clone().step_by(step).chain(pairs.rev().take(1));
        sample
            .flat_map(|pair| [pair[0], (pair[0] + pair[1]) / 2.0])
            .flat_map(|x| [x.next_down(), x, x.next_up()])
            .chain([1e300, f64::INFINITY])
            .flat_map(|x| [x, -x])
    }
}

fn check_conversions<const F: u32>() {
    let sizes = Sizes::of_16_bits(F);
    for (bits, &size) in (0..Float16::<F>::INFINITY.to_bits()).zip(&sizes.0) {
        assert!(same(Float16::<F>::from_bits(bits | 0x8000).to_f32(), -size));
    }
    assert!(same(Float16::<F>::INFINITY.to_f32(), f32::INFINITY));
    assert!(Float16::<F>::NAN.to_f32().is_nan());
    let mut operands = Operands(2);
    for mode in [Nearest, TowardZero, Up, Down] {
        for x in sizes.edges(61).chain([f64::NAN]) {
            sizes.assert_rounds(Float16::<F>::rounded(x, mode), x, mode);
            let integer = operands.integer() as i64 >> 11;
            sizes.assert_rounds(Float16::<F>::rounded(integer, mode), integer as f64, mode);
        }
    }
}

#[test]
fn conversions_round_once() {
    check_conversions::<10>();
    check_conversions::<7>();
}

fn check_arithmetic<const F: u32>() {
    let (sizes, mut operands) = (Sizes::of_16_bits(F), Operands(3));
    for _ in 0..10_000 {
        let [a, b, c] = [(); 3].map(|()| Float16::<F>::from_bits(operands.integer() as u16));
        let [x, y, z] = [a, b, c].map(|number| f64::from(number.to_f32()));
        for (actual, exact) in [
            (a + b, x + y),
            (a - b, x - y),
            (a * b, x * y),
            (a / b, x / y),
        ] {
            sizes.assert_rounds(actual, exact, Nearest);
        }
        let sum = x * y + z;
        if sum - z == x * y && sum - x * y == z {
            sizes.assert_rounds(a.mul_add(b, c), sum, Nearest);
        }
        if x != y {
            sizes.assert_rounds(a.max(b), x.max(y), Nearest);
            sizes.assert_rounds(a.min(b), x.min(y), Nearest);
        }
        assert_eq!(a.min_or_nan(b).is_nan(), x.is_nan() || y.is_nan());
        assert_eq!(a.is(half::NotEqual, b), (x - y).abs() > 0.0);
        assert_eq!(a.is(half::LessOrEqual, b), x <= y);
        assert_ne!(a.is(half::UnorderedOrLess, b), x >= y);
    }
}

#[test]
fn arithmetic_rounds_once() {
    check_arithmetic::<10>();
    check_arithmetic::<7>();
    // The product is a tie, which the tiny term must break.
    let (factor, tiny) = (Bfloat16::new(1.0625), Bfloat16::new(1e-30));
    assert_eq!(factor.mul_add(factor, tiny).to_f32(), 1.1328125);
}

#[test]
fn zeros_and_nans_are_as_documented() {
    assert_eq!(Half::NEG_ZERO.max(Half::ZERO).to_bits(), 0);
    assert_eq!(Half::ZERO.min(Half::NEG_ZERO).to_bits(), 0x8000);
    assert_eq!(Half::NAN.saturate().to_bits(), 0);
    assert_eq!(Half::NAN.rectify().to_bits(), 0x7fff);
    assert_eq!(Half::new(3).saturate().to_bits(), 0x3c00);
    assert_eq!((-Half::INFINITY).infinity_sign(), -1);
}

#[test]
fn a_pair_has_its_first_number_in_the_low_bits() {
    let (pair, zeros) = (Half2::from_floats(1.0, -3.0), Half2::default());
    assert_eq!(pair.mask_where(half::Less, zeros), 0xffff_0000);
    assert_eq!(pair.ones_where(half::Greater, zeros).x.to_f32(), 1.0);
    assert!(!pair.both_are(half::Less, zeros));
    let result = pair.complex_mul_add(pair, pair.swapped()).to_float2();
    assert_eq!((result.x, result.y), (-11.0, -5.0));
}

#[test]
fn eight_bit_floats_overflow_or_saturate() {
    for (format, sizes) in [
        (E4M3, Sizes::new(4, 3, 0x7f)),
        (E5M2, Sizes::new(5, 2, 0x7c)),
    ] {
        let largest = sizes.0.len() as u8 - 2;
        for x in sizes.edges(1) {
            let (sign, size) = (
                u8::from(x.is_sign_negative()) << 7,
                sizes.round(x, Nearest) as u8,
            );
            assert_eq!(to_fp8(x, NO_SATURATION, format), sign | size, "{x}");
            assert_eq!(to_fp8(x, SATURATE_FINITE, format), sign | size.min(largest));
        }
        assert_eq!(to_fp8(f32::NAN, SATURATE_FINITE, format), 0x7f);
    }
}
