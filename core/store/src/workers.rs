//! The threads that own the connections, and the queues that lead to them.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast, oneshot};

use crate::sql::Connection;
use crate::writer::{Job, Signals, Write, Writer};
use crate::{Error, News, Result, Store};

/// The most reads that may wait, and the most writes.
const QUEUE: usize = 16_384;

type Read = Box<dyn FnOnce(&mut dyn Connection) + Send>;

/// Runs on a thread of its own until the receiver closes, and rings whenever another node may have written.
pub(crate) type Bell = Box<dyn FnOnce(&dyn Fn(), oneshot::Receiver<()>) + Send>;

/// An opened database.
pub(crate) struct Database {
    pub writer: Box<dyn Connection>,
    pub readers: Vec<Box<dyn Connection>>,
    /// For [`Store::glance`], where a query is a call and not a round trip.
    pub nearby: Option<Box<dyn Connection>>,
    /// How often to look for news unasked.
    pub poll: Duration,
    pub bell: Option<Bell>,
}

struct PendingWrite<F, T> {
    work: F,
    result: Option<T>,
    reply: oneshot::Sender<Result<T>>,
    _place: OwnedSemaphorePermit,
}

impl<T: Send, F: FnMut(&mut dyn Connection) -> Result<T> + Send> Write for PendingWrite<F, T> {
    fn run(&mut self, connection: &mut dyn Connection) -> Result<()> {
        self.result = Some((self.work)(connection)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        // A caller that has gone needs no answer.
        let _ = self.reply.send(committed.and(self.result.ok_or_else(stopped)));
    }
}

fn stopped() -> Error {
    Error::Unavailable("the store has stopped".into())
}

/// The queues are bounded by permits, since a bounded channel takes all its memory at the start.
fn place_in(queue: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    Arc::clone(queue).try_acquire_owned().map_err(|_| Error::Unavailable("the store's queue is full".into()))
}

#[derive(Debug)]
pub(crate) struct Workers {
    writes: Sender<Job>,
    reads: Sender<Read>,
    write_places: Arc<Semaphore>,
    read_places: Arc<Semaphore>,
    nearby: Option<Nearby>,
    signals: Arc<Signals>,
    _keeps_bell: oneshot::Sender<()>,
    /// Declared last, so that the queues have closed when it is dropped.
    _threads: Threads,
}

struct Nearby(Mutex<Box<dyn Connection>>);

impl std::fmt::Debug for Nearby {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Nearby")
    }
}

/// Waits for the connections to close, which folds SQLite's log back into its one file.
#[derive(Debug)]
struct Threads(Vec<JoinHandle<()>>);

impl Drop for Threads {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    Ok(std::thread::Builder::new().name(name.into()).spawn(work)?)
}

impl Store {
    pub(crate) fn start(Database { writer, readers, nearby, poll, bell }: Database) -> Result<Self> {
        let (writes, write_queue) = mpsc::channel();
        let (reads, read_queue) = mpsc::channel::<Read>();
        let (keeps_bell, closed) = oneshot::channel();
        let signals = Arc::new(Signals {
            news: broadcast::Sender::new(256),
            rung: false.into(),
            shared: bell.is_some().into(),
        });
        let writer = Writer::new(writer, Arc::clone(&signals))?;

        let mut threads = vec![spawn("store-writer", move || writer.run(&write_queue, poll))?];
        let read_queue = Arc::new(Mutex::new(read_queue));
        for mut reader in readers {
            let queue = Arc::clone(&read_queue);
            let next = move || queue.lock().ok()?.recv().ok();
            threads.push(spawn("store-reader", move || {
                while let Some(read) = next() {
                    read(&mut *reader);
                }
            })?);
        }
        if let Some(bell) = bell {
            let (signals, writes) = (Arc::clone(&signals), writes.clone());
            let ring = move || {
                if !signals.rung.swap(true, Ordering::AcqRel) {
                    // The writer may have stopped.
                    let _ = writes.send(None);
                }
            };
            threads.push(spawn("store-bell", move || bell(&ring, closed))?);
        }
        let nearby = nearby.map(|connection| Nearby(Mutex::new(connection)));
        let [write_places, read_places] = [QUEUE; 2].map(Semaphore::new).map(Arc::new);
        let workers = Workers {
            writes,
            reads,
            write_places,
            read_places,
            nearby,
            signals,
            _keeps_bell: keeps_bell,
            _threads: Threads(threads),
        };
        Ok(Self { workers: Arc::new(workers) })
    }

    /// What other processes write from now on.
    pub fn news(&self) -> broadcast::Receiver<Arc<[News]>> {
        self.workers.signals.news.subscribe()
    }

    /// Whether other processes may be at work: always on a server, and in a file once one has written.
    pub fn is_shared(&self) -> bool {
        self.workers.signals.shared.load(Ordering::Relaxed)
    }

    /// Succeeds if the database can be written and read.
    pub async fn check(&self) -> Result<()> {
        // It must differ from what is stored, or SQLite would write nothing.
        self.put_note("store", "probe".into(), format!("{:?}", std::time::SystemTime::now())).await?;
        self.any_clock_runs().await.map(drop)
    }

    /// Runs `work` in a transaction, which it may share with others, and waits until that is synced.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.queue_write(work)?.await
    }

    pub(crate) fn queue_write<T, F>(&self, work: F) -> Result<impl Future<Output = Result<T>> + use<T, F>>
    where
        T: Send + 'static,
        F: FnMut(&mut dyn Connection) -> Result<T> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let write = PendingWrite { work, result: None, reply, _place: place_in(&self.workers.write_places)? };
        self.workers.writes.send(Some(Box::new(write))).map_err(|_| stopped())?;
        Ok(async { answer.await.map_err(|_| stopped())? })
    }

    /// For a look-up by key, which costs less than waking a reader: it runs on the caller's thread if it can.
    /// That thread may be the runtime's only one, so it waits for no lock, and leaves any trouble to a reader.
    pub(crate) async fn glance<T: Send + 'static>(
        &self,
        work: impl Fn(&mut dyn Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let nearby = self.workers.nearby.as_ref();
        match nearby.and_then(|nearby| work(&mut **nearby.0.try_lock().ok()?).ok()) {
            Some(found) => Ok(found),
            None => self.read(work).await,
        }
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let place = place_in(&self.workers.read_places)?;
        let read = move |connection: &mut dyn Connection| {
            drop(place);
            // After a stall, the queue may be full of questions that nobody waits for any more.
            if !reply.is_closed() {
                drop(reply.send(work(connection)));
            }
        };
        self.workers.reads.send(Box::new(read)).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }
}
