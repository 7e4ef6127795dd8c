//! LISTEN: wakes this node when another has committed.

use std::future::poll_fn;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::sleep;
use tokio_postgres::AsyncMessage;

use super::Address;
use super::session::{in_time, runtime};
use crate::Result;

pub(super) const CHANNEL: &str = "parlor";
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// A connection that has died in silence is found out by asking.
const PING: Duration = Duration::from_secs(10);

pub(super) fn listen(address: &Address, own: &str, ring: &dyn Fn(), closed: oneshot::Receiver<()>) {
    let Ok(runtime) = runtime().inspect_err(|error| tracing::error!(%error, "cannot listen for other nodes"))
    else {
        return;
    };
    let for_ever = async {
        loop {
            if let Err(error) = listen_while_connected(address, own, ring).await {
                tracing::debug!(%error, "cannot listen for other nodes");
            }
            ring();
            sleep(RECONNECT_PAUSE).await;
        }
    };
    runtime.block_on(async {
        tokio::select! {
            () = for_ever => {}
            _ = closed => {}
        }
    });
    runtime.shutdown_background();
}

async fn listen_while_connected(address: &Address, own: &str, ring: &dyn Fn()) -> Result<()> {
    let (client, mut connection) = address.connect().await?;
    let hearing = async {
        while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
            if matches!(message?, AsyncMessage::Notification(notice) if notice.payload() != own) {
                ring();
            }
        }
        Ok(())
    };
    let asking = async {
        in_time(client.batch_execute(&format!("LISTEN {CHANNEL}"))).await?;
        // For whatever was committed while nobody listened.
        ring();
        loop {
            sleep(PING).await;
            in_time(client.check_connection()).await?;
        }
    };
    tokio::select! {
        ended = hearing => ended,
        ended = asking => ended,
    }
}
