//! Format 2 states each condition of a match, where format 1 let most of them follow from its `opponent`.
//! A match keeps the waits that it began with.

use std::collections::HashSet;

use serde_json::{Map, Value as Json, json};

use crate::bulk::{self, Cell, ROWS_AT_ONCE};
use crate::{Db, Result, values};

const UNCHANGED: &str = "id, game, version, options, labels, created, status, listed, summary, setup";
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub(super) fn rewrite(db: &mut dyn Db) -> Result<()> {
    let rematches = rematches(db)?;
    let query =
        format!("SELECT {UNCHANGED}, terms, public_id FROM old_matches WHERE id > ?1 ORDER BY id LIMIT ?2");
    let (width, mut last) = (UNCHANGED.split(',').count(), 0_i64);
    loop {
        let mut rows = Vec::new();
        db.each_row(&query, values![last, ROWS_AT_ONCE as i64], &mut |row| {
            let (mut cells, terms) = (Cell::of_row(row, width)?, row.get::<String>(width)?);
            let is_rematch = rematches.contains(&row.get::<String>(width + 1)?);
            let stated = conditions(&terms, row.get(5)?, &row.get::<String>(8)?, is_rematch);
            // What was unreadable stays so, and holds no other match up.
            cells.push(Cell::Text(stated.unwrap_or(terms)));
            last = row.get(0)?;
            rows.push(cells);
            Ok(())
        })?;
        if bulk::insert(db, "matches", &format!("{UNCHANGED}, conditions"), &rows)? == 0 {
            return Ok(());
        }
    }
}

/// The ids that other matches link to.
fn rematches(db: &mut dyn Db) -> Result<HashSet<String>> {
    let query = r#"SELECT body FROM events WHERE body LIKE '{"rematch"%'"#;
    let id = |body: &String| Some(body.parse::<Json>().ok()?["rematch"]["id"].as_str()?.to_owned());
    Ok(db.all(query, &[], |row| row.get(0))?.iter().filter_map(id).collect())
}

fn conditions(terms: &str, created: i64, summary: &str, is_rematch: bool) -> Option<String> {
    let mut terms: Map<String, Json> = serde_json::from_str(terms).ok()?;
    let (opponent, pool, day) = (terms.remove("opponent")?, terms.remove("pool"), terms.remove("day"));
    let (opponent, seat) = (opponent.as_str()?, terms.remove("expires").and_then(|time| time.as_i64()));
    let against_computer = opponent.starts_with("bot:");
    let between_people = !against_computer && opponent != "local";
    let audience = match &day {
        Some(_) => json!({ "seated_until": (created / DAY_MS + 1) * DAY_MS }),
        None if opponent == "open" => json!("public"),
        None => json!("link"),
    };
    let allows = json!({ "takebacks": true, "hints": against_computer, "calling_off": true, "rematch": day.is_none() });
    let stakes = match (day, pool) {
        (Some(day), _) => json!({ "daily": day }),
        (None, Some(_)) if against_computer => json!("record"),
        (None, Some(_)) => json!("rating"),
        (None, None) => json!("nothing"),
    };
    let waits = json!({
        "seat": seat.map(|expires| expires - created),
        "first_move": between_people.then_some(DAY_MS),
        "unplayed": (!is_rematch).then_some(7 * DAY_MS),
    });
    if let Some(invited) = opponent.strip_prefix("player:") {
        let summary: Json = serde_json::from_str(summary).ok()?;
        let first = &summary["seats"][0];
        let is_first = first.is_null() || first["player"]["id"] == invited;
        terms.insert(
            "reserved".into(),
            if is_first { json!([invited, null]) } else { json!([null, invited]) },
        );
    }
    let stated = [("audience", audience), ("stakes", stakes), ("allows", allows), ("waits", waits)];
    terms.extend(stated.map(|(key, value)| (key.to_owned(), value)));
    Some(Json::from(terms).to_string())
}
