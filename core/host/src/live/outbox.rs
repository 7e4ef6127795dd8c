//! Hearing of what other subjects have done, such as that a match has ended: once, in order, on any node.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use parlor_store::{Db, Store, outbox};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::Result;
use crate::json::from_json;

const LETTERS_AT_ONCE: u32 = 200;
/// For the letters of a process that stopped before it could take them itself.
const LOOK_EVERY: Duration = Duration::from_secs(2);
/// Letters that come in a stream then share their transactions.
const PAUSE: Duration = Duration::from_millis(50);

/// A stored format.
pub trait Letter: Serialize + DeserializeOwned + 'static {
    const TOPIC: &'static str;
}

#[derive(Clone, Debug)]
pub struct Outbox {
    store: Store,
    posted: watch::Sender<()>,
}

type Effect = dyn Fn(&mut dyn Db, &outbox::Letter) -> parlor_store::Result<()> + Send + Sync;

/// Takes letters for as long as it lives.
pub struct Consumer {
    store: Store,
    name: &'static str,
    effect: Arc<Effect>,
}

impl Outbox {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, posted: watch::Sender::new(()) }
    }

    pub(super) fn ring(&self) {
        self.posted.send_replace(());
    }

    /// Has `effect` run for each letter of its type that is posted after `name` was first used in this database,
    /// with the key of the stream that posted it. What it writes and that the letter is taken are one transaction.
    pub async fn consume<L: Letter>(
        &self,
        name: &'static str,
        effect: impl Fn(&mut dyn Db, i64, L) -> parlor_store::Result<()> + Send + Sync + 'static,
    ) -> Result<Arc<Consumer>> {
        if !self.store.read(move |db| outbox::is_enrolled(db, name)).await? {
            self.store.write(move |db| outbox::enrol(db, name)).await?;
        }
        let effect = move |db: &mut dyn Db, letter: &outbox::Letter| {
            // One that is unreadable has been logged, and must not hold up those behind it.
            let read = (letter.topic == L::TOPIC).then(|| from_json(&letter.body).ok()).flatten();
            read.map_or(Ok(()), |read| effect(db, letter.stream, read))
        };
        let consumer = Arc::new(Consumer { store: self.store.clone(), name, effect: Arc::new(effect) });
        let (weak, mut posted) = (Arc::downgrade(&consumer), self.posted.subscribe());
        tokio::spawn(async move {
            loop {
                let _ = timeout(LOOK_EVERY, posted.changed()).await;
                let Some(consumer) = weak.upgrade() else { return };
                if let Err(error) = consumer.catch_up().await {
                    tracing::debug!(%error, name, "cannot take letters");
                }
                drop(consumer);
                sleep(PAUSE).await;
            }
        });
        Ok(consumer)
    }
}

impl Consumer {
    /// Returns once every letter that was posted before the call has had its effect.
    pub async fn catch_up(&self) -> Result<()> {
        let name = self.name;
        let mut more = self.store.glance(move |db| outbox::has_letters(db, name)).await?;
        while more {
            let effect = Arc::clone(&self.effect);
            let batch = self.store.write(move |db| {
                let letters = outbox::take(db, name, LETTERS_AT_ONCE)?;
                letters.iter().try_for_each(|letter| effect(db, letter))?;
                Ok(letters.len() == LETTERS_AT_ONCE as usize)
            });
            more = batch.await?;
        }
        Ok(())
    }
}

impl fmt::Debug for Consumer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "consumer {}", self.name)
    }
}
