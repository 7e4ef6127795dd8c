//! The matches that are shown in channels, and the way to each one's keeper.

mod record;
mod visit;

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use parlor_host::{MatchId, PlayerId};
use tokio::sync::mpsc;

pub use record::{Record, SHELF};
pub use visit::{Errand, Show, Visit};

use crate::ids::{ChannelId, MessageId};
use crate::lock::lock;

const ERRANDS_QUEUED: usize = 32;
/// A reply may name a board that was posted again a moment later.
const MESSAGES_REMEMBERED: usize = 8;

struct Board {
    errands: mpsc::Sender<Errand>,
    record: Record,
    /// The board's and its reminders' ids, the newest first.
    messages: Vec<MessageId>,
}

#[derive(Default)]
pub struct Boards(Mutex<HashMap<ChannelId, BTreeMap<MatchId, Board>>>);

impl Boards {
    /// The records of a channel's boards, by the id of the match.
    pub fn in_channel(&self, channel: ChannelId) -> BTreeMap<MatchId, Record> {
        let boards = lock(&self.0);
        boards.get(&channel).into_iter().flatten().map(|(id, board)| (*id, board.record.clone())).collect()
    }

    /// How many matches a player has been seated in by others.
    pub fn drafts_of(&self, player: PlayerId) -> usize {
        let boards = lock(&self.0);
        let running = boards.values().flat_map(BTreeMap::values).filter(|board| board.record.step.is_some());
        running.filter(|board| board.record.drafted.contains(&player)).count()
    }

    /// The match that one of the bot's messages belongs to.
    pub fn match_of(&self, channel: ChannelId, message: MessageId) -> Option<MatchId> {
        let boards = lock(&self.0);
        boards.get(&channel)?.iter().find(|(_, board)| board.messages.contains(&message)).map(|(id, _)| *id)
    }

    pub fn notice_deletion(&self, channel: ChannelId, message: MessageId) {
        let boards = lock(&self.0);
        let mut here = boards.get(&channel).into_iter().flat_map(BTreeMap::values);
        if let Some(board) = here.find(|board| board.record.message == Some(message)) {
            // Should the queue be full, the next edit finds out.
            let _ = board.errands.try_send(Errand::Deleted(message));
        }
    }

    /// Visits a match's board. If it has none in the record's channel, one is listed with `record`, and the
    /// caller is given its errands to start a keeper with.
    pub fn visit(&self, id: MatchId, record: &Record) -> (Visit, Option<mpsc::Receiver<Errand>>) {
        let mut boards = lock(&self.0);
        let (mut inbox, here) = (None, boards.entry(record.channel).or_default());
        let board = here.entry(id).or_insert_with(|| {
            let (errands, receiver) = mpsc::channel(ERRANDS_QUEUED);
            inbox = Some(receiver);
            Board { errands, messages: record.message.into_iter().collect(), record: record.clone() }
        });
        let (visit, errand) = Visit::announce();
        let _ = board.errands.try_send(errand);
        (visit, inbox)
    }

    pub fn update(&self, id: MatchId, record: &Record) {
        if let Some(board) = lock(&self.0).get_mut(&record.channel).and_then(|boards| boards.get_mut(&id)) {
            for message in record.message.into_iter().chain(record.reminder) {
                board.messages.retain(|known| *known != message);
                board.messages.insert(0, message);
            }
            board.messages.truncate(MESSAGES_REMEMBERED);
            board.record = record.clone();
        }
    }

    pub fn remove(&self, id: MatchId, channel: ChannelId) {
        let mut boards = lock(&self.0);
        if let Some(here) = boards.get_mut(&channel) {
            here.remove(&id);
            if here.is_empty() {
                boards.remove(&channel);
            }
        }
    }
}
