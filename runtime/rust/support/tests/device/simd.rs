use crate::Operands;
use decuda::simd::*;
use std::arch::x86_64::*;

type Ours = fn(u32, u32) -> u32;
type Sse = unsafe fn(__m128i, __m128i) -> __m128i;

#[test]
fn lanes_agree_with_sse2() {
    let pairs: [(Ours, Sse); 16] = [
        (add::<u8>, _mm_add_epi8),
        (sub::<u16>, _mm_sub_epi16),
        (saturating_add::<i8>, _mm_adds_epi8),
        (saturating_add::<u16>, _mm_adds_epu16),
        (saturating_sub::<i16>, _mm_subs_epi16),
        (saturating_sub::<u8>, _mm_subs_epu8),
        (average::<u8>, _mm_avg_epu8),
        (max::<i16>, _mm_max_epi16),
        (min::<u8>, _mm_min_epu8),
        (distance_sum::<u8>, _mm_sad_epu8),
        (equal::<u8>, _mm_cmpeq_epi8),
        (greater::<i8>, _mm_cmpgt_epi8),
        (less::<i16>, _mm_cmplt_epi16),
        (|a, b| !not_equal::<u16>(a, b), _mm_cmpeq_epi16),
        (|a, b| !less_or_equal::<i16>(a, b), _mm_cmpgt_epi16),
        (|a, b| !greater_or_equal::<i8>(a, b), _mm_cmplt_epi8),
    ];
    let mut operands = Operands(5);
    for (index, (ours, sse)) in pairs.into_iter().enumerate() {
        for _ in 0..2000 {
            let (a, b) = (operands.integer() as i32, operands.integer() as i32);
            let result =
                unsafe { _mm_cvtsi128_si32(sse(_mm_cvtsi32_si128(a), _mm_cvtsi32_si128(b))) };
            assert_eq!(
                ours(a as u32, b as u32),
                result as u32,
                "{index}: {a:x} {b:x}"
            );
        }
    }
}

#[test]
fn the_most_negative_lane_wraps_or_saturates() {
    assert_eq!(distance::<i8>(0x80ff_7f00, 0), 0x8001_7f00);
    assert_eq!(saturating_abs::<i8>(0x80ff_7f00), 0x7f01_7f00);
    assert_eq!(distance_sum::<i8>(0x8080_8080, 0x7f7f_7f7f), 1020);
}

#[test]
fn averages_round_as_documented() {
    assert_eq!(average::<i8>(0xff01_fd03, 0), 0xff01_fe02);
    assert_eq!(average_down::<u8>(0xff01_03ff, 0xff), 0x7f00_01ff);
}

#[test]
fn a_choice_tells_which_side_won() {
    let (mut high, mut low) = (false, true);
    let compare = less_or_equal::<i16>;
    let least = unsafe { choose_lanes(0xffff_0005, 0x0001_0004, &mut high, &mut low, compare) };
    assert_eq!((least, high, low), (0xffff_0004, true, false));
    assert_eq!((unsafe { choose(3, 3, &mut low, i32::ge) }, low), (3, true));
}

#[test]
fn dot_products_extend_each_lane() {
    let (a, b) = (0xff02_0304u32, 0x05fe_0708u32);
    assert_eq!(dot::<i8, i8>(a, b, 0, 100), 100 - 5 - 4 + 21 + 32);
    assert_eq!(dot::<u8, u8>(a, b, 0, 0), 255 * 5 + 2 * 254 + 21 + 32);
    assert_eq!(dot::<i16, i8>(a, b, 2, 0) as i32, -254 * 5 - 0x304 * 2);
}
