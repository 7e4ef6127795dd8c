//! The rules: a match at one moment, and what each move makes of it.

use parlor_game::{Outcome, Progress, Refusal, Seat};

use crate::wording::WORDING;
use crate::{Board, Colour, Move, Opening, Point, Rule, Run, Setup, renju};

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Swap2: seat 0 places black, white and black.
    FirstThree,
    /// Swap2: seat 1 takes a side, or asks to place two more.
    FirstChoice,
    /// Swap2: seat 1 places white and black.
    TwoMore,
    /// Swap2: seat 0 takes a side.
    SecondChoice,
    /// The sides are settled, and take turns.
    Play,
    Over(End),
}

/// How the board decided a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Line(Colour, Run),
    Full,
    Passes,
}

/// A position that legal moves have led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    board: Board,
    stones: u16,
    phase: Phase,
    next_colour: Colour,
    black_seat: Seat,
    last_stone: Option<Point>,
    last_move: Option<Move>,
}

impl Position {
    pub fn new(setup: Setup) -> Self {
        let board = Board::new(setup.size);
        Self {
            setup: Setup { size: board.size(), ..setup },
            board,
            stones: 0,
            phase: if setup.opening == Opening::Swap2 { Phase::FirstThree } else { Phase::Play },
            next_colour: Colour::Black,
            black_seat: Seat::FIRST,
            last_stone: None,
            last_move: None,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many stones are on the board.
    pub fn stones(&self) -> u16 {
        self.stones
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The colour of the next stone, whoever places it.
    pub fn next_colour(&self) -> Colour {
        self.next_colour
    }

    pub fn last_stone(&self) -> Option<Point> {
        self.last_stone
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    /// Whether the last move was a pass, so that another would draw.
    pub fn just_passed(&self) -> bool {
        self.last_move == Some(Move::Pass)
    }

    /// Who plays a colour. Until swap2's choice is made, seat 0 counts as Black.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        if colour == Colour::Black { self.black_seat } else { self.black_seat.other() }
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        if seat == self.black_seat { Colour::Black } else { Colour::White }
    }

    /// Whether renju's fouls bind the next stone.
    pub fn has_fouls(&self) -> bool {
        self.setup.rule == Rule::Renju && self.next_colour == Colour::Black && self.phase == Phase::Play
    }

    pub fn progress(&self) -> Progress {
        match self.phase {
            Phase::FirstThree | Phase::SecondChoice => Progress::Turn(Seat::FIRST),
            Phase::FirstChoice | Phase::TwoMore => Progress::Turn(Seat::SECOND),
            Phase::Play => Progress::Turn(self.seat_of(self.next_colour)),
            Phase::Over(End::Line(colour, _)) => {
                let winner = self.seat_of(colour);
                Progress::Over(Outcome::win(winner, "line", WORDING.text("won").with("name", winner)))
            }
            Phase::Over(End::Full) => Progress::Over(Outcome::draw("full", WORDING.text("full"))),
            Phase::Over(End::Passes) => Progress::Over(Outcome::draw("passes", WORDING.text("passes"))),
        }
    }

    /// The position after a move by the seat whose turn it is.
    pub fn play(&self, chosen: Move) -> Result<Self, Refusal> {
        let mut next = match (self.phase, chosen) {
            (Phase::Over(_), _) => Err(Refusal::new("over", WORDING.text("over"))),
            (Phase::FirstChoice, Move::Take(colour)) => Ok(self.with_side(Seat::SECOND, colour)),
            (Phase::SecondChoice, Move::Take(colour)) => Ok(self.with_side(Seat::FIRST, colour)),
            (Phase::FirstChoice, Move::PlaceTwo) => Ok(Self { phase: Phase::TwoMore, ..self.clone() }),
            (Phase::FirstChoice | Phase::SecondChoice, _) => Err(self.must_choose()),
            (_, Move::Place(point)) => self.with_stone(point),
            (Phase::FirstThree | Phase::TwoMore, _) => {
                Err(Refusal::new("must_place", WORDING.text("must-place")))
            }
            (Phase::Play, Move::Pass) => Ok(self.with_pass()),
            (Phase::Play, Move::Take(_) | Move::PlaceTwo) => {
                Err(Refusal::new("no_choice", WORDING.text("no-choice")))
            }
        }?;
        next.last_move = Some(chosen);
        Ok(next)
    }

    /// The refusal of anything but a choice of side.
    pub(crate) fn must_choose(&self) -> Refusal {
        let key =
            if self.phase == Phase::FirstChoice { "must-choose-of-three" } else { "must-choose-of-two" };
        Refusal::new("must_choose", WORDING.text(key))
    }

    fn with_side(&self, chooser: Seat, colour: Colour) -> Self {
        let black_seat = if colour == Colour::Black { chooser } else { chooser.other() };
        Self { phase: Phase::Play, black_seat, ..self.clone() }
    }

    fn with_pass(&self) -> Self {
        let phase = if self.just_passed() { Phase::Over(End::Passes) } else { Phase::Play };
        Self { phase, next_colour: self.next_colour.other(), ..self.clone() }
    }

    fn with_stone(&self, point: Point) -> Result<Self, Refusal> {
        self.check_point(point)?;
        let (colour, stones) = (self.next_colour, self.stones + 1);
        let phase = match (self.setup.rule.winning_run(&self.board, point, colour), self.phase, stones) {
            (Some(run), ..) => Phase::Over(End::Line(colour, run)),
            (None, Phase::FirstThree, 3) => Phase::FirstChoice,
            (None, Phase::TwoMore, 5) => Phase::SecondChoice,
            _ if stones == u16::from(self.setup.size).pow(2) => Phase::Over(End::Full),
            _ => self.phase,
        };
        let mut next =
            Self { stones, phase, next_colour: colour.other(), last_stone: Some(point), ..self.clone() };
        next.board.set(point, Some(colour));
        Ok(next)
    }

    fn check_point(&self, point: Point) -> Result<(), Refusal> {
        let about = |key| WORDING.text(key).with("point", point.name());
        if !self.board.contains(point) {
            let corner = Point::new(self.setup.size - 1, self.setup.size - 1).map_or("", Point::name);
            return Err(Refusal::new("off_board", about("off-board").with("corner", corner)));
        }
        if !self.board.is_free(point) {
            return Err(Refusal::new("taken", about("taken")));
        }
        let foul = self.has_fouls().then(|| renju::foul(&self.board, point)).flatten();
        foul.map_or(Ok(()), |foul| Err(foul.refusal()))
    }
}
