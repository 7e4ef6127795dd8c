//! `parlor operator`: the link to the operator's page. It works beside a running server.

use std::io::{Write, stdout};

use anyhow::Result;
use parlor_host::{Caller, Settings};

use crate::context::Context;

#[derive(clap::Args)]
pub struct Command {
    #[arg(help = "operator-public-url", long, env = "PARLOR_PUBLIC_URL", default_value = "http://127.0.0.1:8080", value_name = "URL", value_parser = crate::addresses::read_public_url)]
    public_url: url::Url,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        context.check_database_exists()?;
        context.with_host(Settings::default(), async |host, _| {
            let secret = host.operators().issue_link(&Caller::operator(context.language())).await?;
            Ok(writeln!(stdout(), "{}operator/{secret}", self.public_url)?)
        })
    }
}
