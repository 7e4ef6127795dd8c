//! The hash table. An entry is one atomic word, so threads share it without locks or torn reads.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::window::PLY;
use crate::cell::Cell;
use crate::network::vector::prefetch;
use crate::score::PROVEN;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    /// The true score is at least `score`.
    pub is_floor: bool,
    /// The true score is at most `score`.
    pub is_ceiling: bool,
}

impl Entry {
    pub fn proves_win(&self) -> bool {
        self.is_floor && self.score >= PROVEN
    }

    pub fn proves_loss(&self) -> bool {
        self.is_ceiling && self.score <= -PROVEN
    }

    pub fn is_proof(&self) -> bool {
        self.proves_win() || self.proves_loss()
    }
}

/// From the low end, a word holds: score 16 bits, move 10, depth 8, bounds 2, age 2, and 26 of the hash.
const DEPTH: u32 = 26;
const BOUNDS: u32 = 34;
const AGE: u32 = 36;
const CHECK: u32 = 38;
/// Depths are stored to a quarter of a ply.
const DEPTH_STEP: i32 = PLY / 4;

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} buckets)", self.buckets.len())
    }
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let mut table = Self { buckets: Vec::new(), age: 0 };
        table.resize(bytes);
        table
    }

    /// Settles for less if the system has not that much.
    pub fn resize(&mut self, bytes: usize) {
        let mut buckets = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        if buckets != self.buckets.len() {
            self.buckets = Vec::new();
            while buckets > 1 && self.buckets.try_reserve_exact(buckets).is_err() {
                buckets /= 2;
            }
            self.buckets.resize_with(buckets, Bucket::default);
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[(((hash >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    /// Wins are stored as counted from their own position, and returned as counted from the root.
    pub fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let word =
            self.bucket(hash).iter().map(|slot| slot.load(Relaxed)).find(|&word| matches(word, hash))?;
        Some(Entry {
            best: Cell((word >> 16 & 0x3ff) as u16),
            score: shift_proof(i32::from(word as i16), -(ply as i32)),
            depth: i32::from((word >> DEPTH) as u8) * DEPTH_STEP,
            is_floor: word >> BOUNDS & 1 != 0,
            is_ceiling: word >> BOUNDS & 2 != 0,
        })
    }

    pub fn put(&self, hash: u64, ply: usize, entry: Entry) {
        let bucket = self.bucket(hash);
        let worth = |slot: &AtomicU64| match slot.load(Relaxed) {
            word if matches(word, hash) => i32::MIN,
            word => i32::from((word >> DEPTH) as u8) - 16 * (self.age.wrapping_sub(word >> AGE) % 4) as i32,
        };
        let word = u64::from(shift_proof(entry.score, ply as i32) as u16)
            | u64::from(entry.best.0) << 16
            | (((entry.depth + DEPTH_STEP - 1) / DEPTH_STEP).clamp(0, 255) as u64) << DEPTH
            | (u64::from(entry.is_floor) | u64::from(entry.is_ceiling) << 1) << BOUNDS
            | self.age << AGE
            | hash << CHECK;
        bucket[usize::from(worth(&bucket[1]) < worth(&bucket[0]))].store(word, Relaxed);
    }
}

fn matches(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK) >> CHECK == 0
}

fn shift_proof(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}
