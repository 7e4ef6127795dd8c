//! The fitted numbers behind the evaluation and the move order.

use std::sync::{Arc, LazyLock};

use crate::Margins;
use crate::code::{CODES, SITUATIONS};
use crate::network::{Layers, Network};

/// The ways in which a point can lie to an earlier move.
pub const OFFSETS: usize = 16;
/// The sets of threats that the two colours can hold in a position that needs a guess.
pub const THREAT_SETS: usize = 1 << 13;
/// Values are stored in this fraction of a point of score, as hundreds of them are added up.
pub const VALUE_GRAIN: i16 = 8;
/// The move order's score that multiplies a move's odds by e.
pub const ORDER_SCALE: f32 = 64.0;

/// Tables by code are padded to 12 bits, which spares the range checks.
pub const PADDED: usize = 1 << 12;

/// In each pair, the first number is about the colour to move and the second about the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// What a free point is worth, by its code.
    pub value: [[i16; 2]; PADDED],
    /// What it is worth that these kinds of threat exist together.
    pub threats: [i16; THREAT_SETS],
    pub order: [Order; SITUATIONS],
    /// Corrects all of the above, which are the classical weights and can play alone.
    pub network: Option<Network>,
    /// They live in the source, and are no part of a file of weights.
    pub margins: Margins,
}

/// How promising a move is.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub code: [[i16; 2]; PADDED],
    /// By where it lies to each colour's latest stone.
    pub offset: [[i16; 2]; OFFSETS],
}

impl Weights {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../weights.bin"))
                .expect("the weights fit their tables")
                .into()
        });
        BUILT_IN.clone()
    }

    pub fn zero() -> Box<Self> {
        let order = std::array::from_fn(|_| Order { code: [[0; 2]; PADDED], offset: [[0; 2]; OFFSETS] });
        Box::new(Self {
            value: [[0; 2]; PADDED],
            threats: [0; THREAT_SETS],
            order,
            network: None,
            margins: Margins::default(),
        })
    }

    /// Reads what [`Self::to_bytes`] wrote, unless the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let mut weights = Self::zero();
        let (classical, rest) = bytes.split_at_checked(2 * weights.numbers().count())?;
        fill(weights.numbers(), classical)?;
        if !rest.is_empty() {
            let mut layers = Layers::zero();
            fill(layers.numbers(), rest)?;
            weights.network = Some(Network::new(layers));
        }
        Some(weights)
    }

    /// Little-endian numbers: the classical weights, and then any network's layers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut weights, mut layers) =
            (self.clone(), self.network.as_ref().map(|network| network.layers().clone()));
        let numbers = weights.numbers().chain(layers.iter_mut().flat_map(Layers::numbers));
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let order =
            self.order.iter_mut().flat_map(|order| order.code[..CODES].iter_mut().chain(&mut order.offset));
        self.value[..CODES].iter_mut().chain(order).flatten().chain(&mut self.threats)
    }
}

/// `None` unless there are exactly two bytes for each number.
fn fill<'a>(numbers: impl Iterator<Item = &'a mut i16>, mut bytes: &[u8]) -> Option<()> {
    for number in numbers {
        let (pair, rest) = bytes.split_first_chunk()?;
        (*number, bytes) = (i16::from_le_bytes(*pair), rest);
    }
    bytes.is_empty().then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_weights_are_small_have_a_network_and_are_read_only_whole() {
        let (weights, file) = (Weights::built_in(), include_bytes!("../weights.bin"));
        assert!(file.len() < 2_000_000 && weights.network.is_some() && weights.to_bytes() == file);
        assert!(Weights::from_bytes(&file[..file.len() - 2]).is_none());
        assert!(Weights::from_bytes(&[file, &[0, 0][..]].concat()).is_none());
    }
}
