//! The list of commands.

use std::sync::atomic::Ordering;

use super::asker::Asker;
use crate::definitions;
use crate::definitions::TYPED_GAME;
use crate::markdown::escape;
use crate::message::Message;
use crate::wording::{WORDING, text};

pub fn message(asker: &Asker) -> Message {
    let bot = &asker.bot;
    let mut lines = vec![format!("**{}**", asker.say(text("help-games")))];
    for info in definitions::games(&bot.host).map(|game| game.info()) {
        lines.push(format!("{} {}", bot.command(info.id), escape(&asker.say(info.summary()))));
    }
    lines.push(format!("-# {}\n", asker.say(text("help-opponents"))));
    for name in definitions::GENERAL.into_iter().filter(|name| *name != "help") {
        lines.push(format!("{} {}", bot.command(name), asker.say(WORDING.text(format!("about-{name}")))));
    }
    if bot.reads_messages.load(Ordering::Relaxed) {
        lines.push(format!("\n**{}**", asker.say(text("help-typed"))));
        let start = format!("{TYPED_GAME} @one @two");
        let start = bot.host.games().find(TYPED_GAME).is_ok().then_some((start.as_str(), "help-start"));
        let typed = [("place 5", "help-place"), ("resign", "about-resign"), ("help", "about-help")];
        for (command, key) in start.into_iter().chain(typed) {
            lines.push(format!("{} {}", bot.typed(command), asker.say(text(key))));
        }
    }
    Message::saying(lines.join("\n"))
}
