//! A small network that corrects the classical evaluation and move order.
//!
//! Each free point has a row: the sum of the rows of its inputs, clipped. The rows of all points are pooled,
//! and one hidden layer turns the pool into a score and into a query. A move's promise is its point's row
//! times that query.

pub mod inputs;
pub mod vector;

use inputs::{INPUTS, Input, SIDES, window};
use vector::{Instructions, LANES, Lanes, Row};

use crate::code::{CODES, Code, SITUATIONS};

/// The numbers in a row, and the size of the hidden layer.
pub const WIDTH: usize = 2 * LANES;
/// Rows of points, of the pool and of the layers' outputs have this many bits behind the point.
pub const ROW_BITS: u32 = 8;
/// The layers' factors have this many.
pub const FACTOR_BITS: u32 = 10;
/// No number of a point exceeds this, so that the changes of one move add up within 16 bits.
pub const POINT_CEILING: i16 = 3 << ROW_BITS;
/// The pool is the points' sum, shifted down by this.
pub const POOL_BITS: u32 = 3;
/// No number of the pool or the hidden layer exceeds this, so that their products add up within 32 bits.
pub const LAYER_CEILING: i16 = 32 << ROW_BITS;
/// The hidden layer's biases: the mover's kinds of threat, the opponent's, and who has fouls to fear.
pub const CONTEXTS: usize = 64 + 128 + 3;

/// The network as it is trained and stored. Rows have the mover's half first.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers {
    /// By [`Input::number`].
    pub inputs: Vec<Lanes>,
    pub hidden: [Row; WIDTH],
    pub contexts: [Row; CONTEXTS],
    /// The score's factors: for the hidden layer, and for the pool itself.
    pub score: [Row; 2],
    pub query: [Row; WIDTH],
    pub query_biases: [Row; SITUATIONS],
}

impl Layers {
    pub fn zero() -> Self {
        let row = Row::default();
        Self {
            inputs: vec![[0; LANES]; INPUTS],
            hidden: [row; WIDTH],
            contexts: [row; CONTEXTS],
            score: [row; 2],
            query: [row; WIDTH],
            query_biases: [row; SITUATIONS],
        }
    }

    /// All of them, in the order of the fields.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let Self { inputs, hidden, contexts, score, query, query_biases } = self;
        let rows = hidden.iter_mut().chain(contexts).chain(score).chain(query).chain(query_biases);
        inputs.iter_mut().chain(rows.flat_map(|row| &mut row.0)).flatten()
    }
}

/// The layers, with the inputs laid out so that one look-up gives both colours' halves.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    layers: Layers,
    /// For Black's code. White's takes the same row, swapped.
    codes: Vec<Row>,
    windows: Vec<Row>,
}

impl Network {
    pub fn new(layers: Layers) -> Self {
        let row = |input: Input| Row([input, input.opposite()].map(|input| layers.inputs[input.number()]));
        let codes = (0..CODES).map(Input::OwnCode).map(row).collect();
        let windows = (0..SIDES * SIDES).map(|at| row(Input::Window([at / SIDES, at % SIDES]))).collect();
        Self { layers, codes, windows }
    }

    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    #[inline(always)]
    pub(crate) fn codes_row(&self, [black, white]: [Code; 2], instructions: Instructions) -> Row {
        instructions.sum(self.codes[black.number()], [self.codes[white.number()].swapped()], [])
    }

    #[inline(always)]
    pub(crate) fn window_row(&self, word: u64, place: u32) -> Row {
        let [before, after] = window(word, place);
        self.windows[before * SIDES + after]
    }
}
