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

#[cfg(target_os = "cuda")]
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

#[cfg(not(target_os = "cuda"))]
pub use cpu::*;
#[cfg(target_os = "cuda")]
pub use gpu::*;

/// A host thread runs one block at a time, so its thread-local memory is the block's.
#[cfg(not(target_os = "cuda"))]
mod cpu {
    use crate::padded::Padded;
    use std::alloc::{handle_alloc_error, Layout};
    use std::cell::{Cell, RefCell};
    use std::thread::LocalKey;

    pub type Slot = Cell<*mut u8>;

    struct Object {
        slot: &'static LocalKey<Slot>,
        _memory: Padded,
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
            _memory: memory,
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
}

#[cfg(target_os = "cuda")]
mod gpu {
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
}
