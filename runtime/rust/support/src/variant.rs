//! `std::variant`, with up to eight alternatives.

use crate::exception::raise;
use crate::tuple::Part;

/// Stands for the alternatives that a variant does not have.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Absent {}

/// One of a variant's alternatives.
pub trait Alternative<const INDEX: usize> {
    type Type;
    fn holding(value: Self::Type) -> Self;
    /// Null if the variant holds another.
    fn find(&self) -> *mut Self::Type;
}

macro_rules! variant {
    ($all:tt $($index:literal $name:ident $type:ident),*) => {
        #[derive(Clone, Copy, PartialEq, PartialOrd)]
        pub enum Variant<$($type = Absent),*> {
            $($name($type)),*
        }

        impl<$($type),*> Variant<$($type),*> {
            pub fn index(&self) -> usize {
                match self {
                    $(Self::$name(_) => $index),*
                }
            }
        }

        $(variant!(alternative $all $index $name $type);)*
    };
    (alternative [$($all:ident)*] $index:literal $name:ident $type:ident) => {
        impl<$($all),*> Alternative<$index> for Variant<$($all),*> {
            type Type = $type;

            fn holding(value: $type) -> Self {
                Self::$name(value)
            }

            fn find(&self) -> *mut $type {
                match self {
                    Self::$name(value) => core::ptr::from_ref(value).cast_mut(),
                    _ => core::ptr::null_mut(),
                }
            }
        }

        impl<$($all),*> Part<$index> for Variant<$($all),*> {
            type Type = $type;

            unsafe fn address(whole: *const Self) -> *mut $type {
                if (*whole).index() != $index {
                    raise("std::bad_variant_access", "std::get: wrong index for variant");
                }
                get_if::<$index, Self>(whole)
            }
        }
    };
}

variant! {
    [A B C D E F G H]
    0 First A, 1 Second B, 2 Third C, 3 Fourth D, 4 Fifth E, 5 Sixth F, 6 Seventh G, 7 Eighth H
}

impl<A: Default, B, C, D, E, F, G, H> Default for Variant<A, B, C, D, E, F, G, H> {
    fn default() -> Self {
        Self::First(A::default())
    }
}

pub fn holding<const INDEX: usize, V: Alternative<INDEX>>(value: V::Type) -> V {
    V::holding(value)
}

pub unsafe fn emplace<const INDEX: usize, V: Alternative<INDEX>>(
    variant: *mut V,
    value: V::Type,
) -> *mut V::Type {
    *variant = V::holding(value);
    (*variant).find()
}

pub unsafe fn get_if<const INDEX: usize, V: Alternative<INDEX>>(variant: *const V) -> *mut V::Type {
    variant.as_ref().map_or(core::ptr::null_mut(), V::find)
}

/// `std::visit`, which is told how to call the visitor for each alternative in turn.
pub struct Visit<F, V, R> {
    visitor: *mut F,
    variant: *const V,
    result: Option<R>,
}

impl<F, V, R> Visit<F, V, R> {
    pub fn new(visitor: *const F, variant: *const V) -> Self {
        Self {
            visitor: visitor.cast_mut(),
            variant,
            result: None,
        }
    }

    pub unsafe fn on<const INDEX: usize>(
        mut self,
        relay: impl FnOnce(*mut F, (*mut <V as Alternative<INDEX>>::Type,)) -> R,
    ) -> Self
    where
        V: Alternative<INDEX>,
    {
        // The visitor may have given the variant another alternative.
        if self.result.is_none() && !(*self.variant).find().is_null() {
            self.result = Some(relay(self.visitor, ((*self.variant).find(),)));
        }
        self
    }

    pub fn result(self) -> R {
        self.result.expect("each alternative has its call")
    }
}
