// Compiles OpenCL C for a device, and reads the parameters of its kernels.
#pragma once

#include "binary_cache.h"
#include "device_choice.h"

#include <string_view>

namespace decuda::backend {

// Whether the text has a line that defines this macro.
inline bool defines(std::string_view source, const std::string &macro) {
  return source.find("#define " + macro) != source.npos;
}

// A fence for the whole device needs a later OpenCL C than 1.2, except on AMD's
// and NVIDIA's, which have their own. So does a generic pointer.
inline const char *language_for(device on, std::string_view source) {
  const bool has_generic = defines(source, "DECUDA_WIDEN");
  if (!has_generic && source.find("atomic_work_item_fence") == source.npos)
    return "CL1.2";
  if ((has_generic &&
       info<cl_bool>(on, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT)) ||
      info<cl_device_atomic_capabilities>(on,
                                          CL_DEVICE_ATOMIC_FENCE_CAPABILITIES) &
          CL_DEVICE_ATOMIC_SCOPE_DEVICE)
    return "CL3.0";
  const std::string version =
      ask_text(clGetDeviceInfo, on, CL_DEVICE_OPENCL_C_VERSION);
  return version.rfind("OpenCL C 2", 0) == 0 ? "CL2.0" : "CL1.2";
}

// One text is compiled in a different way for some shapes of block.
struct variant {
  bool has_sub_groups = false;
  // It has more work-items than AMD's kernels may have without asking.
  bool is_large = false;
};

// Once a kernel with barriers is optimized, PoCL 3.1 may take a loop that ends
// sooner for some work-items for one that does not. PoCL 7 is right.
inline bool misreads_uneven_loops(device on) {
  const std::string version =
      ask_text(clGetPlatformInfo, info<cl_platform_id>(on, CL_DEVICE_PLATFORM),
               CL_PLATFORM_VERSION);
  const size_t name = version.find("PoCL ");
  return name != version.npos && std::atoi(&version[name + 5]) < 7;
}

inline std::string options_for(device on, std::string_view source,
                               variant how) {
  // nvcc has already given the warnings that matter.
  std::string options =
      std::string("-cl-kernel-arg-info -w -cl-std=") + language_for(on, source);
  if (info<cl_device_fp_config>(on, CL_DEVICE_SINGLE_FP_CONFIG) &
          CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT &&
      !defines(source, "DECUDA_QUICK_DIVISION"))
    options += " -cl-fp32-correctly-rounded-divide-sqrt";
  // A CPU would flush doubles too.
  if (is_a(on, CL_DEVICE_TYPE_CPU))
    options += " -DDECUDA_ON_CPU -DDECUDA_PRINTS_STRINGS";
  else if (defines(source, "DECUDA_FLUSHES_TO_ZERO"))
    options += " -DDECUDA_NATIVE_MATH -cl-denorms-are-zero";
  else
    options += " -DDECUDA_NATIVE_MATH";
  if (defines(source, "DECUDA_HAS_UNEVEN_LOOPS") && misreads_uneven_loops(on))
    options += " -cl-opt-disable";
  if (how.has_sub_groups)
    options += " -DDECUDA_SUB_GROUPS";
  return options;
}

// The lines that a driver needs before the program's own.
inline std::string opening_for(variant how) {
  // PoCL 3 gives each work-group its own local array only in the kernel's own
  // body, and the optimizer may move a use into a function that it calls.
  std::string lines = "#if defined POCL_DEVICE_ADDRESS_BITS\n"
                      "#define static static __attribute__((always_inline))\n"
                      "#endif\n";
  if (how.is_large)
    lines += "#define __kernel __kernel "
             "__attribute__((amdgpu_flat_work_group_size(1, 1024)))\n";
  return lines + "#line 1\n";
}

// Null after a failure, which `log` then describes. A program from the cache
// brings the parameters that were `saved` with it.
inline cl_program compile(cl_context context, device on,
                          std::string_view source, variant how,
                          signatures &saved, std::string &log) {
  const std::string whole = opening_for(how).append(source);
  const std::string options = options_for(on, source, how);
  const binary_cache cache(on, whole, options);
  if (cl_program restored = cache.restore(context, saved))
    return restored;
  const char *text = whole.c_str();
  cl_program built =
      create("clCreateProgramWithSource", clCreateProgramWithSource, context, 1,
             &text, nullptr);
  const cl_int code =
      clBuildProgram(built, 1, &on, options.c_str(), nullptr, nullptr);
  if (code == CL_SUCCESS) {
    cache.save(built);
    return built;
  }
  log = "The kernels do not build for " + name_of(on) + " (OpenCL error " +
        std::to_string(code) + "):\n" +
        ask_text(clGetProgramBuildInfo, built, on, CL_PROGRAM_BUILD_LOG) + '\n';
  clReleaseProgram(built);
  return nullptr;
}

struct kernel {
  // Null if the program has no such kernel.
  cl_kernel object = nullptr;
  std::vector<parameter> parameters;
  size_t static_local_bytes = 0;
  // See command::run.
  unsigned long long named_allocations = 0;

  kernel(cl_program built, device on, const char *name, const signatures &saved)
      : object(clCreateKernel(built, name, nullptr)) {
    if (!object)
      return;
    static_local_bytes = ask<cl_ulong>(clGetKernelWorkGroupInfo, object, on,
                                       CL_KERNEL_LOCAL_MEM_SIZE);
    const auto found = saved.find(name);
    parameters = found == saved.end() ? parameters_of(object) : found->second;
  }

  bool has_warps() const {
    return std::any_of(
        parameters.begin(), parameters.end(),
        [](const parameter &each) { return each.name == "decuda_warp"; });
  }

  // A kernel may be given any pointer that it does not follow, and some drivers
  // refuse one that is not SVM.
  void set_pointer(cl_uint index, const void *pointer) const {
    if (clSetKernelArgSVMPointer(object, index, pointer) != CL_SUCCESS)
      check(clSetKernelArgSVMPointer(object, index, nullptr),
            "clSetKernelArgSVMPointer");
  }

  // Returns how much it takes. OpenCL refuses a size of zero.
  size_t set_local(cl_uint index, size_t bytes) const {
    bytes = detail::round_up(std::max<size_t>(bytes, 1), 16);
    check(clSetKernelArg(object, index, bytes, nullptr), "clSetKernelArg");
    return bytes;
  }
};

} // namespace decuda::backend
