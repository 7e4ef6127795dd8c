//! The evaluation, as a logistic regression on the codes of the free points and the set of threats.

use parlor_gomoku_engine::training::{CODES, THREAT_SETS, VALUE_GRAIN, is_background};
use parlor_gomoku_engine::{Score, Weights};

use super::model::{DAMPING, Model, Sample};
use crate::lessons::result_loss;
use crate::parameters::{Table, quantised};

pub struct Value {
    codes: [Table; 2],
    threats: Table,
}

impl Value {
    pub fn new() -> Self {
        // Sets share a part for each pair of threats in them, and one that all have.
        let bits = THREAT_SETS.ilog2() as usize;
        let parts = |set: usize| {
            let held = || (0..bits).filter(move |bit| set >> bit & 1 == 1);
            let pairs = held().flat_map(|a| held().filter(move |&b| b <= a).map(move |b| a * bits + b));
            Some(pairs.chain([bits * bits]).collect())
        };
        let threats = Table::new((0..THREAT_SETS).map(parts).collect());
        Self { codes: [Table::by_code(), Table::by_code()], threats }
    }
}

impl Model for Value {
    fn study(&mut self, Sample { features, result, .. }: &Sample) -> Option<f32> {
        let mut logit = self.threats.values[features.threat_set];
        for (table, codes) in self.codes.iter().zip(&features.codes) {
            logit += codes.iter().map(|&code| table.values[usize::from(code)]).sum::<f32>();
        }
        let (loss, slope) = result_loss(logit, *result);
        self.threats.gradients[features.threat_set] += slope;
        for (table, codes) in self.codes.iter_mut().zip(&features.codes) {
            codes.iter().for_each(|&code| table.gradients[usize::from(code)] += slope);
        }
        Some(loss)
    }

    fn step(&mut self, rate: f32) {
        self.codes.iter_mut().for_each(|table| table.step(0.002 * rate, DAMPING));
        self.threats.step(0.004 * rate, DAMPING);
    }

    fn write(&self, weights: &mut Weights) {
        let points = |logit: f32| quantised(logit, Score::SCALE as f32 * f32::from(VALUE_GRAIN));
        for code in (0..CODES).filter(|&code| !is_background(code)) {
            weights.value[code] = self.codes.each_ref().map(|table| points(table.values[code]));
        }
        weights.threats = std::array::from_fn(|set| points(self.threats.values[set]));
    }
}
