# The built-in vector types and dim3.
schema: 1
family: vectors
headers:
  vector_types.h: {hip: hip/hip_vector_types.h, sycl: "", opencl: ""}
  vector_functions.h: {hip: hip/hip_vector_types.h, sycl: "", opencl: ""}
types:
  dim3:
    hip: dim3
    sycl: {name: decuda::dim3, include: decuda/dim3.h}
    opencl: {name: "decuda::dim3", include: decuda/dim3.h, cases: [{when: {side: device}, name: decuda_dim3, include: decuda/dim3.clh}]}
    members: [x, y, z]
  char1:
    hip: char1
    members: [x]
    sycl: {name: decuda::char1, include: decuda/vectors.h}
    opencl: {name: "decuda::char1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_char1, include: decuda/vectors.clh}]}
  char2:
    hip: char2
    members: [x, y]
    sycl: {name: decuda::char2, include: decuda/vectors.h}
    opencl: {name: "decuda::char2", include: decuda/vectors.h, cases: [{when: {side: device}, name: char2}]}
  char3:
    hip: char3
    members: [x, y, z]
    sycl: {name: decuda::char3, include: decuda/vectors.h}
    opencl: {name: "decuda::char3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_char3, include: decuda/vectors.clh}]}
  char4:
    hip: char4
    members: [x, y, z, w]
    sycl: {name: decuda::char4, include: decuda/vectors.h}
    opencl: {name: "decuda::char4", include: decuda/vectors.h, cases: [{when: {side: device}, name: char4}]}
  uchar1:
    hip: uchar1
    members: [x]
    sycl: {name: decuda::uchar1, include: decuda/vectors.h}
    opencl: {name: "decuda::uchar1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_uchar1, include: decuda/vectors.clh}]}
  uchar2:
    hip: uchar2
    members: [x, y]
    sycl: {name: decuda::uchar2, include: decuda/vectors.h}
    opencl: {name: "decuda::uchar2", include: decuda/vectors.h, cases: [{when: {side: device}, name: uchar2}]}
  uchar3:
    hip: uchar3
    members: [x, y, z]
    sycl: {name: decuda::uchar3, include: decuda/vectors.h}
    opencl: {name: "decuda::uchar3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_uchar3, include: decuda/vectors.clh}]}
  uchar4:
    hip: uchar4
    sycl: {name: decuda::uchar4, include: decuda/vectors.h}
    opencl: {name: "decuda::uchar4", include: decuda/vectors.h, cases: [{when: {side: device}, name: uchar4}]}
    members: [x, y, z, w]
  short1:
    hip: short1
    members: [x]
    sycl: {name: decuda::short1, include: decuda/vectors.h}
    opencl: {name: "decuda::short1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_short1, include: decuda/vectors.clh}]}
  short2:
    hip: short2
    members: [x, y]
    sycl: {name: decuda::short2, include: decuda/vectors.h}
    opencl: {name: "decuda::short2", include: decuda/vectors.h, cases: [{when: {side: device}, name: short2}]}
  short3:
    hip: short3
    members: [x, y, z]
    sycl: {name: decuda::short3, include: decuda/vectors.h}
    opencl: {name: "decuda::short3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_short3, include: decuda/vectors.clh}]}
  short4:
    hip: short4
    sycl: {name: decuda::short4, include: decuda/vectors.h}
    opencl: {name: "decuda::short4", include: decuda/vectors.h, cases: [{when: {side: device}, name: short4}]}
    members: [x, y, z, w]
  ushort1:
    hip: ushort1
    members: [x]
    sycl: {name: decuda::ushort1, include: decuda/vectors.h}
    opencl: {name: "decuda::ushort1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ushort1, include: decuda/vectors.clh}]}
  ushort2:
    hip: ushort2
    members: [x, y]
    sycl: {name: decuda::ushort2, include: decuda/vectors.h}
    opencl: {name: "decuda::ushort2", include: decuda/vectors.h, cases: [{when: {side: device}, name: ushort2}]}
  ushort3:
    hip: ushort3
    sycl: {name: decuda::ushort3, include: decuda/vectors.h}
    opencl: {name: "decuda::ushort3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ushort3, include: decuda/vectors.clh}]}
    members: [x, y, z]
  ushort4:
    hip: ushort4
    sycl: {name: decuda::ushort4, include: decuda/vectors.h}
    opencl: {name: "decuda::ushort4", include: decuda/vectors.h, cases: [{when: {side: device}, name: ushort4}]}
    members: [x, y, z, w]
  int1:
    hip: int1
    members: [x]
    sycl: {name: decuda::int1, include: decuda/vectors.h}
    opencl: {name: "decuda::int1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_int1, include: decuda/vectors.clh}]}
  int2:
    hip: int2
    members: [x, y]
    sycl: {name: decuda::int2, include: decuda/vectors.h}
    opencl: {name: "decuda::int2", include: decuda/vectors.h, cases: [{when: {side: device}, name: int2}]}
  int3:
    hip: int3
    members: [x, y, z]
    sycl: {name: decuda::int3, include: decuda/vectors.h}
    opencl: {name: "decuda::int3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_int3, include: decuda/vectors.clh}]}
  int4:
    hip: int4
    members: [x, y, z, w]
    sycl: {name: decuda::int4, include: decuda/vectors.h}
    opencl: {name: "decuda::int4", include: decuda/vectors.h, cases: [{when: {side: device}, name: int4}]}
  uint1:
    hip: uint1
    members: [x]
    sycl: {name: decuda::uint1, include: decuda/vectors.h}
    opencl: {name: "decuda::uint1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_uint1, include: decuda/vectors.clh}]}
  uint2:
    hip: uint2
    members: [x, y]
    sycl: {name: decuda::uint2, include: decuda/vectors.h}
    opencl: {name: "decuda::uint2", include: decuda/vectors.h, cases: [{when: {side: device}, name: uint2}]}
  uint3:
    hip: uint3
    members: [x, y, z]
    sycl: {name: decuda::uint3, include: decuda/vectors.h}
    opencl: {name: "decuda::uint3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_uint3, include: decuda/vectors.clh}]}
  uint4:
    hip: uint4
    members: [x, y, z, w]
    sycl: {name: decuda::uint4, include: decuda/vectors.h}
    opencl: {name: "decuda::uint4", include: decuda/vectors.h, cases: [{when: {side: device}, name: uint4}]}
  long1:
    hip: long1
    members: [x]
    sycl: {name: decuda::long1, include: decuda/vectors.h}
    opencl: {name: "decuda::long1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long1, include: decuda/vectors.clh}]}
  long2:
    hip: long2
    members: [x, y]
    sycl: {name: decuda::long2, include: decuda/vectors.h}
    opencl: {name: "decuda::long2", include: decuda/vectors.h, cases: [{when: {side: device}, name: long2}]}
  long3:
    hip: long3
    members: [x, y, z]
    sycl: {name: decuda::long3, include: decuda/vectors.h}
    opencl: {name: "decuda::long3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long3, include: decuda/vectors.clh}]}
  long4:
    hip: long4
    members: [x, y, z, w]
    sycl: {name: decuda::long4, include: decuda/vectors.h}
    opencl: {name: "decuda::long4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long4, include: decuda/vectors.clh}]}
  ulong1:
    hip: ulong1
    members: [x]
    sycl: {name: decuda::ulong1, include: decuda/vectors.h}
    opencl: {name: "decuda::ulong1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong1, include: decuda/vectors.clh}]}
  ulong2:
    hip: ulong2
    members: [x, y]
    sycl: {name: decuda::ulong2, include: decuda/vectors.h}
    opencl: {name: "decuda::ulong2", include: decuda/vectors.h, cases: [{when: {side: device}, name: ulong2}]}
  ulong3:
    hip: ulong3
    members: [x, y, z]
    sycl: {name: decuda::ulong3, include: decuda/vectors.h}
    opencl: {name: "decuda::ulong3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong3, include: decuda/vectors.clh}]}
  ulong4:
    hip: ulong4
    sycl: {name: decuda::ulong4, include: decuda/vectors.h}
    opencl: {name: "decuda::ulong4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  longlong1:
    hip: longlong1
    sycl: {name: decuda::longlong1, include: decuda/vectors.h}
    opencl: {name: "decuda::longlong1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long1, include: decuda/vectors.clh}]}
    members: [x]
  longlong2:
    hip: longlong2
    sycl: {name: decuda::longlong2, include: decuda/vectors.h}
    opencl: {name: "decuda::longlong2", include: decuda/vectors.h, cases: [{when: {side: device}, name: long2}]}
    members: [x, y]
  longlong3:
    hip: longlong3
    sycl: {name: decuda::longlong3, include: decuda/vectors.h}
    opencl: {name: "decuda::longlong3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long3, include: decuda/vectors.clh}]}
    members: [x, y, z]
  longlong4:
    hip: longlong4
    sycl: {name: decuda::longlong4, include: decuda/vectors.h}
    opencl: {name: "decuda::longlong4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  ulonglong1:
    hip: ulonglong1
    sycl: {name: decuda::ulonglong1, include: decuda/vectors.h}
    opencl: {name: "decuda::ulonglong1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong1, include: decuda/vectors.clh}]}
    members: [x]
  ulonglong2:
    hip: ulonglong2
    sycl: {name: decuda::ulonglong2, include: decuda/vectors.h}
    opencl: {name: "decuda::ulonglong2", include: decuda/vectors.h, cases: [{when: {side: device}, name: ulong2}]}
    members: [x, y]
  ulonglong3:
    hip: ulonglong3
    sycl: {name: decuda::ulonglong3, include: decuda/vectors.h}
    opencl: {name: "decuda::ulonglong3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong3, include: decuda/vectors.clh}]}
    members: [x, y, z]
  ulonglong4:
    hip: ulonglong4
    sycl: {name: decuda::ulonglong4, include: decuda/vectors.h}
    opencl: {name: "decuda::ulonglong4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  float1:
    hip: float1
    members: [x]
    sycl: {name: decuda::float1, include: decuda/vectors.h}
    opencl: {name: "decuda::float1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_float1, include: decuda/vectors.clh}]}
  float2:
    hip: float2
    members: [x, y]
    sycl: {name: decuda::float2, include: decuda/vectors.h}
    opencl: {name: "decuda::float2", include: decuda/vectors.h, cases: [{when: {side: device}, name: float2}]}
  float3:
    hip: float3
    members: [x, y, z]
    sycl: {name: decuda::float3, include: decuda/vectors.h}
    opencl: {name: "decuda::float3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_float3, include: decuda/vectors.clh}]}
  float4:
    hip: float4
    sycl: {name: decuda::float4, include: decuda/vectors.h}
    opencl: {name: "decuda::float4", include: decuda/vectors.h, cases: [{when: {side: device}, name: float4}]}
    members: [x, y, z, w]
  double1:
    hip: double1
    members: [x]
    sycl: {name: decuda::double1, include: decuda/vectors.h}
    opencl: {name: "decuda::double1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_double1, include: decuda/vectors.clh}]}
  double2:
    hip: double2
    members: [x, y]
    sycl: {name: decuda::double2, include: decuda/vectors.h}
    opencl: {name: "decuda::double2", include: decuda/vectors.h, cases: [{when: {side: device}, name: double2}]}
  double3:
    hip: double3
    sycl: {name: decuda::double3, include: decuda/vectors.h}
    opencl: {name: "decuda::double3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_double3, include: decuda/vectors.clh}]}
    members: [x, y, z]
  double4:
    hip: double4
    sycl: {name: decuda::double4, include: decuda/vectors.h}
    opencl: {name: "decuda::double4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_double4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]

  # HIP aligns these to 32 bytes, which satisfies both variants.
  long4_16a:
    hip: long4
    sycl: {name: decuda::long4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::long4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  long4_32a:
    hip: long4
    sycl: {name: decuda::long4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::long4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, name: long4}]}
    members: [x, y, z, w]
  ulong4_16a:
    hip: ulong4
    sycl: {name: decuda::ulong4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::ulong4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  ulong4_32a:
    hip: ulong4
    sycl: {name: decuda::ulong4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::ulong4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, name: ulong4}]}
    members: [x, y, z, w]
  longlong4_16a:
    hip: longlong4
    sycl: {name: decuda::longlong4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::longlong4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_long4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  longlong4_32a:
    hip: longlong4
    sycl: {name: decuda::longlong4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::longlong4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, name: long4}]}
    members: [x, y, z, w]
  ulonglong4_16a:
    hip: ulonglong4
    sycl: {name: decuda::ulonglong4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::ulonglong4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_ulong4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  ulonglong4_32a:
    hip: ulonglong4
    sycl: {name: decuda::ulonglong4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::ulonglong4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, name: ulong4}]}
    members: [x, y, z, w]
  double4_16a:
    hip: double4
    sycl: {name: decuda::double4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::double4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_double4, include: decuda/vectors.clh}]}
    members: [x, y, z, w]
  double4_32a:
    hip: double4
    sycl: {name: decuda::double4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::double4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, name: double4}]}
    members: [x, y, z, w]
functions:
  make_char1:
    hip: make_char1
    sycl: {name: decuda::make_char1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_char1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_char1, include: decuda/vectors.clh}]}
  make_char2:
    hip: make_char2
    sycl: {name: decuda::make_char2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_char2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(char2)($0, $1)"}]}
  make_char3:
    hip: make_char3
    sycl: {name: decuda::make_char3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_char3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_char3, include: decuda/vectors.clh}]}
  make_char4:
    hip: make_char4
    sycl: {name: decuda::make_char4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_char4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(char4)($0, $1, $2, $3)"}]}
  make_uchar1:
    hip: make_uchar1
    sycl: {name: decuda::make_uchar1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uchar1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_uchar1, include: decuda/vectors.clh}]}
  make_uchar2:
    hip: make_uchar2
    sycl: {name: decuda::make_uchar2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uchar2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(uchar2)($0, $1)"}]}
  make_uchar3:
    hip: make_uchar3
    sycl: {name: decuda::make_uchar3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uchar3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_uchar3, include: decuda/vectors.clh}]}
  make_uchar4:
    hip: make_uchar4
    sycl: {name: decuda::make_uchar4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uchar4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(uchar4)($0, $1, $2, $3)"}]}
  make_short1:
    hip: make_short1
    sycl: {name: decuda::make_short1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_short1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_short1, include: decuda/vectors.clh}]}
  make_short2:
    hip: make_short2
    sycl: {name: decuda::make_short2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_short2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(short2)($0, $1)"}]}
  make_short3:
    hip: make_short3
    sycl: {name: decuda::make_short3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_short3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_short3, include: decuda/vectors.clh}]}
  make_short4:
    hip: make_short4
    sycl: {name: decuda::make_short4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_short4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(short4)($0, $1, $2, $3)"}]}
  make_ushort1:
    hip: make_ushort1
    sycl: {name: decuda::make_ushort1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ushort1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ushort1, include: decuda/vectors.clh}]}
  make_ushort2:
    hip: make_ushort2
    sycl: {name: decuda::make_ushort2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ushort2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(ushort2)($0, $1)"}]}
  make_ushort3:
    hip: make_ushort3
    sycl: {name: decuda::make_ushort3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ushort3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ushort3, include: decuda/vectors.clh}]}
  make_ushort4:
    hip: make_ushort4
    sycl: {name: decuda::make_ushort4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ushort4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(ushort4)($0, $1, $2, $3)"}]}
  make_int1:
    hip: make_int1
    sycl: {name: decuda::make_int1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_int1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_int1, include: decuda/vectors.clh}]}
  make_int2:
    hip: make_int2
    sycl: {name: decuda::make_int2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_int2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(int2)($0, $1)"}]}
  make_int3:
    hip: make_int3
    sycl: {name: decuda::make_int3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_int3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_int3, include: decuda/vectors.clh}]}
  make_int4:
    hip: make_int4
    sycl: {name: decuda::make_int4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_int4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(int4)($0, $1, $2, $3)"}]}
  make_uint1:
    hip: make_uint1
    sycl: {name: decuda::make_uint1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uint1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_uint1, include: decuda/vectors.clh}]}
  make_uint2:
    hip: make_uint2
    sycl: {name: decuda::make_uint2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uint2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(uint2)($0, $1)"}]}
  make_uint3:
    hip: make_uint3
    sycl: {name: decuda::make_uint3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uint3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_uint3, include: decuda/vectors.clh}]}
  make_uint4:
    hip: make_uint4
    sycl: {name: decuda::make_uint4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_uint4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(uint4)($0, $1, $2, $3)"}]}
  make_long1:
    hip: make_long1
    sycl: {name: decuda::make_long1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_long1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long1, include: decuda/vectors.clh}]}
  make_long2:
    hip: make_long2
    sycl: {name: decuda::make_long2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_long2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(long2)($0, $1)"}]}
  make_long3:
    hip: make_long3
    sycl: {name: decuda::make_long3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_long3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long3, include: decuda/vectors.clh}]}
  make_long4:
    hip: make_long4
    sycl: {name: decuda::make_long4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_long4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long4, include: decuda/vectors.clh}]}
  make_ulong1:
    hip: make_ulong1
    sycl: {name: decuda::make_ulong1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulong1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong1, include: decuda/vectors.clh}]}
  make_ulong2:
    hip: make_ulong2
    sycl: {name: decuda::make_ulong2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulong2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(ulong2)($0, $1)"}]}
  make_ulong3:
    hip: make_ulong3
    sycl: {name: decuda::make_ulong3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulong3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong3, include: decuda/vectors.clh}]}
  make_ulong4:
    hip: make_ulong4
    sycl: {name: decuda::make_ulong4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulong4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong4, include: decuda/vectors.clh}]}
  make_longlong1:
    hip: make_longlong1
    sycl: {name: decuda::make_longlong1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_longlong1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long1, include: decuda/vectors.clh}]}
  make_longlong2:
    hip: make_longlong2
    sycl: {name: decuda::make_longlong2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_longlong2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(long2)($0, $1)"}]}
  make_longlong3:
    hip: make_longlong3
    sycl: {name: decuda::make_longlong3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_longlong3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long3, include: decuda/vectors.clh}]}
  make_longlong4:
    hip: make_longlong4
    sycl: {name: decuda::make_longlong4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_longlong4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long4, include: decuda/vectors.clh}]}
  make_ulonglong1:
    hip: make_ulonglong1
    sycl: {name: decuda::make_ulonglong1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulonglong1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong1, include: decuda/vectors.clh}]}
  make_ulonglong2:
    hip: make_ulonglong2
    sycl: {name: decuda::make_ulonglong2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulonglong2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(ulong2)($0, $1)"}]}
  make_ulonglong3:
    hip: make_ulonglong3
    sycl: {name: decuda::make_ulonglong3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulonglong3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong3, include: decuda/vectors.clh}]}
  make_ulonglong4:
    hip: make_ulonglong4
    sycl: {name: decuda::make_ulonglong4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulonglong4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong4, include: decuda/vectors.clh}]}
  make_float1:
    hip: make_float1
    sycl: {name: decuda::make_float1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_float1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_float1, include: decuda/vectors.clh}]}
  make_float2:
    hip: make_float2
    sycl: {name: decuda::make_float2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_float2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(float2)($0, $1)"}]}
  make_float3:
    hip: make_float3
    sycl: {name: decuda::make_float3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_float3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_float3, include: decuda/vectors.clh}]}
  make_float4:
    hip: make_float4
    sycl: {name: decuda::make_float4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_float4", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(float4)($0, $1, $2, $3)"}]}
  make_double1:
    hip: make_double1
    sycl: {name: decuda::make_double1, include: decuda/vectors.h}
    opencl: {name: "decuda::make_double1", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_double1, include: decuda/vectors.clh}]}
  make_double2:
    hip: make_double2
    sycl: {name: decuda::make_double2, include: decuda/vectors.h}
    opencl: {name: "decuda::make_double2", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(double2)($0, $1)"}]}
  make_double3:
    hip: make_double3
    sycl: {name: decuda::make_double3, include: decuda/vectors.h}
    opencl: {name: "decuda::make_double3", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_double3, include: decuda/vectors.clh}]}
  make_double4:
    hip: make_double4
    sycl: {name: decuda::make_double4, include: decuda/vectors.h}
    opencl: {name: "decuda::make_double4", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_double4, include: decuda/vectors.clh}]}
  make_long4_16a:
    hip: make_long4
    sycl: {name: decuda::make_long4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_long4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long4, include: decuda/vectors.clh}]}
  make_long4_32a:
    hip: make_long4
    sycl: {name: decuda::make_long4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_long4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(long4)($0, $1, $2, $3)"}]}
  make_ulong4_16a:
    hip: make_ulong4
    sycl: {name: decuda::make_ulong4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulong4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong4, include: decuda/vectors.clh}]}
  make_ulong4_32a:
    hip: make_ulong4
    sycl: {name: decuda::make_ulong4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulong4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(ulong4)($0, $1, $2, $3)"}]}
  make_longlong4_16a:
    hip: make_longlong4
    sycl: {name: decuda::make_longlong4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_longlong4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_long4, include: decuda/vectors.clh}]}
  make_longlong4_32a:
    hip: make_longlong4
    sycl: {name: decuda::make_longlong4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_longlong4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(long4)($0, $1, $2, $3)"}]}
  make_ulonglong4_16a:
    hip: make_ulonglong4
    sycl: {name: decuda::make_ulonglong4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulonglong4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_ulong4, include: decuda/vectors.clh}]}
  make_ulonglong4_32a:
    hip: make_ulonglong4
    sycl: {name: decuda::make_ulonglong4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_ulonglong4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(ulong4)($0, $1, $2, $3)"}]}
  make_double4_16a:
    hip: make_double4
    sycl: {name: decuda::make_double4_16a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_double4_16a", include: decuda/vectors.h, cases: [{when: {side: device}, name: decuda_make_double4, include: decuda/vectors.clh}]}
  make_double4_32a:
    hip: make_double4
    sycl: {name: decuda::make_double4_32a, include: decuda/vectors.h}
    opencl: {name: "decuda::make_double4_32a", include: decuda/vectors.h, cases: [{when: {side: device}, call: "(double4)($0, $1, $2, $3)"}]}
members:
  "dim3::operator uint3":
    hip: "operator uint3"
    sycl: "operator uint3"
    opencl: {name: "operator uint3", cases: [{when: {side: device}, call: "decuda_uint3_from_dim3($this)", include: decuda/dim3.clh}]}
  dim3::dim3:
    opencl: {call: "decuda_make_dim3($0, $1, $2)", include: decuda/dim3.clh, cases: [{when: {params: uint3}, call: "decuda_dim3_from_uint3($0)", include: decuda/dim3.clh}]}
