use decuda::array::{bytes, chars, Aligned};
use decuda::vector::*;

fn layout<T>() -> (usize, usize) {
    (size_of::<T>(), align_of::<T>())
}

#[test]
fn text_is_cut_or_filled_with_zeros() {
    const FILLED: [i8; 4] = chars(b"a\xff");
    assert_eq!(FILLED, [97, -1, 0, 0]);
    assert_eq!(bytes::<2>(b"abc"), *b"ab");
    assert_eq!(layout::<Aligned<[u8; 17]>>(), (32, 16));
}

#[test]
fn vectors_have_the_layouts_of_the_programming_guide() {
    assert_eq!(layout::<Char1>(), (1, 1));
    assert_eq!(layout::<Uchar2>(), (2, 2));
    assert_eq!(layout::<Char3>(), (3, 1));
    assert_eq!(layout::<Uchar4>(), (4, 4));
    assert_eq!(layout::<Short2>(), (4, 4));
    assert_eq!(layout::<Ushort3>(), (6, 2));
    assert_eq!(layout::<Short4>(), (8, 8));
    assert_eq!(layout::<Int2>(), (8, 8));
    assert_eq!(layout::<Float3>(), (12, 4));
    assert_eq!(layout::<Float4>(), (16, 16));
    assert_eq!(layout::<Double2>(), (16, 16));
    assert_eq!(layout::<Long3>(), (24, 8));
    assert_eq!(layout::<Double4>(), (32, 16));
    assert_eq!(layout::<Double4Align32>(), (32, 32));
    assert_eq!(layout::<decuda::half::Half2>(), (4, 4));
}
