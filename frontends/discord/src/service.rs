//! Starting the bot, on one node at a time.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_host::Host;
use serde::Deserialize;
use tokio_util::sync::CancellationToken;
use twilight_model::guild::Permissions;
use twilight_model::oauth::ApplicationFlags;

use crate::bot::{Application, Bot};
use crate::config::Config;
use crate::gateway::Fatal;
use crate::ids::UserId;
use crate::rest::{Failure, Method, Request, Rest};
use crate::{definitions, gateway, keeper};

/// One node runs all shards, so that one limiter sees all requests.
const LEASE: &str = "discord";

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// Runs the bot until `shutdown`, or until Discord refuses it for good, which is logged.
pub async fn run(host: Host, config: Config, shutdown: CancellationToken) {
    if let Some(Err(fatal)) = shutdown.run_until_cancelled(serve(&host, &config)).await {
        tracing::error!("The Discord bot is off, and everything else goes on. {fatal}");
    }
}

async fn serve(host: &Host, config: &Config) -> Result<(), Fatal> {
    let rest = Arc::new(Rest::new(config)?);
    let mut application = introduce(&rest).await?;
    tracing::info!(
        "Add the Discord bot to a server: https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        application.id,
        PERMISSIONS.bits()
    );
    if !application.reads_messages {
        gateway::explain_intent(config);
    }
    loop {
        let mut lease = match host.cluster().try_lease(LEASE).await {
            Ok(Some(lease)) => lease,
            _ => {
                tracing::info!(
                    "Another process on this database may run the Discord bot. This one stands by."
                );
                host.cluster().lease(LEASE).await
            }
        };
        let work = async {
            application.commands = register(&rest, host, &application).await?;
            let bot =
                Arc::new(Bot::new(host.clone(), config.clone(), Arc::clone(&rest), application.clone()));
            let _stops_the_boards = bot.stop.clone().drop_guard();
            keeper::restore_boards(&bot).await;
            gateway::run(&bot).await
        };
        tokio::select! {
            biased;
            () = rest.token_refused.cancelled() => return Err(Fatal::BadToken),
            () = lease.lost() => {
                tracing::warn!("The Discord bot pauses: this node could not renew its claim in the database.");
            }
            ended = work => ended?,
        }
    }
}

async fn introduce(rest: &Rest) -> Result<Application, Failure> {
    #[derive(Deserialize)]
    struct Described {
        id: String,
        flags: Option<ApplicationFlags>,
    }
    #[derive(Deserialize)]
    struct User {
        id: UserId,
    }

    let Described { id, flags } = rest.persist(|| Request::new(Method::Get, "applications/@me")).await?;
    let user: User = rest.persist(|| Request::new(Method::Get, "users/@me")).await?;
    let content =
        ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    let reads_messages = flags.is_some_and(|flags| flags.intersects(content));
    Ok(Application { id, user: user.id, reads_messages, commands: HashMap::new() })
}

/// Replaces the slash commands, and gives their ids by name.
async fn register(
    rest: &Rest,
    host: &Host,
    application: &Application,
) -> Result<HashMap<String, String>, Failure> {
    #[derive(Deserialize)]
    struct Registered {
        name: String,
        id: String,
    }

    let (path, commands) = (format!("applications/{}/commands", application.id), definitions::all(host));
    match rest.persist::<Vec<Registered>>(|| Request::new(Method::Put, &path).json(commands.clone())).await {
        Ok(registered) => Ok(registered.into_iter().map(|command| (command.name, command.id)).collect()),
        Err(Failure::BadToken) => Err(Failure::BadToken),
        Err(failure) => {
            tracing::error!("The slash commands stay as they were. {failure}");
            Ok(HashMap::new())
        }
    }
}
