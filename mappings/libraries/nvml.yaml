# runtime/hip/smi.h answers these queries with ROCm SMI, and runtime/host/smi.h
# those that a device's properties can.
schema: 1
family: NVML

headers:
  nvml.h:
    hip: {name: "", include: decuda/smi.h, link: rocm_smi64}
    sycl+opencl: {name: "", include: decuda/smi.h}
    portable: declared/nvml.cuh

types:
  nvmlDevice_t: {hip+sycl+opencl: decuda::smi::Device}
  nvmlReturn_t: {hip+sycl+opencl: decuda::smi::Result}
  nvmlClockType_t: {hip+sycl+opencl: decuda::smi::Clock}
  nvmlTemperatureSensors_t: {hip+sycl+opencl: decuda::smi::Sensor}
  nvmlTemperatureThresholds_t: {hip+sycl+opencl: decuda::smi::Threshold}
  nvmlMemory_t: {hip+sycl+opencl: decuda::smi::Memory, members: [total, free, used]}
  nvmlUtilization_t: {hip+sycl+opencl: decuda::smi::Utilization, members: [gpu, memory]}
  nvmlPciInfo_t: {hip+sycl+opencl: decuda::smi::PciInfo, members: [domain, bus, device, busId]}

constants:
  NVML_SUCCESS: {hip+sycl+opencl: decuda::smi::success}
  NVML_ERROR_UNINITIALIZED: {hip+sycl+opencl: decuda::smi::uninitialized}
  NVML_ERROR_INVALID_ARGUMENT: {hip+sycl+opencl: decuda::smi::invalid_argument}
  NVML_ERROR_NOT_SUPPORTED: {hip+sycl+opencl: decuda::smi::not_supported}
  NVML_ERROR_NO_PERMISSION: {hip+sycl+opencl: decuda::smi::no_permission}
  NVML_ERROR_NOT_FOUND: {hip+sycl+opencl: decuda::smi::not_found}
  NVML_ERROR_INSUFFICIENT_SIZE: {hip+sycl+opencl: decuda::smi::insufficient_size}
  NVML_ERROR_DRIVER_NOT_LOADED: {hip+sycl+opencl: decuda::smi::driver_not_loaded}
  NVML_ERROR_GPU_IS_LOST: {hip+sycl+opencl: decuda::smi::gpu_is_lost}
  NVML_ERROR_UNKNOWN: {hip+sycl+opencl: decuda::smi::unknown_error}
  NVML_CLOCK_GRAPHICS: {hip+sycl+opencl: decuda::smi::graphics_clock}
  NVML_CLOCK_SM: {hip+sycl+opencl: decuda::smi::compute_clock}
  NVML_CLOCK_MEM: {hip+sycl+opencl: decuda::smi::memory_clock}
  NVML_TEMPERATURE_GPU: {hip+sycl+opencl: decuda::smi::gpu_sensor}
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: {hip+sycl+opencl: decuda::smi::shutdown_threshold}
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: {hip+sycl+opencl: decuda::smi::slowdown_threshold}
  NVML_DEVICE_NAME_BUFFER_SIZE: {hip+sycl+opencl: "64"}
  NVML_DEVICE_NAME_V2_BUFFER_SIZE: {hip+sycl+opencl: "96"}
  NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: {hip+sycl+opencl: "32"}
  NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: {hip+sycl+opencl: "80"}

functions:
  nvmlInit: {hip+sycl+opencl: decuda::smi::init}
  nvmlInit_v2: {hip+sycl+opencl: decuda::smi::init}
  nvmlShutdown: {hip+sycl+opencl: decuda::smi::shut_down}
  nvmlErrorString: {hip+sycl+opencl: decuda::smi::error_string}
  nvmlSystemGetDriverVersion: {hip: decuda::smi::driver_version}
  nvmlDeviceGetCount: {hip+sycl+opencl: decuda::smi::device_count}
  nvmlDeviceGetCount_v2: {hip+sycl+opencl: decuda::smi::device_count}
  nvmlDeviceGetHandleByIndex: {hip+sycl+opencl: decuda::smi::device_by_index}
  nvmlDeviceGetHandleByIndex_v2: {hip+sycl+opencl: decuda::smi::device_by_index}
  nvmlDeviceGetHandleByPciBusId: &by_bus_id
    hip: decuda::smi::device_by_bus_id
    sycl+opencl:
      name: decuda::smi::device_by_bus_id
      note: Every device has the PCI address zero, which names the current device
  nvmlDeviceGetHandleByPciBusId_v2: *by_bus_id
  nvmlDeviceGetIndex: {hip+sycl+opencl: decuda::smi::device_index}
  nvmlDeviceGetName: {hip+sycl+opencl: decuda::smi::device_name}
  nvmlDeviceGetPciInfo: {hip: decuda::smi::pci_info}
  nvmlDeviceGetPciInfo_v3: {hip: decuda::smi::pci_info}
  nvmlDeviceGetMemoryInfo: {hip: decuda::smi::memory_info}
  nvmlDeviceGetUtilizationRates: {hip: decuda::smi::utilization}
  nvmlDeviceGetClockInfo:
    hip: decuda::smi::clock_rate
    sycl: &sycl_clock
      name: decuda::smi::max_clock_rate
      caveat: &nominal This gives the device's highest clock rate, and for its memory a nominal one
      hint: For measured rates, use Level Zero's Sysman
    opencl: &opencl_clock
      name: decuda::smi::max_clock_rate
      caveat: *nominal
      hint: For measured rates, use the vendor's own library
  nvmlDeviceGetMaxClockInfo:
    hip: decuda::smi::max_clock_rate
    sycl: *sycl_clock
    opencl: *opencl_clock
  nvmlDeviceGetTemperature: {hip: decuda::smi::temperature}
  nvmlDeviceGetTemperatureThreshold: {hip: decuda::smi::temperature_threshold}
  nvmlDeviceGetFanSpeed: {hip: decuda::smi::fan_speed}
  nvmlDeviceGetPowerUsage: {hip: decuda::smi::power_usage}
  nvmlDeviceGetPowerManagementLimit: {hip: decuda::smi::power_limit}
  nvmlDeviceGetTotalEnergyConsumption: {hip: decuda::smi::energy}
