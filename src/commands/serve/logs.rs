//! The server's log, on standard error.

use std::io::stderr;

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(help = "serve-log", long, env = "PARLOR_LOG", default_value = "info", value_name = "LEVEL")]
    log: tracing::Level,
    #[arg(
        help = "serve-log-format",
        long,
        env = "PARLOR_LOG_FORMAT",
        default_value = "text",
        value_name = "FORMAT"
    )]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Arguments {
    pub fn start(&self) {
        // At their chattier levels, libraries write out requests with the tokens in them.
        let filter =
            Targets::new().with_default(self.log.min(tracing::Level::WARN)).with_target("parlor", self.log);
        let lines = tracing_subscriber::fmt::layer().with_target(false);
        let lines = match self.log_format {
            // This writer drops colours where they are not wanted, and translates them for old Windows consoles.
            Format::Text => lines.with_ansi(true).with_writer(anstream::stderr).boxed(),
            Format::Json => lines.with_writer(stderr).json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines.with_filter(filter)).init();
    }
}
