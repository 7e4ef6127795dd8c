//! Stones on a board, with no rule about how they got there.

use parlor_game::scene::Mark;

use crate::point::{Direction, MAX_POINTS, MAX_SIZE, MIN_SIZE, Point};

/// The colour of a stone, and of the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn mark(self) -> Mark {
        match self {
            Self::Black => Mark::Black,
            Self::White => Mark::White,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    points: [Option<Colour>; MAX_POINTS],
}

impl Board {
    /// An empty board. A size that no board has becomes the nearest that one does.
    pub fn new(size: u8) -> Self {
        Self { size: size.clamp(MIN_SIZE, MAX_SIZE), points: [None; MAX_POINTS] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    /// Every point, row by row from the top left.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        Point::all(self.size)
    }

    /// What lies in a row, from the left.
    pub(crate) fn row(&self, row: u8) -> &[Option<Colour>] {
        &self.points[usize::from(row) * usize::from(MAX_SIZE)..][..self.size.into()]
    }

    /// Every stone, row by row from the top left.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub fn contains(&self, point: Point) -> bool {
        point.column() < self.size && point.row() < self.size
    }

    /// The stone on a point. There is none off the board.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.points[point.slot()]
    }

    /// Whether the point is on the board and holds no stone.
    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && self.get(point).is_none()
    }

    /// Puts a stone on a point or clears it. Off the board, nothing happens.
    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        if self.contains(point) {
            self.points[point.slot()] = stone;
        }
    }

    /// The unbroken row that a stone of `colour` on `point` is part of, or would be.
    pub fn run(&self, point: Point, direction: Direction, colour: Colour) -> Run {
        let reach = |sign: i8| {
            let mut steps = 0;
            while point.moved(direction, steps + sign).is_some_and(|next| self.get(next) == Some(colour)) {
                steps += sign;
            }
            steps
        };
        Run { through: point, direction, first: reach(-1), last: reach(1) }
    }
}

/// An unbroken row of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    through: Point,
    direction: Direction,
    first: i8,
    last: i8,
}

impl Run {
    pub fn length(self) -> u8 {
        self.last.abs_diff(self.first) + 1
    }

    /// From one end to the other.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.first..=self.last).filter_map(move |steps| self.through.moved(self.direction, steps))
    }

    /// The points just past its ends. They may be taken, or off the board.
    pub fn beyond(self) -> impl Iterator<Item = Point> {
        [self.first - 1, self.last + 1]
            .into_iter()
            .filter_map(move |steps| self.through.moved(self.direction, steps))
    }
}
