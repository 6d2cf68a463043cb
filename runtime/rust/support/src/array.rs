//! What C's arrays and `std::array` have and Rust's arrays lack.

use core::mem::{transmute_copy, ManuallyDrop};
use core::ops::{Deref, DerefMut};

/// Programs read arrays through vectors of 16 bytes, which must be aligned.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Aligned<T>(pub T);

macro_rules! aligned {
    ($($name:ident $bytes:literal)*) => {$(
        /// For a variable that asks for this alignment.
        #[derive(Clone, Copy)]
        #[repr(C, align($bytes))]
        pub struct $name<T>(pub T);
    )*};
}

aligned!(Aligned32 32 Aligned64 64 Aligned128 128 Aligned256 256);
aligned!(Aligned512 512 Aligned1024 1024 Aligned2048 2048 Aligned4096 4096);

/// An array of objects. As in C++, the last is dropped first.
#[derive(Clone, PartialEq, PartialOrd)]
#[repr(transparent)]
pub struct Backwards<T, const N: usize>([ManuallyDrop<T>; N]);

impl<T, const N: usize> Backwards<T, N> {
    /// `array` has `N` elements of `T`, in any number of dimensions.
    pub unsafe fn holding<A>(array: A) -> Self {
        transmute_copy(&ManuallyDrop::new(array))
    }
}

impl<T, const N: usize> From<[T; N]> for Backwards<T, N> {
    fn from(array: [T; N]) -> Self {
        Self(array.map(ManuallyDrop::new))
    }
}

impl<T, const N: usize> Deref for Backwards<T, N> {
    type Target = [T; N];
    fn deref(&self) -> &[T; N] {
        unsafe { &*(&raw const self.0).cast() }
    }
}

impl<T, const N: usize> DerefMut for Backwards<T, N> {
    fn deref_mut(&mut self) -> &mut [T; N] {
        unsafe { &mut *(&raw mut self.0).cast() }
    }
}

impl<T: Default, const N: usize> Default for Backwards<T, N> {
    fn default() -> Self {
        core::array::from_fn(|_| T::default()).into()
    }
}

impl<T, const N: usize, const INDEX: usize> crate::tuple::Part<INDEX> for Backwards<T, N> {
    type Type = T;
    unsafe fn address(whole: *const Self) -> *mut T {
        whole.cast::<T>().add(INDEX).cast_mut()
    }
}

impl<T, const N: usize> Drop for Backwards<T, N> {
    fn drop(&mut self) {
        for element in self.0.iter_mut().rev() {
            unsafe { ManuallyDrop::drop(element) };
        }
    }
}

/// An array of `unsigned char` that starts with as much of the text as fits, and then has zeros.
pub const fn bytes<const N: usize>(text: &[u8]) -> [u8; N] {
    let mut array = [0; N];
    let length = if text.len() < N { text.len() } else { N };
    let (start, _) = array.split_at_mut(length);
    start.copy_from_slice(text.split_at(length).0);
    array
}

/// The same for `char`.
pub const fn chars<const N: usize>(text: &[u8]) -> [i8; N] {
    let array = bytes::<N>(text);
    unsafe { *(&raw const array).cast() }
}

pub fn at<T, const N: usize>(array: *const [T; N], index: usize) -> *mut T {
    if index >= N {
        #[cfg(target_os = "cuda")]
        crate::trap();
        #[cfg(not(target_os = "cuda"))]
        crate::exception::raise(
            "std::out_of_range",
            format!("array::at: __n (which is {index}) >= _Nm (which is {N})"),
        );
    }
    array.cast::<T>().wrapping_add(index).cast_mut()
}

/// `std::initializer_list`. Its elements are those of a temporary array.
pub struct List<T>(pub *const [T]);

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> List<T> {
    pub fn begin(self) -> *const T {
        self.0.cast()
    }

    pub fn end(self) -> *const T {
        self.begin().wrapping_add(self.0.len())
    }
}

impl<T: Clone + 'static> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = core::iter::Cloned<core::slice::Iter<'static, T>>;

    fn into_iter(self) -> Self::IntoIter {
        unsafe { (*self.0).iter().cloned() }
    }
}

#[cfg(not(target_os = "cuda"))]
impl<T: Clone + 'static> From<List<T>> for Vec<T> {
    fn from(list: List<T>) -> Self {
        list.into_iter().collect()
    }
}
