//! `std::unique_ptr`, `std::shared_ptr` and `std::weak_ptr`. The translator writes `T[]` as `[T; 0]`.

use core::any::TypeId;
use core::marker::PhantomData;
use core::mem::{replace, take};
use core::ptr::null_mut;
use std::sync::{self, Arc};

use crate::object;

/// `std::default_delete`.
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

/// A first base has its object's address, so one deleter serves a pointer to either.
type Deleter = Box<dyn FnMut(*mut ())>;

/// `D` is only the name that C++ has for the deleter.
pub struct Unique<T, D = DefaultDelete> {
    object: *mut T,
    delete: Option<Deleter>,
    deleter: PhantomData<D>,
}

impl<T: 'static, D> Unique<T, D> {
    pub unsafe fn adopt<E: 'static>(object: *mut E) -> Self
    where
        T: MadeOf<E>,
    {
        Self::adopt_with(object, (), |_, (object,)| T::delete(object.cast()))
    }

    /// `relay` calls the deleter.
    pub fn adopt_with<E: 'static, F: 'static>(
        object: *mut E,
        mut deleter: F,
        relay: impl Fn(*mut F, (*mut E,)) + 'static,
    ) -> Self {
        let delete = move |object: *mut ()| relay(&mut deleter, (object.cast(),));
        Self {
            object: object.cast(),
            delete: Some(Box::new(delete)),
            deleter: PhantomData,
        }
    }

    pub fn new(value: T) -> Self {
        unsafe { Self::adopt::<T>(object::new(value)) }
    }
}

impl<T, D> Unique<T, D> {
    pub fn get(&self) -> *mut T {
        self.object
    }

    pub fn release(&mut self) -> *mut T {
        replace(&mut self.object, null_mut())
    }

    /// Replaces the object, and keeps the deleter.
    pub fn reset<E>(&mut self, object: *mut E) {
        let old = replace(&mut self.object, object.cast());
        if let Some(delete) = self.delete.as_mut().filter(|_| !old.is_null()) {
            delete(old.cast());
        }
    }

    /// A deleter of the program's own stays. The default one goes with the object's class.
    pub fn reset_to(&mut self, mut other: Self)
    where
        D: 'static,
    {
        if self.delete.is_some() && TypeId::of::<D>() != TypeId::of::<DefaultDelete>() {
            self.reset(other.release());
        } else {
            *self = other;
        }
    }

    pub fn cast<U, F>(mut self) -> Unique<U, F> {
        Unique {
            object: self.release().cast(),
            delete: take(&mut self.delete),
            deleter: PhantomData,
        }
    }
}

impl<E: Default + 'static> Unique<[E; 0]> {
    pub fn array(length: usize) -> Self {
        unsafe { Self::adopt::<E>(object::new_array(length, |_| E::default())) }
    }
}

impl<T, D> Default for Unique<T, D> {
    fn default() -> Self {
        Self {
            object: null_mut(),
            delete: None,
            deleter: PhantomData,
        }
    }
}

impl<T, D> Drop for Unique<T, D> {
    fn drop(&mut self) {
        self.reset(null_mut::<T>());
    }
}

pub struct Shared<T>(Option<Arc<Unique<()>>>, PhantomData<*mut T>);

impl<T: 'static> Shared<T> {
    pub unsafe fn adopt<E: 'static>(object: *mut E) -> Self
    where
        T: MadeOf<E>,
    {
        Unique::<T>::adopt(object).into()
    }

    pub fn adopt_with<E: 'static, F: 'static>(
        object: *mut E,
        deleter: F,
        relay: impl Fn(*mut F, (*mut E,)) + 'static,
    ) -> Self {
        Unique::<T>::adopt_with(object, deleter, relay).into()
    }

    pub fn new(value: T) -> Self {
        Unique::<T>::new(value).into()
    }
}

impl<T> Shared<T> {
    pub fn get(&self) -> *mut T {
        self.0.as_deref().map_or(null_mut(), Unique::get).cast()
    }

    pub fn use_count(&self) -> i64 {
        self.0.as_ref().map_or(0, Arc::strong_count) as i64
    }

    pub fn cast<U>(self) -> Shared<U> {
        Shared(self.0, PhantomData)
    }

    /// Empty if `convert` gives null.
    pub fn cast_by<U>(self, convert: impl FnOnce(*mut T) -> *const U) -> Shared<U> {
        if convert(self.get()).is_null() {
            return Shared::default();
        }
        self.cast()
    }

    pub fn downgrade<U>(&self) -> Weak<U> {
        let owner = self.0.as_ref().map(Arc::downgrade);
        Weak(owner.unwrap_or_default(), PhantomData)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

pub struct Weak<T>(sync::Weak<Unique<()>>, PhantomData<*mut T>);

impl<T> Weak<T> {
    pub fn lock(&self) -> Shared<T> {
        Shared(self.0.upgrade(), PhantomData)
    }

    pub fn use_count(&self) -> i64 {
        self.0.strong_count() as i64
    }
}

impl<T> Clone for Weak<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> Default for Weak<T> {
    fn default() -> Self {
        Self(sync::Weak::new(), PhantomData)
    }
}

pub trait Owner {
    type Object;
    fn address(&self) -> *mut Self::Object;
}

impl<T, D> Owner for Unique<T, D> {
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

pub unsafe fn element<E>(owner: *const impl Owner<Object = [E; 0]>, index: usize) -> *mut E {
    object(owner).cast::<E>().add(index)
}

impl<T, D> PartialEq for Unique<T, D> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl<T, U, D> From<Unique<U, D>> for Shared<T> {
    // C++ lets threads share the count, whatever the object is.
    #[allow(clippy::arc_with_non_send_sync)]
    fn from(owner: Unique<U, D>) -> Self {
        Self(Some(Arc::new(owner.cast())), PhantomData)
    }
}
