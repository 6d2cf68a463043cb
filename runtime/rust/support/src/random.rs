//! `<random>` and shuffling, with the sequences that libstdc++ gives.

use crate::iterator::Position;

mod distributions;
mod engines;
pub use distributions::*;
pub use engines::*;

unsafe fn swap<P: Position>(first: P, a: u64, b: u64) {
    core::ptr::swap(
        first.advanced(a as i64).item(),
        first.advanced(b as i64).item(),
    );
}

pub unsafe fn shuffle<P: Position, E: Engine>(first: P, last: P, engine: &mut E) {
    let length = first.distance_to(last) as u64;
    // Where the engine's range allows, one draw places two elements.
    let in_pairs = length > 0 && (E::MAX - E::MIN) / length >= length;
    let mut index = 1;
    while index < length {
        if in_pairs && (length - index).is_multiple_of(2) {
            let both = up_to((index + 1) * (index + 2) - 1, engine);
            swap(first, index, both / (index + 2));
            swap(first, index + 1, both % (index + 2));
            index += 2;
        } else {
            swap(first, index, up_to(index, engine));
            index += 1;
        }
    }
}

/// Shuffles with C's `rand`.
pub unsafe fn random_shuffle<P: Position>(first: P, last: P) {
    for index in 1..first.distance_to(last) as u64 {
        swap(first, index, libc::rand() as u64 % (index + 1));
    }
}
