//! The hash table. Threads share it without locks: an entry is a word, and that word XORed with the whole hash,
//! so neither a torn entry nor another position's passes for the one that is wanted.

use std::fmt;
use std::iter::successors;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::allocation::try_zeroed_slice_box;

use super::glances::Glances;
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

/// From the low end, a word holds: score 16 bits, move 10, depth 8, bounds 2 and age 2.
const DEPTH: u32 = 26;
const BOUNDS: u32 = 34;
const AGE: u32 = 36;
/// Depths are stored to a quarter of a ply.
const DEPTH_STEP: i32 = PLY / 4;
/// A larger table is cleared by asking the system for a new one, whose pages cost time only once they are used.
const MOST_BYTES_TO_WIPE: usize = 64 << 20;
/// Glances take a quarter of a table, up to this.
const MOST_BYTES_OF_GLANCES: usize = 4 << 20;

/// The word, and its check.
type Slot = [AtomicU64; 2];
type Bucket = [Slot; 2];

pub struct Table {
    buckets: Box<[Bucket]>,
    pub(super) glances: Glances,
    age: u64,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({} buckets)", self.buckets.len())
    }
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let mut table = Self { buckets: Box::default(), glances: Glances::new(0), age: 0 };
        table.resize(bytes);
        table
    }

    pub fn resize(&mut self, bytes: usize) {
        let for_glances = (bytes / 4).min(MOST_BYTES_OF_GLANCES);
        let buckets = ((bytes - for_glances) / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        if buckets != self.buckets.len() {
            self.glances = Glances::new(for_glances);
            self.allocate(buckets);
        }
    }

    /// Settles for less if the system has not that much.
    fn allocate(&mut self, buckets: usize) {
        self.buckets = Box::default();
        let mut sizes = successors(Some(buckets), |&size| (size > 1).then_some(size / 2));
        self.buckets = sizes.find_map(|size| try_zeroed_slice_box(size).ok()).expect("one bucket fits");
    }

    pub fn clear(&mut self) {
        if size_of_val(&*self.buckets) > MOST_BYTES_TO_WIPE {
            self.allocate(self.buckets.len());
        } else {
            self.buckets.fill_with(Bucket::default);
        }
        self.glances.clear();
        self.age = 0;
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[(((hash >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    pub fn prefetch(&self, hash: u64) {
        // The allocator aligns a slot, but a bucket may lie across two cache lines.
        self.bucket(hash).iter().for_each(prefetch);
    }

    /// Wins are stored as counted from their own position, and returned as counted from the root.
    pub fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let (word, _) = self.bucket(hash).iter().map(read).find(|&(_, owner)| owner == hash)?;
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
        let worth = |slot: &Slot| match read(slot) {
            (_, owner) if owner == hash => i32::MIN,
            (word, _) => {
                i32::from((word >> DEPTH) as u8) - 16 * (self.age.wrapping_sub(word >> AGE) % 4) as i32
            }
        };
        let word = u64::from(shift_proof(entry.score, ply as i32) as u16)
            | u64::from(entry.best.0) << 16
            | (((entry.depth + DEPTH_STEP - 1) / DEPTH_STEP).clamp(0, 255) as u64) << DEPTH
            | (u64::from(entry.is_floor) | u64::from(entry.is_ceiling) << 1) << BOUNDS
            | self.age << AGE;
        let [data, check] = &bucket[usize::from(worth(&bucket[1]) < worth(&bucket[0]))];
        data.store(word, Relaxed);
        check.store(word ^ hash, Relaxed);
    }
}

/// A slot's word, and the hash that it is for.
fn read([data, check]: &Slot) -> (u64, u64) {
    let word = data.load(Relaxed);
    (word, word ^ check.load(Relaxed))
}

fn shift_proof(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}
