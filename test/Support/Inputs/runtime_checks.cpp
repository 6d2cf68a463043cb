// Checks the runtime's support code. The hip* functions here replace ROCm's.
#include "array_copies.h"
#include "channel_format.h"
#include "device_attributes.h"
#include "device_limits.h"
#include "host_function.h"
#include "managed_memory.h"
#include "pointer_attributes.h"
#include "texture_binding.h"

#include <cstdio>
#include <cstring>

#if HIP_VERSION >= 50300000
// Newer releases take other paths, which only forward to HIP.
int main() { return 0; }
#else

namespace {

int failures = 0;

#define CHECK(condition)                                                       \
  ((condition) ? 0 : (++failures, printf("%d: %s\n", __LINE__, #condition)))

constexpr size_t row_bytes = 12, row_count = 4;
char array_bytes[row_count][row_bytes];
char managed_byte, device_byte, pinned_byte;
int prefetched_to;
size_t bound_bytes;
hipChannelFormatKind bound_kind;
hipError_t last_error = hipSuccess;
hipStreamCallback_t queued_callback;
void *queued_data;
const hipStream_t capturing_stream = reinterpret_cast<hipStream_t>(8);

} // namespace

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w,
                                          hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipGetDevice(int *device) {
  *device = 0;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  *properties = {};
  properties->warpSize = 64;
  properties->sharedMemPerBlock = 65536;
  return device == 0 ? hipSuccess : hipErrorInvalidDevice;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                                 int) {
  *value = 104;
  return attribute == hipDeviceAttributeMultiprocessorCount
             ? hipSuccess
             : hipErrorInvalidValue;
}

hipError_t hipMemcpy2DToArray(hipArray *, size_t x, size_t y,
                              const void *source, size_t pitch, size_t width,
                              size_t rows, hipMemcpyKind) {
  if (x + width > row_bytes || y + rows > row_count)
    return hipErrorInvalidValue;
  for (size_t row = 0; row < rows; ++row)
    memcpy(&array_bytes[y + row][x],
           static_cast<const char *>(source) + row * pitch, width);
  return hipSuccess;
}

hipError_t hipMemGetAddressRange(void **base, size_t *bytes, void *) {
  *base = array_bytes;
  *bytes = sizeof array_bytes;
  return hipSuccess;
}

hipError_t hipBindTexture(size_t *offset, const textureReference *,
                          const void *, const hipChannelFormatDesc *format,
                          size_t bytes) {
  *offset = 0;
  bound_bytes = bytes;
  bound_kind = format->f;
  return hipSuccess;
}

hipError_t hipMemPrefetchAsync(const void *, size_t, int device, hipStream_t) {
  prefetched_to = device;
  return hipSuccess;
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *found,
                                   const void *pointer) {
  if (pointer != &managed_byte && pointer != &device_byte &&
      pointer != &pinned_byte)
    return last_error = hipErrorInvalidValue;
  *found = {};
  found->memoryType =
      pointer == &device_byte ? hipMemoryTypeDevice : hipMemoryTypeHost;
  found->isManaged = pointer == &managed_byte;
  return hipSuccess;
}

hipError_t hipGetLastError() {
  const hipError_t error = last_error;
  last_error = hipSuccess;
  return error;
}

hipError_t hipStreamIsCapturing(hipStream_t stream,
                                hipStreamCaptureStatus *status) {
  *status = stream == capturing_stream ? hipStreamCaptureStatusActive
                                       : hipStreamCaptureStatusNone;
  return hipSuccess;
}

hipError_t hipStreamAddCallback(hipStream_t, hipStreamCallback_t callback,
                                void *data, unsigned) {
  queued_callback = callback;
  queued_data = data;
  return hipSuccess;
}

namespace {

int attribute(hipDeviceAttribute_t which, int device = 0) {
  int value = 0;
  return decuda::get_device_attribute(&value, which, device) == hipSuccess
             ? value
             : -1;
}

void check_attributes() {
  CHECK(attribute(hipDeviceAttributeWarpSize) == 32);
  CHECK(attribute(hipDeviceAttributeWarpSize, 1) == -1);
  CHECK(attribute(hipDeviceAttributeMultiprocessorCount) == 104);
  CHECK(attribute(hipDeviceAttributeSharedMemPerBlockOptin) == 65536);
  CHECK(attribute(hipDeviceAttributeUnifiedAddressing) == 1);
}

void check_every_copy_to_an_array() {
  hipArray array = {};
  array.desc = decuda::channel_format<uchar4>();
  array.width = row_bytes / 4;
  array.height = row_count;
  char source[sizeof array_bytes + 1];
  for (size_t i = 0; i < sizeof source; ++i)
    source[i] = char(i + 1);

  for (size_t start = 0; start < sizeof array_bytes; ++start) {
    const auto copy = [&](size_t bytes) {
      return decuda::any_gpu::copy_to_array(&array, start % row_bytes,
                                            start / row_bytes, source, bytes,
                                            hipMemcpyHostToDevice);
    };
    const size_t room = sizeof array_bytes - start;
    for (size_t bytes = 0; bytes <= room; ++bytes) {
      char expected[sizeof array_bytes] = {};
      memcpy(expected + start, source, bytes);
      memset(array_bytes, 0, sizeof array_bytes);
      CHECK(copy(bytes) == hipSuccess);
      CHECK(memcmp(array_bytes, expected, sizeof expected) == 0);
    }
    CHECK(copy(room + 1) == hipErrorInvalidValue);
  }
}

void check_channel_formats() {
  CHECK(decuda::channel_format<uchar4>().f == hipChannelFormatKindUnsigned);
  CHECK(decuda::channel_format<signed char>().f == hipChannelFormatKindSigned);
  CHECK(decuda::channel_format<float2>().y == 32);
}

void check_texture_binding() {
  texture<uchar2> reference;
  CHECK(decuda::any_gpu::bind_texture(nullptr, reference, array_bytes[1]) ==
        hipSuccess);
  CHECK(bound_kind == hipChannelFormatKindUnsigned);
  CHECK(bound_bytes == sizeof array_bytes - row_bytes);
  CHECK(decuda::any_gpu::bind_texture(nullptr, reference, array_bytes, 6) ==
        hipSuccess);
  CHECK(bound_bytes == 6);
}

void check_locations() {
  CHECK(decuda::prefetch_async(&managed_byte, 1, {hipMemLocationTypeDevice, 3},
                               0) == hipSuccess);
  CHECK(prefetched_to == 3);
  CHECK(decuda::prefetch_async(&managed_byte, 1, {decuda::host_location, 3},
                               0) == hipSuccess);
  CHECK(prefetched_to == hipCpuDeviceId);
}

decuda::memory_type type_of(const void *pointer) {
  decuda::pointer_attributes attributes;
  CHECK(decuda::get_pointer_attributes(&attributes, pointer) == hipSuccess);
  return attributes.type;
}

void check_pointers() {
  CHECK(type_of(&managed_byte) == decuda::managed_memory);
  CHECK(type_of(&device_byte) == decuda::device_memory);
  CHECK(type_of(&pinned_byte) == decuda::host_memory);
  CHECK(type_of(&failures) == decuda::unregistered_memory);
  CHECK(hipGetLastError() == hipSuccess);
}

void check_host_functions() {
  int calls = 0;
  const hipHostFn_t count = [](void *counter) {
    ++*static_cast<int *>(counter);
  };
  CHECK(decuda::launch_host_function(nullptr, count, &calls) == hipSuccess);
  CHECK(calls == 0);
  queued_callback(nullptr, hipSuccess, queued_data);
  CHECK(calls == 1);
  CHECK(decuda::launch_host_function(capturing_stream, count, &calls) ==
        hipErrorStreamCaptureUnsupported);
}

void check_limits() {
  size_t value = 0;
  CHECK(decuda::set_limit(decuda::limit_printf_fifo_size, 5) == hipSuccess);
  CHECK(decuda::get_limit(&value, decuda::limit_printf_fifo_size) ==
        hipSuccess);
  CHECK(value == 5);
}

} // namespace

int main() {
  check_attributes();
  check_every_copy_to_an_array();
  check_channel_formats();
  check_texture_binding();
  check_locations();
  check_pointers();
  check_host_functions();
  check_limits();
  return failures != 0;
}

#endif
