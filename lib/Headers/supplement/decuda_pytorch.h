// The CUDA side of PyTorch, as far as mappings/pytorch.yaml covers it. The
// folders ATen, c10 and THC beside this file take the place of PyTorch's own
// headers for it, which need a toolkit, and which its builds for the CPU lack
// parts of. All its other headers are the installed ones.
#pragma once

#include <cuda_runtime_api.h>

#if __has_include(<c10/core/DeviceGuard.h>)
#include <c10/core/DeviceGuard.h>
#include <c10/core/Stream.h>
#include <c10/util/Exception.h>
#else
namespace c10 {
using DeviceIndex = signed char;
struct Device {};
struct Stream {};
} // namespace c10
#endif

namespace c10 {
namespace cuda {

class CUDAStream {
public:
  explicit CUDAStream(Stream);
  operator cudaStream_t() const;
  operator Stream() const;
  bool operator==(const CUDAStream &) const;
  bool operator!=(const CUDAStream &) const;
  cudaStream_t stream() const;
  Stream unwrap() const;
  Device device() const;
  DeviceIndex device_index() const;
  long id() const;
  bool query() const;
  void synchronize() const;
};

CUDAStream getCurrentCUDAStream(DeviceIndex = -1);
CUDAStream getDefaultCUDAStream(DeviceIndex = -1);
CUDAStream getStreamFromPool(bool = false, DeviceIndex = -1);
void setCurrentCUDAStream(CUDAStream);

struct CUDAGuard {
  explicit CUDAGuard(DeviceIndex);
  explicit CUDAGuard(Device);
  ~CUDAGuard();
  void set_device(Device);
  void reset_device(Device);
  void set_index(DeviceIndex);
  Device original_device() const;
  Device current_device() const;
};

struct OptionalCUDAGuard {
  OptionalCUDAGuard();
  template <class DeviceOrIndex>
  explicit OptionalCUDAGuard(const DeviceOrIndex &);
  ~OptionalCUDAGuard();
  void set_device(Device);
  void reset_device(Device);
  void set_index(DeviceIndex);
};

struct CUDAStreamGuard {
  explicit CUDAStreamGuard(Stream);
  ~CUDAStreamGuard();
  void reset_stream(Stream);
};

DeviceIndex device_count();
DeviceIndex current_device();
void set_device(DeviceIndex);
void device_synchronize();

} // namespace cuda
} // namespace c10

namespace at {
namespace cuda {
using namespace c10::cuda;

// Stands for a cublasHandle_t, so that cuBLAS is read only where it is used.
struct DecudaHandle {
  template <class Context> operator Context *() const;
};

bool is_available();
long getNumGPUs();
int warp_size();
cudaDeviceProp *getCurrentDeviceProperties();
cudaDeviceProp *getDeviceProperties(c10::DeviceIndex);
DecudaHandle getCurrentCUDABlasHandle();
DecudaHandle getCurrentCUDASparseHandle();

} // namespace cuda
} // namespace at

void decudaPyTorchCheck(cudaError_t);
#define C10_CUDA_CHECK(call) decudaPyTorchCheck(call)
#define AT_CUDA_CHECK(call) decudaPyTorchCheck(call)
#define C10_CUDA_KERNEL_LAUNCH_CHECK() decudaPyTorchCheck(cudaGetLastError())
