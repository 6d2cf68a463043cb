//! `std::unique_ptr` and `std::shared_ptr`. The translator writes `T[]` as `[T; 0]`.

use core::marker::PhantomData;
use core::mem::replace;
use core::ptr::null_mut;
use std::sync::Arc;

use crate::object;

/// `std::default_delete`, the only deleter there is.
#[derive(Clone, Copy, Default)]
pub struct DefaultDelete;

/// An object or an array that `new` returned as a pointer to `E`.
pub trait MadeOf<E> {
    unsafe fn delete(object: *mut Self);
}

impl<T> MadeOf<T> for T {
    unsafe fn delete(object: *mut T) {
        object::delete(object);
    }
}

impl<E> MadeOf<E> for [E; 0] {
    unsafe fn delete(array: *mut Self) {
        object::delete_array(array.cast::<E>());
    }
}

pub struct Unique<T, D = DefaultDelete> {
    object: *mut T,
    delete: unsafe fn(*mut T),
    deleter: PhantomData<D>,
}

impl<T> Unique<T> {
    pub unsafe fn adopt<E>(object: *mut E) -> Self
    where
        T: MadeOf<E>,
    {
        Self {
            object: object.cast(),
            delete: T::delete,
            deleter: PhantomData,
        }
    }

    pub fn new(value: T) -> Self {
        unsafe { Self::adopt::<T>(object::new(value)) }
    }

    pub fn get(&self) -> *mut T {
        self.object
    }

    pub fn release(&mut self) -> *mut T {
        replace(&mut self.object, null_mut())
    }
}

impl<E: Default> Unique<[E; 0]> {
    pub fn array(length: usize) -> Self {
        unsafe { Self::adopt::<E>(object::new_array(length, |_| E::default())) }
    }
}

impl<T> Default for Unique<T> {
    fn default() -> Self {
        unsafe { Self::adopt::<T>(null_mut()) }
    }
}

impl<T, D> Drop for Unique<T, D> {
    fn drop(&mut self) {
        unsafe { (self.delete)(self.object) };
    }
}

pub struct Shared<T>(Option<Arc<Unique<T>>>);

impl<T> Shared<T> {
    pub unsafe fn adopt<E>(object: *mut E) -> Self
    where
        T: MadeOf<E>,
    {
        Self(Some(Arc::new(Unique::adopt(object))))
    }

    pub fn new(value: T) -> Self {
        Self(Some(Arc::new(Unique::new(value))))
    }

    pub fn get(&self) -> *mut T {
        self.0.as_deref().map_or(null_mut(), Unique::get)
    }

    pub fn use_count(&self) -> i64 {
        self.0.as_ref().map_or(0, Arc::strong_count) as i64
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Self(None)
    }
}

pub trait Owner {
    type Object;
    fn address(&self) -> *mut Self::Object;
}

impl<T> Owner for Unique<T> {
    type Object = T;
    fn address(&self) -> *mut T {
        self.get()
    }
}

impl<T> Owner for Shared<T> {
    type Object = T;
    fn address(&self) -> *mut T {
        self.get()
    }
}

pub unsafe fn object<O: Owner>(owner: *const O) -> *mut O::Object {
    (*owner).address()
}

pub unsafe fn element<E>(owner: *const Unique<[E; 0]>, index: usize) -> *mut E {
    object(owner).cast::<E>().add(index)
}

impl<T> PartialEq for Unique<T> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl<T> From<Unique<T>> for Shared<T> {
    fn from(owner: Unique<T>) -> Self {
        Self(Some(Arc::new(owner)))
    }
}
