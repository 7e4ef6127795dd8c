//! Discord's markup: making it, and keeping other text from being read as it.

use crate::ids::UserId;

/// Discord shows nothing for it, and it splits what would be a mention or an invitation.
const SPLIT: char = '\u{200b}';

/// Markup that shows `text` as it is, on one line.
pub fn escape(text: &str) -> String {
    let words = text.split_whitespace().enumerate().map(|(nth, word)| escape_word(word, nth == 0));
    words.collect::<Vec<_>>().join(" ")
}

fn escape_word(word: &str, begins_line: bool) -> String {
    let mut escaped = String::with_capacity(word.len());
    for (at, character) in word.char_indices() {
        let (before, after) = (&word[..at], &word[at + character.len_utf8()..]);
        let is_markup = match character {
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>' => true,
            '#' | '-' | '+' => begins_line && at == 0,
            '.' => begins_line && after.is_empty() && at > 0 && before.bytes().all(|it| it.is_ascii_digit()),
            ':' => after.starts_with('/') || after.contains(':'),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.extend((character == '/' && before.contains('.')).then_some(SPLIT));
        escaped.push(character);
        escaped.extend((character == '@').then_some(SPLIT));
    }
    escaped
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A time that each reader sees counted down, such as "in 3 minutes".
pub fn countdown(ms: i64) -> String {
    format!("<t:{}:R>", ms.div_euclid(1000))
}

/// A link with no preview.
pub fn link(label: &str, url: &str) -> String {
    format!("[{label}](<{url}>)")
}

/// Discord's limits are in characters. Counting UTF-16 units is safe for either reading of that.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// `text`, or its start and an ellipsis if it is longer than `limit`.
pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.len_utf16();
        used < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_stays_text() {
        for (name, shown) in [
            ("@everyone", "@\u{200b}everyone"),
            ("**x**", r"\*\*x\*\*"),
            ("<@1>", "\\<@\u{200b}1\\>"),
            ("# big\n- list", r"\# big - list"),
            ("1. first", r"1\. first"),
            ("[a](b) ||c|| `d`", r"\[a\](b) \|\|c\|\| \`d\`"),
            (":smile:", r"\:smile:"),
            ("https://a.example/b", "https\\://a.example\u{200b}/b"),
            ("a\\", r"a\\"),
        ] {
            assert_eq!(escape(name), shown);
        }
    }

    #[test]
    fn ordinary_sentences_are_left_alone() {
        for sentence in ["Right: 8-4=4. That is 10 points.", "김민수 차례입니다.", "HP 3/12 at 1:30"]
        {
            assert_eq!(escape(sentence), sentence);
        }
    }

    #[test]
    fn clipping_keeps_to_the_limit_and_to_whole_characters() {
        assert_eq!(clip("abcd", 4), "abcd");
        assert_eq!(clip("abcde", 4), "abc…");
        assert_eq!(clip("🎲🎲🎲", 4), "🎲…");
    }
}
