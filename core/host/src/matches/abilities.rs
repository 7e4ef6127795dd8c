//! The one statement of what a player may ask of a match, for its checks and for the buttons in a view.

use parlor_game::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::state::Moment;
use super::{Offer, OfferKind, Status};
use crate::{Error, PlayerId, Result};

/// At one step, so that nobody can fill the log by offering and withdrawing.
const MOST_WITHDRAWALS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Join,
    Hint,
    Takeback,
    Draw,
    Abort,
    Resign,
    Rematch,
    /// One that a later release has added.
    #[serde(other)]
    Unknown,
}

impl Ability {
    pub(super) const ALL: [Self; 7] =
        [Self::Join, Self::Hint, Self::Takeback, Self::Draw, Self::Abort, Self::Resign, Self::Rematch];
}

impl From<OfferKind> for Ability {
    fn from(kind: OfferKind) -> Self {
        match kind {
            OfferKind::Draw => Self::Draw,
            OfferKind::Takeback => Self::Takeback,
            OfferKind::Rematch => Self::Rematch,
        }
    }
}

/// The seat that a newcomer would get.
pub(super) fn seat_for(moment: &Moment, player: Option<PlayerId>) -> Result<Seat> {
    let empty = || moment.all_seats().filter(|&seat| moment.occupant(seat).is_none());
    let reserved = |seat: Seat| moment.header.conditions.reserved.get(seat.index()).copied().flatten();
    let own =
        empty().find(|&seat| reserved(seat) == player).or_else(|| empty().find(|&it| reserved(it).is_none()));
    match own {
        _ if empty().next().is_none() => Err(Error::match_full()),
        _ if moment.status() == Status::Over => Err(Error::match_over()),
        own => own.ok_or_else(Error::seat_reserved),
    }
}

/// A visitor is told what a newcomer could do.
pub(super) fn allows(moment: &Moment, player: Option<PlayerId>, ability: Ability) -> bool {
    let (header, status, allowed) = (&moment.header, moment.status(), moment.header.conditions.allows);
    let Some((player, seat)) = player.and_then(|player| Some((player, moment.seat_of(player)?))) else {
        return status == Status::Waiting
            && match ability {
                Ability::Join => seat_for(moment, player).is_ok(),
                Ability::Abort => player.is_some_and(|player| moment.awaits(player)),
                _ => false,
            };
    };
    let for_two = status == Status::Playing && !header.is_solo();
    let may_offer = |kind| match moment.offer {
        Some(standing) => standing == Offer { kind, by: seat.other() },
        None => {
            !moment.declined.contains(&Offer { kind, by: seat })
                && moment.withdrawn[seat.index()] < MOST_WITHDRAWALS
        }
    };
    match ability {
        Ability::Join | Ability::Unknown => false,
        Ability::Resign => status == Status::Playing,
        Ability::Abort => {
            allowed.calling_off && status != Status::Over && !header.is_solo() && !moment.both_moved
        }
        Ability::Draw => {
            for_two && moment.both_moved && moment.players().count() == 2 && may_offer(OfferKind::Draw)
        }
        Ability::Takeback => {
            let has_moved =
                moment.all_seats().any(|seat| moment.holds(player, seat) && moment.has_moved(seat));
            allowed.takebacks
                && for_two
                && (has_moved || moment.offer.is_some())
                && may_offer(OfferKind::Takeback)
        }
        Ability::Hint => allowed.hints && header.game.has_computer() && moment.turn() == Some(seat),
        Ability::Rematch => {
            let was_full = status == Status::Over && !moment.seats.contains(&None);
            allowed.rematch && was_full && moment.rematch.is_none() && may_offer(OfferKind::Rematch)
        }
    }
}
