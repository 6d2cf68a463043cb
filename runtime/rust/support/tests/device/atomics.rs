use crate::in_grid;
use decuda::atomic;
use decuda::half::Half;
use decuda::vector::Float2;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// The value after 2048 threads in 64 blocks have each changed it.
fn contended<T>(mut value: T, change: impl Fn(*mut T, u32) + Sync) -> T {
    let address = AtomicPtr::new(&mut value);
    in_grid(64, 32, |rank| change(address.load(Relaxed), rank));
    value
}

#[test]
fn no_update_is_lost() {
    let total = contended(0, |sum, n| _ = unsafe { atomic::add(sum, n) });
    assert_eq!(total, 2047 * 1024);
    let total = contended(0.0f32, |sum, _| _ = unsafe { atomic::sub(sum, 0.5) });
    assert_eq!(total, -1024.0);
    let count = contended(0, |count, _| _ = unsafe { atomic::increment(count, 99) });
    assert_eq!(count, 48);
    let pair = contended(Float2::default(), |sum, _| {
        unsafe { atomic::add_floats(sum, Float2::new(1.0, -2.0)) };
    });
    assert_eq!(pair, Float2::new(2048.0, -4096.0));
}

#[test]
fn halves_in_one_word_do_not_disturb_each_other() {
    let sums = contended([Half::ZERO; 2], |sums, rank| {
        let (index, term) = [(0, 1), (1, -2)][rank as usize % 2];
        unsafe { atomic::add_halves(sums.cast::<Half>().add(index), Half::new(term)) };
    });
    assert_eq!(sums.map(Half::to_f32), [1024.0, -2048.0]);
}

#[test]
fn counters_wrap_at_their_limit() {
    let mut count = 7;
    let ups = [(); 5].map(|()| unsafe { atomic::increment(&mut count, 2) });
    assert_eq!(ups, [7, 0, 1, 2, 0]);
    count = 7;
    let downs = [(); 5].map(|()| unsafe { atomic::decrement(&mut count, 2) });
    assert_eq!(downs, [7, 2, 1, 0, 2]);
}

#[test]
fn each_operation_returns_the_old_value() {
    let (mut signed, mut unsigned) = (-1i64, u32::MAX);
    unsafe {
        assert_eq!(atomic::max(&mut signed, 12), -1);
        assert_eq!(atomic::min(&mut signed, -6), 12);
        assert_eq!(atomic::and(&mut signed, 0xf), -6);
        assert_eq!(atomic::or(&mut signed, 0x3), 0xa);
        assert_eq!(atomic::xor(&mut signed, 0x1), 0xb);
        assert_eq!(atomic::exchange(&mut signed, 0), 0xa);
        assert_eq!(atomic::max(&mut unsigned, 12), u32::MAX);
        assert_eq!(atomic::add(&mut unsigned, 2), u32::MAX);
    }
    assert_eq!((signed, unsigned), (0, 1));
}

#[test]
fn an_exchange_compares_bits() {
    let (mut zero, mut pair) = (0.0f32, [1u16, 2]);
    let mut expected = -0.0;
    unsafe {
        assert!(!atomic::try_exchange(&mut zero, &mut expected, 5.0));
        assert!(atomic::try_exchange(&mut zero, &mut expected, 5.0));
        assert_eq!(atomic::compare_exchange(&mut pair[1], 1, 9), 2);
        assert_eq!(atomic::compare_exchange(&mut pair[1], 2, 7), 2);
    }
    assert_eq!((zero, pair), (5.0, [1, 7]));
}
