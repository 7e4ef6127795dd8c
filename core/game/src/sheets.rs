//! Exercises on paper.

use crate::{OptionSpec, Options, Refusal, Scene, Stop, Text};

/// Makes a game's worksheets.
pub trait Sheets {
    /// What a teacher can choose, in the order that a form shows it.
    fn options(&self) -> Vec<OptionSpec>;

    /// A sheet for options that are checked and complete. The same options and seed give the same sheet.
    fn make(&self, options: &Options, seed: u64) -> Result<Sheet, Refusal>;

    /// Like [`Sheets::make`], for a game whose search is long. Once `stop` is set, nobody reads what it gives.
    fn make_until(&self, options: &Options, seed: u64, _stop: &Stop) -> Result<Sheet, Refusal> {
        self.make(options, seed)
    }
}

impl dyn Sheets + '_ {
    /// Checks options as a person gave them, and makes their sheet. This may search.
    pub fn sheet(&self, given: &Options, seed: u64) -> Result<Sheet, Refusal> {
        self.sheet_until(given, seed, &Stop::default())
    }

    /// The same, with a search that can be stopped.
    pub fn sheet_until(&self, given: &Options, seed: u64, stop: &Stop) -> Result<Sheet, Refusal> {
        self.make_until(&given.checked(&self.options())?, seed, stop)
    }
}

/// A worksheet with its key.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// Its heading.
    pub title: Text,
    /// What a pupil needs to know, a sentence or two each.
    pub rules: Vec<Text>,
    /// A picture that goes with the rules.
    pub legend: Option<Scene>,
    /// How to read the key.
    pub key_note: Option<Text>,
    /// The exercises, in order.
    pub exercises: Vec<Exercise>,
}

impl Sheet {
    /// A sheet with a heading and nothing else.
    pub fn new(title: Text) -> Self {
        Self { title, rules: Vec::new(), legend: None, key_note: None, exercises: Vec::new() }
    }
}

/// One task on a sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exercise {
    /// What the pupil sees.
    pub question: Scene,
    /// Every answer, for the key: a picture and its caption.
    pub answers: Vec<(Scene, Text)>,
}

impl Exercise {
    /// A task with its answers.
    pub fn new(question: Scene, answers: Vec<(Scene, Text)>) -> Self {
        Self { question, answers }
    }
}
