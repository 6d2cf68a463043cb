use core::ops::{Add, Div, Mul, Sub};

use super::Engine;
use crate::number::Number;

/// A uniform number from 0 to `most`.
pub(super) fn up_to<E: Engine>(most: u64, engine: &mut E) -> u64 {
    let span = E::MAX - E::MIN;
    if most == span {
        return engine.draw() - E::MIN;
    }
    loop {
        let candidate = if most > span {
            // Two digits in the engine's base, the high one first.
            let high = up_to(most / (span + 1), engine) * (span + 1);
            high.checked_add(engine.draw() - E::MIN)
        } else if span == u64::MAX || span == u64::from(u32::MAX) {
            // Lemire's method: the high word of a product, unless the low word shows a bias.
            let (count, bits) = (most + 1, span.count_ones());
            let product = u128::from(engine.draw()) * u128::from(count);
            let low = product as u64 & span;
            (low >= count || low >= (span - most) % count).then_some((product >> bits) as u64)
        } else {
            Some((engine.draw() - E::MIN) / (span / (most + 1)))
        };
        if let Some(value) = candidate.filter(|&value| value <= most) {
            return value;
        }
    }
}

pub trait Real:
    Number + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const DIGITS: u32;
    const BELOW_ONE: Self;
    fn ln(self) -> Self;
    fn sqrt(self) -> Self;
}

macro_rules! reals {
    ($($type:ty),*) => {$(
        impl Real for $type {
            const DIGITS: u32 = Self::MANTISSA_DIGITS;
            const BELOW_ONE: Self = Self::next_down(1.0);
            fn ln(self) -> Self {
                self.ln()
            }
            fn sqrt(self) -> Self {
                self.sqrt()
            }
        }
    )*};
}

reals!(f32, f64);

/// A uniform number from 0 up to 1, from as many draws as fill its mantissa.
pub fn canonical<R: Real>(engine: &mut impl Engine) -> R {
    fn from<R: Real, E: Engine>(engine: &mut E) -> R {
        let base = i128::from(E::MAX - E::MIN) + 1;
        let (mut sum, mut scale): (R, R) = (0.cast(), 1.cast());
        for _ in 0..R::DIGITS.div_ceil(base.ilog2()) {
            sum = sum + (engine.draw() - E::MIN).cast::<R>() * scale;
            scale = scale * base.cast();
        }
        sum / scale
    }
    Some(from(engine))
        .filter(|&value| value < R::from_integer(1))
        .unwrap_or(R::BELOW_ONE)
}

#[derive(Clone, Copy)]
pub struct UniformInt<T> {
    pub low: T,
    pub high: T,
}

impl<T: Number> UniformInt<T> {
    pub fn new(low: T, high: T) -> Self {
        Self { low, high }
    }

    pub fn sample(&mut self, engine: &mut impl Engine) -> T {
        let (low, high) = (self.low.cast::<u64>(), self.high.cast::<u64>());
        up_to(high.wrapping_sub(low), engine)
            .wrapping_add(low)
            .cast()
    }
}

impl<T: Number> Default for UniformInt<T> {
    fn default() -> Self {
        let is_signed = T::from_integer(-1) < T::default();
        let bits = 8 * size_of::<T>() - usize::from(is_signed);
        Self::new(T::default(), T::from_integer((1 << bits) - 1))
    }
}

#[derive(Clone, Copy)]
pub struct UniformReal<R> {
    pub low: R,
    pub high: R,
}

impl<R: Real> UniformReal<R> {
    pub fn new(low: R, high: R) -> Self {
        Self { low, high }
    }

    pub fn sample(&mut self, engine: &mut impl Engine) -> R {
        canonical::<R>(engine) * (self.high - self.low) + self.low
    }
}

impl<R: Real> Default for UniformReal<R> {
    fn default() -> Self {
        Self::new(0.cast(), 1.cast())
    }
}

#[derive(Clone, Copy)]
pub struct Normal<R> {
    pub mean: R,
    pub deviation: R,
    spare: Option<R>,
}

impl<R: Real> Normal<R> {
    pub fn new(mean: R, deviation: R) -> Self {
        Self {
            mean,
            deviation,
            spare: None,
        }
    }

    pub fn reset(&mut self) {
        self.spare = None;
    }

    pub fn sample(&mut self, engine: &mut impl Engine) -> R {
        let standard = self.spare.take().unwrap_or_else(|| self.draw_two(engine));
        standard * self.deviation + self.mean
    }

    /// Marsaglia's polar method. It keeps the first of its two numbers for later.
    fn draw_two(&mut self, engine: &mut impl Engine) -> R {
        let mut coordinate = UniformReal::<R>::new((-1).cast(), 1.cast());
        loop {
            let (x, y) = (coordinate.sample(engine), coordinate.sample(engine));
            let square = x * x + y * y;
            if square > 0.cast() && square <= 1.cast() {
                let scale = (R::from_integer(-2) * square.ln() / square).sqrt();
                self.spare = Some(x * scale);
                return y * scale;
            }
        }
    }
}

impl<R: Real> Default for Normal<R> {
    fn default() -> Self {
        Self::new(0.cast(), 1.cast())
    }
}

#[derive(Clone, Copy)]
pub struct Bernoulli(pub f64);

impl Bernoulli {
    pub fn sample(&mut self, engine: &mut impl Engine) -> bool {
        canonical::<f64>(engine) < self.0
    }
}

impl Default for Bernoulli {
    fn default() -> Self {
        Self(0.5)
    }
}

#[derive(Clone, Copy)]
pub struct Exponential<R>(pub R);

impl<R: Real> Exponential<R> {
    pub fn sample(&mut self, engine: &mut impl Engine) -> R {
        R::from_integer(-1) * (R::from_integer(1) - canonical(engine)).ln() / self.0
    }
}

impl<R: Real> Default for Exponential<R> {
    fn default() -> Self {
        Self(1.cast())
    }
}
