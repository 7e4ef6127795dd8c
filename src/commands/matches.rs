//! `parlor matches`: lists the saved matches, the newest first.

use std::io::{BufWriter, Write, stderr, stdout};

use anyhow::Result;
use parlor_host::{Caller, Entry, ErrorKind, Host, List, Settings};
use parlor_terminal::{Local, describe, harmless, text};

use crate::context::Context;

const PAGE: u32 = 500;

#[derive(clap::Args)]
pub struct Command {
    #[arg(help = "matches-json", long)]
    json: bool,
    #[arg(help = "matches-all", long)]
    all: bool,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let language = context.language();
        context.check_typed_database_exists()?;
        context.with_host(Settings::default(), async |host, _| {
            let caller = Local::enter(host.clone(), language).await?.caller().clone();
            let mut out = BufWriter::new(stdout());
            let (lister, list) =
                if self.all { (Caller::operator(language), List::All) } else { (caller.clone(), List::Own) };
            let (mut before, mut printed) = (None, 0);
            loop {
                let page = host.lists().page(&lister, list, before, PAGE).await?;
                for entry in &page.entries {
                    let Some(line) = self.line(&host, &caller, entry).await? else { continue };
                    match (self.json, printed) {
                        (true, 0) => write!(out, "[\n{line}")?,
                        (true, _) => write!(out, ",\n{line}")?,
                        (false, _) => writeln!(out, "{line}")?,
                    }
                    printed += 1;
                }
                before = page.next;
                if before.is_none() {
                    break;
                }
            }
            match (self.json, printed) {
                (true, 0) => writeln!(out, "[]")?,
                (true, _) => writeln!(out, "\n]")?,
                (false, 0) => writeln!(stderr(), "{}", text("no-matches").words(language, &[]))?,
                (false, _) => {}
            }
            Ok(out.flush()?)
        })
    }

    /// Nothing for the view of another player's match of the day, which is private until the day ends.
    async fn line(&self, host: &Host, caller: &Caller, entry: &Entry) -> Result<Option<String>> {
        if !self.json {
            let line = format!("{}  {}: {}", entry.id, entry.title, describe(entry, caller.language));
            return Ok(Some(harmless(&line)));
        }
        match host.matches().snapshot(caller, entry.id).await {
            Err(error) if error.kind == ErrorKind::Forbidden => Ok(None),
            found => Ok(Some(serde_json::to_string(&found?.view())?)),
        }
    }
}
