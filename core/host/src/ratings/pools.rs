//! Which matches are rated together.

use parlor_game::{AnyGame, Language, OptionKind};
use serde::Serialize;
use utoipa::ToSchema;

/// A game under one rule, whose results are rated together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Pool {
    /// Such as `tictactoe` or `gomoku/renju`.
    pub id: String,
    pub title: String,
}

impl Pool {
    pub(super) fn all_of(game: &AnyGame, language: Language) -> Vec<Self> {
        let info = game.info();
        let mut pools = vec![Self { id: info.id.to_owned(), title: info.name().words(language, &[]) }];
        for spec in info.options.iter().filter(|spec| spec.splits_ratings) {
            let OptionKind::Choice(choices) = &spec.kind else { continue };
            let split = |pool: Self| {
                choices.iter().map(move |(rule, label)| Self {
                    id: format!("{}/{rule}", pool.id),
                    title: format!("{} · {}", pool.title, label.words(language, &[])),
                })
            };
            pools = pools.into_iter().flat_map(split).collect();
        }
        pools
    }
}
