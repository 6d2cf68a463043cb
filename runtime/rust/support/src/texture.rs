//! The types that describe textures and surfaces, with CUDA's fields. Their functions are portable
//! code.
#![allow(non_snake_case)]

mod constants;
mod reference;

pub use constants::*;
pub use reference::*;

use crate::pitched::TexelArray;
use core::ffi::c_void;

/// A texture or surface object.
pub type Object = u64;

#[repr(C)]
pub struct MipmappedArray([u8; 0]);

pub type ArrayHandle = *mut TexelArray;
pub type ConstArrayHandle = *const TexelArray;
pub type MipmapHandle = *mut MipmappedArray;
pub type ConstMipmapHandle = *const MipmappedArray;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ChannelFormat {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    pub w: i32,
    pub f: ChannelKind,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ResourceDescription {
    pub resType: ResourceKind,
    pub res: Resource,
    pub flags: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub union Resource {
    pub array: ArrayResource,
    pub mipmap: MipmapResource,
    pub linear: LinearResource,
    pub pitch2D: PitchedResource,
    pub reserved: Reserved,
}

impl Default for Resource {
    fn default() -> Self {
        let reserved = Reserved { reserved: [0; 32] };
        Self { reserved }
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ArrayResource {
    pub array: ArrayHandle,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct MipmapResource {
    pub mipmap: MipmapHandle,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct LinearResource {
    pub devPtr: *mut c_void,
    pub desc: ChannelFormat,
    pub sizeInBytes: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct PitchedResource {
    pub devPtr: *mut c_void,
    pub desc: ChannelFormat,
    pub width: usize,
    pub height: usize,
    pub pitchInBytes: usize,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Reserved {
    pub reserved: [i32; 32],
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ViewDescription {
    pub format: ViewFormat,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub firstMipmapLevel: u32,
    pub lastMipmapLevel: u32,
    pub firstLayer: u32,
    pub lastLayer: u32,
    pub reserved: [u32; 16],
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TextureDescription {
    pub addressMode: [AddressMode; 3],
    pub filterMode: FilterMode,
    pub readMode: ReadMode,
    pub sRGB: i32,
    pub borderColor: [f32; 4],
    pub normalizedCoords: i32,
    pub maxAnisotropy: u32,
    pub mipmapFilterMode: FilterMode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub disableTrilinearOptimization: i32,
    pub seamlessCubemap: i32,
}

/// Makes the code the thread's last error, and returns it.
#[cfg(not(target_os = "cuda"))]
pub fn record_error(code: crate::error::Error) -> crate::error::Error {
    crate::error::report(|| Err(code))
}
