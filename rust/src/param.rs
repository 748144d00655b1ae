use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::ptr;

use crate::error::refuse;
use crate::ffi::{self, Type};
use crate::{Element, Result};

/// A number, or a borrowed array that broadcasts over a draw by NumPy's rules.
///
/// Numbers and references to slices, arrays and vectors convert by themselves. For more than one
/// axis, use [`Param::shaped`].
#[derive(Clone, Copy, Debug)]
pub struct Param<'a> {
    element: Type,
    scalar: u64,
    array: Option<Array<'a>>,
}

/// A `&[T]` that has forgotten `T`.
#[derive(Clone, Copy, Debug)]
struct Array<'a> {
    data: *const c_void,
    length: usize,
    shape: Option<&'a [usize]>,
    borrow: PhantomData<&'a [u8]>,
}

// SAFETY: it stands for a shared slice of elements, which are Sync.
unsafe impl Send for Array<'_> {}
// SAFETY: likewise.
unsafe impl Sync for Array<'_> {}

impl<'a> Param<'a> {
    pub(crate) const UNUSED: Self = Self::scalar(Type::Default, 0);

    /// Row-major `values` with this shape. If the two disagree, the call that uses them fails.
    pub fn shaped<T: Element>(values: &'a [T], shape: &'a [usize]) -> Self {
        Self::array(values, Some(shape))
    }

    #[inline]
    const fn scalar(element: Type, scalar: u64) -> Self {
        Self {
            element,
            scalar,
            array: None,
        }
    }

    fn array<T: Element>(values: &'a [T], shape: Option<&'a [usize]>) -> Self {
        let array = Some(Array {
            data: values.as_ptr().cast(),
            length: values.len(),
            shape,
            borrow: PhantomData,
        });
        Self {
            array,
            ..Self::scalar(T::TYPE, 0)
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.array.map_or(1, |array| array.length)
    }

    #[inline]
    pub(crate) fn number(&self) -> Option<ffi::Number> {
        self.array.is_none().then_some(ffi::Number {
            element: self.element,
            value: self.scalar,
        })
    }

    /// The result points into `axes`.
    #[inline]
    pub(crate) fn to_c(self, axes: &mut Vec<u64>) -> Result<ffi::Param> {
        if let Some(array) = self.array {
            *axes = checked_axes(array.shape.unwrap_or(&[array.length]), array.length)?;
        }
        Ok(ffi::Param {
            element: self.element,
            rank: rank_of(axes),
            scalar: self.scalar,
            data: self.array.map_or(ptr::null(), |array| array.data),
            shape: axes.as_ptr(),
            strides: ptr::null(),
            on_device: false,
        })
    }
}

/// A slice's shape as C takes it. C trusts it to describe the slice.
pub(crate) fn checked_axes(shape: &[usize], length: usize) -> Result<Vec<u64>> {
    let axes: Vec<u64> = shape.iter().map(|&size| size as u64).collect();
    if count_of(&axes) != length as u64 {
        return refuse!(
            Argument,
            "a slice of {length} values cannot have the shape {shape:?}"
        );
    }
    Ok(axes)
}

pub(crate) fn count_of(shape: &[u64]) -> u64 {
    shape.iter().copied().fold(1, u64::saturating_mul)
}

#[inline]
pub(crate) fn rank_of(shape: &[u64]) -> c_int {
    shape.len().try_into().unwrap_or(c_int::MAX)
}

macro_rules! scalars {
    ($($type:ty)* => $in_c:ident, $bits:expr) => {$(
        impl From<$type> for Param<'_> {
            #[inline]
            fn from(value: $type) -> Self {
                Self::scalar(Type::$in_c, $bits(value as _))
            }
        }
    )*};
}

scalars!(f32 f64 => F64, f64::to_bits);
scalars!(i8 i16 i32 i64 isize => I64, |value: i64| value as u64);
scalars!(u8 u16 u32 u64 usize => U64, |value: u64| value);

impl<'a, T: Element> From<&'a [T]> for Param<'a> {
    fn from(values: &'a [T]) -> Self {
        Self::array(values, None)
    }
}

impl<'a, T: Element, const N: usize> From<&'a [T; N]> for Param<'a> {
    fn from(values: &'a [T; N]) -> Self {
        Self::array(values, None)
    }
}

impl<'a, T: Element> From<&'a Vec<T>> for Param<'a> {
    fn from(values: &'a Vec<T>) -> Self {
        Self::array(values, None)
    }
}
