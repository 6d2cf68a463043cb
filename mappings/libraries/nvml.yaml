# runtime/hip/smi.h answers these queries with ROCm SMI.
schema: 1
family: NVML

headers:
  nvml.h:
    hip: {name: "", include: decuda/smi.h, link: rocm_smi64}
    portable: declared/nvml.cuh

types:
  nvmlDevice_t: {hip: decuda::smi::Device}
  nvmlReturn_t: {hip: decuda::smi::Result}
  nvmlClockType_t: {hip: decuda::smi::Clock}
  nvmlTemperatureSensors_t: {hip: decuda::smi::Sensor}
  nvmlTemperatureThresholds_t: {hip: decuda::smi::Threshold}
  nvmlMemory_t: {hip: decuda::smi::Memory, members: [total, free, used]}
  nvmlUtilization_t: {hip: decuda::smi::Utilization, members: [gpu, memory]}
  nvmlPciInfo_t: {hip: decuda::smi::PciInfo, members: [domain, bus, device, busId]}

constants:
  NVML_SUCCESS: {hip: decuda::smi::success}
  NVML_ERROR_UNINITIALIZED: {hip: decuda::smi::uninitialized}
  NVML_ERROR_INVALID_ARGUMENT: {hip: decuda::smi::invalid_argument}
  NVML_ERROR_NOT_SUPPORTED: {hip: decuda::smi::not_supported}
  NVML_ERROR_NO_PERMISSION: {hip: decuda::smi::no_permission}
  NVML_ERROR_NOT_FOUND: {hip: decuda::smi::not_found}
  NVML_ERROR_INSUFFICIENT_SIZE: {hip: decuda::smi::insufficient_size}
  NVML_ERROR_DRIVER_NOT_LOADED: {hip: decuda::smi::driver_not_loaded}
  NVML_ERROR_GPU_IS_LOST: {hip: decuda::smi::gpu_is_lost}
  NVML_ERROR_UNKNOWN: {hip: decuda::smi::unknown_error}
  NVML_CLOCK_GRAPHICS: {hip: decuda::smi::graphics_clock}
  NVML_CLOCK_SM: {hip: decuda::smi::compute_clock}
  NVML_CLOCK_MEM: {hip: decuda::smi::memory_clock}
  NVML_TEMPERATURE_GPU: {hip: decuda::smi::gpu_sensor}
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: {hip: decuda::smi::shutdown_threshold}
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: {hip: decuda::smi::slowdown_threshold}
  NVML_DEVICE_NAME_BUFFER_SIZE: {hip: "64"}
  NVML_DEVICE_NAME_V2_BUFFER_SIZE: {hip: "96"}
  NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: {hip: "32"}
  NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: {hip: "80"}

functions:
  nvmlInit: {hip: decuda::smi::init}
  nvmlInit_v2: {hip: decuda::smi::init}
  nvmlShutdown: {hip: decuda::smi::shut_down}
  nvmlErrorString: {hip: decuda::smi::error_string}
  nvmlSystemGetDriverVersion: {hip: decuda::smi::driver_version}
  nvmlDeviceGetCount: {hip: decuda::smi::device_count}
  nvmlDeviceGetCount_v2: {hip: decuda::smi::device_count}
  nvmlDeviceGetHandleByIndex: {hip: decuda::smi::device_by_index}
  nvmlDeviceGetHandleByIndex_v2: {hip: decuda::smi::device_by_index}
  nvmlDeviceGetHandleByPciBusId: {hip: decuda::smi::device_by_bus_id}
  nvmlDeviceGetHandleByPciBusId_v2: {hip: decuda::smi::device_by_bus_id}
  nvmlDeviceGetIndex: {hip: decuda::smi::device_index}
  nvmlDeviceGetName: {hip: decuda::smi::device_name}
  nvmlDeviceGetPciInfo: {hip: decuda::smi::pci_info}
  nvmlDeviceGetPciInfo_v3: {hip: decuda::smi::pci_info}
  nvmlDeviceGetMemoryInfo: {hip: decuda::smi::memory_info}
  nvmlDeviceGetUtilizationRates: {hip: decuda::smi::utilization}
  nvmlDeviceGetClockInfo: {hip: decuda::smi::clock_rate}
  nvmlDeviceGetMaxClockInfo: {hip: decuda::smi::max_clock_rate}
  nvmlDeviceGetTemperature: {hip: decuda::smi::temperature}
  nvmlDeviceGetTemperatureThreshold: {hip: decuda::smi::temperature_threshold}
  nvmlDeviceGetFanSpeed: {hip: decuda::smi::fan_speed}
  nvmlDeviceGetPowerUsage: {hip: decuda::smi::power_usage}
  nvmlDeviceGetPowerManagementLimit: {hip: decuda::smi::power_limit}
  nvmlDeviceGetTotalEnergyConsumption: {hip: decuda::smi::energy}
