//! Device memory. Addresses are unified, so the driver can tell a copy's direction.

use crate::backend::allocations::Kind;
use crate::backend::{Order, Rows, Stream};
use crate::error::{self, Outcome};
use cust::sys::{self, CUmem_advise::*};
use std::ffi::c_void;
use std::ptr::{null, null_mut};

pub fn free_memory() -> Outcome<usize> {
    let mut total = 0;
    unsafe { query!(cuMemGetInfo_v2(&mut total)) }
}

pub fn allocate(kind: Kind, size: usize, flags: u32) -> Outcome<*mut c_void> {
    unsafe {
        Ok(match kind {
            Kind::Device => query!(cuMemAlloc_v2(size))? as *mut c_void,
            Kind::Managed => query!(cuMemAllocManaged(size, flags))? as *mut c_void,
            Kind::Pinned | Kind::Registered => query!(cuMemHostAlloc(size, flags))?,
        })
    }
}

pub unsafe fn free(kind: Kind, start: *mut c_void) -> Outcome {
    // Kernels that use the memory may be under way.
    let finished = super::synchronize();
    finished.and(match kind {
        Kind::Device | Kind::Managed => driver!(cuMemFree_v2(start as u64)),
        Kind::Pinned => driver!(cuMemFreeHost(start)),
        Kind::Registered => driver!(cuMemHostUnregister(start)),
    })
}

pub unsafe fn pin(start: *mut c_void, size: usize, flags: u32) -> Outcome {
    driver!(cuMemHostRegister_v2(start, size, flags))
}

pub unsafe fn mapped_address(host: *mut c_void) -> Outcome<*mut c_void> {
    Ok(query!(cuMemHostGetDevicePointer_v2(host, 0))? as *mut c_void)
}

pub unsafe fn copy(to: *mut c_void, from: *const c_void, size: usize, order: Order) -> Outcome {
    let (to, from) = (to as u64, from as u64);
    match order {
        Order::Now => driver!(cuMemcpy(to, from, size)),
        Order::In(stream) => driver!(cuMemcpyAsync(to, from, size, stream.cast())),
    }
}

pub unsafe fn fill(to: *mut c_void, byte: u8, size: usize, order: Order) -> Outcome {
    match order {
        Order::Now => driver!(cuMemsetD8_v2(to as u64, byte, size)),
        Order::In(stream) => driver!(cuMemsetD8Async(to as u64, byte, size, stream.cast())),
    }
}

pub unsafe fn copy_rows(to: Rows, from: Rows, width: usize, count: usize, order: Order) -> Outcome {
    let copy = sys::CUDA_MEMCPY2D {
        srcXInBytes: 0,
        srcY: 0,
        srcMemoryType: sys::CUmemorytype::CU_MEMORYTYPE_UNIFIED,
        srcHost: null(),
        srcDevice: from.start as u64,
        srcArray: null_mut(),
        srcPitch: from.pitch,
        dstXInBytes: 0,
        dstY: 0,
        dstMemoryType: sys::CUmemorytype::CU_MEMORYTYPE_UNIFIED,
        dstHost: null_mut(),
        dstDevice: to.start as u64,
        dstArray: null_mut(),
        dstPitch: to.pitch,
        WidthInBytes: width,
        Height: count,
    };
    match order {
        Order::Now => driver!(cuMemcpy2DUnaligned_v2(&copy)),
        Order::In(stream) => driver!(cuMemcpy2DAsync_v2(&copy, stream.cast())),
    }
}

pub unsafe fn fill_rows(to: Rows, byte: u8, width: usize, count: usize, order: Order) -> Outcome {
    let (start, pitch) = (to.start as u64, to.pitch);
    match order {
        Order::Now => driver!(cuMemsetD2D8_v2(start, pitch, byte, width, count)),
        Order::In(stream) => {
            driver!(cuMemsetD2D8Async(
                start,
                pitch,
                byte,
                width,
                count,
                stream.cast()
            ))
        }
    }
}

pub unsafe fn prefetch(start: *const c_void, size: usize, device: i32, stream: Stream) -> Outcome {
    driver!(cuMemPrefetchAsync(
        start as u64,
        size,
        device,
        stream.cast()
    ))
}

pub unsafe fn advise(start: *const c_void, size: usize, advice: u32, device: i32) -> Outcome {
    let known = [
        CU_MEM_ADVISE_SET_READ_MOSTLY,
        CU_MEM_ADVISE_UNSET_READ_MOSTLY,
        CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
        CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION,
        CU_MEM_ADVISE_SET_ACCESSED_BY,
        CU_MEM_ADVISE_UNSET_ACCESSED_BY,
    ];
    let found = known.into_iter().find(|&known| known as u32 == advice);
    let advice = found.ok_or(error::INVALID_VALUE)?;
    driver!(cuMemAdvise(start as u64, size, advice, device))
}

pub unsafe fn attach(stream: Stream, start: *const c_void, size: usize, flags: u32) -> Outcome {
    driver!(cuStreamAttachMemAsync(
        stream.cast(),
        start as u64,
        size,
        flags
    ))
}
