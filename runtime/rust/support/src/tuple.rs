//! What `std::tuple` has and Rust's tuples lack. A tuple of references holds raw pointers.

pub trait Part<const INDEX: usize> {
    type Type;
    unsafe fn address(whole: *const Self) -> *mut Self::Type;
}

/// `std::get`.
#[inline]
pub unsafe fn get<const INDEX: usize, T: Part<INDEX>>(whole: *const T) -> *mut T::Type {
    T::address(whole)
}

impl<T, const N: usize, const INDEX: usize> Part<INDEX> for [T; N] {
    type Type = T;
    #[inline]
    unsafe fn address(whole: *const Self) -> *mut T {
        whole.cast::<T>().add(INDEX).cast_mut()
    }
}

/// A tuple, or what `std::tie` made, that takes the values of a `T`.
pub trait Assign<T> {
    unsafe fn assign(&mut self, values: T);
}

impl<T> Assign<T> for T {
    #[inline]
    unsafe fn assign(&mut self, values: T) {
        *self = values;
    }
}

#[inline]
pub unsafe fn assign<'a, T: Assign<V>, V>(tuple: *mut T, values: V) -> &'a mut T {
    (*tuple).assign(values);
    &mut *tuple
}

macro_rules! part {
    ([$($all:ident)*] $index:tt $part:ident) => {
        impl<$($all),*> Part<$index> for ($($all,)*) {
            type Type = $part;
            #[inline]
            unsafe fn address(whole: *const Self) -> *mut $part {
                (&raw const (*whole).$index).cast_mut()
            }
        }
    };
}

macro_rules! tuples {
    ($($all:tt: $($index:tt $part:ident),*;)*) => {$(
        $(part!($all $index $part);)*

        impl<$($part),*> Assign<($($part,)*)> for ($(*mut $part,)*) {
            #[inline]
            unsafe fn assign(&mut self, values: ($($part,)*)) {
                $(*self.$index = values.$index;)*
            }
        }
    )*};
}

tuples! {
    [A]: 0 A;
    [A B]: 0 A, 1 B;
    [A B C]: 0 A, 1 B, 2 C;
    [A B C D]: 0 A, 1 B, 2 C, 3 D;
    [A B C D E]: 0 A, 1 B, 2 C, 3 D, 4 E;
    [A B C D E F]: 0 A, 1 B, 2 C, 3 D, 4 E, 5 F;
}
