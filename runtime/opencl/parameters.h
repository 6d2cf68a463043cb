// The parameters of kernels, by whose names a launch knows the hidden ones.
#pragma once

#include "opencl.h"

#include <map>
#include <vector>

namespace decuda::backend {

struct parameter {
  std::string name;
  cl_kernel_arg_address_qualifier space;
  // The variable's copy, once it has been found.
  void *variable = nullptr;
};

// By the names of the kernels.
using signatures = std::map<std::string, std::vector<parameter>>;

// The driver knows them only if it has compiled the source in this run.
inline std::vector<parameter> parameters_of(cl_kernel kernel) {
  std::vector<parameter> found;
  const auto count = ask<cl_uint>(clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
  for (cl_uint index = 0; index < count; ++index)
    found.push_back(
        {ask_text(clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_NAME),
         ask<cl_kernel_arg_address_qualifier>(
             clGetKernelArgInfo, kernel, index,
             CL_KERNEL_ARG_ADDRESS_QUALIFIER)});
  return found;
}

} // namespace decuda::backend
