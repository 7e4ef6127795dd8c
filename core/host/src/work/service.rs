//! Running jobs as the schedule says. One that nobody awaits any more leaves the queue, or is told to stop.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlor_game::Stop;
use tokio::sync::{Notify, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use super::schedule::{Claim, Class, Schedule, Ticket};
use crate::{Error, PlayerId, Result};

/// For a search that can make do with less time when others wait.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// What it gets if it is alone.
    pub most: Duration,
    /// When its answer is needed, the wait included.
    pub within: Duration,
}

#[derive(Clone)]
pub struct Work(Arc<Queue>);

struct Queue {
    schedule: Mutex<Schedule<oneshot::Sender<Thread>>>,
    made: Instant,
    /// A job with a deadline has joined, so those that run may have to hurry.
    crowded: Notify,
}

/// The right to run one job.
struct Thread(Work, Class);

impl Drop for Thread {
    fn drop(&mut self) {
        self.0.schedule().finish(self.1);
        self.0.dispatch();
    }
}

struct Place<'a>(&'a Work, Class, Ticket);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.schedule().leave(self.1, self.2);
    }
}

struct Running<T>(JoinHandle<T>, Stop);

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.1.set();
    }
}

impl Thread {
    fn run<T: Send + 'static>(self, job: impl FnOnce(Stop) -> T + Send + 'static) -> Running<T> {
        let stop = Stop::default();
        let its_stop = stop.clone();
        let handle = tokio::task::spawn_blocking(move || {
            let _held_until_done = self;
            job(its_stop)
        });
        Running(handle, stop)
    }
}

impl Work {
    pub(crate) fn new(cores: usize) -> Self {
        let schedule = Mutex::new(Schedule::new(cores));
        Self(Arc::new(Queue { schedule, made: Instant::now(), crowded: Notify::new() }))
    }

    /// For a job that takes what it takes. It waits for at most one job of each other owner.
    pub async fn run<T: Send + 'static>(
        &self,
        class: Class,
        owner: Option<PlayerId>,
        job: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Result<T> {
        let mut running = self.wait(class, Claim::For(owner)).await?.run(job);
        Ok((&mut running.0).await?)
    }

    /// For a search with a deadline. It is told how long it may think, and is stopped sooner if a crowd comes.
    pub async fn think<T: Send + 'static>(
        &self,
        class: Class,
        budget: Budget,
        job: impl FnOnce(Duration, Stop) -> T + Send + 'static,
    ) -> Result<T> {
        let deadline = self.0.made.elapsed() + budget.within;
        let thread = self.wait(class, Claim::By(deadline)).await?;
        let started = self.0.made.elapsed();
        let allowance = || self.schedule().allowance(class, started, deadline).min(budget.most);
        let time = allowance();
        let mut running = thread.run(move |stop| job(time, stop));
        loop {
            let crowded = self.0.crowded.notified();
            tokio::select! {
                done = &mut running.0 => return Ok(done?),
                () = crowded => {}
                () = sleep_until(self.0.made + started + allowance()), if !running.1.is_set() => running.1.set(),
            }
        }
    }

    async fn wait(&self, class: Class, claim: Claim) -> Result<Thread> {
        let (give, thread) = oneshot::channel();
        let ticket = self.schedule().join(class, claim, give).ok_or_else(Error::busy)?;
        let _leaves_if_cancelled = Place(self, class, ticket);
        self.dispatch();
        if let Claim::By(_) = claim {
            self.0.crowded.notify_waiters();
        }
        thread.await.map_err(Error::logged)
    }

    fn dispatch(&self) {
        let next = || self.schedule().start_next();
        while let Some((class, give)) = next() {
            // A thread that nobody takes is dropped here, and goes to the next.
            drop(give.send(Thread(self.clone(), class)));
        }
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule<oneshot::Sender<Thread>>> {
        self.0.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Work")
    }
}
