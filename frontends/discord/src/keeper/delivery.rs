//! Getting a board into its channel: through an interaction where there is one, else by editing or posting.

use std::sync::Arc;

use parlor_game::Verdict;

use parlor_host::MatchId;

use crate::boards::{Record, Show};
use crate::bot::Bot;
use crate::draw::{self, Look, RICH, Sight};
use crate::ids::MessageId;
use crate::message::Message;
use crate::press::Page;
use crate::reply::Reply;
use crate::rest::{Failure, Posted, Request};
use crate::wording::text;

/// What a keeper lends for the writing of its messages.
pub struct Delivery<'k> {
    pub bot: &'k Bot,
    /// The match's.
    pub id: MatchId,
    pub record: &'k mut Record,
    pub last_reply: &'k mut Option<Reply>,
}

impl Delivery<'_> {
    pub async fn deliver(
        &mut self,
        sight: &Arc<Sight>,
        show: Show,
        computer_was_to_move: bool,
    ) -> Result<(), Failure> {
        match show {
            Show::Pressed(reply, page) => self.answer_press(sight, reply, page).await?,
            Show::Answering(reply) => self.answer_command(sight, reply).await?,
            Show::Below(command) if self.record.message < Some(command) => self.post_board(sight).await?,
            _ if self.record.shown == Some(sight.view.seq) => return Ok(()),
            // The computer's answer belongs to the press before it, and that way spares the channel's limit.
            _ if computer_was_to_move && self.edit_through_reply(sight).await => {}
            _ => self.edit_board(sight, Page::Front).await?,
        }
        self.record.shown = Some(sight.view.seq);
        Ok(())
    }

    async fn answer_press(&mut self, sight: &Arc<Sight>, reply: Reply, page: Page) -> Result<(), Failure> {
        if self.record.message.is_none() {
            (self.record.message, self.record.shown) = (reply.source(), None);
        }
        if let Some(leftover) = reply.source().filter(|&pressed| Some(pressed) != self.record.message) {
            reply.acknowledge().await;
            self.delete(leftover);
            return self.edit_board(sight, page).await;
        }
        let plain = !reply.lacks(RICH).is_empty();
        let keeps_picture = self.record.shown == Some(sight.view.seq) && plain == self.record.plain;
        self.record.plain = plain;
        let message = draw::board(sight, Look { page, plain, keeps_picture }).await;
        if reply.update(&message).await.is_err() {
            return self.edit_board(sight, page).await;
        }
        *self.last_reply = Some(reply);
        Ok(())
    }

    async fn answer_command(&mut self, sight: &Arc<Sight>, reply: Reply) -> Result<(), Failure> {
        self.record.plain = !reply.lacks(RICH).is_empty();
        if let Ok(id) = reply.announce(&self.draw_new(sight).await).await {
            self.record.posts += 1;
            self.move_to(id);
            *self.last_reply = Some(reply);
            return Ok(());
        }
        let shown = self.edit_board(sight, Page::Front).await;
        let words = match self.record.link() {
            Some(link) if shown.is_ok() => text("see-board").with("link", link),
            _ => text("board-delayed"),
        };
        reply.tell(&Message::saying(sight.say(words))).await;
        shown
    }

    async fn edit_board(&mut self, sight: &Arc<Sight>, page: Page) -> Result<(), Failure> {
        // A challenge that came to nothing is not worth waking an archived thread for.
        let void = sight.view.state.outcome.as_ref().is_some_and(|outcome| outcome.result == Verdict::Void);
        while let Some(id) = self.record.message {
            let message = draw::board(sight, Look { page, ..self.look_for_channel() }).await;
            match self.bot.rest.edit(self.record.channel, id, &message).await {
                Err(Failure::MessageGone) => break,
                Err(Failure::Forbidden) if self.falls_back_to_plain(&message) => {}
                Err(Failure::Forbidden) if self.edit_through_reply(sight).await => return Ok(()),
                edited => return edited,
            }
        }
        if void { Ok(()) } else { self.post_board(sight).await }
    }

    async fn edit_through_reply(&mut self, sight: &Arc<Sight>) -> bool {
        let Some(reply) = self.last_reply.take() else { return false };
        let edited = reply.update(&draw::board(sight, self.look_for_channel()).await).await.is_ok();
        *self.last_reply = edited.then_some(reply);
        edited
    }

    async fn post_board(&mut self, sight: &Arc<Sight>) -> Result<(), Failure> {
        loop {
            let message = self.draw_new(sight).await;
            match self.post(sight, &message, 'b').await {
                Err(Failure::Forbidden) if self.falls_back_to_plain(&message) => {}
                posted => return posted.map(|id| self.move_to(id)),
            }
        }
    }

    /// Only a match's first message notifies. After that, the reminder does.
    async fn draw_new(&self, sight: &Arc<Sight>) -> Message {
        let message = draw::board(sight, self.look_for_channel()).await;
        Message { ping: message.ping.filter(|_| self.record.posts == 0), ..message }
    }

    fn look_for_channel(&self) -> Look {
        Look { plain: self.record.plain, ..Look::default() }
    }

    /// Whether a refused message is worth sending again as text alone.
    fn falls_back_to_plain(&mut self, refused: &Message) -> bool {
        let was_rich = refused.png().is_some() || refused.panel.is_some();
        was_rich && !std::mem::replace(&mut self.record.plain, true)
    }

    /// `purpose` keeps the nonces of boards and reminders apart.
    pub async fn post(
        &mut self,
        sight: &Sight,
        message: &Message,
        purpose: char,
    ) -> Result<MessageId, Failure> {
        let nonce = format!("{:.12}{purpose}{}-{}", self.id, self.record.posts, sight.view.seq);
        let posted: Posted = self.bot.rest.send(Request::post(self.record.channel, message, &nonce)).await?;
        self.record.posts += 1;
        Ok(posted.id)
    }

    fn move_to(&mut self, message: MessageId) {
        let former = self.record.message.replace(message).filter(|&former| former != message);
        *self.last_reply = None;
        self.bot.boards.update(self.id, self.record);
        if let Some(former) = former {
            self.delete(former);
        }
    }

    /// The next move need not wait for this.
    pub fn delete(&self, message: MessageId) {
        let (rest, channel) = (Arc::clone(&self.bot.rest), self.record.channel);
        tokio::spawn(async move { rest.delete(channel, message).await });
    }
}
