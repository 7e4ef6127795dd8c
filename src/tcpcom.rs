//! `parlor play tictactoe --vs tcpcom://HOST:PORT`: the terminal's client beside a call to a pupil's server.

use std::io::{Write, stderr};

use anyhow::{Result, anyhow};
use parlor_host::{Host, NewMatch};
use parlor_tcpcom::{Address, Call, CallError};
use parlor_terminal::{Local, Start};
use tokio_util::sync::CancellationToken;

use crate::terminal::Look;

pub async fn play(host: &Host, room: &Local, look: &Look, address: Address, asked: &NewMatch) -> Result<()> {
    Call::check(asked)?;
    let language = room.caller().language;
    let explain = |error: CallError| anyhow!(error.text().words(language, &[]));
    writeln!(stderr(), "{}", Call::connecting(&address).words(language, &[]))?;
    let call = Call::start(host, room.caller(), address).await.map_err(explain)?;

    let (start, stop) = (Start::Match(call.match_id()), CancellationToken::new());
    let play = async {
        let _stop_the_call_afterwards = stop.clone().drop_guard();
        // The match cannot be resumed, so even Ctrl-C has to end it.
        tokio::select! {
            played = look.run(room, start, language) => played,
            Ok(()) = tokio::signal::ctrl_c() => Ok(()),
        }
    };
    let (played, called) = tokio::join!(play, call.run(stop.clone()));
    called.map_err(explain).and(played)
}
