use std::hash::{BuildHasher, RandomState};

pub trait Engine {
    const MIN: u64;
    const MAX: u64;
    fn draw(&mut self) -> u64;
}

/// The Mersenne Twister of Matsumoto and Nishimura, with words of 32 or 64 bits.
#[derive(Clone, Copy, PartialEq)]
pub struct Twister<const BITS: usize, const WORDS: usize> {
    state: [u64; WORDS],
    index: usize,
}

pub type Mt19937 = Twister<32, 624>;
pub type Mt19937x64 = Twister<64, 312>;

struct Parameters {
    seeding: u64,
    middle: usize,
    twist: u64,
    shifts: [u32; 4],
    masks: [u64; 3],
}

impl<const BITS: usize, const WORDS: usize> Twister<BITS, WORDS> {
    const PARAMETERS: Parameters = match (BITS, WORDS) {
        (32, 624) => Parameters {
            seeding: 1_812_433_253,
            middle: 397,
            twist: 0x9908_b0df,
            shifts: [11, 7, 15, 18],
            masks: [0xffff_ffff, 0x9d2c_5680, 0xefc6_0000],
        },
        (64, 312) => Parameters {
            seeding: 6_364_136_223_846_793_005,
            middle: 156,
            twist: 0xb502_6f5a_a966_19e9,
            shifts: [29, 17, 37, 43],
            masks: [
                0x5555_5555_5555_5555,
                0x71d6_7fff_eda6_0000,
                0xfff7_eee0_0000_0000,
            ],
        },
        _ => panic!("only mt19937 and mt19937_64 are known"),
    };

    pub fn new(seed: usize) -> Self {
        let mut state = [seed as u64 & Self::MAX; WORDS];
        for index in 1..WORDS {
            let earlier = state[index - 1];
            let mixed = (earlier ^ earlier >> (BITS - 2)).wrapping_mul(Self::PARAMETERS.seeding);
            state[index] = mixed.wrapping_add(index as u64) & Self::MAX;
        }
        Self { state, index: 0 }
    }
}

impl<const BITS: usize, const WORDS: usize> Default for Twister<BITS, WORDS> {
    fn default() -> Self {
        Self::new(5489)
    }
}

impl<const BITS: usize, const WORDS: usize> Engine for Twister<BITS, WORDS> {
    const MIN: u64 = 0;
    const MAX: u64 = u64::MAX >> (64 - BITS);

    fn draw(&mut self) -> u64 {
        const LOW_BITS: u64 = 0x7fff_ffff;
        let Parameters {
            middle,
            twist,
            shifts,
            masks,
            ..
        } = Self::PARAMETERS;
        let (index, next) = (self.index, (self.index + 1) % WORDS);
        let joined = self.state[index] & !LOW_BITS | self.state[next] & LOW_BITS;
        let mut word =
            self.state[(index + middle) % WORDS] ^ (joined >> 1) ^ ((joined & 1) * twist);
        self.state[index] = word;
        self.index = next;
        word ^= word >> shifts[0] & masks[0];
        word ^= word << shifts[1] & masks[1];
        word ^= word << shifts[2] & masks[2];
        word ^ word >> shifts[3]
    }
}

/// Each number is `A` times the last, plus `C`, modulo `M`. An `M` of 0 stands for 2^64.
#[derive(Clone, Copy, PartialEq)]
pub struct Congruential<const A: usize, const C: usize, const M: usize>(u64);

pub type MinStd0 = Congruential<16807, 0, 2_147_483_647>;
pub type MinStd = Congruential<48271, 0, 2_147_483_647>;

impl<const A: usize, const C: usize, const M: usize> Congruential<A, C, M> {
    pub fn new(seed: usize) -> Self {
        Self((seed.checked_rem(M).unwrap_or(seed) as u64).max(Self::MIN))
    }
}

impl<const A: usize, const C: usize, const M: usize> Default for Congruential<A, C, M> {
    fn default() -> Self {
        Self::new(1)
    }
}

impl<const A: usize, const C: usize, const M: usize> Engine for Congruential<A, C, M> {
    const MIN: u64 = (C == 0) as u64;
    const MAX: u64 = (M as u64).wrapping_sub(1);

    fn draw(&mut self) -> u64 {
        let next = u128::from(self.0) * A as u128 + C as u128;
        self.0 = match u64::try_from(next) {
            // Narrow division is much faster.
            Ok(next) => next.checked_rem(M as u64).unwrap_or(next),
            Err(_) => next.checked_rem(M as u128).unwrap_or(next) as u64,
        };
        self.0
    }
}

/// `std::random_device`.
#[derive(Default)]
pub struct Entropy;

impl Engine for Entropy {
    const MIN: u64 = 0;
    const MAX: u64 = u32::MAX as u64;

    fn draw(&mut self) -> u64 {
        // The operating system seeds the keys, and each state has its own.
        RandomState::new().hash_one(()) >> 32
    }
}

pub fn draw(engine: &mut impl Engine) -> usize {
    engine.draw() as usize
}

pub fn discard(engine: &mut impl Engine, count: u64) {
    for _ in 0..count {
        engine.draw();
    }
}
