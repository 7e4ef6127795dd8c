//! Every wait ends: when a match ends by itself unless somebody acts, and when one is deleted.

use parlor_store::streams::Head;

use super::Status;
use super::event::Ending;
use super::presence::Attendance;
use super::state::Moment;
use crate::Now;
use crate::time::HOUR_MS;

/// The process that made it the computer's turn thinks at once. Others step in after this.
pub(super) const COMPUTER_GRACE_MS: i64 = 10_000;

/// The wait for the move that is now due, if not every seat has made its first.
fn first_move_wait(moment: &Moment) -> Option<i64> {
    moment.header.conditions.waits.first_move.filter(|_| moment.turn().is_some() && !moment.has_begun())
}

/// Whether a time runs that is short enough for an outage to use it up.
fn ticks(moment: &Moment) -> bool {
    moment.clock.is_some_and(|clock| clock.running.is_some())
        || first_move_wait(moment).is_some_and(|it| it <= HOUR_MS)
}

/// Also before the move that starts the clocks, or their first moments would pass for an outage.
pub(super) fn is_timed(moment: &Moment) -> bool {
    ticks(moment) || (moment.clock.is_some() && moment.turn().is_some())
}

pub(super) fn ending(moment: &Moment, attendance: &Attendance, now: &Now) -> Option<(i64, Ending)> {
    let conditions = &moment.header.conditions;
    if moment.status() == Status::Waiting {
        let untaken = conditions.waits.seat.map(|wait| moment.header.created + wait);
        let left = conditions.waits.absence.map(|wait| now.ms + wait - attendance.absence(moment, now.ms));
        return Some((untaken.into_iter().chain(left).min()?, Ending::Expired));
    }
    let seat = moment.turn()?;
    if let Some(clock) = moment.clock.filter(|clock| clock.running.is_some()) {
        return Some((now.ms + clock.left_now(seat, now), Ending::OutOfTime(seat)));
    }
    moment.occupant(seat)?.player()?;
    if let Some(wait) = first_move_wait(moment) {
        let waited =
            if ticks(moment) { now.uptime_since(moment.turn_began) } else { now.ms - moment.turn_began };
        let ending = if conditions.allows.calling_off { Ending::Expired } else { Ending::Left(seat) };
        return Some((now.ms + wait - waited, ending));
    }
    Some((moment.turn_began + conditions.waits.idle?, Ending::Left(seat)))
}

pub(super) fn deletion(moment: &Moment) -> Option<i64> {
    Some(moment.updated + moment.header.conditions.waits.unplayed.filter(|_| !moment.played)?)
}

pub(super) fn head(moment: &Moment, attendance: &Attendance, now: &Now) -> Head {
    // A match that will end by itself does that first.
    let own = ending(moment, attendance, now).map(|(time, _)| time).or_else(|| deletion(moment));
    let computer = moment.computer_to_move().map(|_| now.ms + COMPUTER_GRACE_MS);
    Head {
        turn: moment.turn().map(|seat| seat.index() as u32),
        due: own.into_iter().chain(computer).min(),
        ticking: ticks(moment),
    }
}
