//! All the facts about a device at once.

use crate::attribute::*;
use crate::backend;
use crate::error::{self, report_value, Error, Outcome};

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Uuid {
    pub bytes: [i8; 16],
}

/// Lists the fields, each with the attribute that fills it, if one does.
macro_rules! properties {
    ($($field:ident: $type:ty $(= $attribute:ident)?,)*) => {
        #[repr(C)]
        #[derive(Clone, Copy)]
        #[allow(non_snake_case)]
        pub struct Properties {
            $(pub $field: $type,)*
        }

        fn from_attributes(device: i32) -> Outcome<Properties> {
            Ok(Properties {
                $($($field: backend::attribute($attribute, device)? as $type,)?)*
                ..Properties::default()
            })
        }
    };
}

properties! {
    name: [i8; 256],
    uuid: Uuid,
    luid: [i8; 8],
    luidDeviceNodeMask: u32,
    totalGlobalMem: usize,
    sharedMemPerBlock: usize = MAX_SHARED_MEMORY_PER_BLOCK,
    regsPerBlock: i32 = MAX_REGISTERS_PER_BLOCK,
    warpSize: i32 = WARP_SIZE,
    memPitch: usize = MAX_PITCH,
    maxThreadsPerBlock: i32 = MAX_THREADS_PER_BLOCK,
    maxThreadsDim: [i32; 3],
    maxGridSize: [i32; 3],
    totalConstMem: usize = TOTAL_CONSTANT_MEMORY,
    major: i32 = COMPUTE_CAPABILITY_MAJOR,
    minor: i32 = COMPUTE_CAPABILITY_MINOR,
    textureAlignment: usize = TEXTURE_ALIGNMENT,
    texturePitchAlignment: usize = TEXTURE_PITCH_ALIGNMENT,
    multiProcessorCount: i32 = MULTI_PROCESSOR_COUNT,
    integrated: i32 = INTEGRATED,
    canMapHostMemory: i32 = CAN_MAP_HOST_MEMORY,
    maxTexture1D: i32 = MAX_TEXTURE_1D_WIDTH,
    maxTexture1DMipmap: i32,
    maxTexture2D: [i32; 2],
    maxTexture2DMipmap: [i32; 2],
    maxTexture2DLinear: [i32; 3],
    maxTexture2DGather: [i32; 2],
    maxTexture3D: [i32; 3],
    maxTexture3DAlt: [i32; 3],
    maxTextureCubemap: i32,
    maxTexture1DLayered: [i32; 2],
    maxTexture2DLayered: [i32; 3],
    maxTextureCubemapLayered: [i32; 2],
    maxSurface1D: i32,
    maxSurface2D: [i32; 2],
    maxSurface3D: [i32; 3],
    maxSurface1DLayered: [i32; 2],
    maxSurface2DLayered: [i32; 3],
    maxSurfaceCubemap: i32,
    maxSurfaceCubemapLayered: [i32; 2],
    surfaceAlignment: usize = SURFACE_ALIGNMENT,
    concurrentKernels: i32 = CONCURRENT_KERNELS,
    ECCEnabled: i32 = ECC_ENABLED,
    pciBusID: i32 = PCI_BUS_ID,
    pciDeviceID: i32 = PCI_DEVICE_ID,
    pciDomainID: i32 = PCI_DOMAIN_ID,
    tccDriver: i32 = TCC_DRIVER,
    asyncEngineCount: i32 = ASYNC_ENGINE_COUNT,
    unifiedAddressing: i32 = UNIFIED_ADDRESSING,
    memoryBusWidth: i32 = GLOBAL_MEMORY_BUS_WIDTH,
    l2CacheSize: i32 = L2_CACHE_SIZE,
    persistingL2CacheMaxSize: i32 = MAX_PERSISTING_L2_CACHE_SIZE,
    maxThreadsPerMultiProcessor: i32 = MAX_THREADS_PER_MULTI_PROCESSOR,
    streamPrioritiesSupported: i32 = STREAM_PRIORITIES_SUPPORTED,
    globalL1CacheSupported: i32 = GLOBAL_L1_CACHE_SUPPORTED,
    localL1CacheSupported: i32 = LOCAL_L1_CACHE_SUPPORTED,
    sharedMemPerMultiprocessor: usize = MAX_SHARED_MEMORY_PER_MULTIPROCESSOR,
    regsPerMultiprocessor: i32 = MAX_REGISTERS_PER_MULTIPROCESSOR,
    managedMemory: i32 = MANAGED_MEMORY,
    isMultiGpuBoard: i32 = IS_MULTI_GPU_BOARD,
    multiGpuBoardGroupID: i32 = MULTI_GPU_BOARD_GROUP_ID,
    hostNativeAtomicSupported: i32 = HOST_NATIVE_ATOMIC_SUPPORTED,
    pageableMemoryAccess: i32 = PAGEABLE_MEMORY_ACCESS,
    concurrentManagedAccess: i32 = CONCURRENT_MANAGED_ACCESS,
    computePreemptionSupported: i32 = COMPUTE_PREEMPTION_SUPPORTED,
    canUseHostPointerForRegisteredMem: i32 = CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM,
    cooperativeLaunch: i32 = COOPERATIVE_LAUNCH,
    sharedMemPerBlockOptin: usize = MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
    pageableMemoryAccessUsesHostPageTables: i32 = PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES,
    directManagedMemAccessFromHost: i32 = DIRECT_MANAGED_MEM_ACCESS_FROM_HOST,
    maxBlocksPerMultiProcessor: i32 = MAX_BLOCKS_PER_MULTIPROCESSOR,
    accessPolicyMaxWindowSize: i32 = MAX_ACCESS_POLICY_WINDOW_SIZE,
    reservedSharedMemPerBlock: usize = RESERVED_SHARED_MEMORY_PER_BLOCK,
    hostRegisterSupported: i32 = HOST_REGISTER_SUPPORTED,
    sparseCudaArraySupported: i32,
    hostRegisterReadOnlySupported: i32 = HOST_REGISTER_READ_ONLY_SUPPORTED,
    timelineSemaphoreInteropSupported: i32 = TIMELINE_SEMAPHORE_INTEROP_SUPPORTED,
    memoryPoolsSupported: i32 = MEMORY_POOLS_SUPPORTED,
    gpuDirectRDMASupported: i32 = GPU_DIRECT_RDMA_SUPPORTED,
    gpuDirectRDMAFlushWritesOptions: u32 = GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS,
    gpuDirectRDMAWritesOrdering: i32 = GPU_DIRECT_RDMA_WRITES_ORDERING,
    memoryPoolSupportedHandleTypes: u32 = MEMORY_POOL_SUPPORTED_HANDLE_TYPES,
    deferredMappingCudaArraySupported: i32,
    ipcEventSupported: i32,
    clusterLaunch: i32 = CLUSTER_LAUNCH,
    unifiedFunctionPointers: i32,
    deviceNumaConfig: i32,
    deviceNumaId: i32,
    mpsEnabled: i32,
    hostNumaId: i32,
    gpuPciDeviceID: u32,
    gpuPciSubsystemID: u32,
    hostNumaMultinodeIpcSupported: i32,
    clockRate: i32 = CLOCK_RATE,
    deviceOverlap: i32 = GPU_OVERLAP,
    kernelExecTimeoutEnabled: i32 = KERNEL_EXEC_TIMEOUT,
    computeMode: i32 = COMPUTE_MODE,
    maxTexture1DLinear: i32 = MAX_TEXTURE_1D_LINEAR_WIDTH,
    memoryClockRate: i32 = MEMORY_CLOCK_RATE,
    singleToDoublePrecisionPerfRatio: i32 = SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO,
    cooperativeMultiDeviceLaunch: i32 = COOPERATIVE_MULTI_DEVICE_LAUNCH,
    reserved: [i32; 48],
}

impl Default for Properties {
    fn default() -> Self {
        unsafe { std::mem::zeroed() }
    }
}

pub unsafe fn get(result: *mut Properties, device: i32) -> Error {
    report_value(result, || {
        let mut properties = from_attributes(device)?;
        let name = backend::device_name(device)?;
        for (slot, byte) in properties.name[..255].iter_mut().zip(name.bytes()) {
            *slot = byte as i8;
        }
        properties.uuid.bytes = backend::device_uuid(device)?;
        properties.totalGlobalMem = backend::total_memory(device)?;
        // The attributes of a field's elements have consecutive numbers.
        for (field, first) in [
            (&mut properties.maxThreadsDim[..], MAX_BLOCK_DIM_X),
            (&mut properties.maxGridSize, MAX_GRID_DIM_X),
            (&mut properties.maxTexture2D, MAX_TEXTURE_2D_WIDTH),
            (&mut properties.maxTexture3D, MAX_TEXTURE_3D_WIDTH),
            (
                &mut properties.maxTexture1DLayered,
                MAX_TEXTURE_1D_LAYERED_WIDTH,
            ),
            (
                &mut properties.maxTexture2DLayered,
                MAX_TEXTURE_2D_LAYERED_WIDTH,
            ),
        ] {
            for (element, attribute) in field.iter_mut().zip(first..) {
                *element = backend::attribute(attribute, device)?;
            }
        }
        Ok(properties)
    })
}

/// Chooses the first device that has the wanted compute capability, or else the first of all.
pub unsafe fn choose_device(result: *mut i32, wanted: *const Properties) -> Error {
    report_value(result, || {
        let wanted = wanted.as_ref().ok_or(error::INVALID_VALUE)?;
        for device in 0..backend::device_count()? {
            let found = from_attributes(device)?;
            if (found.major, found.minor) >= (wanted.major, wanted.minor) {
                return Ok(device);
            }
        }
        Ok(0)
    })
}
