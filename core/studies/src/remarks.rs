//! The moves that mattered.

use parlor_game::Seat;
use parlor_host::Ply;
use serde::Serialize;
use utoipa::ToSchema;

use crate::judging::Judgement;

/// A seat whose expected score is below this counts as lost.
const LOST: f64 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ReviewRemark {
    pub kind: RemarkKind,
    /// The move's number, from 1.
    pub number: usize,
    pub by: Seat,
    pub played: String,
    pub better: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RemarkKind {
    /// From this move on, the loser never stood well again.
    Losing,
    /// There was a forced win, and after this move there was none.
    MissedWin,
}

pub(crate) fn remarks(judgements: &[Judgement], line: &[Ply], winner: Option<Seat>) -> Vec<ReviewRemark> {
    let remark = |index: usize, kind| {
        let (ply, better) = (&line[index], judgements[index].best.clone()?);
        (better != *ply.text).then(|| ReviewRemark {
            kind,
            number: index + 1,
            by: ply.seat,
            played: ply.text.to_string(),
            better,
        })
    };
    let losing = winner.map(Seat::other).and_then(|loser| {
        let is_lost = |index: usize| judgements[index].chance_of(loser) < LOST;
        let last_chance = (0..line.len()).rev().find(|&index| line[index].seat == loser && !is_lost(index));
        last_chance.filter(|_| is_lost(line.len()))
    });
    let missed_win = |index: usize| {
        let mover = Some(line[index].seat);
        judgements[index].forced == mover && judgements[index + 1].forced != mover
    };
    (0..line.len())
        .flat_map(|index| {
            let missed = missed_win(index).then_some(RemarkKind::MissedWin);
            let kinds = missed.into_iter().chain((losing == Some(index)).then_some(RemarkKind::Losing));
            kinds.filter_map(move |kind| remark(index, kind))
        })
        .collect()
}
