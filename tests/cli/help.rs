//! The help of every command, in every language.

use std::process::Command;

fn help(words: &[&str]) -> String {
    let mut parlor = Command::new(env!("CARGO_BIN_EXE_parlor"));
    let output = parlor.args(words).env("PARLOR_LANG", "en").env("PARLOR_DB", "s3cret").output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Each command below this one, and itself, as its words.
fn commands(path: Vec<String>) -> Vec<Vec<String>> {
    let words: Vec<_> = path.iter().map(String::as_str).chain(["--help"]).collect();
    let text = help(&words);
    let listed = text.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|it| !it.is_empty());
    let names = listed.filter_map(|line| line[2..].split(' ').next()).filter(|it| !["", "help"].contains(it));
    let below = names.flat_map(|name| commands([&path[..], &[name.to_owned()]].concat()));
    below.chain([path.clone()]).collect()
}

#[test]
fn every_command_and_flag_has_words_of_its_own_in_each_language() {
    let locale = include_str!("../../locales/en.ftl");
    let messages: Vec<_> = locale.lines().filter_map(|line| line.split_once(" = ")).collect();
    let all = commands(Vec::new());
    assert!(all.len() > 30, "{all:?}");
    for path in all {
        let ask =
            |tag| help(&Vec::from_iter(path.iter().map(String::as_str).chain(["--help", "--lang", tag])));
        let (english, korean) = (ask("en"), ask("ko"));
        assert!(!english.contains("s3cret"), "{english}");
        // A key that has no message comes out as itself, with its arguments.
        assert!(!english.contains("(form=") && !english.contains("()"), "{english}");
        for (_, words) in messages.iter().filter(|(_, words)| words.len() > 4) {
            assert!(!korean.contains(words), "{words} in {korean}");
        }
    }
}

#[test]
fn help_follows_the_language_however_it_is_asked_for() {
    for words in [&["--help", "--lang=de"][..], &["--lang", "de", "help", "db", "copy"]] {
        assert!(help(words).contains("Aufruf: parlor"), "{words:?}: {}", help(words));
    }
    assert!(help(&["gomoku", "puzzles", "-h"]).contains("[default: freestyle]"));
}
