//! The move order, as a softmax over the moves of a position.

use parlor_gomoku_engine::Weights;
use parlor_gomoku_engine::training::{CODES, MoveTraits, OFFSETS, ORDER_SCALE, SITUATIONS};

use super::model::{DAMPING, Model, Sample};
use crate::lessons::move_loss;
use crate::parameters::{Table, quantised};

/// For each situation: the mover's code, the opponent's, and the offsets to their latest stones.
pub struct Order([[Table; 4]; SITUATIONS]);

impl Order {
    pub fn new() -> Self {
        let by_offset = || Table::plain(OFFSETS);
        Self(std::array::from_fn(|_| [Table::by_code(), Table::by_code(), by_offset(), by_offset()]))
    }
}

fn entries(MoveTraits { codes, offsets }: MoveTraits) -> [usize; 4] {
    [codes[0].into(), codes[1].into(), offsets[0].into(), offsets[1].into()]
}

impl Model for Order {
    fn study(&mut self, Sample { features, best, .. }: &Sample) -> Option<f32> {
        let (best, tables) = ((*best)?, &mut self.0[features.situation]);
        let logit =
            |traits| tables.iter().zip(entries(traits)).map(|(table, at)| table.values[at]).sum::<f32>();
        let mut slopes: Vec<f32> = features.moves.iter().map(|&(_, traits)| logit(traits)).collect();
        let loss = move_loss(&mut slopes, best);
        for (slope, &(_, traits)) in slopes.into_iter().zip(&features.moves) {
            tables.iter_mut().zip(entries(traits)).for_each(|(table, at)| table.gradients[at] += slope);
        }
        Some(loss)
    }

    fn step(&mut self, rate: f32) {
        self.0.iter_mut().flatten().for_each(|table| table.step(0.02 * rate, DAMPING));
    }

    fn write(&self, weights: &mut Weights) {
        let pair =
            |tables: [&Table; 2], at: usize| tables.map(|table| quantised(table.values[at], ORDER_SCALE));
        for (order, [my_code, their_code, my_offset, their_offset]) in weights.order.iter_mut().zip(&self.0) {
            (0..CODES).for_each(|code| order.code[code] = pair([my_code, their_code], code));
            order.offset = std::array::from_fn(|offset| pair([my_offset, their_offset], offset));
        }
    }
}
