# The built-in vector types and dim3.
schema: 1
family: vectors
headers:
  vector_types.h: {hip: hip/hip_vector_types.h, sycl+opencl+rust: ""}
  vector_functions.h: {hip: hip/hip_vector_types.h, sycl+opencl+rust: ""}
types:
  dim3:
    hip: dim3
    sycl+opencl: {name: decuda::dim3, include: decuda/dim3.h}
    opencl: {cases: [{when: {side: device}, name: decuda_dim3, include: decuda/dim3.clh}]}
    rust: decuda::Dim3
    members: [x, y, z]
  char1:
    hip: char1
    sycl+opencl: {name: decuda::char1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_char1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Char1
    members: [x]
  char2:
    hip: char2
    sycl+opencl: {name: decuda::char2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: char2}]}
    rust: decuda::vector::Char2
    members: [x, y]
  char3:
    hip: char3
    sycl+opencl: {name: decuda::char3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_char3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Char3
    members: [x, y, z]
  char4:
    hip: char4
    sycl+opencl: {name: decuda::char4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: char4}]}
    rust: decuda::vector::Char4
    members: [x, y, z, w]
  uchar1:
    hip: uchar1
    sycl+opencl: {name: decuda::uchar1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_uchar1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Uchar1
    members: [x]
  uchar2:
    hip: uchar2
    sycl+opencl: {name: decuda::uchar2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: uchar2}]}
    rust: decuda::vector::Uchar2
    members: [x, y]
  uchar3:
    hip: uchar3
    sycl+opencl: {name: decuda::uchar3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_uchar3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Uchar3
    members: [x, y, z]
  uchar4:
    hip: uchar4
    sycl+opencl: {name: decuda::uchar4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: uchar4}]}
    rust: decuda::vector::Uchar4
    members: [x, y, z, w]
  short1:
    hip: short1
    sycl+opencl: {name: decuda::short1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_short1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Short1
    members: [x]
  short2:
    hip: short2
    sycl+opencl: {name: decuda::short2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: short2}]}
    rust: decuda::vector::Short2
    members: [x, y]
  short3:
    hip: short3
    sycl+opencl: {name: decuda::short3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_short3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Short3
    members: [x, y, z]
  short4:
    hip: short4
    sycl+opencl: {name: decuda::short4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: short4}]}
    rust: decuda::vector::Short4
    members: [x, y, z, w]
  ushort1:
    hip: ushort1
    sycl+opencl: {name: decuda::ushort1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_ushort1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ushort1
    members: [x]
  ushort2:
    hip: ushort2
    sycl+opencl: {name: decuda::ushort2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: ushort2}]}
    rust: decuda::vector::Ushort2
    members: [x, y]
  ushort3:
    hip: ushort3
    sycl+opencl: {name: decuda::ushort3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_ushort3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ushort3
    members: [x, y, z]
  ushort4:
    hip: ushort4
    sycl+opencl: {name: decuda::ushort4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: ushort4}]}
    rust: decuda::vector::Ushort4
    members: [x, y, z, w]
  int1:
    hip: int1
    sycl+opencl: {name: decuda::int1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_int1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Int1
    members: [x]
  int2:
    hip: int2
    sycl+opencl: {name: decuda::int2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: int2}]}
    rust: decuda::vector::Int2
    members: [x, y]
  int3:
    hip: int3
    sycl+opencl: {name: decuda::int3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_int3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Int3
    members: [x, y, z]
  int4:
    hip: int4
    sycl+opencl: {name: decuda::int4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: int4}]}
    rust: decuda::vector::Int4
    members: [x, y, z, w]
  uint1:
    hip: uint1
    sycl+opencl: {name: decuda::uint1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_uint1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Uint1
    members: [x]
  uint2:
    hip: uint2
    sycl+opencl: {name: decuda::uint2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: uint2}]}
    rust: decuda::vector::Uint2
    members: [x, y]
  uint3:
    hip: uint3
    sycl+opencl: {name: decuda::uint3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_uint3, include: decuda/vectors.clh}]}
    rust: decuda::Dim3
    members: [x, y, z]
  uint4:
    hip: uint4
    sycl+opencl: {name: decuda::uint4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: uint4}]}
    rust: decuda::vector::Uint4
    members: [x, y, z, w]
  long1:
    hip: long1
    sycl+opencl: {name: decuda::long1, include: decuda/vectors.h}
    opencl: &opencl_long1 {cases: [{when: {side: device}, name: decuda_long1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Long1
    members: [x]
  long2:
    hip: long2
    sycl+opencl: {name: decuda::long2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: long2}]}
    rust: decuda::vector::Long2
    members: [x, y]
  long3:
    hip: long3
    sycl+opencl: {name: decuda::long3, include: decuda/vectors.h}
    opencl: &opencl_long3 {cases: [{when: {side: device}, name: decuda_long3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Long3
    members: [x, y, z]
  long4:
    hip: long4
    sycl+opencl: {name: decuda::long4, include: decuda/vectors.h}
    opencl: &opencl_long4 {cases: [{when: {side: device}, name: decuda_long4, include: decuda/vectors.clh}]}
    rust: decuda::vector::Long4
    members: [x, y, z, w]
  ulong1:
    hip: ulong1
    sycl+opencl: {name: decuda::ulong1, include: decuda/vectors.h}
    opencl: &opencl_ulong1 {cases: [{when: {side: device}, name: decuda_ulong1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ulong1
    members: [x]
  ulong2:
    hip: ulong2
    sycl+opencl: {name: decuda::ulong2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: ulong2}]}
    rust: decuda::vector::Ulong2
    members: [x, y]
  ulong3:
    hip: ulong3
    sycl+opencl: {name: decuda::ulong3, include: decuda/vectors.h}
    opencl: &opencl_ulong3 {cases: [{when: {side: device}, name: decuda_ulong3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ulong3
    members: [x, y, z]
  ulong4:
    hip: ulong4
    sycl+opencl: {name: decuda::ulong4, include: decuda/vectors.h}
    opencl: &opencl_ulong4 {cases: [{when: {side: device}, name: decuda_ulong4, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ulong4
    members: [x, y, z, w]
  longlong1:
    hip: longlong1
    sycl+opencl: {name: decuda::longlong1, include: decuda/vectors.h}
    opencl: *opencl_long1
    rust: decuda::vector::Long1
    members: [x]
  longlong2:
    hip: longlong2
    sycl+opencl: {name: decuda::longlong2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: long2}]}
    rust: decuda::vector::Long2
    members: [x, y]
  longlong3:
    hip: longlong3
    sycl+opencl: {name: decuda::longlong3, include: decuda/vectors.h}
    opencl: *opencl_long3
    rust: decuda::vector::Long3
    members: [x, y, z]
  longlong4:
    hip: longlong4
    sycl+opencl: {name: decuda::longlong4, include: decuda/vectors.h}
    opencl: *opencl_long4
    rust: decuda::vector::Long4
    members: [x, y, z, w]
  ulonglong1:
    hip: ulonglong1
    sycl+opencl: {name: decuda::ulonglong1, include: decuda/vectors.h}
    opencl: *opencl_ulong1
    rust: decuda::vector::Ulonglong1
    members: [x]
  ulonglong2:
    hip: ulonglong2
    sycl+opencl: {name: decuda::ulonglong2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: ulong2}]}
    rust: decuda::vector::Ulonglong2
    members: [x, y]
  ulonglong3:
    hip: ulonglong3
    sycl+opencl: {name: decuda::ulonglong3, include: decuda/vectors.h}
    opencl: *opencl_ulong3
    rust: decuda::vector::Ulonglong3
    members: [x, y, z]
  ulonglong4:
    hip: ulonglong4
    sycl+opencl: {name: decuda::ulonglong4, include: decuda/vectors.h}
    opencl: *opencl_ulong4
    rust: decuda::vector::Ulonglong4
    members: [x, y, z, w]
  float1:
    hip: float1
    sycl+opencl: {name: decuda::float1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_float1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Float1
    members: [x]
  float2:
    hip: float2
    sycl+opencl: {name: decuda::float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: float2}]}
    rust: decuda::vector::Float2
    members: [x, y]
  float3:
    hip: float3
    sycl+opencl: {name: decuda::float3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_float3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Float3
    members: [x, y, z]
  float4:
    hip: float4
    sycl+opencl: {name: decuda::float4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: float4}]}
    rust: decuda::vector::Float4
    members: [x, y, z, w]
  double1:
    hip: double1
    sycl+opencl: {name: decuda::double1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_double1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Double1
    members: [x]
  double2:
    hip: double2
    sycl+opencl: {name: decuda::double2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: double2}]}
    rust: decuda::vector::Double2
    members: [x, y]
  double3:
    hip: double3
    sycl+opencl: {name: decuda::double3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_double3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Double3
    members: [x, y, z]
  double4:
    hip: double4
    sycl+opencl: {name: decuda::double4, include: decuda/vectors.h}
    opencl: &opencl_double4 {cases: [{when: {side: device}, name: decuda_double4, include: decuda/vectors.clh}]}
    rust: decuda::vector::Double4
    members: [x, y, z, w]
  # HIP aligns these to 32 bytes, which satisfies both variants.
  long4_16a:
    hip: long4
    sycl+opencl: {name: decuda::long4_16a, include: decuda/vectors.h}
    opencl: *opencl_long4
    rust: decuda::vector::Long4
    members: [x, y, z, w]
  long4_32a:
    hip: long4
    sycl+opencl: {name: decuda::long4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: long4}]}
    rust: decuda::vector::Long4Align32
    members: [x, y, z, w]
  ulong4_16a:
    hip: ulong4
    sycl+opencl: {name: decuda::ulong4_16a, include: decuda/vectors.h}
    opencl: *opencl_ulong4
    rust: decuda::vector::Ulong4
    members: [x, y, z, w]
  ulong4_32a:
    hip: ulong4
    sycl+opencl: {name: decuda::ulong4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: ulong4}]}
    rust: decuda::vector::Ulong4Align32
    members: [x, y, z, w]
  longlong4_16a:
    hip: longlong4
    sycl+opencl: {name: decuda::longlong4_16a, include: decuda/vectors.h}
    opencl: *opencl_long4
    rust: decuda::vector::Long4
    members: [x, y, z, w]
  longlong4_32a:
    hip: longlong4
    sycl+opencl: {name: decuda::longlong4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: long4}]}
    rust: decuda::vector::Long4Align32
    members: [x, y, z, w]
  ulonglong4_16a:
    hip: ulonglong4
    sycl+opencl: {name: decuda::ulonglong4_16a, include: decuda/vectors.h}
    opencl: *opencl_ulong4
    rust: decuda::vector::Ulonglong4
    members: [x, y, z, w]
  ulonglong4_32a:
    hip: ulonglong4
    sycl+opencl: {name: decuda::ulonglong4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: ulong4}]}
    rust: decuda::vector::Ulonglong4Align32
    members: [x, y, z, w]
  double4_16a:
    hip: double4
    sycl+opencl: {name: decuda::double4_16a, include: decuda/vectors.h}
    opencl: *opencl_double4
    rust: decuda::vector::Double4
    members: [x, y, z, w]
  double4_32a:
    hip: double4
    sycl+opencl: {name: decuda::double4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: double4}]}
    rust: decuda::vector::Double4Align32
    members: [x, y, z, w]
functions:
  make_char1:
    hip: make_char1
    sycl+opencl: {name: decuda::make_char1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_char1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Char1::new
  make_char2:
    hip: make_char2
    sycl+opencl: {name: decuda::make_char2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(char2)($0, $1)"}]}
    rust: decuda::vector::Char2::new
  make_char3:
    hip: make_char3
    sycl+opencl: {name: decuda::make_char3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_char3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Char3::new
  make_char4:
    hip: make_char4
    sycl+opencl: {name: decuda::make_char4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(char4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Char4::new
  make_uchar1:
    hip: make_uchar1
    sycl+opencl: {name: decuda::make_uchar1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_uchar1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Uchar1::new
  make_uchar2:
    hip: make_uchar2
    sycl+opencl: {name: decuda::make_uchar2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(uchar2)($0, $1)"}]}
    rust: decuda::vector::Uchar2::new
  make_uchar3:
    hip: make_uchar3
    sycl+opencl: {name: decuda::make_uchar3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_uchar3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Uchar3::new
  make_uchar4:
    hip: make_uchar4
    sycl+opencl: {name: decuda::make_uchar4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(uchar4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Uchar4::new
  make_short1:
    hip: make_short1
    sycl+opencl: {name: decuda::make_short1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_short1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Short1::new
  make_short2:
    hip: make_short2
    sycl+opencl: {name: decuda::make_short2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(short2)($0, $1)"}]}
    rust: decuda::vector::Short2::new
  make_short3:
    hip: make_short3
    sycl+opencl: {name: decuda::make_short3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_short3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Short3::new
  make_short4:
    hip: make_short4
    sycl+opencl: {name: decuda::make_short4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(short4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Short4::new
  make_ushort1:
    hip: make_ushort1
    sycl+opencl: {name: decuda::make_ushort1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_ushort1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ushort1::new
  make_ushort2:
    hip: make_ushort2
    sycl+opencl: {name: decuda::make_ushort2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(ushort2)($0, $1)"}]}
    rust: decuda::vector::Ushort2::new
  make_ushort3:
    hip: make_ushort3
    sycl+opencl: {name: decuda::make_ushort3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_ushort3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Ushort3::new
  make_ushort4:
    hip: make_ushort4
    sycl+opencl: {name: decuda::make_ushort4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(ushort4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Ushort4::new
  make_int1:
    hip: make_int1
    sycl+opencl: {name: decuda::make_int1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_int1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Int1::new
  make_int2:
    hip: make_int2
    sycl+opencl: {name: decuda::make_int2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(int2)($0, $1)"}]}
    rust: decuda::vector::Int2::new
  make_int3:
    hip: make_int3
    sycl+opencl: {name: decuda::make_int3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_int3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Int3::new
  make_int4:
    hip: make_int4
    sycl+opencl: {name: decuda::make_int4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(int4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Int4::new
  make_uint1:
    hip: make_uint1
    sycl+opencl: {name: decuda::make_uint1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_uint1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Uint1::new
  make_uint2:
    hip: make_uint2
    sycl+opencl: {name: decuda::make_uint2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(uint2)($0, $1)"}]}
    rust: decuda::vector::Uint2::new
  make_uint3:
    hip: make_uint3
    sycl+opencl: {name: decuda::make_uint3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_uint3, include: decuda/vectors.clh}]}
    rust: decuda::Dim3::new
  make_uint4:
    hip: make_uint4
    sycl+opencl: {name: decuda::make_uint4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(uint4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Uint4::new
  make_long1:
    hip: make_long1
    sycl+opencl: {name: decuda::make_long1, include: decuda/vectors.h}
    opencl: &opencl_make_long1 {cases: [{when: {side: device}, name: decuda_make_long1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Long1::new
  make_long2:
    hip: make_long2
    sycl+opencl: {name: decuda::make_long2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(long2)($0, $1)"}]}
    rust: decuda::vector::Long2::new
  make_long3:
    hip: make_long3
    sycl+opencl: {name: decuda::make_long3, include: decuda/vectors.h}
    opencl: &opencl_make_long3 {cases: [{when: {side: device}, name: decuda_make_long3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Long3::new
  make_long4:
    hip: make_long4
    sycl+opencl: {name: decuda::make_long4, include: decuda/vectors.h}
    opencl: &opencl_make_long4 {cases: [{when: {side: device}, name: decuda_make_long4, include: decuda/vectors.clh}]}
    rust: decuda::vector::Long4::new
  make_ulong1:
    hip: make_ulong1
    sycl+opencl: {name: decuda::make_ulong1, include: decuda/vectors.h}
    opencl: &opencl_make_ulong1
      cases:
        - {when: {side: device}, name: decuda_make_ulong1, include: decuda/vectors.clh}
    rust: decuda::vector::Ulong1::new
  make_ulong2:
    hip: make_ulong2
    sycl+opencl: {name: decuda::make_ulong2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(ulong2)($0, $1)"}]}
    rust: decuda::vector::Ulong2::new
  make_ulong3:
    hip: make_ulong3
    sycl+opencl: {name: decuda::make_ulong3, include: decuda/vectors.h}
    opencl: &opencl_make_ulong3
      cases:
        - {when: {side: device}, name: decuda_make_ulong3, include: decuda/vectors.clh}
    rust: decuda::vector::Ulong3::new
  make_ulong4:
    hip: make_ulong4
    sycl+opencl: {name: decuda::make_ulong4, include: decuda/vectors.h}
    opencl: &opencl_make_ulong4
      cases:
        - {when: {side: device}, name: decuda_make_ulong4, include: decuda/vectors.clh}
    rust: decuda::vector::Ulong4::new
  make_longlong1:
    hip: make_longlong1
    sycl+opencl: {name: decuda::make_longlong1, include: decuda/vectors.h}
    opencl: *opencl_make_long1
    rust: decuda::vector::Long1::new
  make_longlong2:
    hip: make_longlong2
    sycl+opencl: {name: decuda::make_longlong2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(long2)($0, $1)"}]}
    rust: decuda::vector::Long2::new
  make_longlong3:
    hip: make_longlong3
    sycl+opencl: {name: decuda::make_longlong3, include: decuda/vectors.h}
    opencl: *opencl_make_long3
    rust: decuda::vector::Long3::new
  make_longlong4:
    hip: make_longlong4
    sycl+opencl: {name: decuda::make_longlong4, include: decuda/vectors.h}
    opencl: *opencl_make_long4
    rust: decuda::vector::Long4::new
  make_ulonglong1:
    hip: make_ulonglong1
    sycl+opencl: {name: decuda::make_ulonglong1, include: decuda/vectors.h}
    opencl: *opencl_make_ulong1
    rust: decuda::vector::Ulonglong1::new
  make_ulonglong2:
    hip: make_ulonglong2
    sycl+opencl: {name: decuda::make_ulonglong2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(ulong2)($0, $1)"}]}
    rust: decuda::vector::Ulonglong2::new
  make_ulonglong3:
    hip: make_ulonglong3
    sycl+opencl: {name: decuda::make_ulonglong3, include: decuda/vectors.h}
    opencl: *opencl_make_ulong3
    rust: decuda::vector::Ulonglong3::new
  make_ulonglong4:
    hip: make_ulonglong4
    sycl+opencl: {name: decuda::make_ulonglong4, include: decuda/vectors.h}
    opencl: *opencl_make_ulong4
    rust: decuda::vector::Ulonglong4::new
  make_float1:
    hip: make_float1
    sycl+opencl: {name: decuda::make_float1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_float1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Float1::new
  make_float2:
    hip: make_float2
    sycl+opencl: {name: decuda::make_float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(float2)($0, $1)"}]}
    rust: decuda::vector::Float2::new
  make_float3:
    hip: make_float3
    sycl+opencl: {name: decuda::make_float3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_float3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Float3::new
  make_float4:
    hip: make_float4
    sycl+opencl: {name: decuda::make_float4, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(float4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Float4::new
  make_double1:
    hip: make_double1
    sycl+opencl: {name: decuda::make_double1, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_double1, include: decuda/vectors.clh}]}
    rust: decuda::vector::Double1::new
  make_double2:
    hip: make_double2
    sycl+opencl: {name: decuda::make_double2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(double2)($0, $1)"}]}
    rust: decuda::vector::Double2::new
  make_double3:
    hip: make_double3
    sycl+opencl: {name: decuda::make_double3, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: decuda_make_double3, include: decuda/vectors.clh}]}
    rust: decuda::vector::Double3::new
  make_double4:
    hip: make_double4
    sycl+opencl: {name: decuda::make_double4, include: decuda/vectors.h}
    opencl: &opencl_make_double4
      cases:
        - {when: {side: device}, name: decuda_make_double4, include: decuda/vectors.clh}
    rust: decuda::vector::Double4::new
  make_long4_16a:
    hip: make_long4
    sycl+opencl: {name: decuda::make_long4_16a, include: decuda/vectors.h}
    opencl: *opencl_make_long4
    rust: decuda::vector::Long4::new
  make_long4_32a:
    hip: make_long4
    sycl+opencl: {name: decuda::make_long4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(long4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Long4Align32::new
  make_ulong4_16a:
    hip: make_ulong4
    sycl+opencl: {name: decuda::make_ulong4_16a, include: decuda/vectors.h}
    opencl: *opencl_make_ulong4
    rust: decuda::vector::Ulong4::new
  make_ulong4_32a:
    hip: make_ulong4
    sycl+opencl: {name: decuda::make_ulong4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(ulong4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Ulong4Align32::new
  make_longlong4_16a:
    hip: make_longlong4
    sycl+opencl: {name: decuda::make_longlong4_16a, include: decuda/vectors.h}
    opencl: *opencl_make_long4
    rust: decuda::vector::Long4::new
  make_longlong4_32a:
    hip: make_longlong4
    sycl+opencl: {name: decuda::make_longlong4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(long4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Long4Align32::new
  make_ulonglong4_16a:
    hip: make_ulonglong4
    sycl+opencl: {name: decuda::make_ulonglong4_16a, include: decuda/vectors.h}
    opencl: *opencl_make_ulong4
    rust: decuda::vector::Ulonglong4::new
  make_ulonglong4_32a:
    hip: make_ulonglong4
    sycl+opencl: {name: decuda::make_ulonglong4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(ulong4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Ulonglong4Align32::new
  make_double4_16a:
    hip: make_double4
    sycl+opencl: {name: decuda::make_double4_16a, include: decuda/vectors.h}
    opencl: *opencl_make_double4
    rust: decuda::vector::Double4::new
  make_double4_32a:
    hip: make_double4
    sycl+opencl: {name: decuda::make_double4_32a, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(double4)($0, $1, $2, $3)"}]}
    rust: decuda::vector::Double4Align32::new
members:
  "dim3::operator uint3":
    hip+sycl: "operator uint3"
    opencl:
      name: "operator uint3"
      cases:
        - {when: {side: device}, call: "decuda_uint3_from_dim3($this)", include: decuda/dim3.clh}
    rust: {call: "$this"}
  dim3::dim3:
    opencl:
      call: "decuda_make_dim3($0, $1, $2)"
      include: decuda/dim3.clh
      cases:
        - {when: {params: uint3}, call: "decuda_dim3_from_uint3($0)", include: decuda/dim3.clh}
    rust:
      name: decuda::Dim3::new
      cases:
        - {when: {params: uint3}, call: "$0"}
        - {when: {args: 1}, call: "decuda::Dim3::linear($0)"}
