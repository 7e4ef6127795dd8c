//! Games as files: SGF, Piskvork's `.psq` and pos notation.

mod game;
mod line_ends;
mod matches;
mod pos;
mod problem;
mod psq;
mod sequence;
mod sgf;
mod terms;

use encoding_rs::{Encoding, UTF_8};
use parlor_game::Refusal;

pub use game::{Cause, Ending, GameRecord};
pub use pos::read_pos;
pub use terms::{Assumed, Format, MAX_FILE_BYTES, MAX_GAMES, MAX_STEPS};

use self::line_ends::with_line_feeds;
use crate::wording::WORDING;

/// The main line of every game in a file, of which there is at least one. The content tells the format.
pub fn read(file: &[u8], assumed: Assumed) -> Result<Vec<GameRecord>, Refusal> {
    let games = read_up_to(MAX_GAMES + 1, file, assumed)?;
    if games.len() > MAX_GAMES {
        return Err(Refusal::new("too_large", WORDING.text("record-too-many").with("limit", MAX_GAMES)));
    }
    Ok(games)
}

/// The games as one file, or what the format cannot carry.
pub fn write(games: &[GameRecord], format: Format) -> Result<String, Refusal> {
    if format == Format::Psq && games.len() > 1 {
        return Err(problem::cannot_write(WORDING.text("write-one-game").with("games", games.len())));
    }
    let written = games.iter().enumerate().map(|(index, game)| {
        let written = match format {
            Format::Sgf => Ok(sgf::write(game)),
            Format::Psq => game.stones_only(format).map(|stones| psq::write(game, &stones)),
            Format::Pos => game.stones_only(format).map(|stones| pos::write(&stones)),
        };
        written.map_err(|cause| match games.len() {
            1 => cause,
            _ => WORDING.text("in-game").with("game", index + 1).with("cause", cause),
        })
    });
    written.collect::<Result<_, _>>().map_err(problem::cannot_write)
}

fn read_up_to(most: usize, file: &[u8], assumed: Assumed) -> Result<Vec<GameRecord>, Refusal> {
    if file.len() > MAX_FILE_BYTES {
        let text = WORDING.text("record-too-large").with("limit", MAX_FILE_BYTES >> 20);
        return Err(Refusal::new("too_large", text));
    }
    let (text, ..) = UTF_8.decode(file);
    // SGF has a charset of its own, so it gets the bytes unless a byte-order mark has settled that.
    let bytes = if Encoding::for_bom(file).is_some() { text.as_bytes() } else { file };
    let games: Result<Vec<_>, _> = if psq::is_header(text.trim_start()) {
        psq::games(&with_line_feeds(&text), assumed).take(most).collect()
    } else if sgf::is_sgf(bytes) {
        sgf::games(bytes, assumed).take(most).collect()
    } else {
        pos::games(&with_line_feeds(&text), assumed).take(most).collect()
    };
    Some(games?)
        .filter(|games| !games.is_empty())
        .ok_or_else(|| problem::broken(WORDING.text("record-empty")))
}
