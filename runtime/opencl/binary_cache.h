// Keeps what the driver compiled for later runs, in the existing folder that
// DECUDA_OPENCL_CACHE names. A failure only costs the time to compile again.
//
// A file has the digest of its rest, since drivers trust a binary; then a line
// for each parameter of each kernel, an empty line, and the binary.
#pragma once

#include "device_choice.h"
#include "parameters.h"

#include <cstdio>
#include <memory>
#include <string_view>

namespace decuda::backend {

class binary_cache {
public:
  binary_cache(device on, const std::string &source, const std::string &options)
      : on(on), options(options) {
    const char *folder = std::getenv("DECUDA_OPENCL_CACHE");
    if (!folder || !*folder)
      return;
    const std::string driver = ask_text(clGetDeviceInfo, on, CL_DRIVER_VERSION);
    path = folder + ('/' + digest(name_of(on) + driver + options + source));
  }

  // The built program, or null.
  cl_program restore(cl_context context, signatures &known) const {
    const std::string saved = read();
    std::string_view rest = saved;
    if (const std::string sum = take(rest, '\n'); sum != digest(rest))
      return nullptr;
    for (std::string line; !(line = take(rest, '\n')).empty();) {
      std::string_view words = line;
      parameter &next = known[take(words, ' ')].emplace_back();
      next.space = std::stoi(take(words, ' '));
      next.name = words;
    }
    const size_t size = rest.size();
    const auto *bytes = reinterpret_cast<const unsigned char *>(rest.data());
    cl_program built = clCreateProgramWithBinary(context, 1, &on, &size, &bytes,
                                                 nullptr, nullptr);
    if (!built || clBuildProgram(built, 1, &on, options.c_str(), nullptr,
                                 nullptr) == CL_SUCCESS)
      return built;
    clReleaseProgram(built);
    return nullptr;
  }

  void save(cl_program built) const {
    if (path.empty())
      return;
    const file out = open("wb");
    if (!out)
      return std::perror(("DECUDA_OPENCL_CACHE: " + path).c_str());
    std::string whole = list_parameters(built) + '\n' + binary_of(built);
    whole.insert(0, digest(whole) + '\n');
    std::fwrite(whole.data(), 1, whole.size(), out.get());
  }

private:
  using file = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

  static std::string digest(std::string_view bytes) {
    return std::to_string(std::hash<std::string_view>()(bytes));
  }

  // Removes the text up to a separator, and that too.
  static std::string take(std::string_view &text, char separator) {
    std::string first(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
  }

  static std::string list_parameters(cl_program built) {
    const std::string names =
        ask_text(clGetProgramInfo, built, CL_PROGRAM_KERNEL_NAMES);
    std::string lines;
    for (std::string_view rest = names; !rest.empty();) {
      const std::string name = take(rest, ';');
      const handle<cl_kernel, clRetainKernel, clReleaseKernel> kernel(
          clCreateKernel(built, name.c_str(), nullptr));
      for (const parameter &next : parameters_of(kernel))
        lines.append(name).append(' ' + std::to_string(next.space) + ' ' +
                                  next.name + '\n');
    }
    return lines;
  }

  // Of the context's devices, only one has a binary.
  static std::string binary_of(cl_program built) {
    const auto count =
        ask<cl_uint>(clGetProgramInfo, built, CL_PROGRAM_NUM_DEVICES);
    std::vector<size_t> sizes(std::max(count, 1u));
    clGetProgramInfo(built, CL_PROGRAM_BINARY_SIZES, count * sizeof(size_t),
                     sizes.data(), nullptr);
    const auto own = std::max_element(sizes.begin(), sizes.end());
    std::string binary(*own, '\0');
    std::vector<char *> places(sizes.size());
    places[own - sizes.begin()] = binary.data();
    return clGetProgramInfo(built, CL_PROGRAM_BINARIES, count * sizeof(char *),
                            places.data(), nullptr) == CL_SUCCESS
               ? binary
               : "";
  }

  file open(const char *mode) const {
    return {std::fopen(path.c_str(), mode), std::fclose};
  }

  std::string read() const {
    std::string saved;
    char piece[4096];
    if (const file in = open("rb"))
      while (const size_t size = std::fread(piece, 1, sizeof piece, in.get()))
        saved.append(piece, size);
    return saved;
  }

  device on;
  std::string options, path;
};

} // namespace decuda::backend
