//! The rules themselves. What an actor may not see does not exist for them; what they see but may not do is
//! forbidden.

use serde::{Deserialize, Serialize};

use super::Actor;
use crate::{CircleId, Error, PlayerId, Result};

/// What a player is in a circle. A later role may do all that an earlier one may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Member,
    Organiser,
}

/// Who may watch a match, besides those who sit in it. A stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Anyone, and it is listed.
    Public,
    /// Whoever has its id.
    Link,
    /// Nobody until this time, and then whoever has its id.
    SeatedUntil(i64),
    /// Those who have at least this role in the circle.
    Circle(CircleId, Role),
}

#[derive(Clone, Copy, Debug)]
pub enum Deed<'a> {
    /// Seeing a match, or asking anything of it. It involves those who sit in it or are invited to.
    Watch { audience: &'a Audience, is_involved: bool },
    /// A player's name, ratings and public matches.
    SeeProfile(PlayerId),
    /// Renaming or deleting a player, signing a device in as them, and listing all their matches.
    ManageAccount(PlayerId),
    /// The leaderboards of a circle, or everybody's.
    SeeRanking(Option<&'a CircleId>),
    /// Saying who belongs to a circle.
    ManageCircle(&'a CircleId),
    /// Opening a match on terms of one's own, and calling any off.
    Preside,
    /// Saying which player somebody is who is known elsewhere.
    Vouch,
    /// Banning, and going through all players or matches.
    Administer,
}

impl<'a> Deed<'a> {
    /// The circle in which the actor's role counts.
    pub(super) fn circle(self) -> Option<&'a CircleId> {
        match self {
            Self::Watch { audience: Audience::Circle(circle, _), is_involved: false }
            | Self::SeeRanking(Some(circle))
            | Self::ManageCircle(circle) => Some(circle),
            _ => None,
        }
    }

    pub(super) fn judge(self, actor: Actor, role: Option<Role>, now: i64) -> Result<()> {
        let refusal = match (self, actor) {
            (_, Actor::System | Actor::Operator) => return Ok(()),
            (Self::Watch { audience, is_involved: false }, _) => match audience {
                Audience::SeatedUntil(time) if now < *time => Error::daily_private,
                Audience::Circle(_, least) if role < Some(*least) => Error::not_found,
                _ => return Ok(()),
            },
            (Self::Watch { .. } | Self::SeeProfile(_) | Self::SeeRanking(None), _) => return Ok(()),
            (Self::SeeRanking(_) | Self::ManageCircle(_), _) if role.is_none() => Error::no_such_circle,
            (Self::SeeRanking(_), _) => return Ok(()),
            (Self::ManageCircle(_), _) if role == Some(Role::Organiser) => return Ok(()),
            (Self::ManageAccount(owner), Actor::Player(id)) if id == owner => return Ok(()),
            (_, Actor::Visitor) => Error::unauthenticated,
            (_, Actor::Player(_)) => Error::not_allowed,
        };
        Err(refusal())
    }
}
