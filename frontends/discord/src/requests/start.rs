//! Starting a match with a game's slash command.

use std::sync::Arc;
use std::time::Duration;

use parlor_game::{AnyGame, Level, Seat};
use parlor_host::{Caller, NewMatch, Opponent, SeatChoice, TimeControl};
use serde_json::Value;
use twilight_model::application::interaction::application_command::{CommandData, CommandOptionValue};
use twilight_model::guild::Permissions;

use super::arguments::{integer, is_daily, option, string, user};
use super::asker::{Asker, display_name};
use super::finding;
use super::objection::Result;
use crate::boards::Show;
use crate::definitions::option_name;
use crate::draw::{self, Look, RICH, Sight};
use crate::keeper;
use crate::markdown::escape;
use crate::reply::Reply;
use crate::wording::text;

/// How long it takes to come back to a channel.
const COMING_BACK: Duration = Duration::from_secs(60);

/// For whoever names the bot and no level. It can be beaten at either game, but not by accident.
pub fn usual_level() -> Level {
    Level::ALL[Level::ALL.len() / 2]
}

pub async fn start(asker: &Asker, game: &AnyGame, command: &CommandData, reply: &Reply) -> Result<()> {
    let (bot, info, caller) = (&asker.bot, game.info(), asker.caller().await?);
    if info.seats == 1 && is_daily(command) {
        return start_daily(asker, &caller, info.id, reply).await;
    }
    check_permissions(asker, reply)?;
    let given = info.options.iter().filter_map(|spec| {
        let value = match option(command, &option_name(info, spec))? {
            CommandOptionValue::String(word) => Value::from(word.as_str()),
            CommandOptionValue::Integer(number) => Value::from(*number),
            CommandOptionValue::Boolean(flag) => Value::from(*flag),
            _ => return None,
        };
        Some((spec.key, value))
    });
    let mut new = NewMatch::of(info.id, Opponent::Local);
    (new.options, new.expires_after) = (given.collect(), Some(bot.config.challenge_lasts));
    // A challenger may have looked away, and has to be pinged first.
    new.notice = bot.config.remind_after.unwrap_or_default() + COMING_BACK;
    if info.seats > 1 {
        (new.opponent, new.clock) = (opponent(asker, command).await?, clock(command)?);
        new.seat = match string(command, "seat") {
            Some("first") => SeatChoice::Seat(Seat::FIRST),
            Some("second") => SeatChoice::Seat(Seat::SECOND),
            _ => SeatChoice::Random,
        };
    }
    let record = asker.record(matches!(new.opponent, Opponent::Open | Opponent::Player(_)));
    asker.enrol(&caller).await?;
    let mut _one_at_a_time = None;
    if let Opponent::Player(_) = new.opponent {
        _one_at_a_time = Some(bot.lanes.join(asker.channel).wait().await);
        check_not_playing(asker, &caller, info.id, &new.opponent).await?;
    }
    let created = bot.host.matches().create(&caller, new).await?;
    drop(keeper::visit(bot, created.id(), record).show(Show::Answering(reply.clone())));
    Ok(())
}

/// Nobody else may see the match of the day, so it has no board in the channel.
async fn start_daily(asker: &Asker, caller: &Caller, game: &str, reply: &Reply) -> Result<()> {
    asker.enrol(caller).await?;
    let daily = NewMatch { daily: true, ..NewMatch::of(game, Opponent::Local) };
    let snapshot = asker.bot.host.matches().create(caller, daily).await?;
    reply.tell(&private_board(asker, &snapshot, reply).await?).await;
    Ok(())
}

pub async fn private_board(
    asker: &Asker,
    snapshot: &parlor_host::Snapshot,
    reply: &Reply,
) -> Result<crate::message::Message> {
    let sight = Arc::new(Sight::of(&asker.bot, snapshot, asker.language, false).await?);
    Ok(draw::board(&sight, Look { plain: !reply.lacks(RICH).is_empty(), ..Look::default() }).await)
}

/// An interaction can be answered anywhere, but a move from elsewhere could then never be shown.
fn check_permissions(asker: &Asker, reply: &Reply) -> Result<()> {
    let names = [
        (Permissions::VIEW_CHANNEL, "permission-view"),
        (Permissions::SEND_MESSAGES, "permission-send"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "permission-threads"),
    ];
    let lacking = names.into_iter().filter(|(permission, _)| reply.lacks(asker.needs).contains(*permission));
    let lacking: Vec<_> = lacking.map(|(_, key)| asker.say(text(key))).collect();
    if lacking.is_empty() {
        Ok(())
    } else {
        Err(text("lacks-permission").with("permissions", lacking.join(", ")).into())
    }
}

async fn opponent(asker: &Asker, command: &CommandData) -> Result<Opponent> {
    let level = integer(command, "level").and_then(|level| Level::new(level.try_into().ok()?));
    match (user(command, "opponent"), level) {
        (None, None) => Ok(Opponent::Open),
        (None, Some(level)) => Ok(Opponent::Computer(level)),
        (Some(named), _) if named.id == asker.bot.application.user => {
            Ok(Opponent::Computer(level.unwrap_or_else(usual_level)))
        }
        (Some(named), _) if named.id == asker.user => Err(text("same-player").into()),
        (Some(named), _) if named.bot => Err(text("other-bot").into()),
        (Some(_), Some(_)) => Err(text("level-and-opponent").into()),
        (Some(named), None) => {
            Ok(Opponent::Player(asker.bot.player_of(named.id, display_name(named)).await?))
        }
    }
}

fn clock(command: &CommandData) -> Result<Option<TimeControl>> {
    let read = |name| integer(command, name).map(|number| u32::try_from(number).unwrap_or(u32::MAX));
    match (read("minutes"), read("increment")) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(text("increment-alone").into()),
        (Some(minutes), increment) => {
            Ok(Some(TimeControl { base: minutes.saturating_mul(60), increment: increment.unwrap_or(0) }))
        }
    }
}

/// Refuses a second match or challenge of one game between the same two in this channel.
pub async fn check_not_playing(
    asker: &Asker,
    caller: &Caller,
    game: &str,
    opponent: &Opponent,
) -> Result<()> {
    for own in finding::running(asker, caller).await? {
        let Some(record) = own.record.as_ref().filter(|_| own.entry.game == game) else { continue };
        let view = asker.bot.host.matches().snapshot(caller, own.entry.id).await?.view();
        let same_two = match opponent {
            Opponent::Player(other) => {
                view.opponent == *opponent
                    || view.state.seats.iter().flatten().any(|seat| seat.player == other.as_str())
            }
            _ => matches!(view.opponent, Opponent::Computer(_)),
        };
        if same_two {
            let board = record.link().unwrap_or_else(|| escape(&own.label()));
            return Err(text("already-playing").with("board", board).into());
        }
    }
    Ok(())
}
