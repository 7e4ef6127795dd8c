//! What was seen of positions at a glance, since each depth meets most of the last one's positions again. It holds no
//! proof, so the rare position that passes for another only costs a wrong guess.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::network::vector::prefetch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glance {
    /// The network's score.
    pub guess: i32,
    /// A search by fours has found nothing.
    pub lacks_win: bool,
}

/// From the low end, a word holds the guess in 16 bits and the flag. The rest is the hash's.
const HASH_SHIFT: u32 = 17;

pub struct Glances(Box<[AtomicU64]>);

impl Glances {
    pub fn new(bytes: usize) -> Self {
        Self(bytemuck::zeroed_slice_box(1 << (bytes / size_of::<u64>()).max(1).ilog2()))
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize & (self.0.len() - 1)]
    }

    pub fn prefetch(&self, hash: u64) {
        prefetch(self.slot(hash));
    }

    pub fn get(&self, hash: u64) -> Option<Glance> {
        let word = self.slot(hash).load(Relaxed);
        let glance = Glance { guess: i32::from(word as i16), lacks_win: word >> 16 & 1 != 0 };
        ((word ^ hash) >> HASH_SHIFT == 0).then_some(glance)
    }

    pub fn put(&self, hash: u64, Glance { guess, lacks_win }: Glance) {
        let word = hash >> HASH_SHIFT << HASH_SHIFT | u64::from(lacks_win) << 16 | u64::from(guess as u16);
        self.slot(hash).store(word, Relaxed);
    }
}

#[test]
fn a_glance_comes_back_only_for_its_own_position_and_until_it_is_cleared() {
    let (mut glances, hash) = (Glances::new(64), 0x1234_5678_9abc_def0);
    for glance in [Glance { guess: -6_000, lacks_win: false }, Glance { guess: 17, lacks_win: true }] {
        glances.put(hash, glance);
        assert_eq!((glances.get(hash), glances.get(hash ^ 1 << 40)), (Some(glance), None));
    }
    glances.clear();
    assert_eq!(glances.get(hash), None);
}
