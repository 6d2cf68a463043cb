// Finds the devices to run on, and what they can do.
#pragma once

#include "opencl.h"
#include "runtime_types.h"

#include <CL/cl_ext.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <vector>

namespace decuda::backend {

template <class T> T info(device of, cl_device_info what) {
  return ask<T>(clGetDeviceInfo, of, what);
}

inline std::string name_of(device of) {
  return ask_text(clGetDeviceInfo, of, CL_DEVICE_NAME);
}

inline bool has_extension(device of, const std::string &name) {
  const std::string all = ask_text(clGetDeviceInfo, of, CL_DEVICE_EXTENSIONS);
  return (' ' + all + ' ').find(' ' + name + ' ') != std::string::npos;
}

inline bool is_a(device of, cl_device_type type) {
  return info<cl_device_type>(of, CL_DEVICE_TYPE) & type;
}

// DECUDA_OPENCL_COARSE_SVM hides all that is optional, for tests.
inline bool has_svm(device of, cl_device_svm_capabilities kind) {
  return info<cl_device_svm_capabilities>(of, CL_DEVICE_SVM_CAPABILITIES) &
             kind &&
         (kind == CL_DEVICE_SVM_COARSE_GRAIN_BUFFER ||
          !std::getenv("DECUDA_OPENCL_COARSE_SVM"));
}

// Whether its kernels can use memory that is not SVM.
inline bool reaches_host_memory(device of) {
  return has_svm(of, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM) ||
         (is_a(of, CL_DEVICE_TYPE_CPU) &&
          has_svm(of, CL_DEVICE_SVM_FINE_GRAIN_BUFFER));
}

inline size_t memory_size(device of) {
  return info<cl_ulong>(of, CL_DEVICE_GLOBAL_MEM_SIZE);
}

// Only Intel's extensions let OpenCL C 1.2 demand a size of sub-group.
inline launch_limits limits_of(device of) {
  const auto sizes =
      info<std::array<size_t, 16>>(of, CL_DEVICE_SUB_GROUP_SIZES_INTEL);
  // AMD's first answer is only for kernels that do not ask for more.
  const auto threads =
      std::max(info<size_t>(of, CL_DEVICE_MAX_WORK_GROUP_SIZE),
               info<size_t>(of, CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD));
  return {static_cast<unsigned>(std::min<size_t>(threads, 1024)),
          static_cast<size_t>(info<cl_ulong>(of, CL_DEVICE_LOCAL_MEM_SIZE)),
          has_extension(of, "cl_intel_subgroups") &&
              std::find(sizes.begin(), sizes.end(), 32) != sizes.end()};
}

// Those of every platform, GPUs first.
inline std::vector<device> all_devices() {
  // Otherwise PoCL 7.1 computes a value anew after a barrier, and repeats its
  // loads too, although the memory may have changed.
  setenv("POCL_PREGION_VALUE_REMAT", "0", /*overwrite=*/0);
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0)
    return {};
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");
  std::vector<device> gpus, others;
  for (cl_platform_id each : platforms) {
    if (clGetDeviceIDs(each, CL_DEVICE_TYPE_ALL, 0, nullptr, &count))
      continue;
    std::vector<device> own(count);
    check(clGetDeviceIDs(each, CL_DEVICE_TYPE_ALL, count, own.data(), nullptr),
          "clGetDeviceIDs");
    for (device found : own)
      (is_a(found, CL_DEVICE_TYPE_GPU) ? gpus : others).push_back(found);
  }
  gpus.insert(gpus.end(), others.begin(), others.end());
  return gpus;
}

inline std::string lower_case(std::string text) {
  for (char &letter : text)
    letter =
        static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

// `wanted` is a number in the list of all devices, or a part of a name.
inline bool is_wanted(device candidate, size_t number,
                      const std::string &wanted) {
  if (!wanted.empty() &&
      wanted.find_first_not_of("0123456789") == std::string::npos)
    return std::strtoull(wanted.c_str(), nullptr, 10) == number;
  return lower_case(name_of(candidate)).find(lower_case(wanted)) !=
         std::string::npos;
}

inline void explain_no_device(const std::vector<device> &all,
                              const std::string &wanted) {
  if (all.empty()) {
    std::fputs(
        "No OpenCL device was found. Install an OpenCL driver, such as PoCL.\n",
        stderr);
    return;
  }
  std::string text = "No OpenCL device ";
  if (!wanted.empty())
    text += "matches DECUDA_OPENCL_DEVICE=" + wanted + " and ";
  text += "has shared virtual memory (SVM). The devices are:\n";
  for (size_t number = 0; number < all.size(); ++number)
    text += "  " + std::to_string(number) + ": " + name_of(all[number]) +
            (has_svm(all[number], CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)
                 ? "\n"
                 : " (no SVM)\n");
  std::fputs(text.c_str(), stderr);
}

// The first device that fits, and the others of its kind that fit and can share
// a context with it. If there is none, says why.
inline std::vector<device> choose_devices() {
  const char *const setting = std::getenv("DECUDA_OPENCL_DEVICE");
  const std::string wanted = setting ? setting : "";
  const std::vector<device> all = all_devices();
  const auto kind = [](device of) {
    return std::pair(info<cl_platform_id>(of, CL_DEVICE_PLATFORM),
                     is_a(of, CL_DEVICE_TYPE_GPU));
  };
  std::vector<device> chosen;
  for (size_t number = 0; number < all.size(); ++number)
    if (is_wanted(all[number], number, wanted) &&
        has_svm(all[number], CL_DEVICE_SVM_COARSE_GRAIN_BUFFER) &&
        (chosen.empty() || kind(chosen.front()) == kind(all[number])))
      chosen.push_back(all[number]);
  if (chosen.empty())
    explain_no_device(all, wanted);
  return chosen;
}

} // namespace decuda::backend
