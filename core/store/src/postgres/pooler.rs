//! Finds out at the start whether a pooler stands in between that a node cannot work behind.

use tokio_postgres::{Client, SimpleQueryMessage};

use super::Address;
use super::session::{in_time, runtime};
use crate::{Error, Result};

/// A node holds `needed` sessions, each with settings, prepared statements or a LISTEN. Behind a pooler in
/// transaction mode, either two connections meet the same server process or one meets two.
pub(super) fn check_sessions(address: &Address, needed: usize) -> Result<()> {
    let probe = async {
        let mut held = Vec::new();
        while held.len() < needed {
            let opened = async {
                let (client, connection) = address.connect().await?;
                tokio::spawn(connection);
                Ok((server_process(&client).await?, server_process(&client).await?, client))
            };
            let (first, second, client) = opened.await.map_err(|error: Error| match held.len() {
                0 => error,
                count => Error::Unavailable(format!(
                    "Parlor needs {needed} connections and got {count}. Raise max_connections, or the \
                     pooler's pool_size ({error})"
                )),
            })?;
            if first != second || held.iter().any(|(_, other)| *other == first) {
                return Err(Error::Unavailable(
                    "a pooler shares its sessions, as PgBouncer does in transaction mode, and Parlor needs its \
                     own for LISTEN. Set pool_mode = session, or connect to PostgreSQL itself"
                        .into(),
                ));
            }
            held.push((client, first));
        }
        Ok(())
    };
    runtime()?.block_on(probe)
}

/// Told apart by its start too, since the connections may go to several hosts.
async fn server_process(client: &Client) -> Result<String> {
    let rows = in_time(client.simple_query("SELECT pg_backend_pid() || ' ' || pg_postmaster_start_time()"));
    let id = rows.await?.into_iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    });
    id.ok_or_else(|| Error::Unavailable("the server names no process".into()))
}
