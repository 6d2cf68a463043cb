//! Texture and surface references, whose fields the host sets. Kernels read only the binding.

use super::{AddressMode, ChannelFormat, ChannelKind, FilterMode, ReadMode};
use super::{CHANNEL_FLOAT, CHANNEL_SIGNED, CHANNEL_UNSIGNED};
use crate::vector::{Pair2, Pair4, Pair8, Quad16, Quad4, Quad8, Single};

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Reference {
    binding: [u64; 12],
    reading: ReadMode,
    pub normalized: i32,
    pub filterMode: FilterMode,
    pub addressMode: [AddressMode; 3],
    pub channelDesc: ChannelFormat,
    pub sRGB: i32,
    pub maxAnisotropy: u32,
    pub mipmapFilterMode: FilterMode,
    pub mipmapLevelBias: f32,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub disableTrilinearOptimization: i32,
}

/// A number, or a vector of one, two or four.
pub trait Texel {
    const KIND: ChannelKind;
    const CHANNEL_BYTES: usize;
}

macro_rules! texels {
    ($($number:ty = $kind:expr),+; $($vector:ident),+) => {
        $(impl Texel for $number {
            const KIND: ChannelKind = $kind;
            const CHANNEL_BYTES: usize = size_of::<$number>();
        })+
        $(impl<T: Texel> Texel for $vector<T> {
            const KIND: ChannelKind = T::KIND;
            const CHANNEL_BYTES: usize = T::CHANNEL_BYTES;
        })+
    };
}

texels! {
    i8 = CHANNEL_SIGNED, i16 = CHANNEL_SIGNED, i32 = CHANNEL_SIGNED, f32 = CHANNEL_FLOAT,
    u8 = CHANNEL_UNSIGNED, u16 = CHANNEL_UNSIGNED, u32 = CHANNEL_UNSIGNED;
    Single, Pair2, Pair4, Pair8, Quad4, Quad8, Quad16
}

impl Reference {
    pub fn new<T: Texel>(
        reading: ReadMode,
        normalized: i32,
        filter: FilterMode,
        addressing: AddressMode,
    ) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|channel| {
            let is_present = channel * T::CHANNEL_BYTES < size_of::<T>();
            i32::from(is_present) * 8 * T::CHANNEL_BYTES as i32
        });
        let f = T::KIND;
        let format = ChannelFormat { x, y, z, w, f };
        Self::with_format(reading, normalized, filter, addressing, format)
    }

    pub fn with_format(
        reading: ReadMode,
        normalized: i32,
        filter: FilterMode,
        addressing: AddressMode,
        format: ChannelFormat,
    ) -> Self {
        Self {
            reading,
            normalized,
            filterMode: filter,
            addressMode: [addressing; 3],
            channelDesc: format,
            ..Self::default()
        }
    }
}

pub unsafe fn read_mode_of(reference: *const Reference) -> ReadMode {
    (*reference).reading
}

/// Sets the binding of the device's copy.
#[cfg(not(target_os = "cuda"))]
pub unsafe fn store_binding(
    reference: *const core::ffi::c_void,
    binding: *const core::ffi::c_void,
    size: usize,
) -> crate::error::Error {
    crate::symbol::copy_to(reference, binding, size, 0, crate::memory::HOST_TO_DEVICE)
}
