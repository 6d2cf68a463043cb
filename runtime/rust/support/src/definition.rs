//! What the attributes `kernel`, `device` and `managed` expand to.

#[cfg(not(target_os = "cuda"))]
mod registry;
#[cfg(not(target_os = "cuda"))]
pub use registry::*;

/// On the host, calling a kernel's function runs the launch that `launch!` has configured. So a
/// pointer to it can be launched too, and the kernel's code is inlined in its one loop over threads.
#[cfg(not(target_os = "cuda"))]
#[doc(hidden)]
#[macro_export]
macro_rules! define_kernel {
    ([$($header:tt)*] $name:ident $symbol:literal [$($argument:ident: $type:ty,)*] $parameters:tt $body:block $in_phases:tt) => {
        // Its address identifies the kernel, so there must be one copy.
        #[inline(never)]
        $($header)* fn $name($($argument: $type),*) {
            $crate::define_thread!([] [$($header)*] $parameters $body $in_phases);
            static __KERNEL: $crate::definition::Kernel = $crate::definition::Kernel::new(
                $crate::describe_symbol!($symbol, $name as *const ()),
                |mut _arguments| unsafe { $name($(_arguments.take::<$type>()),*) },
            );
            $crate::definition::submit!($crate::definition::Definition::Kernel(&__KERNEL));
            $crate::launching::start(
                &__KERNEL,
                &[$($crate::definition::address_and_size(&$argument)),*],
                #[allow(unused_unsafe)]
                $crate::loop_over_threads!(
                    $in_phases || unsafe { __thread($(::core::clone::Clone::clone(&$argument)),*) }
                ),
            );
        }
    };
}

#[cfg(ptx)]
#[doc(hidden)]
#[macro_export]
macro_rules! define_kernel {
    ([$($header:tt)*] $name:ident $symbol:literal [$($argument:ident: $type:ty,)*] $parameters:tt $body:block $in_phases:tt) => {
        #[inline(always)]
        $($header)* fn $name $parameters $body

        const _: () = {
            #[export_name = $symbol]
            #[allow(improper_ctypes_definitions)]
            unsafe extern "ptx-kernel" fn __entry($($argument: $type),*) {
                $name($($argument),*)
            }
        };
    };
}

#[cfg(spirv)]
#[doc(hidden)]
#[macro_export]
macro_rules! define_kernel {
    ([$($header:tt)*] $name:ident $symbol:literal [$($argument:ident: $type:ty,)*] $parameters:tt $body:block $in_phases:tt) => {
        #[inline(always)]
        $($header)* fn $name $parameters $body

        const _: () = {
            #[export_name = $symbol]
            unsafe extern "ptx-kernel" fn __entry(mut _arguments: *const u8) {
                $name($($crate::spirv::take_argument::<$type>(&mut _arguments)),*)
            }
        };
    };
}

/// Defines the code of one thread, as an unsafe function if the kernel is one. The last brackets
/// hold the body with its barriers awaited, if it has any.
#[doc(hidden)]
#[macro_export]
macro_rules! define_thread {
    ([$($safety:tt)?] [] $parameters:tt $body:block []) => {
        #[inline(always)]
        $($safety)? fn __thread $parameters $body
    };
    ([$($safety:tt)?] [] $parameters:tt $body:block [$in_phases:block]) => {
        #[inline(always)]
        async $($safety)? fn __thread $parameters $in_phases
    };
    ([] [unsafe] $($rest:tt)*) => { $crate::define_thread!([unsafe] [] $($rest)*); };
    ([] [$skipped:tt $($header:tt)*] $($rest:tt)*) => { $crate::define_thread!([] [$($header)*] $($rest)*); };
}

#[doc(hidden)]
#[macro_export]
macro_rules! loop_over_threads {
    ([] $thread:expr) => {
        || $crate::scheduler::run_threads($thread)
    };
    ($in_phases:tt $thread:expr) => {
        || {
            ::std::thread_local!(static __THREADS: $crate::shared_memory::Slot = const {
                $crate::shared_memory::Slot::new(::core::ptr::null_mut())
            });
            $crate::scheduler::run_phase(&__THREADS, $thread)
        }
    };
}

#[cfg(not(target_os = "cuda"))]
#[doc(hidden)]
#[macro_export]
macro_rules! define_variable {
    ($name:ident $symbol:literal [$($item:tt)*]) => {
        $($item)*
        $crate::definition::submit!($crate::definition::Definition::Variable(
            $crate::describe_symbol!($symbol, (&raw const $name).cast()),
            $crate::definition::size_at(&raw const $name),
        ));
    };
}

#[cfg(target_os = "cuda")]
#[doc(hidden)]
#[macro_export]
macro_rules! define_variable {
    ($name:ident $symbol:literal [$($item:tt)*]) => {
        #[export_name = $symbol]
        $($item)*
    };
}

/// Where a managed variable is for the side that asks.
#[inline]
pub fn managed_address<T>(variable: *mut T) -> *mut T {
    #[cfg(all(any(feature = "cuda", feature = "spirv"), not(target_os = "cuda")))]
    return match find_variable(variable.cast())
        .and_then(|(symbol, _)| crate::backend::variable_address(symbol))
    {
        Ok(address) => address.cast(),
        Err(code) => panic!("a managed variable is out of reach: CUDA error {code}"),
    };
    #[cfg(not(all(any(feature = "cuda", feature = "spirv"), not(target_os = "cuda"))))]
    variable
}
