//! Calls off the matches whose connections went down with an earlier process.

use parlor_game::Language;
use parlor_host::{Caller, Command, Entry, Host, List, Result, Via};

use crate::admission::Desk;
use crate::lesson::acting_for;

const PAGE: u32 = 100;

/// Those in the lobby's lists, where someone would sit down opposite nobody. Call it before accepting anyone.
pub(crate) async fn clear_lobby(host: &Host, port: u16) -> Result<()> {
    let visitor = Caller { player: None, language: Language::English, via: Via::Tcpcom };
    let ours = Desk::identities_at(port);
    for list in [List::Open, List::Watchable] {
        for entry in whole(host, &visitor, list).await? {
            for seat in entry.seats.into_iter().flatten().filter(|seat| seat.via == Some(Via::Tcpcom)) {
                if host.identities_of(&seat.player).await?.iter().any(|it| it.starts_with(&ours)) {
                    host.act(&acting_for(seat.player, visitor.language), &entry.id, Command::CallOff).await?;
                }
            }
        }
    }
    Ok(())
}

/// Those of a player who has just connected, which would count against their limit of running matches.
pub(crate) async fn clear_player(host: &Host, caller: &Caller) -> Result<()> {
    for entry in whole(host, caller, List::Running).await?.iter().filter(|entry| entry.you.is_some()) {
        host.act(caller, &entry.id, Command::CallOff).await?;
    }
    Ok(())
}

async fn whole(host: &Host, caller: &Caller, list: List) -> Result<Vec<Entry>> {
    let (mut entries, mut before) = (Vec::new(), None);
    loop {
        let page = host.list(caller, list.clone(), before, PAGE).await?;
        entries.extend(page.entries);
        let Some(next) = page.next else { return Ok(entries) };
        before = Some(next);
    }
}
