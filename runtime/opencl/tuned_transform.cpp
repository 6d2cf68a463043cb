// Fourier transforms, in VkFFT.

#include "buffers.h"

// The one for OpenCL.
#define VKFFT_BACKEND 3
#include <vkFFT.h>

#include <algorithm>
#include <climits>
#include <optional>

namespace decuda::tuned {
namespace {

// For larger primes VkFFT 1.3.4 has other kernels, whose results on Intel's CPU
// runtime are wrong from time to time.
bool has_only_small_factors(int64_t length) {
  for (const int prime : {2, 3, 5, 7, 11, 13})
    while (length % prime == 0)
      length /= prime;
  return length == 1;
}

// The kernels for transforms of one size, either in place or apart.
class application {
public:
  application(cl_command_queue queue, const transform &request)
      : context(about<cl_context>(queue, CL_QUEUE_CONTEXT)),
        device(about<cl_device_id>(queue, CL_QUEUE_DEVICE)) {
    VkFFTConfiguration wanted = {};
    wanted.context = &context;
    wanted.device = &device;
    const std::vector<int64_t> lengths = request.lengths();
    wanted.FFTdim = lengths.size();
    std::reverse_copy(lengths.begin(), lengths.end(), wanted.size);
    wanted.numberBatches = request.batches;
    wanted.doublePrecision = request.is_double;
    wanted.isInputFormatted = request.input != request.output;
    wanted.specifyOffsetsAtLaunch = true;
    // A device's quick sines are less exact than cuFFT.
    wanted.useLUT = true;
    is_ready = initializeVkFFT(&kernels, wanted) == VKFFT_SUCCESS;
  }

  application(const application &) = delete;
  application &operator=(const application &) = delete;

  ~application() {
    if (is_ready)
      deleteVkFFT(&kernels);
  }

  bool run(cl_command_queue queue, place from, place to, bool is_inverse) {
    if (!is_ready)
      return false;
    // VkFFT keeps their addresses.
    input = from.buffer;
    output = to.buffer;
    VkFFTLaunchParams launch = {};
    launch.commandQueue = &queue;
    launch.inputBuffer = &input;
    launch.inputBufferOffset = from.offset;
    launch.buffer = &output;
    launch.bufferOffset = to.offset;
    // Some of its kernels may have run, so nothing else can take over.
    if (const VkFFTResult code =
            VkFFTAppend(&kernels, is_inverse ? 1 : -1, &launch))
      throw backend::failure{"VkFFTAppend", code};
    return true;
  }

private:
  cl_context context;
  cl_device_id device;
  cl_mem input = nullptr, output = nullptr;
  VkFFTApplication kernels = {};
  bool is_ready;
};

} // namespace

struct plan {
  std::optional<application> in_place, apart;
};

// A CPU takes seconds to compile each plan, which small ones do not earn back.
bool library_transforms_on(const backend::device &device, int64_t size) {
  return size >= 1 << 18 || !backend::is_a(device, CL_DEVICE_TYPE_CPU);
}

bool library_transform(loan &lent, plan *&kept, const transform &request) {
  for (const int64_t length : request.lengths())
    if (!has_only_small_factors(length))
      return false;
  buffers memory(lent);
  const place from = memory.find(request.input),
              to = memory.find(request.output);
  // Its kernels take an offset in 32 bits, and divide it into whole numbers.
  const size_t number_size = request.is_double ? 16 : 8;
  for (const place &each : {from, to})
    if (each.offset % number_size != 0 || each.buffer_size > UINT_MAX)
      return false;
  if (!kept)
    kept = new plan;
  std::optional<application> &own =
      request.input == request.output ? kept->in_place : kept->apart;
  if (!own)
    own.emplace(lent.queue, request);
  return own->run(lent.queue, from, to, request.is_inverse);
}

void library_release(plan *kept) { delete kept; }

} // namespace decuda::tuned
