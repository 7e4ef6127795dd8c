//! Players and the ways to be one. Tokens and links arrive here already hashed.

use crate::news::{Topic, publish};
use crate::sql::{Connection, Row, values};
use crate::{Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPlayer {
    pub id: String,
    pub name: String,
    pub standing: Standing,
    pub created: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Active,
    Banned,
    /// Only the id is left, for the matches that others played against them.
    Deleted,
}

const PLAYER: &str = "SELECT id, name, standing, players.created FROM players";

fn read_player(row: &dyn Row) -> Result<StoredPlayer> {
    let standing = match row.get::<String>(2)?.as_str() {
        "active" => Standing::Active,
        "banned" => Standing::Banned,
        _ => Standing::Deleted,
    };
    Ok(StoredPlayer { id: row.get(0)?, name: row.get(1)?, standing, created: row.get(3)? })
}

fn find_player(db: &mut dyn Connection, id: &str) -> Result<Option<StoredPlayer>> {
    db.one(&format!("{PLAYER} WHERE id = ?1"), values![id], read_player)
}

fn find_identity(db: &mut dyn Connection, identity: &str) -> Result<Option<StoredPlayer>> {
    db.one(
        &format!("{PLAYER} JOIN identities ON player = id WHERE identity = ?1"),
        values![identity],
        read_player,
    )
}

fn insert_player(db: &mut dyn Connection, player: &StoredPlayer) -> Result<()> {
    let insert = "INSERT INTO players VALUES (?1, ?2, 'active', ?3)";
    db.execute(insert, values![&player.id, &player.name, player.created]).map(drop)
}

fn insert_token(db: &mut dyn Connection, hash: &str, player: &str, now: i64) -> Result<()> {
    db.execute("INSERT INTO tokens VALUES (?1, ?2, ?3)", values![hash, player, now]).map(drop)
}

impl Store {
    pub async fn create_player(&self, player: StoredPlayer, token_hash: String) -> Result<()> {
        self.write(move |db| {
            insert_player(db, &player)?;
            insert_token(db, &token_hash, &player.id, player.created)
        })
        .await
    }

    /// The player with this identity, who is `newcomer` if there was none.
    pub async fn player_by_identity_or(
        &self,
        identity: String,
        newcomer: StoredPlayer,
    ) -> Result<StoredPlayer> {
        self.write(move |db| {
            if let Some(known) = find_identity(db, &identity)? {
                return Ok(known);
            }
            insert_player(db, &newcomer)?;
            db.execute("INSERT INTO identities VALUES (?1, ?2)", values![&identity, &newcomer.id])?;
            Ok(newcomer.clone())
        })
        .await
    }

    pub async fn player_by_identity(&self, identity: String) -> Result<Option<StoredPlayer>> {
        self.read(move |db| find_identity(db, &identity)).await
    }

    pub async fn identities_of(&self, player: String) -> Result<Vec<String>> {
        let query = "SELECT identity FROM identities WHERE player = ?1";
        self.read(move |db| db.all(query, values![&player], |row| row.get(0))).await
    }

    pub async fn player_by_token(&self, hash: String) -> Result<Option<StoredPlayer>> {
        let query = format!("{PLAYER} JOIN tokens ON player = id WHERE hash = ?1");
        self.glance(move |db| db.one(&query, values![&hash], read_player)).await
    }

    /// Those of these players who exist.
    pub async fn players(&self, ids: Vec<String>) -> Result<Vec<StoredPlayer>> {
        let are_few = ids.len() <= 2;
        let find = move |db: &mut dyn Connection| {
            ids.iter().filter_map(|id| find_player(db, id).transpose()).collect()
        };
        if are_few { self.glance(find).await } else { self.read(find).await }
    }

    /// Up to `limit` players whose name holds `part`, the newest first. This reads every player.
    pub async fn players_named(&self, part: String, limit: u32) -> Result<Vec<StoredPlayer>> {
        let query = format!(
            "{PLAYER} WHERE standing <> 'deleted' AND (?1 = '' OR replace(lower(name), lower(?1), '') <> lower(name))
             ORDER BY created DESC LIMIT ?2"
        );
        self.read(move |db| db.all(&query, values![&part, limit], read_player)).await
    }

    pub async fn rename_player(&self, id: String, name: String) -> Result<()> {
        let update = "UPDATE players SET name = ?2 WHERE id = ?1 AND standing <> 'deleted'";
        self.write(move |db| {
            db.execute(update, values![&id, &name])?;
            publish(db, Topic::Player, &id)
        })
        .await
    }

    pub async fn set_banned(&self, id: String, banned: bool) -> Result<()> {
        let update = "UPDATE players SET standing = ?2 WHERE id = ?1 AND standing <> 'deleted'";
        let standing = if banned { "banned" } else { "active" };
        self.write(move |db| {
            db.execute(update, values![&id, standing])?;
            publish(db, Topic::Player, &id)
        })
        .await
    }

    /// Erases all but the player's id and their moves.
    pub async fn delete_player(&self, id: String) -> Result<()> {
        self.write(move |db| {
            db.execute("UPDATE players SET name = '', standing = 'deleted' WHERE id = ?1", values![&id])?;
            publish(db, Topic::Player, &id)?;
            db.execute(
                "UPDATE matches SET labels = NULL
                 WHERE labels IS NOT NULL AND id IN (SELECT match_id FROM participants WHERE player = ?1)",
                values![&id],
            )?;
            ["tokens", "sign_in_links", "identities", "circles", "ratings", "daily_scores", "participants"]
                .iter()
                .try_for_each(|table| {
                    db.execute(&format!("DELETE FROM {table} WHERE player = ?1"), values![&id]).map(drop)
                })
        })
        .await
    }

    pub async fn revoke_token(&self, hash: String) -> Result<()> {
        self.write(move |db| db.execute("DELETE FROM tokens WHERE hash = ?1", values![&hash]).map(drop)).await
    }

    /// Stores a sign-in link in place of the player's last one.
    pub async fn put_link(&self, hash: String, player: String, expires: i64) -> Result<()> {
        let upsert = "INSERT INTO sign_in_links VALUES (?1, ?2, ?3)
                      ON CONFLICT (player) DO UPDATE SET hash = ?1, expires = ?3";
        self.write(move |db| db.execute(upsert, values![&hash, &player, expires]).map(drop)).await
    }

    /// Whom a link would sign in. Looking does not spend it.
    pub async fn player_by_link(&self, hash: String, now: i64) -> Result<Option<StoredPlayer>> {
        self.read(move |db| find_link(db, &hash, now)).await
    }

    /// Exchanges a link for a new token, once.
    pub async fn spend_link(
        &self,
        hash: String,
        token_hash: String,
        now: i64,
    ) -> Result<Option<StoredPlayer>> {
        self.write(move |db| {
            let Some(player) = find_link(db, &hash, now)? else { return Ok(None) };
            db.execute("DELETE FROM sign_in_links WHERE hash = ?1", values![&hash])?;
            insert_token(db, &token_hash, &player.id, now)?;
            Ok(Some(player))
        })
        .await
    }

    pub async fn add_to_circle(&self, circle: String, player: String) -> Result<()> {
        let insert = "INSERT INTO circles VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.write(move |db| db.execute(insert, values![&circle, &player]).map(drop)).await
    }
}

fn find_link(db: &mut dyn Connection, hash: &str, now: i64) -> Result<Option<StoredPlayer>> {
    let query = format!("{PLAYER} JOIN sign_in_links ON player = id WHERE hash = ?1 AND expires > ?2");
    db.one(&query, values![hash, now], read_player)
}
