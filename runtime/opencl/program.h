// The OpenCL C of one source file, which is compiled when a kernel first runs.
#pragma once

#include "closure.h"
#include "configuration.h"
#include "kernel.h"
#include "mirrors.h"

namespace decuda {
namespace detail {

struct kernel_argument {
  const void *bytes;
  size_t size;
};

template <class T> kernel_argument argument_of(const T &object) {
  return {address_of(object), sizeof(T)};
}

struct program_entry {
  program_entry(variable_entry entry) : variable(entry) {}
  program_entry(instance_entry entry) : instance(entry) {}

  variable_entry variable{};
  instance_entry instance{};
};

// Drivers compile in the background, with static objects that exit() may
// destroy before it calls finish_at_exit. A thread's objects end sooner.
struct finish_with_thread {
  ~finish_with_thread() {
    unless_exiting([](runtime &state) {
      state.wait_for_device(current_device);
      return success;
    });
  }
};

class program_state {
public:
  program_state(std::string_view text,
                std::initializer_list<program_entry> entries)
      : source(text), follows_stored_pointers(backend::defines(
                          text, "DECUDA_FOLLOWS_STORED_POINTERS")) {
    variable_table &table = all_variables();
    const std::lock_guard lock(table.mutex);
    for (const program_entry &entry : entries) {
      if (entry.instance.name) {
        instances.push_back(entry.instance);
      } else {
        variables.push_back(entry.variable);
        table.entries.push_back(entry.variable);
      }
    }
  }

  void enqueue(const char *name, const void *arguments_key,
               std::initializer_list<kernel_argument> arguments) {
    const launch_configuration *const launch = configure::take();
    with_runtime([&](runtime &state) {
      if (!launch)
        return error_missing_configuration;
      if (const error status = check_limits(name, *launch))
        return status;
      const argument_list list{arguments.begin(), arguments.size()};
      const auto captured = capture(state, launch->where, [&] {
        return kept(name, arguments_key, list, *launch);
      });
      return captured ? *captured
                      : run_kernel(state, name, arguments_key, list, *launch);
    });
  }

private:
  struct argument_list {
    const kernel_argument *first;
    size_t count;

    const kernel_argument *begin() const { return first; }
    const kernel_argument *end() const { return first + count; }
    size_t size() const { return count; }
  };

  error run_kernel(runtime &state, const char *name, const void *arguments_key,
                   argument_list arguments,
                   const launch_configuration &launch) {
    static thread_local const finish_with_thread finisher;
    // A kernel object holds its arguments until it is enqueued.
    const std::lock_guard lock(mutex);
    backend::kernel *kernel = nullptr;
    error status =
        find_kernel(state, name, arguments_key, launch.block, kernel);
    addresses.clear();
    if (!status)
      status = set_own(state, *kernel, name, arguments);
    if (!status)
      status = set_hidden(state, *kernel, name, arguments.size(), launch);
    return status ? status : with_mirrors(state, launch.where, [&] {
      return start(state, *kernel, name, launch);
    });
  }

  // The launch as a graph keeps it, with a copy of each argument.
  operation kept(const char *name, const void *arguments_key,
                 argument_list arguments, const launch_configuration &launch) {
    std::vector<std::string> values;
    for (const kernel_argument &each : arguments)
      values.emplace_back(static_cast<const char *>(each.bytes), each.size);
    return {node_kernel,
            [this, name, arguments_key, values, launch](stream where) {
              std::vector<kernel_argument> copies;
              copies.reserve(values.size());
              for (const std::string &value : values)
                copies.push_back({value.data(), value.size()});
              launch_configuration moved = launch;
              moved.where = where;
              return run_kernel(the_runtime(), name, arguments_key,
                                {copies.data(), copies.size()}, moved);
            }};
  }

  struct build {
    cl_program object = nullptr;
    std::map<std::string, backend::kernel, std::less<>> kernels;
    backend::signatures saved;
    bool lacks_doubles = false;
  };

  static std::tuple<int, bool, bool> key_of(backend::variant how) {
    return {current_device, how.has_sub_groups, how.is_large};
  }

  error find_kernel(runtime &state, const char *name, const void *arguments_key,
                    dim3 block, backend::kernel *&result) {
    const char *own_name = arguments_key == key<>() ? name : nullptr;
    for (const instance_entry &each : instances)
      if (each.key == arguments_key && std::strcmp(each.name, name) == 0)
        own_name = each.kernel;
    if (!own_name)
      return refuse(name, "has no OpenCL instance for these template arguments",
                    error_invalid_device_function);

    // A sub-group need not span rows, as a warp does. One build for both cases
    // takes Intel's compiler several times as long as two.
    const backend::variant wanted{
        state.current().limits.has_sub_groups_of_32 && block.x % 32 == 0,
        size_t{block.x} * block.y * block.z >
            backend::info<size_t>(state.current().device,
                                  CL_DEVICE_MAX_WORK_GROUP_SIZE)};
    const backend::variant other{!wanted.has_sub_groups, wanted.is_large};
    const bool reuse =
        !builds.count(key_of(wanted)) && builds.count(key_of(other));
    result = kernel_in_build(state, own_name, reuse ? other : wanted);
    if (reuse && (!result || result->has_warps()))
      result = kernel_in_build(state, own_name, wanted);
    if (!result && builds[key_of(wanted)].lacks_doubles)
      return refuse(name,
                    "is in a file that needs double precision, and this device "
                    "has none",
                    error_no_kernel_image_for_device);
    if (!result)
      return error_no_kernel_image_for_device;
    return result->object ? success
                          : refuse(own_name, "is not in the OpenCL program",
                                   error_invalid_device_function);
  }

  // Null if the program does not build.
  backend::kernel *kernel_in_build(runtime &state, const char *name,
                                   backend::variant how) {
    const backend::device device = state.current().device;
    const auto [at, is_new] = builds.try_emplace(key_of(how));
    build &own = at->second;
    if (is_new) {
      std::string log;
      own.object = backend::compile(state.platform.context, device, source, how,
                                    own.saved, log);
      own.lacks_doubles = !backend::has_extension(device, "cl_khr_fp64") &&
                          log.find("double") != log.npos;
      if (!own.lacks_doubles)
        std::fputs(log.c_str(), stderr);
      may_print = calls_printf();
    }
    if (!own.object)
      return nullptr;
    auto found = own.kernels.find(name);
    if (found == own.kernels.end())
      found = own.kernels.try_emplace(name, own.object, device, name, own.saved)
                  .first;
    return &found->second;
  }

  // Assertions do not count: trap.clh marks theirs.
  bool calls_printf() const {
    constexpr std::string_view failure = "printf /*failure*/";
    for (size_t at = 0; (at = source.find("printf", at)) != source.npos; ++at)
      if (source.substr(at, failure.size()) != failure)
        return true;
    return false;
  }

  // The parameter decides, since OpenCL C takes a T ** only as an integer.
  error set_own(runtime &state, backend::kernel &kernel, const char *name,
                argument_list arguments) {
    if (arguments.size() > kernel.parameters.size())
      return refuse(name, "has too few parameters", error_invalid_value);
    cl_uint index = 0;
    for (const kernel_argument &argument : arguments) {
      const backend::parameter &parameter = kernel.parameters[index];
      // Any word of a struct may be a pointer.
      const size_t known = addresses.size(),
                   words = argument.size / sizeof(void *);
      addresses.resize(known + words);
      std::copy_n(static_cast<const char *>(argument.bytes),
                  words * sizeof(void *),
                  reinterpret_cast<char *>(addresses.data() + known));
      if (parameter.space != CL_KERNEL_ARG_ADDRESS_PRIVATE &&
          argument.size == sizeof(void *)) {
        kernel.set_pointer(index, address_for_kernels(state, addresses.back()));
      } else if (clSetKernelArg(kernel.object, index, argument.size,
                                argument.bytes) != CL_SUCCESS) {
        return refuse(name,
                      "does not take " + std::to_string(argument.size) +
                          " bytes for " + parameter.name,
                      error_invalid_value);
      }
      ++index;
    }
    return success;
  }

  error set_hidden(runtime &state, backend::kernel &kernel, const char *name,
                   size_t first, const launch_configuration &launch) {
    const dim3 block = launch.block;
    size_t local_bytes = kernel.static_local_bytes;
    for (auto index = static_cast<cl_uint>(first);
         index < kernel.parameters.size(); ++index) {
      backend::parameter &parameter = kernel.parameters[index];
      if (parameter.name == "decuda_shared") {
        local_bytes += kernel.set_local(index, launch.local_bytes);
      } else if (parameter.name == "decuda_warp") {
        // A word for each lane of each warp.
        local_bytes += kernel.set_local(
            index, round_up(size_t{block.x} * block.y * block.z, 32) *
                       sizeof(cl_ulong));
      } else if (parameter.name == "decuda_status") {
        kernel.set_pointer(index, state.platform.status_for_kernel());
      } else if (!parameter.variable || parameter.name == "decuda_heap") {
        // The heap is another one after a reset.
        device_range range{};
        if (const error status =
                find_variable(state, shadow_of(parameter.name), range))
          return refuse(name, "cannot get the variable " + parameter.name,
                        status);
        kernel.set_pointer(index, parameter.variable = range.start);
      }
      addresses.push_back(parameter.variable);
    }
    return check_local_bytes(name, local_bytes);
  }

  // This program's own comes first, since two files may have static ones.
  const void *shadow_of(const std::string &name) {
    variable_table &table = all_variables();
    const std::lock_guard lock(table.mutex);
    for (const auto *list : {&variables, &table.entries})
      for (const variable_entry &entry : *list)
        if (entry.name == name)
          return entry.find ? entry.find() : entry.shadow;
    return nullptr;
  }

  error start(runtime &state, backend::kernel &kernel, const char *name,
              const launch_configuration &launch) const {
    const dim3 grid = launch.grid, block = launch.block;
    const size_t local[] = {block.x, block.y, block.z};
    const size_t global[] = {grid.x * local[0], grid.y * local[1],
                             grid.z * local[2]};
    try {
      return with_stream(state, launch.where, [&](stream_state &own) {
        if (own.device != current_device)
          return error_invalid_resource_handle;
        detail::enqueue(state, own, [&](backend::command &command) {
          command.run(kernel.object, kernel.named_allocations, global, local,
                      may_print,
                      follows_stored_pointers ? nullptr : &addresses);
        });
        return success;
      });
    } catch (const backend::failure &failed) {
      // Not asked before, since NVIDIA's driver runs more than it answers.
      const size_t threads = local[0] * local[1] * local[2];
      const auto limit = backend::ask<size_t>(
          clGetKernelWorkGroupInfo, kernel.object, state.current().device,
          CL_KERNEL_WORK_GROUP_SIZE);
      return refuse(name,
                    threads > limit
                        ? shortfall(threads, "threads in a block", limit)
                        : "does not start: OpenCL error " +
                              std::to_string(failed.code) + " in " +
                              failed.call,
                    backend::code_of(failed.code));
    }
  }

  std::string_view source;
  bool follows_stored_pointers;
  std::vector<variable_entry> variables;
  std::vector<instance_entry> instances;
  std::mutex mutex;
  std::map<std::tuple<int, bool, bool>, build> builds;
  bool may_print = false;
  // What the arguments of the launch at hand may point to.
  std::vector<void *> addresses;
};

} // namespace detail

class program {
public:
  // Touches neither OpenCL nor the variables, so it may run before main.
  template <size_t Size>
  explicit program(const char (&source)[Size],
                   std::initializer_list<detail::program_entry> entries = {})
      : state(new detail::program_state({source, Size - 1}, entries)) {}

  // Starts a kernel under the thread's configuration. A failure becomes the
  // last error.
  template <class... TemplateArguments, class... Arguments>
  void enqueue(const char *name, const Arguments &...arguments) {
    state->enqueue(name, detail::key<TemplateArguments...>(),
                   {detail::argument_of(arguments)...});
  }

private:
  // Never destroyed, since a static destructor may launch a kernel.
  detail::program_state *state;
};

} // namespace decuda
