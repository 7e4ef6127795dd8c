//! The slash commands as Discord is told of them: one for each game on offer, and the general ones.

use parlor_game::{AnyGame, Info, Language, Level, OptionKind, OptionSpec, Text};
use parlor_host::Host;
use serde_json::{Value, json};

use crate::markdown::clip;
use crate::press::LONGEST_MOVE;
use crate::wording::{WORDING, text};

pub const GENERAL: [&str; 6] = ["place", "resign", "leaderboard", "stats", "link", "help"];
/// The one game that a typed command starts.
pub const TYPED_GAME: &str = "tictactoe";
const FOR_TWO: [&str; 5] = ["opponent", "level", "seat", "minutes", "increment"];
const FOR_ONE: [&str; 1] = ["daily"];
/// How `/leaderboard` tells a game's daily scores from a pool of ratings.
pub const DAILY: &str = "daily:";
pub const MOST_CHOICES: usize = 25;
const LONGEST_NAME: usize = 32;
pub const LONGEST_DESCRIPTION: usize = 100;

const LOCALES: [(&str, Language); 5] = [
    ("de", Language::German),
    ("ko", Language::Korean),
    ("ja", Language::Japanese),
    ("zh-TW", Language::TraditionalChinese),
    ("zh-CN", Language::SimplifiedChinese),
];

#[derive(Clone, Copy)]
enum Kind {
    Command = 1,
    String = 3,
    Integer = 4,
    Boolean = 5,
    User = 6,
}

/// The games that have a command.
pub fn games(host: &Host) -> impl Iterator<Item = &AnyGame> {
    host.games().offered().filter(|game| !GENERAL.contains(&game.info().id))
}

/// What a game's own option is called, beside those that every game of its kind has.
pub fn option_name(info: &Info, spec: &OptionSpec) -> String {
    let taken = if info.seats == 1 { &FOR_ONE[..] } else { &FOR_TWO };
    if taken.contains(&spec.key) { format!("game-{}", spec.key) } else { spec.key.to_owned() }
}

pub fn all(host: &Host) -> Value {
    let general = GENERAL.map(|name| {
        let options = match name {
            "place" => vec![with(
                own(Kind::String, "move"),
                json!({ "required": true, "autocomplete": true, "max_length": LONGEST_MOVE }),
            )],
            "leaderboard" => vec![with(own(Kind::String, "game"), json!({ "choices": leaderboards(host) }))],
            "stats" => vec![own(Kind::User, "player")],
            _ => Vec::new(),
        };
        command(own(Kind::Command, name), options)
    });
    distinct(games(host).map(game_command).chain(general).collect()).into()
}

fn command(described: Value, mut options: Vec<Value>) -> Value {
    options.truncate(MOST_CHOICES);
    // In servers and in direct messages with the bot, where it can edit its boards later.
    with(described, json!({ "options": distinct(options), "contexts": [0, 1], "integration_types": [0] }))
}

fn game_command(game: &AnyGame) -> Value {
    let info = game.info();
    let mut options = Vec::new();
    if info.seats > 1 {
        options.push(own(Kind::User, "opponent"));
    }
    if info.seats > 1 && game.has_computer() {
        let levels =
            Level::ALL.iter().map(|level| json!({ "name": level.to_string(), "value": level.get() }));
        options.push(with(own(Kind::Integer, "level"), json!({ "choices": Vec::from_iter(levels) })));
    }
    if info.seats == 1 && info.daily {
        options.push(own(Kind::Boolean, "daily"));
    }
    options.extend(info.options.iter().map(|spec| game_option(info, spec)));
    if info.seats > 1 {
        let seats = [("first", text("seat-first")), ("second", text("seat-second"))];
        options.push(with(own(Kind::String, "seat"), choices(&seats)));
        options.push(with(own(Kind::Integer, "minutes"), json!({ "min_value": 1, "max_value": 1440 })));
        options.push(with(own(Kind::Integer, "increment"), json!({ "min_value": 0, "max_value": 3600 })));
    }
    command(described(Kind::Command, info.id, &info.name(), &info.summary()), options)
}

fn game_option(info: &Info, spec: &OptionSpec) -> Value {
    let option = |kind| described(kind, &option_name(info, spec), &spec.label, &spec.label);
    match &spec.kind {
        OptionKind::Choice(offered) if offered.len() <= MOST_CHOICES => {
            with(option(Kind::String), choices(offered))
        }
        OptionKind::Number { min, max, .. } => {
            with(option(Kind::Integer), json!({ "min_value": min, "max_value": max }))
        }
        OptionKind::Flag => option(Kind::Boolean),
        _ => with(option(Kind::String), json!({ "max_length": parlor_game::MAX_MOVE_BYTES })),
    }
}

fn leaderboards(host: &Host) -> Vec<Value> {
    let pools = host.ratings().pools(Language::English).into_iter().enumerate();
    let rated = pools.map(|(nth, pool)| {
        choice(&pool.id, |language| host.ratings().pools(language).swap_remove(nth).title)
    });
    let daily = host.games().offered().map(AnyGame::info).filter(|info| info.daily).map(|info| {
        let title = text("daily-title").with("game", info.name());
        choice(&format!("{DAILY}{}", info.id), |language| title.words(language, &[]))
    });
    rated.chain(daily).take(MOST_CHOICES).collect()
}

fn choices(offered: &[(&str, Text)]) -> Value {
    let choices = offered.iter().map(|(value, label)| choice(value, |language| label.words(language, &[])));
    json!({ "choices": Vec::from_iter(choices) })
}

fn choice(value: &str, label: impl Fn(Language) -> String) -> Value {
    let label = |language| clip(&label(language), LONGEST_DESCRIPTION);
    let translated = in_each_locale(|language| Some(label(language)));
    json!({ "name": label(Language::English), "name_localizations": translated, "value": value })
}

/// A command or option whose words are this crate's.
fn own(kind: Kind, name: &str) -> Value {
    described(kind, name, &WORDING.text(format!("name-{name}")), &WORDING.text(format!("about-{name}")))
}

fn described(kind: Kind, name: &str, label: &Text, about: &Text) -> Value {
    let about = |language| clip(&about.words(language, &[]), LONGEST_DESCRIPTION);
    json!({
        "type": kind as u8,
        "name": name,
        "name_localizations": in_each_locale(|language| as_name(&label.words(language, &[]))),
        "description": about(Language::English),
        "description_localizations": in_each_locale(|language| Some(about(language))),
    })
}

fn in_each_locale(words: impl Fn(Language) -> Option<String>) -> Value {
    LOCALES.iter().filter_map(|&(locale, language)| Some((locale, words(language)?))).collect()
}

/// A label as the name of a command or option, if it has only what Discord allows in one.
fn as_name(label: &str) -> Option<String> {
    let name = label.to_lowercase().replace(' ', "-");
    let allowed = name.chars().all(|character| character.is_alphanumeric() || character == '-');
    Some(name).filter(|name| allowed && (1..=LONGEST_NAME).contains(&name.chars().count()))
}

/// Drops each translated name that a sibling has too, for which Discord would refuse every command.
fn distinct(mut siblings: Vec<Value>) -> Vec<Value> {
    for nth in 0..siblings.len() {
        for (locale, _) in LOCALES {
            let name = &siblings[nth]["name_localizations"][locale];
            let is_taken = siblings.iter().enumerate().any(|(other, sibling)| {
                other != nth && (sibling["name"] == *name || sibling["name_localizations"][locale] == *name)
            });
            if is_taken && let Some(names) = siblings[nth]["name_localizations"].as_object_mut() {
                names.remove(locale);
            }
        }
    }
    siblings
}

fn with(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_general_name_is_translated() {
        for name in GENERAL.iter().chain(&FOR_TWO).chain(&FOR_ONE).chain(&["move", "game", "player"]) {
            let described = own(Kind::Command, name);
            assert_eq!(described["name_localizations"].as_object().unwrap().len(), LOCALES.len(), "{name}");
            assert!(!described["description_localizations"].to_string().contains(['…', '(']), "{name}");
        }
    }

    #[test]
    fn a_label_that_cannot_be_a_name_or_is_taken_keeps_the_english_one() {
        assert_eq!(as_name("Größe des Bretts").unwrap(), "größe-des-bretts");
        assert_eq!(as_name("Mit × und ÷"), None);
        let option = |name, label| described(Kind::String, name, &Text::literal(label), &Text::literal("."));
        let options = distinct(vec![option("a", "Stufe"), option("b", "Stufe"), option("c", "a")]);
        let german: Vec<_> =
            options.iter().map(|option| option["name_localizations"]["de"].as_str()).collect();
        assert_eq!(german, [None, Some("stufe"), None]);
    }
}
