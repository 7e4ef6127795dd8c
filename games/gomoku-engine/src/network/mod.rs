//! The network that scores positions and rates moves.
//!
//! Each free point has a row: the sum of the rows of its inputs and links, clipped. The rows of all points are pooled. A hidden
//! layer turns the pool into a query and, with a second layer, into a score. A move's promise is its point's row
//! times that query, and a little for where the latest stones lie.

pub mod inputs;
pub mod vector;

use inputs::{INPUTS, Input, Kind, LINKS, OFFSETS, SIDES};
use vector::{Factors, LANES, Lanes, Row};

use crate::code::{CODES, SITUATIONS};

/// The numbers in a row, and the size of the hidden layer. The second layer has half as many.
pub const WIDTH: usize = 2 * LANES;
/// Rows of points, of the pool and of the layers' outputs have this many bits behind the point.
pub const ROW_BITS: u32 = 8;
/// The layers' factors have this many.
pub const FACTOR_BITS: u32 = 10;
/// No number of a point exceeds this, so that the changes of one move add up within 16 bits.
pub const POINT_CEILING: i16 = 3 << ROW_BITS;
/// The pool is the points' sum, shifted down by this.
pub const POOL_BITS: u32 = 3;
/// No number of the pool or of a layer exceeds this, so that their products add up within 32 bits.
pub const LAYER_CEILING: i16 = 32 << ROW_BITS;
/// The hidden layer's biases: the mover's kinds of threat, the opponent's, and the rule.
pub const CONTEXTS: usize = 64 + 128 + 4;
/// The promise that multiplies a move's odds by e.
pub const PROMISE_SCALE: f32 = 64.0;

/// The network as it is trained and stored. Rows have the mover's half first.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers {
    /// By [`Input::number`].
    pub inputs: Vec<Lanes>,
    pub hidden: Factors<2>,
    pub contexts: [Row; CONTEXTS],
    pub second: Factors<1>,
    /// The score's factors: for the hidden layer, and for the second.
    pub score: [Row; 2],
    pub query: Factors<2>,
    /// Of the second layer, and of the query.
    pub biases: [Row; 2],
    /// What each link adds to the row of its point.
    pub links: Vec<Row>,
    /// By situation, what a move's promise gains for how it lies to the mover's latest stone, and to the opponent's.
    pub offsets: [[[i16; OFFSETS]; 2]; SITUATIONS],
}

impl Layers {
    pub fn zero() -> Self {
        let row = Row::default();
        Self {
            inputs: vec![[0; LANES]; INPUTS],
            hidden: Default::default(),
            contexts: [row; CONTEXTS],
            second: Default::default(),
            score: [row; 2],
            query: Default::default(),
            biases: [row; 2],
            links: vec![row; LINKS],
            offsets: Default::default(),
        }
    }

    /// All of them, in the order of the fields.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let Self { inputs, hidden, contexts, second, score, query, biases, links, offsets } = self;
        let rows = [
            hidden.as_flattened_mut(),
            contexts,
            second.as_flattened_mut(),
            score,
            query.as_flattened_mut(),
            biases,
            links,
        ];
        let halves = inputs.iter_mut().chain(rows.into_iter().flatten().flat_map(|row| &mut row.0));
        halves.flatten().chain(offsets.as_flattened_mut().as_flattened_mut())
    }
}

/// The layers, with the inputs laid out so that one look-up gives both colours' halves.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    layers: Layers,
    /// By kind and code, with the half about the colour that has the code first.
    pub(crate) codes: [Vec<Row>; Kind::ALL.len()],
    /// By the two sides.
    pub(crate) windows: Vec<Row>,
}

impl Network {
    pub fn new(layers: Layers) -> Self {
        let row = |input: Input| Row([input, input.opposite()].map(|input| layers.inputs[input.number()]));
        let codes = Kind::ALL.map(|kind| (0..CODES).map(|code| row(Input::OwnCode(kind, code))).collect());
        let windows = (0..SIDES * SIDES).map(|at| row(Input::Window([at / SIDES, at % SIDES]))).collect();
        Self { layers, codes, windows }
    }

    pub fn layers(&self) -> &Layers {
        &self.layers
    }
}
