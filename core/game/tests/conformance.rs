//! The suite must fail games that break its rules, or passing it would mean nothing.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use parlor_game::conformance::Suite;
use parlor_game::scene::{Board, Cell, Excerpts, Grid, Mark};
use parlor_game::{Deal, Game, Info, Outcome, Progress, Refusal, Scene, Seat, Side, Text, Wording};

static WORDING: Wording = Wording::new(&[("en", ""), ("de", "")]);
const MESSAGES: &str = "name = n\nsummary = s\nhow-to-move = h";
static COMPLETE: Wording = Wording::new(&[
    ("en", MESSAGES),
    ("de", MESSAGES),
    ("ko", MESSAGES),
    ("ja", MESSAGES),
    ("zh-Hant", MESSAGES),
    ("zh-Hans", MESSAGES),
]);

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    Untranslated,
    RefusesListed,
    AcceptsTaken,
    HiddenState,
    OtherWinner,
    ShortExcerpts,
    StaleExcerpts,
}

/// One player fills two cells.
struct Filling(Flaw, AtomicUsize);

fn cell(position: &[bool; 2], at: usize) -> Cell {
    if position[at] { Cell::taken(Mark::X) } else { Cell::open(at.to_string()) }
}

impl Game for Filling {
    type Options = serde_json::Value;
    type Setup = ();
    type Position = [bool; 2];
    type Move = usize;

    fn info(&self) -> Info {
        Info::new("filling", if self.0 == Flaw::Untranslated { &WORDING } else { &COMPLETE }).solo()
    }

    fn set_up(&self, _: Self::Options, _: Deal) -> Result<(), Refusal> {
        Ok(())
    }

    fn start(&self, (): ()) -> [bool; 2] {
        [false; 2]
    }

    fn read_move(&self, text: &str) -> Result<usize, Refusal> {
        text.parse().ok().filter(|&cell| cell < 2).ok_or(Refusal::new("unreadable", Text::literal("")))
    }

    fn play(&self, position: &[bool; 2], &cell: &usize) -> Result<[bool; 2], Refusal> {
        self.1.fetch_add(1, Ordering::Relaxed);
        if self.0 == Flaw::RefusesListed || (position[cell] && self.0 != Flaw::AcceptsTaken) {
            return Err(Refusal::new("taken", Text::literal("")));
        }
        Ok([position[0] || cell == 0, position[1] || cell == 1])
    }

    fn progress(&self, position: &[bool; 2]) -> Progress {
        match (position, self.0) {
            ([true, true], Flaw::OtherWinner) => Progress::Over(Outcome::loss("full", Text::literal(""))),
            ([true, true], _) => Progress::Over(Outcome::win(Seat::FIRST, "full", Text::literal(""))),
            _ => Progress::Turn(Seat::FIRST),
        }
    }

    fn side(&self, _: &[bool; 2], _: Seat) -> Side {
        Mark::X.into()
    }

    fn scene(&self, position: &[bool; 2]) -> Scene {
        let mut grid = Grid::new(Board::Squares, ["a", "b"], ["1"], [0, 1].map(|at| cell(position, at)));
        if self.0 == Flaw::HiddenState {
            grid.prompt = Some(Text::literal(self.1.load(Ordering::Relaxed).to_string()));
        }
        Scene::Grid(grid)
    }

    fn excerpts(&self, before: &[bool; 2], after: &[bool; 2]) -> Option<Excerpts> {
        let indices = if self.0 == Flaw::ShortExcerpts { vec![0] } else { vec![0, 1] };
        let [before, after] =
            [before, if self.0 == Flaw::StaleExcerpts { before } else { after }].map(|position| {
                Grid::new(Board::Squares, [""; 0], [""; 0], indices.iter().map(|&at| cell(position, at)))
            });
        Some(Excerpts::new(indices, before, after))
    }
}

fn complaint(flaw: Flaw) -> Option<String> {
    let transcript = tempfile::NamedTempFile::new().unwrap();
    let end = r#"{"reason":"full","result":"win","text":"","winner":0}"#;
    let lines = format!("filling version 1\n\nsetup null\nmove 1 -> seat 0 has 1\nmove 0 -> {end}\n| xx\n");
    std::fs::write(&transcript, lines).unwrap();
    let suite = Suite::new(Filling(flaw, AtomicUsize::new(0)));
    catch_unwind(AssertUnwindSafe(|| suite.run(&transcript))).err().map(|panic| *panic.downcast().unwrap())
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(complaint(Flaw::None), None);
}

#[test]
fn each_flaw_is_caught() {
    for (flaw, expected) in [
        (Flaw::Untranslated, "name() cannot be said in en"),
        (Flaw::RefusesListed, "the listed move 0 is refused"),
        (Flaw::AcceptsTaken, "is accepted"),
        (Flaw::HiddenState, "trying moves changed the position"),
        (Flaw::OtherWinner, "line 5 of"),
        (Flaw::ShortExcerpts, "the excerpts miss a change"),
        (Flaw::StaleExcerpts, "the excerpts differ from the scenes"),
    ] {
        let complaint = complaint(flaw).unwrap_or_default();
        assert!(complaint.contains(expected), "expected {expected:?} in {complaint:?}");
    }
}
