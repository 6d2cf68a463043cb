//! `<chrono>`: clocks, and durations that count in any type and unit.

use core::marker::PhantomData;
use core::ops::{Add, AddAssign, DivAssign, MulAssign, Neg, Sub, SubAssign};

use crate::number::{self, Kind, Number};

/// The length of a tick, in seconds.
pub trait Period: Copy + Default + PartialOrd {
    const NUMERATOR: i64;
    const DENOMINATOR: i64;
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Ratio<const N: i64, const D: i64>;

impl<const N: i64, const D: i64> Period for Ratio<N, D> {
    const NUMERATOR: i64 = N;
    const DENOMINATOR: i64 = D;
}

pub type Nano = Ratio<1, 1_000_000_000>;
pub type Micro = Ratio<1, 1_000_000>;
pub type Milli = Ratio<1, 1000>;

pub type Nanoseconds = Duration<i64, Nano>;
pub type Microseconds = Duration<i64, Micro>;
pub type Milliseconds = Duration<i64, Milli>;
pub type Seconds = Duration<i64, Ratio<1, 1>>;
pub type Minutes = Duration<i64, Ratio<60, 1>>;
pub type Hours = Duration<i64, Ratio<3600, 1>>;

#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Duration<R, P>(R, PhantomData<P>);

/// A duration, or a time point as the duration since its clock's epoch.
pub trait Time: Copy {
    type Rep: Number;
    type Period: Period;
    fn from_ticks(ticks: Self::Rep) -> Self;
    fn ticks(self) -> Self::Rep;
}

const fn greatest_common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}

/// `duration_cast`, which rounds as it does by computing in the common type of both counts.
pub fn cast<To: Time>(time: impl Time) -> To {
    rescale(time)
}

fn rescale<From: Time, To: Time>(time: From) -> To {
    let up = i128::from(From::Period::NUMERATOR) * i128::from(To::Period::DENOMINATOR);
    let down = i128::from(From::Period::DENOMINATOR) * i128::from(To::Period::NUMERATOR);
    let divisor = greatest_common_divisor(up, down);
    let (ticks, up, down) = (time.ticks(), up / divisor, down / divisor);
    To::from_ticks(match From::Rep::KIND.common(To::Rep::KIND) {
        Kind::Integer => (ticks.cast::<i128>() * up / down).cast(),
        Kind::Float => (ticks.cast::<f32>() * up as f32 / down as f32).cast(),
        Kind::Double => (ticks.cast::<f64>() * up as f64 / down as f64).cast(),
    })
}

fn ticks_in<T: Time>(time: impl Time) -> T::Rep {
    cast::<T>(time).ticks()
}

pub fn sum<T: Time>(a: impl Time, b: impl Time) -> T {
    T::from_ticks(number::add(ticks_in::<T>(a), ticks_in::<T>(b)))
}

pub fn difference<T: Time>(a: impl Time, b: impl Time) -> T {
    T::from_ticks(number::subtract(ticks_in::<T>(a), ticks_in::<T>(b)))
}

pub fn remainder<T: Time>(a: impl Time, b: impl Time) -> T {
    T::from_ticks(number::remainder(ticks_in::<T>(a), ticks_in::<T>(b)))
}

pub fn scaled_up<T: Time>(time: impl Time, factor: impl Number) -> T {
    T::from_ticks(number::multiply(ticks_in::<T>(time), factor))
}

pub fn scaled_down<T: Time>(time: impl Time, divisor: impl Number) -> T {
    T::from_ticks(number::divide(ticks_in::<T>(time), divisor))
}

/// What turns the ticks of `A` and of `B` into ticks of the longest period that divides both.
fn common_factors<A: Time, B: Time>(_: A, _: B) -> (i128, i128) {
    let a = i128::from(A::Period::NUMERATOR) * i128::from(B::Period::DENOMINATOR);
    let b = i128::from(B::Period::NUMERATOR) * i128::from(A::Period::DENOMINATOR);
    let divisor = greatest_common_divisor(a, b);
    (a / divisor, b / divisor)
}

pub fn quotient<R: Number>(a: impl Time, b: impl Time) -> R {
    let (for_a, for_b) = common_factors(a, b);
    let a: R = number::multiply(a.ticks().cast::<R>(), for_a);
    let b: R = number::multiply(b.ticks().cast::<R>(), for_b);
    number::divide(a, b)
}

/// A number that compares with zero as `a` does with `b`.
pub fn order<A: Time, B: Time>(a: A, b: B) -> f64 {
    let (for_a, for_b) = common_factors(a, b);
    let (a, b) = (a.ticks(), b.ticks());
    match A::Rep::KIND.common(B::Rep::KIND) {
        Kind::Integer => (a.cast::<i128>() * for_a - b.cast::<i128>() * for_b) as f64,
        Kind::Float => (a.cast::<f32>() * for_a as f32 - b.cast::<f32>() * for_b as f32).into(),
        Kind::Double => a.cast::<f64>() * for_a as f64 - b.cast::<f64>() * for_b as f64,
    }
}

impl<R: Number, P: Period> Time for Duration<R, P> {
    type Rep = R;
    type Period = P;
    fn from_ticks(ticks: R) -> Self {
        Self(ticks, PhantomData)
    }
    fn ticks(self) -> R {
        self.0
    }
}

impl<R: Number, P: Period> Duration<R, P> {
    pub fn new(count: impl Number) -> Self {
        Self::from_ticks(count.cast())
    }

    pub fn count(self) -> R {
        self.0
    }

    pub fn cast<To: Time>(self) -> To {
        cast(self)
    }
}

impl<R: Number, P: Period> Neg for Duration<R, P> {
    type Output = Self;
    fn neg(self) -> Self {
        Self::from_ticks(number::multiply(self.0, -1))
    }
}

impl<R: Number, P: Period> Add for Duration<R, P> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        sum(self, other)
    }
}

impl<R: Number, P: Period> Sub for Duration<R, P> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        difference(self, other)
    }
}

/// C++ has already checked that the clocks of two time points agree, so the type leaves them out.
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct TimePoint<D = Nanoseconds>(D);

impl<D: Time> Time for TimePoint<D> {
    type Rep = D::Rep;
    type Period = D::Period;
    fn from_ticks(ticks: D::Rep) -> Self {
        Self(D::from_ticks(ticks))
    }
    fn ticks(self) -> D::Rep {
        self.0.ticks()
    }
}

impl<D: Time> TimePoint<D> {
    pub fn time_since_epoch(self) -> D {
        self.0
    }
}

impl<D: Time> Sub for TimePoint<D> {
    type Output = D;
    fn sub(self, other: Self) -> D {
        difference(self, other)
    }
}

macro_rules! assignments {
    ($($trait:ident::$method:ident<$($parameter:ident: $bound:ident),*>($type:ty, $operand:ty)
        = $operation:ident;)*) => {$(
        impl<$($parameter: $bound),*> $trait<$operand> for $type {
            fn $method(&mut self, operand: $operand) {
                *self = $operation(*self, operand);
            }
        }
    )*};
}

assignments! {
    AddAssign::add_assign<R: Number, P: Period>(Duration<R, P>, Self) = sum;
    SubAssign::sub_assign<R: Number, P: Period>(Duration<R, P>, Self) = difference;
    MulAssign::mul_assign<R: Number, P: Period>(Duration<R, P>, R) = scaled_up;
    DivAssign::div_assign<R: Number, P: Period>(Duration<R, P>, R) = scaled_down;
    AddAssign::add_assign<D: Time>(TimePoint<D>, D) = sum;
    SubAssign::sub_assign<D: Time>(TimePoint<D>, D) = difference;
}

#[derive(Clone, Copy, Default)]
pub struct SteadyClock;

#[derive(Clone, Copy, Default)]
pub struct SystemClock;

fn read_clock(clock: libc::clockid_t) -> TimePoint {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    unsafe { libc::clock_gettime(clock, &mut now) };
    TimePoint::from_ticks(now.tv_sec * 1_000_000_000 + now.tv_nsec)
}

impl SteadyClock {
    pub fn now() -> TimePoint {
        read_clock(libc::CLOCK_MONOTONIC)
    }
}

impl SystemClock {
    pub fn now() -> TimePoint {
        read_clock(libc::CLOCK_REALTIME)
    }
}

pub fn sleep_for(duration: impl Time) {
    let nanoseconds = ticks_in::<Nanoseconds>(duration).max(0);
    std::thread::sleep(std::time::Duration::from_nanos(nanoseconds as u64));
}
