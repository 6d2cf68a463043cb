use crate::Operands;
use decuda::bits::*;

#[test]
fn a_long_shift_is_clamped() {
    assert_eq!([31, 32, 33].map(|n| shl(3u32, n)), [1 << 31, 0, 0]);
    assert_eq!([1, 32, u32::MAX].map(|n| shr(-8i32, n)), [-4, -1, -1]);
    assert_eq!([63, 64].map(|n| shr(usize::MAX, n)), [1, 0]);
}

#[test]
fn set_bits_are_found() {
    assert_eq!([0, 1, 12, i32::MIN].map(first_set), [0, 1, 3, 32]);
    assert_eq!(first_set(i64::MIN), 64);
    // The first four are the examples of PTX's fns.
    for (base, n, position) in [
        (3, 1, 3),
        (3, -1, 3),
        (2, 1, 3),
        (2, -1, 1),
        (3, 0, 3),
        (2, 0, u32::MAX),
        (0, 16, 31),
        (28, 3, u32::MAX),
        (2, -2, u32::MAX),
    ] {
        assert_eq!(nth_set(0xaaaa_aaaa, base, n), position, "{base} {n}");
    }
}

#[test]
fn two_words_act_as_one() {
    let (low, high) = (0x3322_1100, 0xf766_5544);
    assert_eq!(select_bytes(low, high, 0x0426), 0x0044_2266);
    // CUDA ignores the bit with which PTX spreads a sign.
    assert_eq!(select_bytes(low, high, 0xffff_8f91), 0x00f7_1111);
    let left = [0, 8, 32, 40].map(|n| funnel_left(low, high, n));
    assert_eq!(left, [high, 0x6655_4433, low, low]);
    let right = [0, 8, 32, 40].map(|n| funnel_right(low, high, n));
    assert_eq!(right, [low, 0x4433_2211, high, high]);
    assert_eq!(
        double_from_words(0x3ff0_0000, -1),
        1.0 + 4294967295.0 * f64::EPSILON
    );
}

#[test]
fn products_keep_the_right_bits() {
    assert_eq!(mul24_i32(0x7fff_ffff, 0x0100_0005), -5);
    assert_eq!(mul24_u32(0x7fff_ffff, 0x0100_0005), 0x04ff_fffb);
    assert_eq!(mul_high_i32(i32::MIN, 3), -2);
    assert_eq!(mul_high_u32(1 << 31, 3), 1);
    assert_eq!(mul_high_i64(-1, 1), -1);
    assert_eq!(mul_high_u64(u64::MAX, u64::MAX), u64::MAX - 1);
}

#[test]
fn averages_do_not_overflow() {
    let mut operands = Operands(1);
    for _ in 0..10_000 {
        let (a, b) = (operands.integer() as u32, operands.integer() as u32);
        let sum = u64::from(a) + u64::from(b);
        assert_eq!(u64::from(average_down_u32(a, b)), sum / 2);
        assert_eq!(u64::from(average_up_u32(a, b)), sum.div_ceil(2));
        let (a, b) = (a as i32, b as i32);
        let sum = i64::from(a) + i64::from(b);
        assert_eq!(i64::from(average_down_i32(a, b)), sum >> 1);
        assert_eq!(i64::from(average_up_i32(a, b)), (sum + 1) >> 1);
    }
}
