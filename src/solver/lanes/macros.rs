//! Builds a `Lanes` type from an instruction set's intrinsics. Unlike plain arrays, they
//! keep their speed on a judge's old compiler.
//!
//! # Safety
//!
//! The intrinsics used here touch no memory. They are unsafe only because a CPU may lack
//! them. So `lanes!` makes a type that is private to its file, and that file must name it
//! only in code that runs after its instructions were detected, or for instructions that
//! every CPU of the target has. `SAFETY: detected` refers to this.
//!
//! A method may also `transmute` between registers and arrays of integers. The compiler
//! checks that their sizes agree, and any bits are valid as either.

/// Defines methods that take two vectors and call one intrinsic.
macro_rules! one_intrinsic_each {
    ($($method:ident = $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: detected.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

/// Defines a `Lanes` type. It takes the type and its register, the operators, the methods that are
/// one intrinsic each, and the other methods, whose bodies may call intrinsics.
macro_rules! lanes {
    ($name:ident($register:ty);
     $($operator:ident::$symbol:ident = $operation:ident),*;
     $($method:ident = $intrinsic:ident),*;
     $(fn $function:ident $parameters:tt -> $result:ty $body:block)*) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name($register);

        $(impl ::std::ops::$operator for $name {
            type Output = Self;
            one_intrinsic_each!($symbol = $operation);
        })*

        impl Lanes for $name {
            const WIDTH: usize = ::std::mem::size_of::<Self>() / 2;

            one_intrinsic_each!($($method = $intrinsic),*);

            $(#[inline(always)]
            fn $function $parameters -> $result {
                // SAFETY: detected.
                unsafe { $body }
            })*

            #[inline(always)]
            fn words(&self) -> &[u16] {
                // SAFETY: a register is WIDTH words, and any bits are valid as either.
                unsafe { &*(self as *const Self).cast::<[u16; Self::WIDTH]>() }
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [u16] {
                // SAFETY: as in `words`.
                unsafe { &mut *(self as *mut Self).cast::<[u16; Self::WIDTH]>() }
            }
        }
    };
}
