//! The topics that a page can follow, and the frames of each.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Instant;

use parlor_game::Language;
use parlor_groups::{GroupId, Overview, Place};
use parlor_host::{Caller, Command, Entry, Error, Frame, Lobby, MatchId, PlayerId, Result};
use parlor_studies::{Review, StudyId};
use parlor_tournaments::{Call, Listed, TournamentId};
use serde::Serialize;
use tokio::sync::mpsc;
use utoipa::ToSchema;

use super::link::{json, sits_in};
use crate::api::tournaments::Shown;
use crate::app::App;
use crate::limits::Address;
use crate::problem::{self, Problem};

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Match(MatchId),
    Review(MatchId),
    Study(StudyId),
    Lobby(Option<GroupId>),
    Group(GroupId),
    /// Says where in a group the page's player is, and hears of the matches that an organiser wants them at.
    Here(GroupId, Place),
    Tournament(TournamentId),
    /// The boards of a tournament at which the page's player is wanted.
    Call(TournamentId),
    Tournaments(Option<GroupId>),
}

impl FromStr for Topic {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.split_once('/') {
            Some(("match", id)) => Ok(Self::Match(id.parse()?)),
            Some(("review", id)) => Ok(Self::Review(id.parse()?)),
            Some(("study", id)) => Ok(Self::Study(id.parse()?)),
            None if name == "lobby" => Ok(Self::Lobby(None)),
            Some(("lobby", id)) => Ok(Self::Lobby(Some(id.parse()?))),
            Some(("group", id)) => Ok(Self::Group(id.parse()?)),
            Some(("tournament", id)) => Ok(Self::Tournament(id.parse()?)),
            Some(("call", id)) => Ok(Self::Call(id.parse()?)),
            None if name == "tournaments" => Ok(Self::Tournaments(None)),
            Some(("tournaments", id)) => Ok(Self::Tournaments(Some(id.parse()?))),
            Some(("here", rest)) => match rest.split_once('/') {
                Some((id, "lobby")) => Ok(Self::Here(id.parse()?, Place::Lobby)),
                Some((id, "analysis")) => Ok(Self::Here(id.parse()?, Place::Analysis)),
                Some((id, "elsewhere")) => Ok(Self::Here(id.parse()?, Place::Elsewhere)),
                _ => Err(problem::no_such_topic()),
            },
            _ => Err(problem::no_such_topic()),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TopicFrame<'a> {
    /// As the client named it. Empty for what concerns the socket itself.
    topic: &'a str,
    /// Counts a topic's frames from 1 each time that it is followed. The first holds its whole state.
    number: u32,
    frame: Content,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Content {
    OfMatch(Frame),
    Other(Notice),
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Notice {
    /// The first frame, and then one every 20 seconds.
    Pulse {
        /// Whose socket it is.
        #[schema(required)]
        player: Option<PlayerId>,
    },
    Lobby(LobbyChange),
    Review(Review),
    Study {
        /// How many edits it has had.
        revision: u32,
    },
    Group(Box<Overview>),
    Summons {
        /// The newest first.
        matches: Vec<MatchId>,
    },
    Tournament(Box<Shown>),
    Call(Call),
    Tournaments {
        tournaments: Vec<Listed>,
    },
    /// The topic is not followed, or no longer.
    Refused(Problem),
}

/// Each list in full, by ids.
#[derive(Serialize, ToSchema)]
struct LobbyChange {
    own: Vec<MatchId>,
    open: Vec<MatchId>,
    playing: Vec<MatchId>,
    /// Those that the last frame did not list, or that have changed since.
    #[schema(value_type = Vec<Entry>)]
    entries: Vec<Arc<Entry>>,
}

impl LobbyChange {
    fn between(before: &Lobby, after: &Lobby) -> Self {
        let known: HashMap<_, _> =
            before.lists().into_iter().flatten().map(|entry| (entry.id, entry)).collect();
        let changed = after.lists().into_iter().flatten().filter(|entry| known.get(&entry.id) != Some(entry));
        let [own, open, playing] = after.lists().map(|list| list.iter().map(|entry| entry.id).collect());
        Self { own, open, playing, entries: changed.cloned().collect() }
    }
}

impl<'a> TopicFrame<'a> {
    pub(super) fn pulse(player: Option<PlayerId>) -> Self {
        Self { topic: "", number: 1, frame: Content::Other(Notice::Pulse { player }) }
    }

    pub(super) fn refusal(topic: &'a str, error: &Error, language: Language) -> Self {
        Self { topic, number: 1, frame: Content::Other(Notice::Refused(Problem::of(error, language))) }
    }
}

/// One topic of one socket. The socket ends it by dropping its task.
pub(super) struct Follower {
    app: App,
    caller: Caller,
    address: Address,
    name: String,
    frames: mpsc::Sender<String>,
    sent: u32,
}

impl Follower {
    pub(super) fn new(
        app: App,
        caller: Caller,
        address: Address,
        name: String,
        frames: mpsc::Sender<String>,
    ) -> Self {
        Self { app, caller, address, name, frames, sent: 0 }
    }

    pub(super) async fn tell_of(mut self, topic: Topic, moves: mpsc::Receiver<Box<Command>>) {
        // Boxed, or each would take the room of the largest.
        let told = match topic {
            Topic::Match(id) => Box::pin(self.tell_of_match(id, moves)).await,
            Topic::Review(id) => Box::pin(self.tell_of_review(id)).await,
            Topic::Study(id) => Box::pin(self.tell_of_study(id)).await,
            Topic::Lobby(group) => Box::pin(self.tell_of_lobby(group)).await,
            Topic::Group(id) => Box::pin(self.tell_of_group(id)).await,
            Topic::Here(group, place) => Box::pin(self.attend(group, place)).await,
            Topic::Tournament(id) => Box::pin(self.tell_of_tournament(id)).await,
            Topic::Call(id) => Box::pin(self.tell_of_calls(id)).await,
            Topic::Tournaments(group) => Box::pin(self.tell_of_tournaments(group)).await,
        };
        if let Err(error) = told {
            self.app.metrics.count_refusal(error.code());
            self.send(Content::Other(Notice::Refused(Problem::of(&error, self.caller.language)))).await;
        }
    }

    async fn tell_of_match(&mut self, id: MatchId, mut moves: mpsc::Receiver<Box<Command>>) -> Result<()> {
        let (view, mut subscription) = self.app.host.matches().subscribe(&self.caller, id).await?;
        let _held = (!sits_in(&view, self.caller.player()))
            .then(|| self.app.limits.watch(self.address))
            .transpose()?;
        let _visit = self.app.groups.whereabouts.visit_match(self.caller.player(), &view);
        subscription.ask_for_presence();
        self.send(Content::OfMatch(Frame::View(Box::new(view)))).await;
        loop {
            let command = tokio::select! {
                // What has happened goes out before the next move comes in, so answers keep their order.
                biased;
                frame = subscription.next() => {
                    self.send(Content::OfMatch(frame?)).await;
                    continue;
                }
                Some(command) = moves.recv() => *command,
            };
            let started = Instant::now();
            match subscription.act(command).await {
                Ok(()) => self.app.metrics.count_move(started.elapsed()),
                Err(error) => {
                    self.app.metrics.count_refusal(error.code());
                    self.send(Content::OfMatch(subscription.error_frame(&error))).await;
                }
            }
        }
    }

    async fn tell_of_review(&mut self, id: MatchId) -> Result<()> {
        let _held = self.app.limits.watch(self.address)?;
        let count_as_search = || self.app.limits.spend_search(self.address, &self.caller);
        let (first, mut feed) = self.app.studies.reviews.follow(&self.caller, id, count_as_search).await?;
        self.send(Content::Other(Notice::Review(first))).await;
        while let Some(review) = feed.next().await? {
            self.send(Content::Other(Notice::Review(review))).await;
        }
        Ok(())
    }

    async fn tell_of_study(&mut self, id: StudyId) -> Result<()> {
        let (_held, mut feed) =
            (self.app.limits.watch(self.address)?, self.app.studies.saved.follow(&self.caller, id));
        loop {
            self.send(Content::Other(Notice::Study { revision: feed.next().await? })).await;
        }
    }

    async fn tell_of_lobby(&mut self, group: Option<GroupId>) -> Result<()> {
        let mut feed = self.app.host.lobbies().follow(&self.caller, group.map(GroupId::circle)).await?;
        let mut told = Lobby::default();
        loop {
            let lobby = feed.next().await?;
            self.send(Content::Other(Notice::Lobby(LobbyChange::between(&told, &lobby)))).await;
            told = lobby;
        }
    }

    async fn tell_of_group(&mut self, id: GroupId) -> Result<()> {
        let mut feed = self.app.groups.overviews.follow(&self.caller, id).await?;
        loop {
            self.send(Content::Other(Notice::Group(Box::new(feed.next().await?)))).await;
        }
    }

    async fn tell_of_tournament(&mut self, id: TournamentId) -> Result<()> {
        let (_held, mut feed) =
            (self.app.limits.watch(self.address)?, self.app.tournaments.follow(&self.caller, id));
        loop {
            self.send(Content::Other(Notice::Tournament(Box::new(feed.next().await?.into())))).await;
        }
    }

    async fn tell_of_calls(&mut self, id: TournamentId) -> Result<()> {
        let mut feed = self.app.tournaments.follow_calls(&self.caller, id);
        loop {
            self.send(Content::Other(Notice::Call(feed.next().await?))).await;
        }
    }

    async fn tell_of_tournaments(&mut self, group: Option<GroupId>) -> Result<()> {
        let mut feed =
            self.app.tournaments.directory.follow(&self.caller, group.map(GroupId::circle)).await?;
        loop {
            self.send(Content::Other(Notice::Tournaments { tournaments: feed.next().await? })).await;
        }
    }

    async fn attend(&mut self, group: GroupId, place: Place) -> Result<()> {
        let (circle, mut told) = (Some(group.circle()), None);
        let mut feed = self.app.host.lobbies().follow(&self.caller, circle.clone()).await?;
        let _visit = self.app.groups.whereabouts.visit(self.caller.id()?, group, place);
        loop {
            let mut own = feed.next().await?.own;
            own.retain(|entry| entry.summons && entry.circle == circle);
            own.sort_by_key(|entry| -entry.created);
            let matches: Vec<_> = own.iter().map(|entry| entry.id).collect();
            if told.replace(matches.clone()).as_ref() != Some(&matches) {
                self.send(Content::Other(Notice::Summons { matches })).await;
            }
        }
    }

    async fn send(&mut self, frame: Content) {
        self.sent += 1;
        let frame = json(&TopicFrame { topic: &self.name, number: self.sent, frame });
        // A socket that has gone is about to end this task.
        let _ = self.frames.send(frame).await;
    }
}
