//! Short vectors, with CUDA's sizes and alignments. Vectors of one shape and alignment share a
//! generic struct, which keeps this module quick to compile.

macro_rules! shapes {
    ($($shape:ident($($field:ident),+) $(align $bytes:literal)?: $($alias:ident = $element:ty),+;)+) => {$(
        #[repr(C $(, align($bytes))?)]
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $shape<T> {
            $(pub $field: T),+
        }

        impl<T> $shape<T> {
            #[inline]
            pub const fn new($($field: T),+) -> Self {
                Self { $($field),+ }
            }
        }

        $(pub type $alias = $shape<$element>;)+
    )+};
}

shapes! {
    Single(x):
        Char1 = i8, Uchar1 = u8, Short1 = i16, Ushort1 = u16, Int1 = i32, Uint1 = u32,
        Long1 = i64, Ulong1 = usize, Ulonglong1 = u64, Float1 = f32, Double1 = f64;
    Pair2(x, y) align 2: Char2 = i8, Uchar2 = u8;
    Pair4(x, y) align 4: Short2 = i16, Ushort2 = u16;
    Pair8(x, y) align 8: Int2 = i32, Uint2 = u32, Float2 = f32;
    Pair16(x, y) align 16: Long2 = i64, Ulong2 = usize, Ulonglong2 = u64, Double2 = f64;
    Triple(x, y, z):
        Char3 = i8, Uchar3 = u8, Short3 = i16, Ushort3 = u16, Int3 = i32,
        Long3 = i64, Ulong3 = usize, Ulonglong3 = u64, Float3 = f32, Double3 = f64;
    Quad4(x, y, z, w) align 4: Char4 = i8, Uchar4 = u8;
    Quad8(x, y, z, w) align 8: Short4 = i16, Ushort4 = u16;
    Quad16(x, y, z, w) align 16:
        Int4 = i32, Uint4 = u32, Float4 = f32,
        Long4 = i64, Ulong4 = usize, Ulonglong4 = u64, Double4 = f64;
    Quad32(x, y, z, w) align 32:
        Long4Align32 = i64, Ulong4Align32 = usize, Ulonglong4Align32 = u64, Double4Align32 = f64;
}
