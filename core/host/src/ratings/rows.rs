//! Reading ratings, records and scores.

use parlor_store::{Db, Result, Row, Value, values};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{CircleId, PlayerId};

/// With a wider deviation than this, a rating is shown as provisional.
const SETTLED_DEVIATION: f64 = 110.0;

/// A Glicko-2 rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Rating {
    pub player: PlayerId,
    pub name: String,
    pub pool: String,
    pub rating: i32,
    pub deviation: i32,
    pub provisional: bool,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// A player's results against one level of the computer. A win or a draw with a hint or an undo is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LevelRecord {
    pub game: String,
    pub level: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct DailyScore {
    pub player: PlayerId,
    pub name: String,
    pub score: i64,
}

pub(super) fn daily_board(game: &str, day: &str) -> String {
    format!("{game}/{day}")
}

const RATING: &str = "SELECT id, name, pool, rating, deviation, wins, draws, losses";

fn read_rating(row: &dyn Row) -> Result<Rating> {
    let (rating, deviation): (f64, f64) = (row.get(3)?, row.get(4)?);
    Ok(Rating {
        player: row.get(0)?,
        name: row.get(1)?,
        pool: row.get(2)?,
        rating: rating.round() as i32,
        deviation: deviation.round() as i32,
        provisional: deviation > SETTLED_DEVIATION,
        wins: row.get(5)?,
        draws: row.get(6)?,
        losses: row.get(7)?,
    })
}

/// The rows of `table` that belong to active players, of the circle if there is one, and the value for `?2`.
/// SQLite keeps the order of a cross join, and so does not walk the whole ranking in search of a few members.
fn ranked_in<'a>(table: &str, circle: Option<&'a CircleId>) -> (String, Value<'a>) {
    let (members, condition) = match circle {
        Some(_) => ("circles CROSS JOIN", "circle = ?2 AND circles.player = ranked.player"),
        None => ("", "?2 = ''"),
    };
    let rows = format!(
        "FROM {members} {table} AS ranked CROSS JOIN players
         WHERE {condition} AND id = ranked.player AND standing = 'active'"
    );
    (rows, circle.map_or("".into(), Value::from))
}

pub(super) fn ratings_of(db: &mut dyn Db, player: PlayerId) -> Result<Vec<Rating>> {
    let query = format!("{RATING} FROM ratings JOIN players ON id = player WHERE player = ?1 ORDER BY pool");
    db.all(&query, values![&player], read_rating)
}

pub(super) fn records_of(db: &mut dyn Db, player: PlayerId) -> Result<Vec<LevelRecord>> {
    let query =
        "SELECT game, level, wins, draws, losses FROM level_records WHERE player = ?1 ORDER BY game, level";
    db.all(query, values![&player], |row| {
        let (game, level) = (row.get(0)?, row.get(1)?);
        Ok(LevelRecord { game, level, wins: row.get(2)?, draws: row.get(3)?, losses: row.get(4)? })
    })
}

/// The best by the rating that they have at least, so that one lucky win does not top the list.
pub(super) fn best_ratings(
    db: &mut dyn Db,
    pool: &str,
    circle: Option<&CircleId>,
    limit: u32,
) -> Result<Vec<Rating>> {
    let (rows, circle) = ranked_in("ratings", circle);
    let query = format!("{RATING} {rows} AND pool = ?1 ORDER BY rating - 2 * deviation DESC LIMIT ?3");
    db.all(&query, values![pool, circle, limit], read_rating)
}

/// The highest scores; of equal ones, the earliest first.
pub(super) fn best_scores(
    db: &mut dyn Db,
    board: &str,
    circle: Option<&CircleId>,
    limit: u32,
) -> Result<Vec<DailyScore>> {
    let (rows, circle) = ranked_in("daily_scores", circle);
    let query =
        format!("SELECT id, name, score {rows} AND board = ?1 ORDER BY score DESC, finished LIMIT ?3");
    db.all(&query, values![board, circle, limit], |row| {
        Ok(DailyScore { player: row.get(0)?, name: row.get(1)?, score: row.get(2)? })
    })
}
