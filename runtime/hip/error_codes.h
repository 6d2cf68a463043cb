// Error codes of CUDA that HIP lacks. HIP never returns them, but each has a
// value of its own, so that comparisons and case labels keep building.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

// CUDA's values.
constexpr hipError_t error_invalid_host_pointer = hipError_t(16);
constexpr hipError_t error_invalid_texture = hipError_t(18);
constexpr hipError_t error_invalid_texture_binding = hipError_t(19);
constexpr hipError_t error_invalid_channel_descriptor = hipError_t(20);
constexpr hipError_t error_address_of_constant = hipError_t(22);
constexpr hipError_t error_texture_fetch_failed = hipError_t(23);
constexpr hipError_t error_texture_not_bound = hipError_t(24);
constexpr hipError_t error_synchronization_error = hipError_t(25);
constexpr hipError_t error_invalid_filter_setting = hipError_t(26);
constexpr hipError_t error_invalid_norm_setting = hipError_t(27);
constexpr hipError_t error_mixed_device_execution = hipError_t(28);
constexpr hipError_t error_not_yet_implemented = hipError_t(31);
constexpr hipError_t error_memory_value_too_large = hipError_t(32);
constexpr hipError_t error_stub_library = hipError_t(34);
constexpr hipError_t error_call_requires_newer_driver = hipError_t(36);
constexpr hipError_t error_invalid_surface = hipError_t(37);
constexpr hipError_t error_duplicate_variable_name = hipError_t(43);
constexpr hipError_t error_duplicate_texture_name = hipError_t(44);
constexpr hipError_t error_duplicate_surface_name = hipError_t(45);
constexpr hipError_t error_devices_unavailable = hipError_t(46);
constexpr hipError_t error_incompatible_driver_context = hipError_t(49);
constexpr hipError_t error_launch_max_depth_exceeded = hipError_t(65);
constexpr hipError_t error_launch_file_scoped_tex = hipError_t(66);
constexpr hipError_t error_launch_file_scoped_surf = hipError_t(67);
constexpr hipError_t error_sync_depth_exceeded = hipError_t(68);
constexpr hipError_t error_launch_pending_count_exceeded = hipError_t(69);
constexpr hipError_t error_device_not_licensed = hipError_t(102);
constexpr hipError_t error_software_validity_not_established = hipError_t(103);
constexpr hipError_t error_startup_failure = hipError_t(127);
constexpr hipError_t error_nvlink_uncorrectable = hipError_t(220);
constexpr hipError_t error_jit_compiler_not_found = hipError_t(221);
constexpr hipError_t error_unsupported_ptx_version = hipError_t(222);
constexpr hipError_t error_jit_compilation_disabled = hipError_t(223);
constexpr hipError_t error_unsupported_exec_affinity = hipError_t(224);
constexpr hipError_t error_unsupported_dev_side_sync = hipError_t(225);
constexpr hipError_t error_contained = hipError_t(226);
constexpr hipError_t error_lossy_query = hipError_t(402);
constexpr hipError_t error_launch_incompatible_texturing = hipError_t(703);
constexpr hipError_t error_too_many_peers = hipError_t(711);
constexpr hipError_t error_hardware_stack_error = hipError_t(714);
constexpr hipError_t error_illegal_instruction = hipError_t(715);
constexpr hipError_t error_misaligned_address = hipError_t(716);
constexpr hipError_t error_invalid_address_space = hipError_t(717);
constexpr hipError_t error_invalid_pc = hipError_t(718);
constexpr hipError_t error_tensor_memory_leak = hipError_t(721);
constexpr hipError_t error_not_permitted = hipError_t(800);
constexpr hipError_t error_system_not_ready = hipError_t(802);
constexpr hipError_t error_system_driver_mismatch = hipError_t(803);
constexpr hipError_t error_compat_not_supported_on_device = hipError_t(804);
constexpr hipError_t error_mps_connection_failed = hipError_t(805);
constexpr hipError_t error_mps_rpc_failure = hipError_t(806);
constexpr hipError_t error_mps_server_not_ready = hipError_t(807);
constexpr hipError_t error_mps_max_clients_reached = hipError_t(808);
constexpr hipError_t error_mps_max_connections_reached = hipError_t(809);
constexpr hipError_t error_mps_client_terminated = hipError_t(810);
constexpr hipError_t error_cdp_not_supported = hipError_t(811);
constexpr hipError_t error_cdp_version_mismatch = hipError_t(812);
constexpr hipError_t error_timeout = hipError_t(909);
constexpr hipError_t error_function_not_loaded = hipError_t(913);
constexpr hipError_t error_invalid_resource_type = hipError_t(914);
constexpr hipError_t error_invalid_resource_configuration = hipError_t(915);

// CUDA's values for these are taken in ROCm 7, or lie outside hipError_t.
constexpr hipError_t error_external_device = hipError_t(1911);
constexpr hipError_t error_invalid_cluster_size = hipError_t(1912);
constexpr hipError_t error_api_failure_base = hipError_t(2000);

} // namespace decuda
