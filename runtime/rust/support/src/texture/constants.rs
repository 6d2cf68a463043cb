//! The modes and flags of textures, with CUDA's values.

pub const ARRAY_DEFAULT: i32 = 0x0;
pub const ARRAY_LAYERED: i32 = 0x1;
pub const ARRAY_FOR_SURFACES: i32 = 0x2;
pub const ARRAY_CUBEMAP: i32 = 0x4;
pub const ARRAY_FOR_GATHER: i32 = 0x8;
pub const ARRAY_FOR_COLOR: i32 = 0x20;

pub const SHAPE_1D: i32 = 0x1;
pub const SHAPE_2D: i32 = 0x2;
pub const SHAPE_3D: i32 = 0x3;
pub const SHAPE_CUBEMAP: i32 = 0xc;
pub const SHAPE_1D_LAYERED: i32 = 0xf1;
pub const SHAPE_2D_LAYERED: i32 = 0xf2;
pub const SHAPE_CUBEMAP_LAYERED: i32 = 0xfc;

pub type ChannelKind = u32;
pub const CHANNEL_SIGNED: ChannelKind = 0;
pub const CHANNEL_UNSIGNED: ChannelKind = 1;
pub const CHANNEL_FLOAT: ChannelKind = 2;
pub const CHANNEL_NONE: ChannelKind = 3;

pub type ResourceKind = u32;
pub const RESOURCE_ARRAY: ResourceKind = 0;
pub const RESOURCE_MIPMAP: ResourceKind = 1;
pub const RESOURCE_LINEAR: ResourceKind = 2;
pub const RESOURCE_PITCHED: ResourceKind = 3;

pub type ViewFormat = u32;
pub const VIEW_NONE: ViewFormat = 0;
pub const VIEW_UNSIGNED_CHAR1: ViewFormat = 1;
pub const VIEW_UNSIGNED_CHAR2: ViewFormat = 2;
pub const VIEW_UNSIGNED_CHAR4: ViewFormat = 3;
pub const VIEW_SIGNED_CHAR1: ViewFormat = 4;
pub const VIEW_SIGNED_CHAR2: ViewFormat = 5;
pub const VIEW_SIGNED_CHAR4: ViewFormat = 6;
pub const VIEW_UNSIGNED_SHORT1: ViewFormat = 7;
pub const VIEW_UNSIGNED_SHORT2: ViewFormat = 8;
pub const VIEW_UNSIGNED_SHORT4: ViewFormat = 9;
pub const VIEW_SIGNED_SHORT1: ViewFormat = 10;
pub const VIEW_SIGNED_SHORT2: ViewFormat = 11;
pub const VIEW_SIGNED_SHORT4: ViewFormat = 12;
pub const VIEW_UNSIGNED_INT1: ViewFormat = 13;
pub const VIEW_UNSIGNED_INT2: ViewFormat = 14;
pub const VIEW_UNSIGNED_INT4: ViewFormat = 15;
pub const VIEW_SIGNED_INT1: ViewFormat = 16;
pub const VIEW_SIGNED_INT2: ViewFormat = 17;
pub const VIEW_SIGNED_INT4: ViewFormat = 18;
pub const VIEW_HALF1: ViewFormat = 19;
pub const VIEW_HALF2: ViewFormat = 20;
pub const VIEW_HALF4: ViewFormat = 21;
pub const VIEW_FLOAT1: ViewFormat = 22;
pub const VIEW_FLOAT2: ViewFormat = 23;
pub const VIEW_FLOAT4: ViewFormat = 24;

pub type AddressMode = u32;
pub const ADDRESS_WRAP: AddressMode = 0;
pub const ADDRESS_CLAMP: AddressMode = 1;
pub const ADDRESS_MIRROR: AddressMode = 2;
pub const ADDRESS_BORDER: AddressMode = 3;

pub type FilterMode = u32;
pub const FILTER_POINT: FilterMode = 0;
pub const FILTER_LINEAR: FilterMode = 1;

pub type ReadMode = u32;
pub const READ_ELEMENTS: ReadMode = 0;
pub const READ_NORMALIZED: ReadMode = 1;

pub type BoundaryMode = u32;
pub const BOUNDARY_ZERO: BoundaryMode = 0;
pub const BOUNDARY_CLAMP: BoundaryMode = 1;
pub const BOUNDARY_TRAP: BoundaryMode = 2;
