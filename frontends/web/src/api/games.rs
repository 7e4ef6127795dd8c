//! The games on offer, and their leaderboards.

use axum::Json;
use axum::extract::State;
use parlor_game::{AnyGame, Language, OptionKind, OptionSpec};
use parlor_host::{Caller, DailyScore, Pool, Rating};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::problem::Answer;
use crate::visitor::Visitor;

const LEADERS: u32 = 20;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_games)).routes(routes!(list_leaderboards))
}

#[derive(Serialize, ToSchema)]
struct Games {
    games: Vec<Game>,
}

#[derive(Serialize, ToSchema)]
struct Game {
    id: &'static str,
    name: String,
    summary: String,
    seats: u8,
    /// Whether `bot:N` can be the opponent.
    computer: bool,
    /// Whether it has a match of the day.
    daily: bool,
    /// The formats in which a match can be downloaded.
    formats: Vec<&'static str>,
    options: Vec<GameOption>,
}

#[derive(Serialize, ToSchema)]
struct GameOption {
    key: &'static str,
    label: String,
    default: Option<serde_json::Value>,
    #[serde(flatten)]
    values: OptionValues,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum OptionValues {
    Choice { choices: Vec<OptionChoice> },
    Number { min: i64, max: i64 },
    Flag,
    Text,
}

#[derive(Serialize, ToSchema)]
struct OptionChoice {
    value: &'static str,
    label: String,
}

/// The games that can be started, with their options
#[utoipa::path(get, path = "/games", responses((status = 200, description = "The games", body = Games)))]
async fn list_games(State(app): State<App>, visitor: Visitor) -> Json<Games> {
    Json(Games {
        games: app.host.games().offered().map(|game| describe(game, visitor.caller.language)).collect(),
    })
}

fn describe(game: &AnyGame, language: Language) -> Game {
    let info = game.info();
    let option = |spec: &OptionSpec| GameOption {
        key: spec.key,
        label: spec.label.words(language, &[]),
        default: spec.default_value(),
        values: match spec.kind {
            OptionKind::Choice(ref choices) => OptionValues::Choice {
                choices: (choices.iter())
                    .map(|(value, label)| OptionChoice { value, label: label.words(language, &[]) })
                    .collect(),
            },
            OptionKind::Number { min, max, .. } => OptionValues::Number { min, max },
            OptionKind::Flag => OptionValues::Flag,
            _ => OptionValues::Text,
        },
    };
    Game {
        id: info.id,
        name: info.name().words(language, &[]),
        summary: info.summary().words(language, &[]),
        seats: info.seats,
        computer: game.has_computer(),
        daily: info.daily,
        formats: game.records().map_or_else(Vec::new, |records| records.formats().to_vec()),
        options: info.options.iter().map(option).collect(),
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Leaderboards {
    pub rated: Vec<RatedBoard>,
    /// Today's. Anyone can make a second player, so these rest on trust.
    pub daily: Vec<DailyBoard>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RatedBoard {
    pub pool: Pool,
    pub players: Vec<Rating>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct DailyBoard {
    pub game: &'static str,
    pub title: String,
    pub players: Vec<DailyScore>,
}

/// The best 20 of each game and rule, and of today's daily matches
#[utoipa::path(get, path = "/leaderboards", responses((status = 200, description = "The boards", body = Leaderboards)))]
async fn list_leaderboards(State(app): State<App>, visitor: Visitor) -> Answer<Json<Leaderboards>> {
    leaderboards(&app, &visitor.caller).await.map(Json)
}

pub(crate) async fn leaderboards(app: &App, caller: &Caller) -> Answer<Leaderboards> {
    let (ratings, language) = (app.host.ratings(), caller.language);
    let mut boards = Leaderboards { rated: Vec::new(), daily: Vec::new() };
    for pool in ratings.pools(language) {
        boards
            .rated
            .push(RatedBoard { players: ratings.leaderboard(caller, &pool.id, None, LEADERS).await?, pool });
    }
    let dailies: Vec<_> = app.host.games().offered().map(AnyGame::info).filter(|info| info.daily).collect();
    for info in dailies {
        let players = ratings.daily_leaderboard(caller, info.id, None, LEADERS).await?;
        boards.daily.push(DailyBoard { game: info.id, title: info.name().words(language, &[]), players });
    }
    Ok(boards)
}
