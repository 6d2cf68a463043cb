// The OpenCL C of one source file, which is compiled when a kernel first runs.
#pragma once

#include "closure.h"
#include "configuration.h"
#include "kernel.h"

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
      : source(text) {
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
      if (const error status = check_limits(*launch))
        return status;
      static thread_local const finish_with_thread finisher;
      // A kernel object holds its arguments until it is enqueued.
      const std::lock_guard lock(mutex);
      backend::kernel *kernel = nullptr;
      error status =
          find_kernel(state, name, arguments_key, launch->block, kernel);
      if (!status)
        status = set_own(*kernel, name, arguments);
      if (!status)
        status = set_hidden(state, *kernel, name, arguments.size(), *launch);
      return status ? status : start(state, *kernel, *launch);
    });
  }

private:
  struct build {
    cl_program object = nullptr;
    std::map<std::string, backend::kernel, std::less<>> kernels;
  };

  // Programs seldom ask for a launch's error, and these are not their fault.
  error complain(const char *name, const std::string &what, error code) {
    const std::string text = "The kernel " + (name + (' ' + what)) + '\n';
    if (std::find(said.begin(), said.end(), text) == said.end()) {
      said.push_back(text);
      std::fputs(text.c_str(), stderr);
    }
    return code;
  }

  error find_kernel(runtime &state, const char *name, const void *arguments_key,
                    dim3 block, backend::kernel *&result) {
    const char *own_name = arguments_key == key<>() ? name : nullptr;
    for (const instance_entry &each : instances)
      if (each.key == arguments_key && std::strcmp(each.name, name) == 0)
        own_name = each.kernel;
    if (!own_name)
      return complain(name,
                      "has no OpenCL instance for these template arguments",
                      error_invalid_device_function);

    // A sub-group need not span rows, as a warp does. One build for both cases
    // takes Intel's compiler several times as long as two.
    const bool sub_groups =
        state.current().limits.has_sub_groups_of_32 && block.x % 32 == 0;
    const bool reuse = !builds.count({current_device, sub_groups}) &&
                       builds.count({current_device, !sub_groups});
    result = kernel_in_build(state, own_name, sub_groups != reuse);
    if (reuse && result && result->has_warps())
      result = kernel_in_build(state, own_name, sub_groups);
    if (!result)
      return error_no_kernel_image_for_device;
    return result->object ? success
                          : complain(own_name, "is not in the OpenCL program",
                                     error_invalid_device_function);
  }

  // Null if the program does not build.
  backend::kernel *kernel_in_build(runtime &state, const char *name,
                                   bool sub_groups) {
    const backend::device device = state.current().device;
    const auto [at, is_new] = builds.try_emplace({current_device, sub_groups});
    build &own = at->second;
    if (is_new) {
      own.object =
          backend::compile(state.platform.context, device, source, sub_groups);
      may_print = calls_printf();
    }
    if (!own.object)
      return nullptr;
    auto found = own.kernels.find(name);
    if (found == own.kernels.end())
      found = own.kernels.try_emplace(name, own.object, device, name).first;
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
  error set_own(backend::kernel &kernel, const char *name,
                std::initializer_list<kernel_argument> arguments) {
    if (arguments.size() > kernel.parameters.size())
      return complain(name, "has too few parameters", error_invalid_value);
    cl_uint index = 0;
    for (const kernel_argument &argument : arguments) {
      const backend::parameter &parameter = kernel.parameters[index];
      if (parameter.space != CL_KERNEL_ARG_ADDRESS_PRIVATE &&
          argument.size == sizeof(void *)) {
        void *pointer = nullptr;
        std::memcpy(static_cast<void *>(&pointer), argument.bytes,
                    sizeof pointer);
        kernel.set_pointer(index, pointer);
      } else if (clSetKernelArg(kernel.object, index, argument.size,
                                argument.bytes) != CL_SUCCESS) {
        return complain(name,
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
      } else if (!parameter.variable) {
        device_range range{};
        if (const error status =
                find_variable(state, shadow_of(parameter.name), range))
          return complain(name, "cannot get the variable " + parameter.name,
                          status);
        kernel.set_pointer(index, parameter.variable = range.start);
      }
    }
    return local_bytes > state.current().limits.max_local_bytes
               ? error_invalid_value
               : success;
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

  error start(runtime &state, backend::kernel &kernel,
              const launch_configuration &launch) const {
    const dim3 grid = launch.grid, block = launch.block;
    const size_t local[] = {block.x, block.y, block.z};
    const size_t global[] = {grid.x * local[0], grid.y * local[1],
                             grid.z * local[2]};
    return with_stream(state, launch.where, [&](stream_state &own) {
      if (own.device != current_device)
        return error_invalid_resource_handle;
      detail::enqueue(state, own, [&](backend::command &command) {
        command.run(kernel.object, kernel.named_allocations, global, local,
                    may_print);
      });
      return success;
    });
  }

  std::string_view source;
  std::vector<variable_entry> variables;
  std::vector<instance_entry> instances;
  std::mutex mutex;
  // By device, and by whether warps are sub-groups.
  std::map<std::pair<int, bool>, build> builds;
  bool may_print = false;
  std::vector<std::string> said;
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
                   {detail::argument_of(detail::payload(arguments))...});
  }

private:
  // Never destroyed, since a static destructor may launch a kernel.
  detail::program_state *state;
};

} // namespace decuda
