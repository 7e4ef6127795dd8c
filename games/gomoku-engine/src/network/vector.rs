//! Arithmetic on rows of 16-bit integers, in AVX2 where the processor has it. All of it wraps, so both paths
//! give the same bits whatever the weights.
//!
//! This is the one place with `unsafe`. A plain `cargo install` may not assume AVX2, and Rust calls code that
//! was compiled for more than the target guarantees only on the caller's word that the processor has it.
#![allow(unsafe_code)]

use std::array::from_fn;

/// The numbers in one AVX2 register.
pub const LANES: usize = 16;
pub type Lanes = [i16; LANES];

/// One cache line. For a point, the halves are about Black and about White.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub struct Row(pub [Lanes; 2]);

impl Row {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        let mut row = self;
        for half in 0..2 {
            for lane in 0..LANES {
                row.0[half][lane] = combine(self.0[half][lane], other.0[half][lane]);
            }
        }
        row
    }

    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}

/// The instructions to compute with. The field is private, and true only where AVX2 has been detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions {
    has_avx2: bool,
}

impl Instructions {
    pub const PORTABLE: Self = Self { has_avx2: false };

    /// The fastest that this processor has.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            return Self { has_avx2: true };
        }
        Self::PORTABLE
    }

    pub fn name(self) -> &'static str {
        if self.has_avx2 { "avx2" } else { "portable" }
    }

    /// Runs a copy of `work` that was compiled for these instructions. That reaches only as far as inlining
    /// does, so `work` and what it calls are marked `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` has detected all the features that this function enables.
            return unsafe { avx2::run(work) };
        }
        work(Self::PORTABLE)
    }

    /// `row`, plus some rows and minus others.
    #[inline(always)]
    pub(crate) fn sum<const PLUS: usize, const MINUS: usize>(
        self,
        mut row: Row,
        plus: [Row; PLUS],
        minus: [Row; MINUS],
    ) -> Row {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` has detected AVX2.
            return unsafe { avx2::sum(row, &plus, &minus) };
        }
        plus.iter().for_each(|&other| row = row.zip(other, i16::wrapping_add));
        minus.iter().for_each(|&other| row = row.zip(other, i16::wrapping_sub));
        row
    }

    /// Each number brought to between zero and `most`.
    #[inline(always)]
    pub(crate) fn clip(self, row: Row, most: i16) -> Row {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` has detected AVX2.
            return unsafe { avx2::clip(row, most) };
        }
        row.zip(row, |number, _| number.max(0).min(most))
    }

    /// The dot products of one row with eight others.
    #[inline(always)]
    pub(crate) fn dots(self, row: Row, others: &[Row; 8]) -> [i32; 8] {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `best` has detected AVX2.
            return unsafe { avx2::dots(row, others) };
        }
        from_fn(|other| dot(&row, &others[other]))
    }
}

/// Asks for a cache line that will soon be read.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 has SSE, and a hint changes nothing that a program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// By itself this compiles to the target's multiply-adds. Inlined into a loop, it does not.
#[inline(never)]
pub fn dot(a: &Row, b: &Row) -> i32 {
    let pairs = a.0.as_flattened().iter().zip(b.0.as_flattened());
    pairs.fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Instructions, Row};

    /// The two sets of bit instructions came with AVX2, and speed up the board's shifts and masks.
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    pub fn run<T>(work: impl FnOnce(Instructions) -> T) -> T {
        work(Instructions { has_avx2: true })
    }

    #[inline(always)]
    fn registers(row: Row) -> [__m256i; 2] {
        // SAFETY: a row is 64 bytes of integers, and so are two registers.
        unsafe { transmute(row) }
    }

    #[inline(always)]
    fn row_of(registers: [__m256i; 2]) -> Row {
        // SAFETY: as above.
        unsafe { transmute(registers) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn sum<const PLUS: usize, const MINUS: usize>(
        row: Row,
        plus: &[Row; PLUS],
        minus: &[Row; MINUS],
    ) -> Row {
        let [mut low, mut high] = registers(row);
        for &other in plus {
            let other = registers(other);
            (low, high) = (_mm256_add_epi16(low, other[0]), _mm256_add_epi16(high, other[1]));
        }
        for &other in minus {
            let other = registers(other);
            (low, high) = (_mm256_sub_epi16(low, other[0]), _mm256_sub_epi16(high, other[1]));
        }
        row_of([low, high])
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn clip(row: Row, most: i16) -> Row {
        let clip =
            |half| _mm256_min_epi16(_mm256_max_epi16(half, _mm256_setzero_si256()), _mm256_set1_epi16(most));
        let [low, high] = registers(row);
        row_of([clip(low), clip(high)])
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn dots(row: Row, others: &[Row; 8]) -> [i32; 8] {
        let [low, high] = registers(row);
        let products = |other: usize| {
            let [other_low, other_high] = registers(others[other]);
            _mm256_add_epi32(_mm256_madd_epi16(low, other_low), _mm256_madd_epi16(high, other_high))
        };
        let two = |first: usize| _mm256_hadd_epi32(products(first), products(first + 1));
        // Each holds the sums of four rows, split between its halves.
        let (front, back) = (_mm256_hadd_epi32(two(0), two(2)), _mm256_hadd_epi32(two(4), two(6)));
        let sums = _mm256_add_epi32(
            _mm256_permute2x128_si256::<0x20>(front, back),
            _mm256_permute2x128_si256::<0x31>(front, back),
        );
        // SAFETY: both are 32 bytes of integers.
        unsafe { transmute::<__m256i, [i32; 8]>(sums) }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn both_paths_give_the_exact_dot_products_even_when_they_wrap() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for round in 0..200 {
            let mut row = || if round == 0 { Row([[i16::MIN; LANES]; 2]) } else { Row(rng.random()) };
            let (one, others) = (row(), from_fn(|_| row()));
            let exact = others.map(|other: Row| {
                let pairs = one.0.as_flattened().iter().zip(other.0.as_flattened());
                pairs.map(|(&a, &b)| i64::from(a) * i64::from(b)).sum::<i64>() as i32
            });
            for instructions in [Instructions::PORTABLE, Instructions::best()] {
                assert_eq!(instructions.run(|chosen| chosen.dots(one, &others)), exact);
            }
        }
    }
}
