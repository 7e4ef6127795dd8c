//! Becoming a player, being known again, and going when never used.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use parlor_store::{Db, Store};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::names::{check_name, fit_name};
use super::rows::{self, Standing, StoredPlayer, Used};
use crate::secrets::{Entropy, hash};
use crate::{Access, Caller, Cluster, DAY_MS, Deed, Error, PlayerId, Result, Time};

/// A player who has no match, rating or circle is deleted after staying away this long.
const UNUSED_LASTS_MS: i64 = 90 * DAY_MS;
const CLEAR_EVERY: Duration = Duration::from_secs(60);
const CLEARED_AT_ONCE: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

/// A player with a new token, which is shown this once.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Session {
    #[serde(flatten)]
    pub player: Player,
    pub token: String,
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("player", &self.player).finish_non_exhaustive()
    }
}

fn admitted(stored: StoredPlayer) -> Result<Player> {
    match stored.standing {
        Standing::Active => Ok(Player { id: stored.id, name: stored.name }),
        Standing::Banned => Err(Error::banned()),
        Standing::Deleted => Err(Error::no_such_player()),
    }
}

#[derive(Clone, Debug)]
pub struct Players {
    store: Arc<Store>,
    time: Time,
    access: Access,
}

impl Players {
    pub(crate) fn start(store: &Store, cluster: &Cluster, access: &Access) -> Self {
        let (store, time) = (Arc::new(store.clone()), cluster.time().clone());
        cluster.add_duty(&store, CLEAR_EVERY, move |store| {
            let now = time.now();
            async move { clear_unused(&store, now).await }
        });
        Self { store, time: cluster.time().clone(), access: access.clone() }
    }

    pub async fn register(&self, name: &str) -> Result<Session> {
        let (id, name, token) = (PlayerId::fresh(), check_name(name)?, Entropy::fresh().token());
        let (hash, now) = (hash(&token), self.time.now());
        let stored = self.store.write(move |db| {
            rows::insert_token(db, &hash, id, now)?;
            rows::insert(db, id, &name, now)
        });
        Ok(Session { player: admitted(stored.await?)?, token })
    }

    pub async fn authenticate(&self, token: &str) -> Result<Player> {
        let hash = hash(token);
        let found = self.store.glance(move |db| rows::by_token(db, &hash)).await?;
        self.welcome_back(found.ok_or_else(Error::unauthenticated)?).await
    }

    /// The player whom a front end knows as `identity`: its own name, a colon and its own id for them. `name` is
    /// for a new one.
    pub async fn identify(&self, caller: &Caller, identity: &str, name: &str) -> Result<Player> {
        self.access.allow(caller, Deed::Vouch).await?;
        let (identity, sought) = (identity.to_owned(), identity.to_owned());
        if let Some(known) = self.store.read(move |db| rows::by_identity(db, &sought)).await? {
            return self.welcome_back(known).await;
        }
        let (id, name, now) = (PlayerId::fresh(), fit_name(name), self.time.now());
        let stored = self.store.write(move |db| match rows::by_identity(db, &identity)? {
            Some((known, _)) => Ok(known),
            None => rows::insert_identity(db, &identity, id).and_then(|()| rows::insert(db, id, &name, now)),
        });
        admitted(stored.await?)
    }

    /// Like [`Self::identify`], but makes no player of someone who has never played.
    pub async fn known_as(&self, caller: &Caller, identity: String) -> Result<Option<PlayerId>> {
        self.access.allow(caller, Deed::Vouch).await?;
        Ok(self.store.read(move |db| rows::by_identity(db, &identity)).await?.map(|(player, _)| player.id))
    }

    /// What front ends know a player as.
    pub async fn identities_of(&self, caller: &Caller, player: PlayerId) -> Result<Vec<String>> {
        self.access.allow(caller, Deed::Vouch).await?;
        Ok(self.store.read(move |db| rows::identities(db, player)).await?)
    }

    pub async fn player(&self, caller: &Caller, id: PlayerId) -> Result<Player> {
        self.access.allow(caller, Deed::SeeProfile(id)).await?;
        admitted(self.stored(vec![id]).await?.pop().ok_or_else(Error::no_such_player)?)
    }

    /// Up to `limit` players whose name holds `part`, each with whether they are banned.
    pub async fn find(&self, caller: &Caller, part: String, limit: u32) -> Result<Vec<(Player, bool)>> {
        self.access.allow(caller, Deed::Administer).await?;
        let found = self.store.read(move |db| rows::named(db, &part, limit)).await?.into_iter();
        Ok(found.map(|it| (Player { id: it.id, name: it.name }, it.standing == Standing::Banned)).collect())
    }

    pub async fn sign_out(&self, token: &str) -> Result<()> {
        let hash = hash(token);
        Ok(self.store.write(move |db| rows::remove_token(db, &hash)).await?)
    }

    /// The secret of a link that signs one more device in. It replaces the player's last link.
    pub async fn issue_link(&self, caller: &Caller, player: PlayerId, lasts: Duration) -> Result<String> {
        self.access.allow(caller, Deed::ManageAccount(player)).await?;
        self.player(caller, player).await?;
        let (secret, now) = (Entropy::fresh().token(), self.time.now());
        let (hash, expires) = (hash(&secret), now + lasts.as_millis() as i64);
        let stored = self.store.write(move |db| {
            rows::note_use(db, player, now)?;
            rows::put_link(db, &hash, player, expires)
        });
        Ok(stored.await.and(Ok(secret))?)
    }

    /// Whom a link would sign in. This does not spend it.
    pub async fn preview_link(&self, secret: &str) -> Result<Player> {
        let (hash, now) = (hash(secret), self.time.now());
        admitted(self.store.read(move |db| rows::by_link(db, &hash, now)).await?.ok_or_else(Error::bad_link)?)
    }

    /// Exchanges a link for a new token, once.
    pub async fn spend_link(&self, secret: &str) -> Result<Session> {
        let token = Entropy::fresh().token();
        let (link, hash, now) = (hash(secret), hash(&token), self.time.now());
        let spent = self.store.write(move |db| {
            let Some(player) = rows::by_link(db, &link, now)? else { return Ok(None) };
            rows::remove_link(db, &link)?;
            rows::insert_token(db, &hash, player.id, now).and(Ok(Some(player)))
        });
        Ok(Session { player: admitted(spent.await?.ok_or_else(Error::bad_link)?)?, token })
    }

    /// One round of a duty, which also happens by itself.
    pub async fn clear_unused(&self) -> Result<()> {
        clear_unused(&self.store, self.time.now()).await
    }

    /// Those of these players who exist.
    pub(crate) async fn stored(&self, ids: Vec<PlayerId>) -> Result<Vec<StoredPlayer>> {
        let are_few = ids.len() <= 2;
        let find =
            move |db: &mut dyn Db| ids.iter().filter_map(|&id| rows::find(db, id).transpose()).collect();
        Ok(if are_few { self.store.glance(find).await? } else { self.store.read(find).await? })
    }

    pub(crate) async fn rename(&self, id: PlayerId, name: &str) -> Result<Player> {
        let name = check_name(name)?;
        self.set(id, "name", name.clone()).await.and(Ok(Player { id, name }))
    }

    pub(crate) async fn set_banned(&self, id: PlayerId, banned: bool) -> Result<()> {
        self.set(id, "standing", if banned { "banned" } else { "active" }.into()).await
    }

    pub(crate) async fn erase(&self, id: PlayerId) -> Result<()> {
        Ok(self.store.write(move |db| rows::erase(db, id)).await?)
    }

    async fn set(&self, id: PlayerId, column: &'static str, value: String) -> Result<()> {
        let found = self.store.write(move |db| rows::set(db, id, column, &value)).await?;
        found.then_some(()).ok_or_else(Error::no_such_player)
    }

    async fn welcome_back(&self, (player, used): Used) -> Result<Player> {
        let (id, now) = (player.id, self.time.now());
        if now - used >= DAY_MS {
            // Unable to write, the host still knows its players.
            let _ = self.store.write(move |db| rows::note_use(db, id, now)).await;
        }
        admitted(player)
    }
}

async fn clear_unused(store: &Store, now: i64) -> Result<()> {
    let unused = move |db: &mut dyn Db| rows::unused_since(db, now - UNUSED_LASTS_MS, CLEARED_AT_ONCE);
    while !store.read(unused).await?.is_empty() {
        store.write(move |db| unused(db)?.iter().try_for_each(|it| rows::drop_or_keep(db, it, now))).await?;
    }
    Ok(())
}
