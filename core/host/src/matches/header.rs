//! What never changes about a match.

use parlor_game::{AnyGame, Language, OptionKind, Options, Seat};

use super::{Conditions, Occupant, Stakes, TimeControl};
use crate::json::to_json;
use crate::players::{Standing, StoredPlayer};
use crate::secrets::hash;
use crate::{MatchId, WORDING};

pub(crate) struct Header {
    pub id: MatchId,
    pub game: AnyGame,
    pub options: Options,
    pub conditions: Conditions,
    /// The names of two people at one device.
    pub labels: Vec<String>,
    pub created: i64,
}

/// The same for any two wishes that should meet.
pub(super) fn wish_for(
    game: &AnyGame,
    options: &Options,
    clock: Option<TimeControl>,
    stakes: &Stakes,
) -> String {
    hash(&to_json(&(game.info().id, options, clock, stakes)))
}

/// The game with the options that split its ratings, such as `gomoku/renju`.
pub(super) fn pool_of(game: &AnyGame, options: &Options) -> String {
    let rules = game.info().options.iter().filter(|spec| spec.splits_ratings);
    let rules = rules.filter_map(|spec| options.typed(spec.key));
    rules.fold(game.info().id.to_owned(), |id, rule| id + "/" + &rule)
}

impl Header {
    pub(super) fn wish(&self) -> Option<String> {
        let Conditions { pairable, clock, stakes, .. } = &self.conditions;
        pairable.then(|| wish_for(&self.game, &self.options, *clock, stakes))
    }

    pub(super) fn pool(&self) -> String {
        pool_of(&self.game, &self.options)
    }

    /// The options that are not the default, in words.
    pub(crate) fn variant(&self, language: Language) -> Option<String> {
        let specs = self.game.info().options.iter();
        let unusual = specs.filter(|spec| self.options.get(spec.key) != spec.default_value().as_ref());
        let details = unusual.filter_map(|spec| {
            let (label, value) = (spec.label.words(language, &[]), self.options.typed(spec.key)?);
            Some(match &spec.kind {
                // A single letter says nothing by itself.
                OptionKind::Choice(choices) => {
                    match choices.iter().find(|(id, _)| *id == value)?.1.words(language, &[]) {
                        letter if letter.len() == 1 => format!("{label} {letter}"),
                        words => words,
                    }
                }
                OptionKind::Flag => label,
                OptionKind::Custom => value,
                _ => format!("{label} {value}"),
            })
        });
        details.reduce(|all, detail| all + " · " + &detail)
    }

    pub(crate) fn name_of(
        &self,
        who: &Occupant,
        seat: Seat,
        players: &[StoredPlayer],
        language: Language,
    ) -> String {
        if let Some(level) = who.level() {
            return WORDING.text("computer").with("level", level.get()).words(language, &[]);
        }
        let player =
            players.iter().find(|it| Some(it.id) == who.player() && it.standing != Standing::Deleted);
        match (player, self.labels.get(seat.index())) {
            (None, _) => WORDING.text("former-player").words(language, &[]),
            (Some(_), Some(label)) => label.clone(),
            (Some(player), None) => player.name.clone(),
        }
    }

    pub(super) fn is_solo(&self) -> bool {
        self.game.info().seats == 1
    }
}
