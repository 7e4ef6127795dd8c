//! The task that follows one match: it shows each change, reminds the player to move, and retires.
//! It alone writes the match's messages, so that an older position can never overwrite a newer one.

mod delivery;

use std::sync::Arc;
use std::time::Duration;

use parlor_host::{Actor, Caller, ErrorKind, Frame, MatchId, Status, Subscription};
use tokio::sync::mpsc;
use tokio::time::sleep;

use self::delivery::Delivery;
use crate::boards::{Errand, Record, SHELF, Show, Visit};
use crate::bot::{Bot, VIA};
use crate::clock::now;
use crate::draw::Sight;
use crate::ids::MessageId;
use crate::markdown::mention;
use crate::message::Message;
use crate::pause::Backoff;
use crate::reply::Reply;
use crate::rest::Failure;
use crate::wording::text;

/// How long a finished board still shows a rematch that is offered from elsewhere.
const LINGER_MS: i64 = 15 * 60 * 1000;
/// How long a board is followed with no move made. A press on it starts a keeper again.
const PATIENCE_MS: i64 = 14 * 24 * 60 * 60 * 1000;

/// Visits a match's keeper. If it has none in the record's channel, one starts with `record`.
pub fn visit(bot: &Arc<Bot>, id: MatchId, record: Record) -> Visit {
    let (visit, inbox) = bot.boards.visit(id, &record);
    if let Some(inbox) = inbox {
        let keeper = Keeper::new(Arc::clone(bot), id, record);
        tokio::spawn(bot.stop.clone().run_until_cancelled_owned(keeper.run(inbox)));
    }
    visit
}

/// Starts a keeper for each stored board, which shows what happened while no bot ran.
pub async fn restore_boards(bot: &Arc<Bot>) {
    let mut backoff = Backoff::seconds(1, 10);
    let stored = loop {
        match bot.host.cluster().shelf(SHELF).all().await {
            Ok(stored) => break stored,
            Err(_) => sleep(backoff.fail()).await,
        }
    };
    for (id, body) in stored {
        match (id.parse(), serde_json::from_str(&body)) {
            (Ok(id), Ok(record)) => drop(visit(bot, id, record).show(Show::Quietly)),
            _ => tracing::error!(id, "the record of a board is unreadable"),
        }
    }
}

struct Keeper {
    bot: Arc<Bot>,
    id: MatchId,
    record: Record,
    stored: Option<Record>,
    /// The interaction that last wrote the board, and can again for a while without the channel's leave.
    last_reply: Option<Reply>,
    /// The match as it was last looked at.
    sight: Option<Arc<Sight>>,
    subscription: Option<Subscription>,
    /// When to try again after Discord or the store failed.
    retry: Option<i64>,
    backoff: Backoff,
    /// The event at which a deleted board was posted again. Whoever deletes it twice means it.
    restored_at: Option<u32>,
    retiring: bool,
}

enum Trouble {
    Host(parlor_host::Error),
    Discord(Failure),
}

impl Keeper {
    fn new(bot: Arc<Bot>, id: MatchId, record: Record) -> Self {
        Self {
            bot,
            id,
            stored: record.shown.map(|_| record.clone()),
            record,
            last_reply: None,
            sight: None,
            subscription: None,
            retry: None,
            backoff: Backoff::seconds(1, 300),
            restored_at: None,
            retiring: false,
        }
    }

    async fn run(mut self, mut errands: mpsc::Receiver<Errand>) {
        while !self.retiring {
            let wait = Duration::from_millis((self.next_due() - now()).max(0).unsigned_abs());
            let changed = async {
                match &mut self.subscription {
                    Some(subscription) => subscription.next().await,
                    None => std::future::pending().await,
                }
            };
            tokio::select! {
                biased;
                Some(errand) = errands.recv() => self.run_errand(errand).await,
                frame = changed => {
                    match frame {
                        // A name has changed, or some events were missed.
                        Ok(Frame::View(_)) => self.record.shown = None,
                        Ok(Frame::Change(change)) if Some(change.seq) <= self.record.shown => continue,
                        Ok(_) => {}
                        Err(_) => self.subscription = None,
                    }
                    self.attend(Show::Quietly).await;
                }
                () = sleep(wait) => self.see_to_due().await,
            }
            self.store().await;
        }
        let _ = self.bot.host.cluster().shelf(SHELF).remove(self.id.to_string()).await;
        self.bot.boards.remove(self.id, self.record.channel);
        while let Some(errand) = errands.recv().await {
            self.run_errand(errand).await;
        }
    }

    async fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Visit(show, failed) => {
                let show = match show.await {
                    Ok(show) => show,
                    Err(_) if self.sight.is_some() => return,
                    Err(_) => Show::Quietly,
                };
                if let Some(failure) = self.attend(show).await {
                    let _ = failed.send(failure);
                }
            }
            Errand::Deleted(message) => self.replace_deleted(message).await,
        }
    }

    async fn replace_deleted(&mut self, message: MessageId) {
        if self.record.message != Some(message) {
            return;
        }
        (self.record.message, self.last_reply) = (None, None);
        if self.is_over() {
            self.retiring = true;
        } else if self.restored_at != self.record.shown {
            self.restored_at = self.record.shown.take();
            self.attend(Show::Quietly).await;
        }
    }

    /// Shows the match, and decides what follows from a failure.
    async fn attend(&mut self, show: Show) -> Option<Failure> {
        self.retry = None;
        let Err(trouble) = self.show(show).await else {
            self.backoff.reset();
            return None;
        };
        let (first, wait) = (!self.backoff.has_failed(), self.backoff.fail().as_millis() as i64);
        let cause = match &trouble {
            Trouble::Host(error) => error.to_string(),
            Trouble::Discord(failure) => failure.to_string(),
        };
        if first {
            tracing::warn!(id = %self.id, channel = %self.record.channel, "A board could not be shown: {cause}");
        }
        match &trouble {
            Trouble::Host(error) if error.kind == ErrorKind::Unavailable => self.retry = Some(now() + wait),
            Trouble::Discord(Failure::Unreachable(_)) => self.retry = Some(now() + wait),
            Trouble::Host(_) | Trouble::Discord(Failure::ChannelGone) => self.retiring = true,
            // Asking again would only count against the bot. The next move or press tries once more.
            Trouble::Discord(_) => {}
        }
        if let Trouble::Discord(failure) = trouble { Some(failure) } else { None }
    }

    async fn show(&mut self, show: Show) -> Result<(), Trouble> {
        let computer_was_to_move = self.sight.as_ref().is_some_and(|sight| sight.awaits_computer());
        let looked = self.look().await;
        if let (Err(_), Show::Answering(reply)) = (&looked, &show) {
            reply.tell(&Message::saying(text("board-delayed").words(self.record.language, &[]))).await;
        }
        let sight = looked.map_err(Trouble::Host)?;
        let step = Some(sight.view.step).filter(|_| sight.view.state.status == Status::Playing);
        let mut spent_reminder = None;
        if step != self.record.step {
            (self.record.step, self.record.since, self.record.reminded) = (step, now(), false);
            spent_reminder = self.record.reminder.take();
        }
        self.record.drafted.retain(|_| sight.can_be_called_off());
        let delivered = self.delivery().deliver(&sight, show, computer_was_to_move).await;
        if let Some(reminder) = spent_reminder {
            self.delivery().delete(reminder);
        }
        if let Some(rematch) = sight.view.state.rematch {
            self.hand_over(rematch).await.map_err(Trouble::Host)?;
        }
        delivered.map_err(Trouble::Discord)
    }

    fn delivery(&mut self) -> Delivery<'_> {
        Delivery { bot: &self.bot, id: self.id, record: &mut self.record, last_reply: &mut self.last_reply }
    }

    fn spectator(&self) -> Caller {
        Caller { actor: Actor::Visitor, language: self.record.language, via: VIA }
    }

    async fn look(&mut self) -> parlor_host::Result<Arc<Sight>> {
        let (host, spectator) = (&self.bot.host, self.spectator());
        if self.subscription.is_none() {
            self.subscription = Some(host.matches().subscribe(&spectator, self.id).await?.1);
        }
        let snapshot = host.matches().snapshot(&spectator, self.id).await?;
        let sight = Sight::of(&self.bot, &snapshot, self.record.language, self.record.typed).await?;
        Ok(Arc::clone(self.sight.insert(Arc::new(sight))))
    }

    async fn hand_over(&mut self, rematch: MatchId) -> parlor_host::Result<()> {
        if self.bot.host.matches().view(&self.spectator(), rematch).await?.state.status != Status::Over {
            drop(visit(&self.bot, rematch, self.record.successor()).show(Show::Quietly));
        }
        self.retiring = true;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.sight.as_ref().is_some_and(|sight| sight.view.state.status == Status::Over)
    }

    fn reminder_due(&self) -> Option<i64> {
        let wanted = !self.record.reminded
            && self.record.step.is_some()
            && self.sight.as_ref()?.keeps_someone_waiting();
        Some(self.record.since + self.bot.config.remind_after?.as_millis() as i64).filter(|_| wanted)
    }

    fn retirement_due(&self) -> i64 {
        self.record.since + if self.is_over() { LINGER_MS } else { PATIENCE_MS }
    }

    /// A board that is behind is brought up to date before anyone is sent to it.
    fn next_due(&self) -> i64 {
        self.retry.or(self.reminder_due()).unwrap_or(i64::MAX).min(self.retirement_due())
    }

    async fn see_to_due(&mut self) {
        if self.retirement_due() <= now() {
            self.retiring = true;
        } else if self.retry.is_some() {
            self.attend(Show::Quietly).await;
        } else if self.reminder_due().is_some_and(|due| due <= now()) {
            self.remind().await;
        }
    }

    async fn remind(&mut self) {
        self.record.reminded = true;
        let Some((sight, link)) = self.sight.clone().zip(self.record.link()) else { return };
        let Some(user) = sight.awaited() else { return };
        let words = text("reminder").with("player", mention(user)).with("link", link);
        let message = Message { ping: Some(user), ..Message::saying(sight.say(words)) };
        match self.delivery().post(&sight, &message, 'r').await {
            Ok(id) => self.record.reminder = Some(id),
            Err(failure) => tracing::warn!(id = %self.id, "A player could not be reminded: {failure}"),
        }
    }

    async fn store(&mut self) {
        self.bot.boards.update(self.id, &self.record);
        if !self.retiring
            && self.stored.as_ref() != Some(&self.record)
            && let Ok(body) = serde_json::to_string(&self.record)
            && self.bot.host.cluster().shelf(SHELF).put(self.id.to_string(), body).await.is_ok()
        {
            self.stored = Some(self.record.clone());
        }
    }
}
