//! Arrays of two and three dimensions, whose rows are padded to a pitch. Widths are in bytes.

use core::ffi::c_void;

#[cfg(not(target_os = "cuda"))]
mod transfer;
#[cfg(not(target_os = "cuda"))]
pub use transfer::*;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub ptr: *mut c_void,
    pub pitch: usize,
    pub xsize: usize,
    pub ysize: usize,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}

/// The array of a texture or a surface. The portable code that makes it keeps more behind these
/// fields.
#[repr(C)]
pub struct TexelArray {
    pub memory: Pointer,
    pub bytes_per_texel: usize,
}

impl Pointer {
    #[inline]
    pub const fn new(ptr: *mut c_void, pitch: usize, xsize: usize, ysize: usize) -> Self {
        Self {
            ptr,
            pitch,
            xsize,
            ysize,
        }
    }
}

impl Extent {
    #[inline]
    pub const fn new(width: usize, height: usize, depth: usize) -> Self {
        Self {
            width,
            height,
            depth,
        }
    }
}

impl Position {
    #[inline]
    pub const fn new(x: usize, y: usize, z: usize) -> Self {
        Self { x, y, z }
    }
}
