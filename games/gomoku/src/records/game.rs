//! One game as a file tells it, which need not be one that the rules allow.

use parlor_game::Text;

use super::{Assumed, MAX_STEPS, problem};
use crate::wording::WORDING;
use crate::{Board, Colour, MAX_SIZE, MIN_SIZE, Move, Point, Rule, renju};

const LONGEST_NAME: usize = 100;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win(Colour, Cause),
    Draw,
    Void,
}

/// Why a side won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// On the board, or for a reason not given.
    Play,
    Resignation,
    Time,
    Forfeit,
}

/// The main line of a game. Every stone lies on a point of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub(super) size: u8,
    pub(super) rule: Option<Rule>,
    pub(super) set_up: Vec<(Point, Colour)>,
    pub(super) first: Colour,
    pub(super) moves: Vec<Option<Point>>,
    /// Black's, then White's.
    pub(super) names: [Option<String>; 2],
    pub(super) stated: Option<Ending>,
}

impl GameRecord {
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The rule that the record states, or else the one assumed.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// The stones that lie on the board before the first move.
    pub fn set_up(&self) -> &[(Point, Colour)] {
        &self.set_up
    }

    /// One colour's share of them.
    pub fn set_up_of(&self, colour: Colour) -> impl Iterator<Item = Point> {
        self.set_up.iter().filter(move |&&(_, stone)| stone == colour).map(|&(point, _)| point)
    }

    /// Who makes the first move. It is Black unless there are set-up stones.
    pub fn first(&self) -> Colour {
        self.first
    }

    /// Stones and passes, by turns. Where a file has one side move twice, the other passes between.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().map(|point| point.map_or(Move::Pass, Move::Place))
    }

    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.names[colour as usize].as_deref()
    }

    /// Whose turn it is after the last move.
    pub fn next_colour(&self) -> Colour {
        if self.moves.len().is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// The board after the last move.
    pub fn board(&self) -> Board {
        let mut board = self.first_board();
        self.turns().for_each(|(colour, point)| point.into_iter().for_each(|p| board.set(p, Some(colour))));
        board
    }

    /// The same game, cut off after `moves` moves.
    #[must_use]
    pub fn up_to(mut self, moves: usize) -> Self {
        if moves < self.moves.len() {
            self.moves.truncate(moves);
            self.stated = None;
        }
        self
    }

    /// The result that the record states, or else what the board shows.
    pub fn ending(&self) -> Option<Ending> {
        self.stated.or_else(|| self.ending_on_board())
    }

    pub fn winner(&self) -> Option<Colour> {
        match self.ending()? {
            Ending::Win(colour, _) => Some(colour),
            Ending::Draw | Ending::Void => None,
        }
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = (Colour, Option<Point>)> {
        [self.first, self.first.other()].into_iter().cycle().zip(self.moves.iter().copied())
    }

    pub(super) fn first_board(&self) -> Board {
        let mut board = Board::new(self.size);
        self.set_up.iter().for_each(|&(point, colour)| board.set(point, Some(colour)));
        board
    }

    pub(super) fn set_name(&mut self, colour: Colour, name: &str) {
        self.names[colour as usize] =
            Some(problem::on_one_line(name, LONGEST_NAME)).filter(|name| !name.is_empty());
    }

    fn ending_on_board(&self) -> Option<Ending> {
        let mut board = self.first_board();
        for (number, (colour, point)) in (1..).zip(self.turns()) {
            let Some(point) = point else { continue };
            let is_last = number == self.moves.len();
            // With no rule known, an overline won only if play stopped there.
            let rule = self.rule.unwrap_or(if is_last { Rule::Freestyle } else { Rule::Standard });
            if rule.winning_run(&board, point, colour).is_some() {
                return Some(Ending::Win(colour, Cause::Play));
            }
            if is_last
                && (rule, colour) == (Rule::Renju, Colour::Black)
                && renju::foul(&board, point).is_some()
            {
                return Some(Ending::Win(Colour::White, Cause::Forfeit));
            }
            board.set(point, Some(colour));
        }
        let drawn = self.moves.ends_with(&[None, None]) || !board.points().any(|point| board.is_free(point));
        drawn.then_some(Ending::Draw)
    }
}

/// A record being read. Each method's error is a cause, to which the reader adds the place.
pub(super) struct Draft {
    pub record: GameRecord,
    board: Board,
    turn_given: Option<Colour>,
    steps: usize,
}

impl Draft {
    pub fn new(Assumed { size, rule }: Assumed) -> Self {
        let board = Board::new(size);
        let record = GameRecord {
            size: board.size(),
            rule,
            set_up: Vec::new(),
            first: Colour::Black,
            moves: Vec::new(),
            names: [None, None],
            stated: None,
        };
        Self { record, board, turn_given: None, steps: 0 }
    }

    /// A game on the board that a file describes.
    pub fn sized(width: &str, height: &str, assumed: Assumed) -> Result<Self, Text> {
        let side = |text: &str| text.trim().parse().ok().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
        match side(width) {
            Some(size) if side(height) == Some(size) => Ok(Self::new(Assumed { size, ..assumed })),
            _ => Err(problem::quoting("record-size", &format!("{}x{}", width.trim(), height.trim()))
                .with("min", MIN_SIZE)
                .with("max", MAX_SIZE)),
        }
    }

    /// The point at a column and row counted from 0 at the bottom left, which the file spelt as `found`.
    pub fn point(&self, column: i64, row: i64, found: &str) -> Result<Point, Text> {
        let point = Point::new(column, row).filter(|&point| self.board.contains(point));
        point.ok_or_else(|| problem::quoting("record-off-board", found).with("size", self.board.size()))
    }

    /// Like [`Draft::point`], from the top left.
    pub fn point_from_top(&self, column: i64, row: i64, found: &str) -> Result<Point, Text> {
        self.point(column, i64::from(self.board.size() - 1).saturating_sub(row), found)
    }

    /// Adds or removes a set-up stone.
    pub fn edit(&mut self, point: Point, stone: Option<Colour>) -> Result<(), Text> {
        self.count_step()?;
        if !self.record.moves.is_empty() && self.board.get(point) != stone {
            return Err(WORDING.text("record-late-set-up"));
        }
        self.board.set(point, stone);
        Ok(())
    }

    /// Says who moves first after the set-up.
    pub fn give_turn(&mut self, colour: Colour) {
        self.turn_given = Some(colour);
    }

    /// Adds a move by `colour`, or by whoever is next. A point of `None` is a pass.
    pub fn play(&mut self, colour: Option<Colour>, point: Option<Point>) -> Result<(), Text> {
        if self.record.moves.is_empty() {
            self.close_set_up(colour);
        }
        if colour.is_some_and(|colour| colour != self.record.next_colour()) {
            self.count_step()?;
            self.record.moves.push(None);
        }
        self.count_step()?;
        if let Some(point) = point {
            if !self.board.is_free(point) {
                return Err(WORDING.text("taken").with("point", point.name()));
            }
            self.board.set(point, Some(self.record.next_colour()));
        }
        self.record.moves.push(point);
        Ok(())
    }

    pub fn finish(mut self) -> GameRecord {
        if self.record.moves.is_empty() {
            self.close_set_up(self.turn_given);
        }
        self.record
    }

    fn close_set_up(&mut self, first: Option<Colour>) {
        if self.steps == 0 {
            return;
        }
        let stones: Vec<_> = self.board.stones().collect();
        let black = stones.iter().filter(|(_, colour)| *colour == Colour::Black).count();
        let behind = if 2 * black > stones.len() { Colour::White } else { Colour::Black };
        self.record.first = first.filter(|_| !stones.is_empty()).unwrap_or(behind);
        self.record.set_up = stones;
    }

    fn count_step(&mut self) -> Result<(), Text> {
        self.steps += 1;
        if self.steps > MAX_STEPS { Err(too_long()) } else { Ok(()) }
    }
}

pub(super) fn too_long() -> Text {
    WORDING.text("record-too-long").with("limit", MAX_STEPS)
}
