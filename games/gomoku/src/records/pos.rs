//! Pos notation: points run together, `h8i9j10`, and a game a line.

use parlor_game::{Refusal, Text, tidy};

use super::game::{Draft, too_long};
use super::{Assumed, GameRecord, MAX_STEPS, problem};
use crate::Point;

/// Room for the longest game, however it is spaced and numbered.
const LONGEST_GAME_BYTES: usize = 32 * MAX_STEPS;

pub fn write(stones: &[Point]) -> String {
    stones.iter().map(|point| point.name()).chain(["\n"]).collect()
}

pub fn games(text: &str, assumed: Assumed) -> impl Iterator<Item = Result<GameRecord, Refusal>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    // Nobody keeps a file of one-move games, so that is one game with a move on each line.
    let is_list = text.len() <= LONGEST_GAME_BYTES
        && lines.clone().nth(1).is_some()
        && lines
            .clone()
            .all(|(_, line)| next_move(&tidy(line)).is_some_and(|(_, rest)| next_move(rest).is_none()));
    let list = is_list.then(|| read_pos(text, assumed));
    let games = lines.take_while(move |_| !is_list).enumerate().map(move |(nth, (line, moves))| {
        read_game(moves, assumed).map_err(|(number, cause)| {
            if nth == 0 && !starts_like_pos(moves) {
                return problem::at_line(line, problem::quoting("record-unknown", moves));
            }
            problem::at_line_and_move(line, number, cause)
        })
    });
    list.into_iter().chain(games)
}

/// One game in pos notation, which may have no moves.
pub fn read_pos(moves: &str, assumed: Assumed) -> Result<GameRecord, Refusal> {
    read_game(moves, assumed).map_err(|(number, cause)| problem::at_move(number, cause))
}

/// The game, or the number of the move that is wrong and why.
fn read_game(moves: &str, assumed: Assumed) -> Result<GameRecord, (usize, Text)> {
    let text = tidy(&moves[..moves.floor_char_boundary(LONGEST_GAME_BYTES)]);
    let (mut draft, mut rest) = (Draft::new(assumed), text.as_str());
    while let Some((word, after)) = next_move(rest) {
        let number = draft.record.moves.len() + 1;
        read_move(word, &draft).and_then(|point| draft.play(None, point)).map_err(|cause| (number, cause))?;
        rest = after;
    }
    if moves.len() > LONGEST_GAME_BYTES {
        return Err((draft.record.moves.len() + 1, too_long()));
    }
    Ok(draft.finish())
}

fn starts_like_pos(moves: &str) -> bool {
    next_move(&tidy(&moves[..moves.floor_char_boundary(64)]))
        .is_some_and(|(word, _)| word == "pass" || letter_and_number(word).is_some())
}

/// The text of the next move, or of what stands in its place, and what follows it.
fn next_move(text: &str) -> Option<(&str, &str)> {
    let is_gap = |c: char| matches!(c, ' ' | ',' | '、' | '_' | ';' | '-');
    let after_digits = |text| str::trim_start_matches(text, |c: char| c.is_ascii_digit());
    let mut text = text.trim_start_matches(is_gap);
    // A move may be numbered: `1. h8`.
    if let Some(unnumbered) = after_digits(text).strip_prefix('.') {
        text = unnumbered.trim_start_matches(is_gap);
    }
    let length = match text.as_bytes() {
        [] => return None,
        [b'p', b'a', b's', b's', ..] => 4,
        [b'a'..=b'z', b'0'..=b'9', ..] => text.len() - after_digits(&text[1..]).len(),
        _ => text.find(is_gap).unwrap_or(text.len()),
    };
    Some(text.split_at(length))
}

fn letter_and_number(word: &str) -> Option<(i64, i64)> {
    let &[letter @ b'a'..=b'z', b'0'..=b'9', ..] = word.as_bytes() else { return None };
    Some(((letter - b'a').into(), word[1..].parse().unwrap_or(i64::MAX)))
}

fn read_move(word: &str, draft: &Draft) -> Result<Option<Point>, Text> {
    match letter_and_number(word) {
        Some((column, row)) => draft.point(column, row - 1, word).map(Some),
        None if word == "pass" => Ok(None),
        None => Err(problem::quoting("record-not-a-point", word).with("example", "h8")),
    }
}
