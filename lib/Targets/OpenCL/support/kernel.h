// Compiles OpenCL C for a device, and reads the parameters of its kernels.
#pragma once

#include "device_choice.h"

#include <string_view>

namespace decuda::backend {

// Null after a failure, whose log has then been printed.
inline cl_program compile(cl_context context, device on,
                          std::string_view source, bool sub_groups) {
  // nvcc has already given the warnings that matter.
  std::string options = "-cl-std=CL1.2 -cl-kernel-arg-info -w";
  if (info<cl_device_fp_config>(on, CL_DEVICE_SINGLE_FP_CONFIG) &
      CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)
    options += " -cl-fp32-correctly-rounded-divide-sqrt";
  if (info<cl_device_type>(on, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU)
    options += " -DDECUDA_PRINTS_STRINGS";
  if (sub_groups)
    options += " -DDECUDA_SUB_GROUPS";
  const char *text = source.data();
  const size_t size = source.size();
  cl_program built =
      create("clCreateProgramWithSource", clCreateProgramWithSource, context, 1,
             &text, &size);
  const cl_int code =
      clBuildProgram(built, 1, &on, options.c_str(), nullptr, nullptr);
  if (code == CL_SUCCESS)
    return built;
  std::fprintf(
      stderr, "The kernels do not build for %s (OpenCL error %d):\n%s\n",
      name_of(on).c_str(), code,
      ask_text(clGetProgramBuildInfo, built, on, CL_PROGRAM_BUILD_LOG).c_str());
  clReleaseProgram(built);
  return nullptr;
}

struct parameter {
  std::string name;
  cl_kernel_arg_address_qualifier space;
  // The variable's copy, once it has been found.
  void *variable = nullptr;
};

struct kernel {
  // Null if the program has no such kernel.
  cl_kernel object = nullptr;
  std::vector<parameter> parameters;
  size_t static_local_bytes = 0;
  // See command::run.
  unsigned long long named_allocations = 0;

  kernel(cl_program built, device on, const char *name)
      : object(clCreateKernel(built, name, nullptr)) {
    if (!object)
      return;
    static_local_bytes = ask<cl_ulong>(clGetKernelWorkGroupInfo, object, on,
                                       CL_KERNEL_LOCAL_MEM_SIZE);
    const auto count =
        ask<cl_uint>(clGetKernelInfo, object, CL_KERNEL_NUM_ARGS);
    for (cl_uint index = 0; index < count; ++index)
      parameters.push_back(
          {ask_text(clGetKernelArgInfo, object, index, CL_KERNEL_ARG_NAME),
           ask<cl_kernel_arg_address_qualifier>(
               clGetKernelArgInfo, object, index,
               CL_KERNEL_ARG_ADDRESS_QUALIFIER)});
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
