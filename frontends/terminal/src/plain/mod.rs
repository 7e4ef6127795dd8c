//! Line by line, for pipes and screen readers.

mod console;
mod menu;
mod play;

use self::console::Console;
use crate::table::Table;
use crate::voice::Voice;
use crate::{Result, Room, Start};

pub(crate) async fn run(room: &dyn Room, voice: Voice, start: Start, typed: bool) -> Result<()> {
    let mut console = Console::open(typed);
    let mut next = menu::Menu { room, voice, console: &mut console }.find_match(start).await?;
    while let Some(id) = next {
        next = play::sit(Table::open(room, voice, id).await?, &mut console).await?;
    }
    Ok(())
}
