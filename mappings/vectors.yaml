# The built-in vector types and dim3.
schema: 1
family: vectors
headers:
  vector_types.h: {hip: hip/hip_vector_types.h}
  vector_functions.h: {hip: hip/hip_vector_types.h}
types:
  dim3: {hip: dim3, members: [x, y, z, "operator uint3"]}
  char1: {hip: char1, members: [x]}
  char2: {hip: char2, members: [x, y]}
  char3: {hip: char3, members: [x, y, z]}
  char4: {hip: char4, members: [x, y, z, w]}
  uchar1: {hip: uchar1, members: [x]}
  uchar2: {hip: uchar2, members: [x, y]}
  uchar3: {hip: uchar3, members: [x, y, z]}
  uchar4: {hip: uchar4, members: [x, y, z, w]}
  short1: {hip: short1, members: [x]}
  short2: {hip: short2, members: [x, y]}
  short3: {hip: short3, members: [x, y, z]}
  short4: {hip: short4, members: [x, y, z, w]}
  ushort1: {hip: ushort1, members: [x]}
  ushort2: {hip: ushort2, members: [x, y]}
  ushort3: {hip: ushort3, members: [x, y, z]}
  ushort4: {hip: ushort4, members: [x, y, z, w]}
  int1: {hip: int1, members: [x]}
  int2: {hip: int2, members: [x, y]}
  int3: {hip: int3, members: [x, y, z]}
  int4: {hip: int4, members: [x, y, z, w]}
  uint1: {hip: uint1, members: [x]}
  uint2: {hip: uint2, members: [x, y]}
  uint3: {hip: uint3, members: [x, y, z]}
  uint4: {hip: uint4, members: [x, y, z, w]}
  long1: {hip: long1, members: [x]}
  long2: {hip: long2, members: [x, y]}
  long3: {hip: long3, members: [x, y, z]}
  long4: {hip: long4, members: [x, y, z, w]}
  ulong1: {hip: ulong1, members: [x]}
  ulong2: {hip: ulong2, members: [x, y]}
  ulong3: {hip: ulong3, members: [x, y, z]}
  ulong4: {hip: ulong4, members: [x, y, z, w]}
  longlong1: {hip: longlong1, members: [x]}
  longlong2: {hip: longlong2, members: [x, y]}
  longlong3: {hip: longlong3, members: [x, y, z]}
  longlong4: {hip: longlong4, members: [x, y, z, w]}
  ulonglong1: {hip: ulonglong1, members: [x]}
  ulonglong2: {hip: ulonglong2, members: [x, y]}
  ulonglong3: {hip: ulonglong3, members: [x, y, z]}
  ulonglong4: {hip: ulonglong4, members: [x, y, z, w]}
  float1: {hip: float1, members: [x]}
  float2: {hip: float2, members: [x, y]}
  float3: {hip: float3, members: [x, y, z]}
  float4: {hip: float4, members: [x, y, z, w]}
  double1: {hip: double1, members: [x]}
  double2: {hip: double2, members: [x, y]}
  double3: {hip: double3, members: [x, y, z]}
  double4: {hip: double4, members: [x, y, z, w]}

  # HIP aligns these to 32 bytes, which satisfies both variants.
  long4_16a: {hip: long4, members: [x, y, z, w]}
  long4_32a: {hip: long4, members: [x, y, z, w]}
  ulong4_16a: {hip: ulong4, members: [x, y, z, w]}
  ulong4_32a: {hip: ulong4, members: [x, y, z, w]}
  longlong4_16a: {hip: longlong4, members: [x, y, z, w]}
  longlong4_32a: {hip: longlong4, members: [x, y, z, w]}
  ulonglong4_16a: {hip: ulonglong4, members: [x, y, z, w]}
  ulonglong4_32a: {hip: ulonglong4, members: [x, y, z, w]}
  double4_16a: {hip: double4, members: [x, y, z, w]}
  double4_32a: {hip: double4, members: [x, y, z, w]}
functions:
  make_char1: {hip: make_char1}
  make_char2: {hip: make_char2}
  make_char3: {hip: make_char3}
  make_char4: {hip: make_char4}
  make_uchar1: {hip: make_uchar1}
  make_uchar2: {hip: make_uchar2}
  make_uchar3: {hip: make_uchar3}
  make_uchar4: {hip: make_uchar4}
  make_short1: {hip: make_short1}
  make_short2: {hip: make_short2}
  make_short3: {hip: make_short3}
  make_short4: {hip: make_short4}
  make_ushort1: {hip: make_ushort1}
  make_ushort2: {hip: make_ushort2}
  make_ushort3: {hip: make_ushort3}
  make_ushort4: {hip: make_ushort4}
  make_int1: {hip: make_int1}
  make_int2: {hip: make_int2}
  make_int3: {hip: make_int3}
  make_int4: {hip: make_int4}
  make_uint1: {hip: make_uint1}
  make_uint2: {hip: make_uint2}
  make_uint3: {hip: make_uint3}
  make_uint4: {hip: make_uint4}
  make_long1: {hip: make_long1}
  make_long2: {hip: make_long2}
  make_long3: {hip: make_long3}
  make_long4: {hip: make_long4}
  make_ulong1: {hip: make_ulong1}
  make_ulong2: {hip: make_ulong2}
  make_ulong3: {hip: make_ulong3}
  make_ulong4: {hip: make_ulong4}
  make_longlong1: {hip: make_longlong1}
  make_longlong2: {hip: make_longlong2}
  make_longlong3: {hip: make_longlong3}
  make_longlong4: {hip: make_longlong4}
  make_ulonglong1: {hip: make_ulonglong1}
  make_ulonglong2: {hip: make_ulonglong2}
  make_ulonglong3: {hip: make_ulonglong3}
  make_ulonglong4: {hip: make_ulonglong4}
  make_float1: {hip: make_float1}
  make_float2: {hip: make_float2}
  make_float3: {hip: make_float3}
  make_float4: {hip: make_float4}
  make_double1: {hip: make_double1}
  make_double2: {hip: make_double2}
  make_double3: {hip: make_double3}
  make_double4: {hip: make_double4}
  make_long4_16a: {hip: make_long4}
  make_long4_32a: {hip: make_long4}
  make_ulong4_16a: {hip: make_ulong4}
  make_ulong4_32a: {hip: make_ulong4}
  make_longlong4_16a: {hip: make_longlong4}
  make_longlong4_32a: {hip: make_longlong4}
  make_ulonglong4_16a: {hip: make_ulonglong4}
  make_ulonglong4_32a: {hip: make_ulonglong4}
  make_double4_16a: {hip: make_double4}
  make_double4_32a: {hip: make_double4}
