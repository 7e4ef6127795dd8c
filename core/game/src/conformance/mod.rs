//! The tests that every game passes.

mod transcript;
mod walk;

use std::path::Path;

use self::walk::Course;
use crate::{AnyGame, Deal, Game, Options, Scene};

/// Plays seeded random matches of a game, and panics at the first broken rule.
///
/// It checks that every listed move is accepted and is canonical, that a refused move changes nothing,
/// that replaying equals playing, that every message exists in every language, that the computer and
/// the analyst keep to legal moves, and that the matches in the checked-in transcript still go as they did.
///
/// ```no_run
/// # fn test(my_game: impl parlor_game::Game) {
/// parlor_game::conformance::Suite::new(my_game).also_with([("size", "5")]).run("tests/transcript-1.txt");
/// # }
/// ```
///
/// To write a missing transcript, run the test with `PARLOR_WRITE_TRANSCRIPTS=1`. With a transcript in
/// place, that keeps its set-ups and moves and rewrites what they led to.
pub struct Suite {
    course: Course,
    variants: Vec<Options>,
    matches: u64,
}

impl Suite {
    /// Eight matches with the default options, each cut off after 500 moves.
    pub fn new(game: impl Game) -> Self {
        Self {
            course: Course { game: AnyGame::new(game), longest: 500, unlisted: Box::new(|_| Vec::new()) },
            variants: vec![Options::default()],
            matches: 8,
        }
    }

    /// Plays as many matches again under these options.
    #[must_use]
    pub fn also_with<'a>(mut self, options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        self.variants.push(options.into_iter().collect());
        self
    }

    /// Sets how many matches are played with each set of options.
    #[must_use]
    pub fn matches(self, matches: u64) -> Self {
        Self { matches, ..self }
    }

    /// Sets after how many moves a match is cut off.
    #[must_use]
    pub fn longest(self, longest: usize) -> Self {
        Self { course: Course { longest, ..self.course }, ..self }
    }

    /// Names moves that must be accepted although the scene does not list them.
    #[must_use]
    pub fn unlisted_moves(self, moves: impl Fn(&Scene) -> Vec<String> + 'static) -> Self {
        Self { course: Course { unlisted: Box::new(moves), ..self.course }, ..self }
    }

    /// Runs every check. A relative path starts at the crate's folder.
    ///
    /// # Panics
    /// When the game breaks a rule, with the moves that led there.
    pub fn run(self, transcript: impl AsRef<Path>) {
        let game = &self.course.game;
        walk::check_info(game);
        let mut samples = Vec::new();
        for options in &self.variants {
            for seed in 0..self.matches {
                let walked = walk::play_and_check(&self.course, options, Deal::new(seed));
                samples.extend((seed == 0).then_some(walked));
            }
        }
        if game.info().daily {
            samples.push(walk::play_and_check(&self.course, &game.info().daily_options, Deal::daily(0)));
        }
        transcript::check(game, transcript.as_ref(), samples);
    }
}

impl std::fmt::Debug for Suite {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Suite for {:?}", self.course.game)
    }
}
