//! A lesson as the network sees it, in little room: millions are kept at once.

use parlor_gomoku_engine::Position;
use parlor_gomoku_engine::training::Sight;

use crate::lessons::Lesson;

pub struct Sample {
    /// As in [`Sight`].
    pub points: Box<[[u16; 6]]>,
    pub links: Box<[[u16; 2]]>,
    pub contexts: [u8; 3],
    pub situation: u8,
    /// The offsets of those points that are moves.
    pub moves: Box<[[u8; 2]]>,
    /// An index into those.
    pub best: Option<u16>,
    pub result: f32,
}

impl Sample {
    pub fn new(position: &Position, Lesson { result, best }: Lesson) -> Option<Self> {
        let Sight { points, links, moves, contexts, situation } = Sight::of(position)?;
        Some(Self {
            points: points[..].into(),
            links: links[..].into(),
            contexts: contexts.map(|context| context as u8),
            situation: situation as u8,
            moves: moves.iter().map(|&(_, offsets)| offsets).collect(),
            best: moves.iter().position(|&(point, _)| Some(point) == best).map(|at| at as u16),
            result,
        })
    }
}
