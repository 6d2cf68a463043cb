//! C's bit-fields. A field is `width` bits of some bytes, from bit `first` on.

#[inline]
pub fn unsigned(bytes: &[u8], first: usize, width: usize) -> u64 {
    let mut bits = u64::from(bytes[first / 8] >> (first % 8));
    for (at, byte) in bytes[..(first + width).div_ceil(8)]
        .iter()
        .enumerate()
        .skip(first / 8 + 1)
    {
        bits |= u64::from(*byte) << (at * 8 - first);
    }
    bits & (u64::MAX >> (64 - width))
}

#[inline]
pub fn signed(bytes: &[u8], first: usize, width: usize) -> i64 {
    (unsigned(bytes, first, width) << (64 - width)) as i64 >> (64 - width)
}

/// Touches only the bytes that the field has a part in.
#[inline]
pub const fn set(value: u64, bytes: &mut [u8], first: usize, width: usize) {
    let mut done = 0;
    while done < width {
        let (at, shift) = ((first + done) / 8, (first + done) % 8);
        let count = if width - done < 8 - shift {
            width - done
        } else {
            8 - shift
        };
        let mask = (u8::MAX >> (8 - count)) << shift;
        bytes[at] = (bytes[at] & !mask) | (((value >> done) as u8) << shift & mask);
        done += count;
    }
}
