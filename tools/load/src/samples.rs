//! Figures from samples.

use std::time::Duration;

/// In milliseconds, the sample that this share of them does not exceed.
pub fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort();
    let rank = (samples.len() as f64 * share).ceil() as usize;
    samples.get(rank.saturating_sub(1)).map_or(f64::NAN, |sample| sample.as_secs_f64() * 1e3)
}

#[test]
fn percentiles_are_by_nearest_rank() {
    let mut samples: Vec<_> = (1..=200).rev().map(Duration::from_secs).collect();
    assert_eq!([0.5, 0.99, 1.0].map(|share| percentile(&mut samples, share)), [100e3, 198e3, 200e3]);
}
