//! The user behind a request.

use std::sync::Arc;

use parlor_game::{Language, Text};
use parlor_host::{Actor, Caller, PlayerId, Role};
use twilight_model::application::interaction::Interaction;
use twilight_model::guild::Permissions;
use twilight_model::user::User;

use super::objection::Result;
use crate::boards::Record;
use crate::bot::{Bot, VIA, circle};
use crate::ids::{ChannelId, GuildId, UserId};

/// Who asks, and where.
pub struct Asker {
    pub bot: Arc<Bot>,
    pub user: UserId,
    pub name: String,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// What the bot needs to post here.
    pub needs: Permissions,
    pub language: Language,
}

impl Asker {
    pub fn new(bot: &Arc<Bot>, user: &User, guild: Option<GuildId>, channel: ChannelId) -> Self {
        Self {
            bot: Arc::clone(bot),
            user: user.id,
            name: display_name(user).to_owned(),
            guild,
            channel,
            needs: Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES,
            language: bot.language_of(guild),
        }
    }

    pub fn of(bot: &Arc<Bot>, interaction: &Interaction) -> Option<Self> {
        if let Some((guild, locale)) = interaction.guild_id.zip(interaction.guild_locale.as_deref()) {
            bot.learn_locale(guild, locale);
        }
        let channel = interaction.channel.as_ref()?;
        let mut asker = Self::new(bot, interaction.author()?, interaction.guild_id, channel.id);
        asker.language = interaction.locale.as_deref().and_then(Language::from_tag).unwrap_or(asker.language);
        if channel.kind.is_thread() {
            asker.needs = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES_IN_THREADS;
        }
        Some(asker)
    }

    pub async fn caller(&self) -> Result<Caller> {
        Ok(self.acting_for(self.bot.player_of(self.user, &self.name).await?))
    }

    pub fn acting_for(&self, player: PlayerId) -> Caller {
        Caller { actor: Actor::Player(player), language: self.language, via: VIA }
    }

    pub fn say(&self, text: Text) -> String {
        text.words(self.language, &[])
    }

    /// For a new board here. One that only the asker plays on is in their language.
    pub fn record(&self, shared: bool) -> Record {
        let language =
            if shared && self.guild.is_some() { self.bot.language_of(self.guild) } else { self.language };
        Record::new(self.guild, self.channel, language)
    }

    /// Puts a player on this server's leaderboards.
    pub async fn enrol(&self, player: &Caller) -> Result<()> {
        let Some(guild) = self.guild else { return Ok(()) };
        Ok(self.bot.host.access().enrol(&Caller::system(), circle(guild), player.id()?, Role::Member).await?)
    }
}

pub fn display_name(user: &User) -> &str {
    user.global_name.as_deref().unwrap_or(&user.name)
}
