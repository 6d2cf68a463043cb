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
fn products_keep_the_right_bits() {
    assert_eq!(mul_high_i32(i32::MIN, 3), -2);
    assert_eq!(mul_high_u32(1 << 31, 3), 1);
    assert_eq!(mul_high_i64(-1, 1), -1);
    assert_eq!(mul_high_u64(u64::MAX, u64::MAX), u64::MAX - 1);
}
