//! C++'s `new` and `delete`, vtables, `typeid`, and statics that have a constructor.
//!
//! All memory comes from `malloc`, because programs mix `free` and `delete`.

use core::ffi::{c_void, CStr};
use core::mem::{align_of, needs_drop, size_of};
use core::ptr;

use crate::heap;

#[cfg(not(target_os = "cuda"))]
mod global;
#[cfg(not(target_os = "cuda"))]
pub use global::Global;

/// Throws `std::bad_alloc` on the host. In a kernel, `new` gives null instead.
#[inline]
fn allocate<T>(bytes: usize) -> *mut T {
    #[cfg(not(target_os = "cuda"))]
    {
        let mut memory = ptr::null_mut();
        let alignment = align_of::<T>().max(16);
        let failure = unsafe { libc::posix_memalign(&mut memory, alignment, bytes) };
        if crate::scheduler::in_kernel() {
            return unsafe { heap::limited::admit(memory).cast() };
        }
        if failure != 0 {
            crate::exception::raise("std::bad_alloc", "std::bad_alloc");
        }
        memory.cast()
    }
    #[cfg(target_os = "cuda")]
    heap::allocate(bytes).cast()
}

/// The room before an array for its length, which only destructors need.
#[inline]
const fn header_size<T>() -> usize {
    if !needs_drop::<T>() {
        0
    } else if align_of::<T>() > size_of::<usize>() {
        align_of::<T>()
    } else {
        size_of::<usize>()
    }
}

#[inline]
pub fn new<T>(value: T) -> *mut T {
    let object = allocate::<T>(size_of::<T>());
    if !object.is_null() {
        unsafe { object.write(value) };
    }
    object
}

#[inline]
pub unsafe fn delete<T>(object: *mut T) {
    if !object.is_null() {
        ptr::drop_in_place(object);
        heap::free(object.cast::<c_void>());
    }
}

/// A class's function that drops an object, its name, its base's table or null, and then its
/// virtual functions.
pub type Vtable = *const *const ();

/// `typeid` of an object with virtual functions.
#[cfg(not(target_os = "cuda"))]
pub unsafe fn class_of(vtable: Vtable) -> TypeInfo {
    TypeInfo(CStr::from_ptr((*vtable.add(1)).cast()))
}

/// `dynamic_cast`, to the class of that name.
#[cfg(not(target_os = "cuda"))]
pub unsafe fn downcast<T, U>(
    object: *const T,
    class: &CStr,
    vtable_of: impl FnOnce(&T) -> Vtable,
) -> *mut U {
    let mut vtable = object.as_ref().map_or(ptr::null(), vtable_of);
    while !vtable.is_null() {
        if class_of(vtable).0 == class {
            return object.cast_mut().cast();
        }
        vtable = (*vtable.add(2)).cast();
    }
    ptr::null_mut()
}

/// The base that lies at this offset in an object. Null stays null.
#[inline]
pub fn base_of<T>(object: *const T, offset: usize) -> *mut c_void {
    let offset = if object.is_null() { 0 } else { offset };
    object.wrapping_byte_add(offset).cast_mut().cast()
}

/// The object that has this base at this offset.
#[inline]
pub fn whole_of<T>(base: *const T, offset: usize) -> *mut c_void {
    base_of(base, offset.wrapping_neg())
}

/// The result of a `dynamic_cast` to a reference.
#[cfg(not(target_os = "cuda"))]
pub fn or_bad_cast<T>(object: *mut T) -> *mut T {
    if object.is_null() {
        crate::exception::raise("std::bad_cast", "std::bad_cast");
    }
    object
}

/// `F` is the type of a pointer to the function.
#[inline]
pub unsafe fn virtual_function<F: Copy>(vtable: Vtable, slot: usize) -> F {
    *vtable.add(slot).cast::<F>()
}

#[inline]
pub unsafe fn drop_virtual<T>(object: *mut T, vtable_of: impl FnOnce(&T) -> Vtable) {
    virtual_function::<unsafe fn(*mut T)>(vtable_of(&*object), 0)(object);
}

#[inline]
pub unsafe fn delete_virtual<T>(object: *mut T, vtable_of: impl FnOnce(&T) -> Vtable) {
    if !object.is_null() {
        drop_virtual(object, vtable_of);
        heap::free(object.cast::<c_void>());
    }
}

#[inline]
pub fn new_uninit_array<T>(length: usize) -> *mut T {
    let header = header_size::<T>();
    let memory = allocate::<T>(length.saturating_mul(size_of::<T>()).saturating_add(header));
    if header == 0 || memory.is_null() {
        return memory;
    }
    unsafe {
        memory.cast::<usize>().write(length);
        memory.byte_add(header)
    }
}

#[inline]
pub fn new_array<T>(length: usize, element: impl FnMut(usize) -> T) -> *mut T {
    unsafe { place_array(new_uninit_array::<T>(length), length, element) }
}

#[inline]
pub unsafe fn place_array<T>(
    array: *mut T,
    length: usize,
    mut element: impl FnMut(usize) -> T,
) -> *mut T {
    if !array.is_null() {
        for index in 0..length {
            array.add(index).write(element(index));
        }
    }
    array
}

#[inline]
pub unsafe fn delete_array<T>(array: *mut T) {
    if array.is_null() {
        return;
    }
    let memory = array.byte_sub(header_size::<T>());
    if needs_drop::<T>() {
        for index in (0..memory.cast::<usize>().read()).rev() {
            ptr::drop_in_place(array.add(index));
        }
    }
    heap::free(memory.cast::<c_void>());
}

/// The addresses of the elements of a range, for a range-based `for`.
#[inline]
pub fn elements<T>(begin: *const T, end: *const T) -> impl Iterator<Item = *mut T> {
    let length = (end.addr() - begin.addr()) / size_of::<T>();
    (0..length).map(move |index| begin.wrapping_add(index).cast_mut())
}

/// `std::type_info`: the name that the C++ compiler gives a type.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct TypeInfo(pub &'static CStr);
