//! Keeps each channel's requests in the order in which they were made, while channels go on side by side.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::oneshot::{Receiver, Sender, channel};

use crate::ids::ChannelId;
use crate::lock::lock;

/// For each channel with a request under way, what closes when the last of them is done.
#[derive(Debug, Default)]
pub struct Lanes(Mutex<HashMap<ChannelId, Receiver<()>>>);

/// A place in a channel's line. The next request may go once this is dropped.
#[derive(Debug)]
pub struct Ticket {
    ahead: Option<Receiver<()>>,
    _done: Sender<()>,
}

impl Lanes {
    pub fn join(&self, lane: ChannelId) -> Ticket {
        let (done, last) = channel();
        let mut lanes = lock(&self.0);
        lanes.retain(|_, last| last.try_recv() == Err(TryRecvError::Empty));
        Ticket { ahead: lanes.insert(lane, last), _done: done }
    }
}

impl Ticket {
    pub async fn wait(mut self) -> Self {
        if let Some(ahead) = self.ahead.take() {
            let _closed = ahead.await;
        }
        self
    }
}

#[test]
fn a_request_waits_only_for_those_before_it_in_its_channel() {
    use futures_util::FutureExt;

    let lanes = Lanes::default();
    let [first, second, elsewhere] = [1, 1, 2].map(|channel| lanes.join(ChannelId::new(channel)));
    let mut second = std::pin::pin!(second.wait());
    assert!(second.as_mut().now_or_never().is_none());
    assert!(elsewhere.wait().now_or_never().is_some());
    drop(first);
    assert!(second.now_or_never().is_some());
}
