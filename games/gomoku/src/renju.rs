//! The referee for renju's fouls. It follows the definitions plainly, so that faster code can be checked
//! against it.

use parlor_game::Refusal;

use crate::board::Colour::{Black, White};
use crate::point::{DIRECTIONS, Direction, MAX_POINTS};
use crate::wording::WORDING;
use crate::{Board, Point};

/// How many apparent double threes are looked into for one point. Any further ones count as real.
///
/// A board covered with a regular pattern makes the recursion exponential, and must not stall a server.
/// Changing this number changes the rules.
pub const MOST_INQUIRIES: u32 = 200;

/// Why Black may not play a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Foul {
    pub const ALL: [Self; 3] = [Self::Overline, Self::DoubleFour, Self::DoubleThree];

    /// The code of its refusal.
    pub fn code(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double_four",
            Self::DoubleThree => "double_three",
        }
    }

    pub fn refusal(self) -> Refusal {
        let key = match self {
            Self::Overline => "foul-overline",
            Self::DoubleFour => "foul-double-four",
            Self::DoubleThree => "foul-double-three",
        };
        Refusal::new(self.code(), WORDING.text(key))
    }
}

/// The foul that a black stone on `point` would be. A point that is not free has none.
pub fn foul(board: &Board, point: Point) -> Option<Foul> {
    foul_within(board, point, &mut { MOST_INQUIRIES })
}

/// The same, looking into no more than `inquiries` apparent double threes, and counting them off.
fn foul_within(board: &Board, point: Point, inquiries: &mut u32) -> Option<Foul> {
    if !board.is_free(point) || makes_five(board, point) {
        return None;
    }
    if DIRECTIONS.iter().any(|&direction| board.run(point, direction, Black).length() > 5) {
        return Some(Foul::Overline);
    }
    let board = with_black(board, point);
    if DIRECTIONS.iter().map(|&direction| fours(&board, point, direction)).sum::<usize>() >= 2 {
        return Some(Foul::DoubleFour);
    }
    let apparent_threes =
        DIRECTIONS.into_iter().filter(|&direction| straighteners(&board, point, direction).next().is_some());
    // Those not yet shown to be false.
    let mut standing = apparent_threes.clone().count();
    if standing >= 2 && *inquiries > 0 {
        *inquiries -= 1;
        let mut real = 0;
        for direction in apparent_threes {
            let playable = |next| !makes_five(&board, next) && foul_within(&board, next, inquiries).is_none();
            if straighteners(&board, point, direction).any(playable) {
                real += 1;
            } else {
                standing -= 1;
            }
            if real >= 2 || standing < 2 {
                break;
            }
        }
    }
    (standing >= 2).then_some(Foul::DoubleThree)
}

/// Every forbidden point, row by row from the top left.
pub fn forbidden(board: &Board) -> impl Iterator<Item = (Point, Foul)> {
    let crowds = Crowds::of(board);
    board
        .points()
        .filter(move |&point| crowds.could_foul(point))
        .filter_map(|point| Some((point, foul(board, point)?)))
}

fn with_black(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board.set(point, Some(Black));
    board
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.iter().any(|&direction| board.run(point, direction, Black).length() == 5)
}

/// The free points that would join the stone on `point` to an exact five along one line.
fn completions(board: &Board, point: Point, direction: Direction) -> usize {
    let ends = board.run(point, direction, Black).beyond();
    ends.filter(|&end| board.is_free(end) && board.run(end, direction, Black).length() == 5).count()
}

/// Four in a row that either end turns into an exact five.
fn is_straight_four(board: &Board, point: Point, direction: Direction) -> bool {
    board.run(point, direction, Black).length() == 4 && completions(board, point, direction) == 2
}

/// One line can hold two fours, as `X.XXX.X` does, but a straight four's two ends complete the same one.
fn fours(board: &Board, point: Point, direction: Direction) -> usize {
    if is_straight_four(board, point, direction) { 1 } else { completions(board, point, direction) }
}

/// The free points that would join the stone on `point` to a straight four along one line.
fn straighteners(board: &Board, point: Point, direction: Direction) -> impl Iterator<Item = Point> {
    board.run(point, direction, Black).beyond().filter(move |&end| {
        board.is_free(end)
            && board.run(end, direction, Black).length() == 4
            && is_straight_four(&with_black(board, end), point, direction)
    })
}

/// For each point and line, the black stones within four steps that no white stone cuts off.
struct Crowds([[u8; DIRECTIONS.len()]; MAX_POINTS]);

impl Crowds {
    fn of(board: &Board) -> Self {
        let mut crowds = [[0; DIRECTIONS.len()]; MAX_POINTS];
        for (stone, _) in board.stones().filter(|&(_, colour)| colour == Black) {
            for (line, &direction) in DIRECTIONS.iter().enumerate() {
                for sign in [-1, 1] {
                    (1..=4)
                        .map_while(|steps| stone.moved(direction, sign * steps))
                        .take_while(|&near| board.get(near) != Some(White))
                        .for_each(|near| crowds[near.slot()][line] += 1);
                }
            }
        }
        Self(crowds)
    }

    /// Every foul needs two more stones on each of two lines, or four on one.
    fn could_foul(&self, point: Point) -> bool {
        self.0[point.slot()].iter().map(|stones| stones / 2).sum::<u8>() >= 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::{Assumed, read_pos};

    fn inquiries_needed(board: &Board, point: Point) -> u32 {
        let mut left = MOST_INQUIRIES;
        foul_within(board, point, &mut left);
        MOST_INQUIRIES - left
    }

    #[test]
    fn the_reference_positions_come_nowhere_near_the_limit() {
        let needed = include_str!("../tests/data/renju_forbidden.jsonl").lines().flat_map(|line| {
            let row: serde_json::Value = serde_json::from_str(line).unwrap();
            let moves: Vec<String> = serde_json::from_value(row["moves"].clone()).unwrap();
            let board = read_pos(&moves.concat(), Assumed::default()).unwrap().board();
            forbidden(&board).map(|(point, _)| inquiries_needed(&board, point)).max()
        });
        assert!((3..=10).contains(&needed.max().unwrap()));
    }

    #[test]
    fn a_lattice_stops_at_the_limit() {
        let mut board = Board::new(22);
        for point in board.points().filter(|point| (5 * point.column() + point.row()) % 6 < 2) {
            board.set(point, Some(Black));
        }
        assert!(board.points().any(|point| inquiries_needed(&board, point) == MOST_INQUIRIES));
    }
}
