//! A position as the weights see it, for the program that fits them.

use crate::board::Board;
pub use crate::code::{CODES, SITUATIONS};
use crate::code::{Code, rank};
use crate::judge::Judge;
use crate::links::Links;
use crate::network::inputs::window;
pub use crate::network::inputs::{CROSSINGS, INPUTS, Input, Kind, LINKS, OFFSETS, points_of};
pub use crate::network::vector::LANES;
pub use crate::network::{
    CONTEXTS, FACTOR_BITS, LAYER_CEILING, Layers, Network, POINT_CEILING, POOL_BITS, PROMISE_SCALE, ROW_BITS,
    WIDTH,
};
pub use crate::order::MoveTraits;
use crate::shape::Shape;
use crate::tactics::Standing;
use crate::{Colour, Instructions, Point, Position};

pub const SHAPES: usize = Shape::ALL.len();

/// The four shapes of each code, the strongest first.
pub fn shapes_by_code() -> Vec<[usize; 4]> {
    let mut table = vec![[0; 4]; CODES];
    let all = (0..SHAPES.pow(4)).map(|number| [3, 2, 1, 0].map(|digit| number / SHAPES.pow(digit) % SHAPES));
    all.filter(|shapes| shapes.is_sorted_by(|a, b| a >= b)).for_each(|shapes| table[rank(shapes)] = shapes);
    table
}

/// `None` where the threats leave nothing to weigh.
fn open_board(position: &Position) -> Option<Board> {
    let mut board = Board::new(position);
    (board.standing() == Standing::Open).then_some(board)
}

/// A position as the move order sees it.
#[derive(Debug)]
pub struct Glance {
    pub situation: usize,
    pub moves: Vec<(Point, MoveTraits)>,
}

impl Glance {
    pub fn of(position: &Position) -> Option<Self> {
        let mut board = open_board(position)?;
        let moves = board.root_moves().into_iter().map(|cell| (cell.into(), board.traits(cell))).collect();
        Some(Self { situation: board.situation(), moves })
    }
}

/// A position as the network sees it.
#[derive(Debug)]
pub struct Sight {
    /// The numbers of the inputs: for the moves first, and then for the other free points that have a stone nearby.
    pub points: Vec<[u16; 6]>,
    /// Each with the index of its point.
    pub links: Vec<[u16; 2]>,
    /// Each with its offsets to the latest stones.
    pub moves: Vec<(Point, [u8; 2])>,
    pub contexts: [usize; 3],
    pub situation: usize,
}

impl Sight {
    pub fn of(position: &Position) -> Option<Self> {
        let mut board = open_board(position)?;
        let (cells, mut others) = (board.root_moves(), *board.free());
        cells.iter().for_each(|&cell| others.flip(cell));
        let [black_kind, white_kind] = Colour::BOTH.map(|colour| Kind::of(position.rule, colour));
        let inputs = |cell| {
            let [black, white] = board.codes(cell).map(Code::number);
            let [a, b, c, d] = [0, 1, 2, 3].map(|direction| {
                let (word, place) = board.lines.through(cell, direction);
                Input::Window(window(word, place))
            });
            let inputs = [Input::OwnCode(black_kind, black), Input::OtherCode(white_kind, white), a, b, c, d];
            if position.turn == Colour::Black { inputs } else { inputs.map(Input::opposite) }
        };
        let (mut points, mut links, finder) = (Vec::new(), Vec::new(), Links::on(&board));
        for cell in cells.iter().copied().chain(others.iter()) {
            let (at, inputs) = (points.len(), inputs(cell));
            if at < cells.len() || !inputs.iter().all(|input| input.is_background()) {
                points.push(inputs.map(|input| input.number() as u16));
            }
            if board.threats().contains(cell) {
                links.extend(finder.from(cell).map(|link| [at as u16, link as u16]));
            }
        }
        let moves = cells.into_iter().map(|cell| (cell.into(), board.offsets(cell))).collect();
        Some(Self { points, links, moves, contexts: board.contexts(), situation: board.situation() })
    }
}

/// The score that the engine guesses, and the promise of each move of the position's [`Sight`].
pub fn guesses(network: &Network, position: &Position) -> (i32, Vec<i32>) {
    let (mut board, mut rated) = (Board::new(position), Vec::new());
    let (cells, mut judge) = (board.root_moves(), Judge::new(network, &board, Instructions::best()));
    judge.rate(&board, cells.into_iter(), |_| 0, &mut rated);
    (judge.score(&board), rated.iter().map(|rated| rated.promise()).collect())
}
