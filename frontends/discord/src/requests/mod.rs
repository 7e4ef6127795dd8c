//! What users ask of the bot. Each request is a task of its own, and gets an answer.

mod arguments;
mod asker;
mod buttons;
mod finding;
mod help;
mod moves;
mod objection;
mod prefixed;
mod rankings;
mod slash;
mod start;

use std::sync::Arc;

use twilight_gateway::Event;
use twilight_model::application::interaction::{Interaction, InteractionData, InteractionType};
use twilight_model::gateway::payload::incoming::GuildCreate;

use self::asker::Asker;
use crate::bot::Bot;
use crate::reply::{Audience, Reply};
use crate::wording::text;

/// Takes one event from the gateway, without waiting for anything.
pub fn receive(bot: &Arc<Bot>, event: Event) {
    match event {
        Event::Ready(ready) => {
            let shard = ready.shard.map(|shard| shard.to_string());
            tracing::info!(shard, "The Discord bot is online as {:?}.", ready.user.name);
        }
        Event::GuildCreate(created) => {
            if let GuildCreate::Available(guild) = *created {
                bot.learn_locale(guild.id, &guild.preferred_locale);
            }
        }
        Event::GuildUpdate(guild) => bot.learn_locale(guild.id, &guild.preferred_locale),
        Event::InteractionCreate(created) if bot.is_news(created.id.get()) => interact(bot, created.0),
        Event::MessageCreate(created) => prefixed::receive(bot, created.message),
        Event::MessageDelete(deleted) => bot.boards.notice_deletion(deleted.channel_id, deleted.id),
        Event::MessageDeleteBulk(deleted) => {
            deleted.ids.iter().for_each(|&id| bot.boards.notice_deletion(deleted.channel_id, id));
        }
        _ => {}
    }
}

fn interact(bot: &Arc<Bot>, interaction: Interaction) {
    let Some(asker) = Asker::of(bot, &interaction) else { return };
    let Ok(permit) = Arc::clone(&bot.interactions).try_acquire_owned() else { return };
    let audience = match &interaction.data {
        Some(InteractionData::ApplicationCommand(command)) => slash::audience(command),
        _ => Audience::Asker,
    };
    let reply = Reply::new(&bot.rest, &interaction, audience);
    tokio::spawn(async move {
        let done = match &interaction.data {
            Some(InteractionData::ApplicationCommand(command))
                if interaction.kind == InteractionType::ApplicationCommandAutocomplete =>
            {
                return reply.suggest(slash::suggestions(&asker, command).await.unwrap_or_default()).await;
            }
            Some(InteractionData::ApplicationCommand(command)) => slash::obey(&asker, command, &reply).await,
            Some(InteractionData::MessageComponent(button)) => {
                buttons::press(&asker, &button.custom_id, None, &reply).await
            }
            Some(InteractionData::ModalSubmit(form)) => {
                buttons::press(&asker, &form.custom_id, buttons::entered(&form.components), &reply).await
            }
            _ => Err(text("stale").into()),
        };
        if let Err(objection) = done {
            reply.tell(&objection.message(asker.language)).await;
        }
        drop(permit);
    });
}
