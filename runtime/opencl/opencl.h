// The OpenCL C API, with handles that count references and failures that throw.
#pragma once

#include "error.h"

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#endif
#include <CL/cl.h>

#include <cstdio>
#include <new>
#include <string>
#include <utility>

namespace decuda::backend {

// Never leaves the support code: guarded() turns it into an error code.
struct failure {
  const char *call;
  cl_int code;
};

inline void check(cl_int code, const char *call) {
  if (code != CL_SUCCESS)
    throw failure{call, code};
}

inline error code_of(cl_int code) {
  switch (code) {
  case CL_MEM_OBJECT_ALLOCATION_FAILURE:
  case CL_OUT_OF_HOST_MEMORY:
    return error_memory_allocation;
  case CL_OUT_OF_RESOURCES:
  case CL_INVALID_WORK_GROUP_SIZE:
    return error_launch_out_of_resources;
  case CL_INVALID_WORK_ITEM_SIZE:
  case CL_INVALID_GLOBAL_WORK_SIZE:
    return error_invalid_configuration;
  case CL_INVALID_VALUE:
  case CL_MEM_COPY_OVERLAP:
    return error_invalid_value;
  case CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
    return error_launch_failure;
  default:
    return error_unknown;
  }
}

// Runs a call's body, and returns its code or the one for its exception.
template <class F> error guarded(F &&body) {
  try {
    return body();
  } catch (const failure &failed) {
    // The code says far less than this, and many programs never look at it.
    std::fprintf(stderr, "OpenCL error %d in %s\n", failed.code, failed.call);
    return code_of(failed.code);
  } catch (const std::bad_alloc &) {
    return error_memory_allocation;
  }
}

template <class T, auto Retain, auto Release> class handle {
public:
  handle() = default;
  // Takes over the caller's reference.
  explicit handle(T created) : object(created) {}
  handle(const handle &other) : object(other.object) {
    if (object)
      Retain(object);
  }
  handle(handle &&other) noexcept
      : object(std::exchange(other.object, nullptr)) {}
  handle &operator=(handle other) noexcept {
    std::swap(object, other.object);
    return *this;
  }
  ~handle() {
    if (object)
      Release(object);
  }

  operator T() const { return object; }

private:
  T object = nullptr;
};

using device = cl_device_id;
using queue =
    handle<cl_command_queue, clRetainCommandQueue, clReleaseCommandQueue>;
using marker = handle<cl_event, clRetainEvent, clReleaseEvent>;

// Calls a function whose last parameter receives the code.
template <class F, class... Arguments>
auto create(const char *call, F function, Arguments... arguments) {
  cl_int code = CL_SUCCESS;
  const auto created = function(arguments..., &code);
  check(code, call);
  return created;
}

// The answer of a clGet*Info function, or zero where the driver has none.
template <class T, class F, class... Question>
T ask(F function, Question... question) {
  T answer{};
  return function(question..., sizeof(T), &answer, nullptr) == CL_SUCCESS
             ? answer
             : T{};
}

template <class F, class... Question>
std::string ask_text(F function, Question... question) {
  size_t size = 0;
  if (function(question..., 0, nullptr, &size) != CL_SUCCESS)
    return {};
  std::string text(size, '\0');
  function(question..., size, text.data(), nullptr);
  return text.c_str();
}

} // namespace decuda::backend
