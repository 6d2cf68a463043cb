# The built-in vector types and dim3.
schema: 1
family: vectors
headers:
  vector_types.h: {hip: hip/hip_vector_types.h, sycl: ""}
  vector_functions.h: {hip: hip/hip_vector_types.h, sycl: ""}
types:
  dim3:
    hip: dim3
    sycl: {name: decuda::dim3, include: decuda/dim3.h}
    members: [x, y, z, "operator uint3"]
  char1: {hip: char1, members: [x], sycl: {name: decuda::char1, include: decuda/vectors.h}}
  char2: {hip: char2, members: [x, y], sycl: {name: decuda::char2, include: decuda/vectors.h}}
  char3: {hip: char3, members: [x, y, z], sycl: {name: decuda::char3, include: decuda/vectors.h}}
  char4: {hip: char4, members: [x, y, z, w], sycl: {name: decuda::char4, include: decuda/vectors.h}}
  uchar1: {hip: uchar1, members: [x], sycl: {name: decuda::uchar1, include: decuda/vectors.h}}
  uchar2: {hip: uchar2, members: [x, y], sycl: {name: decuda::uchar2, include: decuda/vectors.h}}
  uchar3: {hip: uchar3, members: [x, y, z], sycl: {name: decuda::uchar3, include: decuda/vectors.h}}
  uchar4:
    hip: uchar4
    sycl: {name: decuda::uchar4, include: decuda/vectors.h}
    members: [x, y, z, w]
  short1: {hip: short1, members: [x], sycl: {name: decuda::short1, include: decuda/vectors.h}}
  short2: {hip: short2, members: [x, y], sycl: {name: decuda::short2, include: decuda/vectors.h}}
  short3: {hip: short3, members: [x, y, z], sycl: {name: decuda::short3, include: decuda/vectors.h}}
  short4:
    hip: short4
    sycl: {name: decuda::short4, include: decuda/vectors.h}
    members: [x, y, z, w]
  ushort1: {hip: ushort1, members: [x], sycl: {name: decuda::ushort1, include: decuda/vectors.h}}
  ushort2: {hip: ushort2, members: [x, y], sycl: {name: decuda::ushort2, include: decuda/vectors.h}}
  ushort3:
    hip: ushort3
    sycl: {name: decuda::ushort3, include: decuda/vectors.h}
    members: [x, y, z]
  ushort4:
    hip: ushort4
    sycl: {name: decuda::ushort4, include: decuda/vectors.h}
    members: [x, y, z, w]
  int1: {hip: int1, members: [x], sycl: {name: decuda::int1, include: decuda/vectors.h}}
  int2: {hip: int2, members: [x, y], sycl: {name: decuda::int2, include: decuda/vectors.h}}
  int3: {hip: int3, members: [x, y, z], sycl: {name: decuda::int3, include: decuda/vectors.h}}
  int4: {hip: int4, members: [x, y, z, w], sycl: {name: decuda::int4, include: decuda/vectors.h}}
  uint1: {hip: uint1, members: [x], sycl: {name: decuda::uint1, include: decuda/vectors.h}}
  uint2: {hip: uint2, members: [x, y], sycl: {name: decuda::uint2, include: decuda/vectors.h}}
  uint3: {hip: uint3, members: [x, y, z], sycl: {name: decuda::uint3, include: decuda/vectors.h}}
  uint4: {hip: uint4, members: [x, y, z, w], sycl: {name: decuda::uint4, include: decuda/vectors.h}}
  long1: {hip: long1, members: [x], sycl: {name: decuda::long1, include: decuda/vectors.h}}
  long2: {hip: long2, members: [x, y], sycl: {name: decuda::long2, include: decuda/vectors.h}}
  long3: {hip: long3, members: [x, y, z], sycl: {name: decuda::long3, include: decuda/vectors.h}}
  long4: {hip: long4, members: [x, y, z, w], sycl: {name: decuda::long4, include: decuda/vectors.h}}
  ulong1: {hip: ulong1, members: [x], sycl: {name: decuda::ulong1, include: decuda/vectors.h}}
  ulong2: {hip: ulong2, members: [x, y], sycl: {name: decuda::ulong2, include: decuda/vectors.h}}
  ulong3: {hip: ulong3, members: [x, y, z], sycl: {name: decuda::ulong3, include: decuda/vectors.h}}
  ulong4:
    hip: ulong4
    sycl: {name: decuda::ulong4, include: decuda/vectors.h}
    members: [x, y, z, w]
  longlong1:
    hip: longlong1
    sycl: {name: decuda::longlong1, include: decuda/vectors.h}
    members: [x]
  longlong2:
    hip: longlong2
    sycl: {name: decuda::longlong2, include: decuda/vectors.h}
    members: [x, y]
  longlong3:
    hip: longlong3
    sycl: {name: decuda::longlong3, include: decuda/vectors.h}
    members: [x, y, z]
  longlong4:
    hip: longlong4
    sycl: {name: decuda::longlong4, include: decuda/vectors.h}
    members: [x, y, z, w]
  ulonglong1:
    hip: ulonglong1
    sycl: {name: decuda::ulonglong1, include: decuda/vectors.h}
    members: [x]
  ulonglong2:
    hip: ulonglong2
    sycl: {name: decuda::ulonglong2, include: decuda/vectors.h}
    members: [x, y]
  ulonglong3:
    hip: ulonglong3
    sycl: {name: decuda::ulonglong3, include: decuda/vectors.h}
    members: [x, y, z]
  ulonglong4:
    hip: ulonglong4
    sycl: {name: decuda::ulonglong4, include: decuda/vectors.h}
    members: [x, y, z, w]
  float1: {hip: float1, members: [x], sycl: {name: decuda::float1, include: decuda/vectors.h}}
  float2: {hip: float2, members: [x, y], sycl: {name: decuda::float2, include: decuda/vectors.h}}
  float3: {hip: float3, members: [x, y, z], sycl: {name: decuda::float3, include: decuda/vectors.h}}
  float4:
    hip: float4
    sycl: {name: decuda::float4, include: decuda/vectors.h}
    members: [x, y, z, w]
  double1: {hip: double1, members: [x], sycl: {name: decuda::double1, include: decuda/vectors.h}}
  double2: {hip: double2, members: [x, y], sycl: {name: decuda::double2, include: decuda/vectors.h}}
  double3:
    hip: double3
    sycl: {name: decuda::double3, include: decuda/vectors.h}
    members: [x, y, z]
  double4:
    hip: double4
    sycl: {name: decuda::double4, include: decuda/vectors.h}
    members: [x, y, z, w]

  # HIP aligns these to 32 bytes, which satisfies both variants.
  long4_16a:
    hip: long4
    sycl: {name: decuda::long4_16a, include: decuda/vectors.h}
    members: [x, y, z, w]
  long4_32a:
    hip: long4
    sycl: {name: decuda::long4_32a, include: decuda/vectors.h}
    members: [x, y, z, w]
  ulong4_16a:
    hip: ulong4
    sycl: {name: decuda::ulong4_16a, include: decuda/vectors.h}
    members: [x, y, z, w]
  ulong4_32a:
    hip: ulong4
    sycl: {name: decuda::ulong4_32a, include: decuda/vectors.h}
    members: [x, y, z, w]
  longlong4_16a:
    hip: longlong4
    sycl: {name: decuda::longlong4_16a, include: decuda/vectors.h}
    members: [x, y, z, w]
  longlong4_32a:
    hip: longlong4
    sycl: {name: decuda::longlong4_32a, include: decuda/vectors.h}
    members: [x, y, z, w]
  ulonglong4_16a:
    hip: ulonglong4
    sycl: {name: decuda::ulonglong4_16a, include: decuda/vectors.h}
    members: [x, y, z, w]
  ulonglong4_32a:
    hip: ulonglong4
    sycl: {name: decuda::ulonglong4_32a, include: decuda/vectors.h}
    members: [x, y, z, w]
  double4_16a:
    hip: double4
    sycl: {name: decuda::double4_16a, include: decuda/vectors.h}
    members: [x, y, z, w]
  double4_32a:
    hip: double4
    sycl: {name: decuda::double4_32a, include: decuda/vectors.h}
    members: [x, y, z, w]
functions:
  make_char1: {hip: make_char1, sycl: {name: decuda::make_char1, include: decuda/vectors.h}}
  make_char2: {hip: make_char2, sycl: {name: decuda::make_char2, include: decuda/vectors.h}}
  make_char3: {hip: make_char3, sycl: {name: decuda::make_char3, include: decuda/vectors.h}}
  make_char4: {hip: make_char4, sycl: {name: decuda::make_char4, include: decuda/vectors.h}}
  make_uchar1: {hip: make_uchar1, sycl: {name: decuda::make_uchar1, include: decuda/vectors.h}}
  make_uchar2: {hip: make_uchar2, sycl: {name: decuda::make_uchar2, include: decuda/vectors.h}}
  make_uchar3: {hip: make_uchar3, sycl: {name: decuda::make_uchar3, include: decuda/vectors.h}}
  make_uchar4: {hip: make_uchar4, sycl: {name: decuda::make_uchar4, include: decuda/vectors.h}}
  make_short1: {hip: make_short1, sycl: {name: decuda::make_short1, include: decuda/vectors.h}}
  make_short2: {hip: make_short2, sycl: {name: decuda::make_short2, include: decuda/vectors.h}}
  make_short3: {hip: make_short3, sycl: {name: decuda::make_short3, include: decuda/vectors.h}}
  make_short4: {hip: make_short4, sycl: {name: decuda::make_short4, include: decuda/vectors.h}}
  make_ushort1: {hip: make_ushort1, sycl: {name: decuda::make_ushort1, include: decuda/vectors.h}}
  make_ushort2: {hip: make_ushort2, sycl: {name: decuda::make_ushort2, include: decuda/vectors.h}}
  make_ushort3: {hip: make_ushort3, sycl: {name: decuda::make_ushort3, include: decuda/vectors.h}}
  make_ushort4: {hip: make_ushort4, sycl: {name: decuda::make_ushort4, include: decuda/vectors.h}}
  make_int1: {hip: make_int1, sycl: {name: decuda::make_int1, include: decuda/vectors.h}}
  make_int2: {hip: make_int2, sycl: {name: decuda::make_int2, include: decuda/vectors.h}}
  make_int3: {hip: make_int3, sycl: {name: decuda::make_int3, include: decuda/vectors.h}}
  make_int4: {hip: make_int4, sycl: {name: decuda::make_int4, include: decuda/vectors.h}}
  make_uint1: {hip: make_uint1, sycl: {name: decuda::make_uint1, include: decuda/vectors.h}}
  make_uint2: {hip: make_uint2, sycl: {name: decuda::make_uint2, include: decuda/vectors.h}}
  make_uint3: {hip: make_uint3, sycl: {name: decuda::make_uint3, include: decuda/vectors.h}}
  make_uint4: {hip: make_uint4, sycl: {name: decuda::make_uint4, include: decuda/vectors.h}}
  make_long1: {hip: make_long1, sycl: {name: decuda::make_long1, include: decuda/vectors.h}}
  make_long2: {hip: make_long2, sycl: {name: decuda::make_long2, include: decuda/vectors.h}}
  make_long3: {hip: make_long3, sycl: {name: decuda::make_long3, include: decuda/vectors.h}}
  make_long4: {hip: make_long4, sycl: {name: decuda::make_long4, include: decuda/vectors.h}}
  make_ulong1: {hip: make_ulong1, sycl: {name: decuda::make_ulong1, include: decuda/vectors.h}}
  make_ulong2: {hip: make_ulong2, sycl: {name: decuda::make_ulong2, include: decuda/vectors.h}}
  make_ulong3: {hip: make_ulong3, sycl: {name: decuda::make_ulong3, include: decuda/vectors.h}}
  make_ulong4: {hip: make_ulong4, sycl: {name: decuda::make_ulong4, include: decuda/vectors.h}}
  make_longlong1:
    hip: make_longlong1
    sycl: {name: decuda::make_longlong1, include: decuda/vectors.h}
  make_longlong2:
    hip: make_longlong2
    sycl: {name: decuda::make_longlong2, include: decuda/vectors.h}
  make_longlong3:
    hip: make_longlong3
    sycl: {name: decuda::make_longlong3, include: decuda/vectors.h}
  make_longlong4:
    hip: make_longlong4
    sycl: {name: decuda::make_longlong4, include: decuda/vectors.h}
  make_ulonglong1:
    hip: make_ulonglong1
    sycl: {name: decuda::make_ulonglong1, include: decuda/vectors.h}
  make_ulonglong2:
    hip: make_ulonglong2
    sycl: {name: decuda::make_ulonglong2, include: decuda/vectors.h}
  make_ulonglong3:
    hip: make_ulonglong3
    sycl: {name: decuda::make_ulonglong3, include: decuda/vectors.h}
  make_ulonglong4:
    hip: make_ulonglong4
    sycl: {name: decuda::make_ulonglong4, include: decuda/vectors.h}
  make_float1: {hip: make_float1, sycl: {name: decuda::make_float1, include: decuda/vectors.h}}
  make_float2: {hip: make_float2, sycl: {name: decuda::make_float2, include: decuda/vectors.h}}
  make_float3: {hip: make_float3, sycl: {name: decuda::make_float3, include: decuda/vectors.h}}
  make_float4: {hip: make_float4, sycl: {name: decuda::make_float4, include: decuda/vectors.h}}
  make_double1: {hip: make_double1, sycl: {name: decuda::make_double1, include: decuda/vectors.h}}
  make_double2: {hip: make_double2, sycl: {name: decuda::make_double2, include: decuda/vectors.h}}
  make_double3: {hip: make_double3, sycl: {name: decuda::make_double3, include: decuda/vectors.h}}
  make_double4: {hip: make_double4, sycl: {name: decuda::make_double4, include: decuda/vectors.h}}
  make_long4_16a: {hip: make_long4, sycl: {name: decuda::make_long4_16a, include: decuda/vectors.h}}
  make_long4_32a: {hip: make_long4, sycl: {name: decuda::make_long4_32a, include: decuda/vectors.h}}
  make_ulong4_16a:
    hip: make_ulong4
    sycl: {name: decuda::make_ulong4_16a, include: decuda/vectors.h}
  make_ulong4_32a:
    hip: make_ulong4
    sycl: {name: decuda::make_ulong4_32a, include: decuda/vectors.h}
  make_longlong4_16a:
    hip: make_longlong4
    sycl: {name: decuda::make_longlong4_16a, include: decuda/vectors.h}
  make_longlong4_32a:
    hip: make_longlong4
    sycl: {name: decuda::make_longlong4_32a, include: decuda/vectors.h}
  make_ulonglong4_16a:
    hip: make_ulonglong4
    sycl: {name: decuda::make_ulonglong4_16a, include: decuda/vectors.h}
  make_ulonglong4_32a:
    hip: make_ulonglong4
    sycl: {name: decuda::make_ulonglong4_32a, include: decuda/vectors.h}
  make_double4_16a:
    hip: make_double4
    sycl: {name: decuda::make_double4_16a, include: decuda/vectors.h}
  make_double4_32a:
    hip: make_double4
    sycl: {name: decuda::make_double4_32a, include: decuda/vectors.h}
