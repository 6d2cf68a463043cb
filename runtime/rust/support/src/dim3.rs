//! Sizes of, and positions in, grids and blocks.

/// Both `dim3` and `uint3`. The default is that of `uint3`, all zeros.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dim3 {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}

impl Dim3 {
    #[inline]
    pub const fn new(x: u32, y: u32, z: u32) -> Self {
        Self { x, y, z }
    }

    #[inline]
    pub const fn linear(x: u32) -> Self {
        Self::new(x, 1, 1)
    }

    /// The number of positions in a space of this size.
    #[inline]
    pub const fn volume(self) -> u64 {
        self.x as u64 * self.y as u64 * self.z as u64
    }
}

impl From<u32> for Dim3 {
    #[inline]
    fn from(x: u32) -> Self {
        Self::new(x, 1, 1)
    }
}

impl From<i32> for Dim3 {
    #[inline]
    fn from(x: i32) -> Self {
        Self::new(x as u32, 1, 1)
    }
}
