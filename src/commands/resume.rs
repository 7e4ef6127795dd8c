//! `parlor resume`: goes on with a saved match.

use anyhow::Result;
use parlor_host::{Error, List};
use parlor_studies::Studies;
use parlor_terminal::{Local, Start, text};

use crate::context::Context;
use crate::failure::BadInput;
use crate::terminal::{Look, Thinking};

#[derive(clap::Args)]
pub struct Command {
    #[arg(help = "resume-id")]
    id: Option<String>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    look: Look,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let language = context.language();
        context.check_typed_database_exists()?;
        context.with_host(self.thinking.settings(), async |host, store| {
            let room = Local::enter(host.clone(), language).await?.with(Studies::start(store, &host).reviews);
            let newest = host.lists().page(room.caller(), List::Running, None, 1).await?.entries.pop();
            let id = self
                .id
                .map(|typed| typed.parse())
                .transpose()
                .map_err(Error::from)?
                .or(newest.map(|entry| entry.id));
            let id = id.ok_or_else(|| BadInput(text("nothing-to-resume").words(language, &[])))?;
            self.look.run(&room, Start::Match(id), language).await
        })
    }
}
