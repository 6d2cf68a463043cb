// Preloaded before the OpenCL loader, this makes the device behave as a GPU's
// driver does, and prints the calls that a test counts.
//
//   AS_AMD        work-groups of over 256 only for a kernel that asks for them
//   NO_DOUBLES    no cl_khr_fp64
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#define REAL(NAME) reinterpret_cast<decltype(&(NAME))>(dlsym(RTLD_NEXT, #NAME))

namespace {

constexpr size_t default_size = 256, largest_size = 1024;

bool asks_for_more(cl_kernel kernel) {
  cl_program program = nullptr;
  size_t size = 0;
  clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program),
                  static_cast<void *>(&program), nullptr);
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, nullptr, &size);
  std::string source(size, '\0');
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source.data(), nullptr);
  return source.find("amdgpu_flat_work_group_size(1, 1024)") != source.npos;
}

} // namespace

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size,
                       void *value, size_t *size_used) {
  const bool is_largest = name == CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD;
  if (std::getenv("AS_AMD") &&
      (is_largest || name == CL_DEVICE_MAX_WORK_GROUP_SIZE)) {
    *static_cast<size_t *>(value) = is_largest ? largest_size : default_size;
    return CL_SUCCESS;
  }
  const cl_int code =
      REAL(clGetDeviceInfo)(device, name, size, value, size_used);
  if (std::getenv("NO_DOUBLES") && name == CL_DEVICE_EXTENSIONS && value)
    if (char *found = std::strstr(static_cast<char *>(value), "cl_khr_fp64"))
      *found = ' ';
  return code;
}

cl_int clBuildProgram(cl_program program, cl_uint count,
                      const cl_device_id *devices, const char *options,
                      void (*notify)(cl_program, void *), void *data) {
  std::string all = options;
  std::fprintf(stderr, "build %s\n", options);
  if (std::getenv("NO_DOUBLES"))
    all += " -Ddouble=double_is_refused";
  return REAL(clBuildProgram)(program, count, devices, all.c_str(), notify,
                              data);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel,
                              cl_uint rank, const size_t *offset,
                              const size_t *global, const size_t *local,
                              cl_uint count, const cl_event *waits,
                              cl_event *done) {
  if (std::getenv("AS_AMD") && local[0] * local[1] * local[2] > default_size &&
      !asks_for_more(kernel))
    return CL_INVALID_WORK_GROUP_SIZE;
  std::fputs("launch\n", stderr);
  return REAL(clEnqueueNDRangeKernel)(queue, kernel, rank, offset, global,
                                      local, count, waits, done);
}

cl_int clEnqueueSVMUnmap(cl_command_queue queue, void *block, cl_uint count,
                         const cl_event *waits, cl_event *done) {
  std::fputs("unmap\n", stderr);
  return REAL(clEnqueueSVMUnmap)(queue, block, count, waits, done);
}
