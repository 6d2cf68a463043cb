//! Memory that the threads of a block share.

/// The most dynamic shared memory that a block can ask for, as on sm_80.
pub const MOST_DYNAMIC_BYTES: usize = 163 << 10;

/// The address of a `T` that the block's threads share. Each use of the macro is one object. The
/// GPU tells them apart by their places in the source, so another macro may contain only one.
#[cfg(not(target_os = "cuda"))]
#[macro_export]
macro_rules! shared {
    ($type:ty) => {{
        ::std::thread_local!(static __SLOT: $crate::shared_memory::Slot = const {
            $crate::shared_memory::Slot::new(::core::ptr::null_mut())
        });
        $crate::shared_memory::locate::<$type>(&__SLOT)
    }};
}

#[cfg(ptx)]
#[macro_export]
macro_rules! shared {
    ($type:ty) => {{
        let address: *mut $type;
        // The project's build.rs declares one array for each such comment, and fills in its name.
        #[allow(unused_unsafe)]
        unsafe {
            ::core::arch::asm!(
                concat!(
                    "cvta.shared.u64 {}, decuda_shared; // {} {} ",
                    module_path!(), ":", line!(), ":", column!()
                ),
                out(reg64) address,
                const ::core::mem::align_of::<$type>(),
                const ::core::mem::size_of::<$type>(),
                options(pure, nomem, nostack),
            );
        }
        address
    }};
}

#[cfg(spirv)]
#[macro_export]
macro_rules! shared {
    ($type:ty) => {{
        static mut __IDENTITY: u8 = 0;
        $crate::spirv::shared(
            &raw mut __IDENTITY,
            const { ::core::mem::size_of::<$type>() },
            const { ::core::mem::align_of::<$type>() },
        )
        .cast::<$type>()
    }};
}

#[cfg(not(target_os = "cuda"))]
pub use cpu::*;
#[cfg(ptx)]
pub use gpu::*;
#[cfg(spirv)]
pub use opencl::*;

/// A host thread runs one block at a time, so its thread-local memory is the block's.
#[cfg(not(target_os = "cuda"))]
mod cpu {
    use crate::padded::Padded;
    use std::alloc::{handle_alloc_error, Layout};
    use std::cell::{Cell, RefCell};
    use std::ffi::c_void;
    use std::thread::LocalKey;

    pub type Slot = Cell<*mut u8>;

    struct Object {
        slot: &'static LocalKey<Slot>,
        memory: Padded,
        size: usize,
    }

    impl Drop for Object {
        // An exit handler may still launch a kernel on this thread.
        fn drop(&mut self) {
            self.slot.set(std::ptr::null_mut());
        }
    }

    thread_local!(static OBJECTS: RefCell<Vec<Object>> = const { RefCell::new(Vec::new()) });

    #[inline]
    pub fn locate<T>(slot: &'static LocalKey<Slot>) -> *mut T {
        let address = slot.get();
        if address.is_null() {
            return allocate(slot, Layout::new::<T>()).cast();
        }
        address.cast()
    }

    #[cold]
    fn allocate(slot: &'static LocalKey<Slot>, layout: Layout) -> *mut u8 {
        let Some(memory) = Padded::zeroed(layout.size(), layout.align()) else {
            handle_alloc_error(layout)
        };
        slot.set(memory.start());
        let mut object = Some(Object {
            slot,
            memory,
            size: layout.size(),
        });
        let _ = OBJECTS.try_with(|objects| objects.borrow_mut().extend(object.take()));
        std::mem::forget(object);
        slot.get()
    }

    /// The start of the shared memory whose size the launch gave.
    #[inline]
    pub fn dynamic_shared<T>() -> *mut T {
        dynamic_bytes().cast()
    }

    #[inline]
    fn dynamic_bytes() -> *mut u8 {
        shared!([u8; super::MOST_DYNAMIC_BYTES]).cast()
    }

    /// The objects may lie far apart, so an offset counts them in steps of this size.
    const STEP: usize = 1 << 19;

    /// A number of 32 bits that stands for an address in shared memory.
    pub fn offset_of(address: *const c_void) -> usize {
        OBJECTS.with_borrow(|objects| {
            let offset_in = |(index, object): (usize, &Object)| {
                let distance = address.addr().wrapping_sub(object.memory.start().addr());
                (distance <= object.size).then(|| (index + 1) * STEP + distance)
            };
            objects.iter().enumerate().find_map(offset_in).unwrap_or(0)
        })
    }

    /// The address that `offset_of` gave this number for, or null.
    pub fn address_at(offset: usize) -> *mut c_void {
        OBJECTS.with_borrow(
            |objects| match objects.get((offset / STEP).wrapping_sub(1)) {
                Some(object) => object.memory.start().wrapping_add(offset % STEP).cast(),
                None => std::ptr::null_mut(),
            },
        )
    }
}

#[cfg(ptx)]
mod gpu {
    use core::ffi::c_void;

    /// The start of the shared memory whose size the launch gave.
    #[inline]
    pub fn dynamic_shared<T>() -> *mut T {
        let address: *mut T;
        // The project's build.rs declares the array, which must be outside any function.
        unsafe {
            core::arch::asm!(
                "cvta.shared.u64 {}, decuda_dynamic_shared;",
                out(reg64) address,
                options(pure, nomem, nostack),
            );
        }
        address
    }

    /// A number of 32 bits that stands for an address in shared memory.
    #[inline]
    pub fn offset_of(address: *const c_void) -> usize {
        let offset;
        unsafe {
            core::arch::asm!(
                "cvta.to.shared.u64 {}, {};",
                out(reg64) offset,
                in(reg64) address.expose_provenance(),
                options(pure, nomem, nostack),
            );
        }
        offset
    }

    /// The address that `offset_of` gave this number for.
    #[inline]
    pub fn address_at(offset: usize) -> *mut c_void {
        let address;
        unsafe {
            core::arch::asm!(
                "cvta.shared.u64 {}, {};",
                out(reg64) address,
                in(reg64) offset,
                options(pure, nomem, nostack),
            );
        }
        core::ptr::with_exposed_provenance_mut(address)
    }
}

#[cfg(spirv)]
mod opencl {
    use crate::spirv::{ALL_SHARED, DYNAMIC_SHARED};
    use core::ffi::c_void;

    /// The start of the shared memory whose size the launch gave.
    #[inline]
    pub fn dynamic_shared<T>() -> *mut T {
        (&raw mut DYNAMIC_SHARED).cast()
    }

    /// A number of 32 bits that stands for an address in shared memory.
    #[inline]
    pub fn offset_of(address: *const c_void) -> usize {
        let start = (&raw mut ALL_SHARED).expose_provenance();
        address.expose_provenance().wrapping_sub(start)
    }

    /// The address that `offset_of` gave this number for.
    #[inline]
    pub fn address_at(offset: usize) -> *mut c_void {
        let start = (&raw mut ALL_SHARED).expose_provenance();
        core::ptr::with_exposed_provenance_mut(start.wrapping_add(offset))
    }
}
