//! Asking the rules, with the circles of players that some of them go by.

use parlor_game::Language;
use parlor_store::{Store, values};

use super::{Caller, Deed, Role};
use crate::{CircleId, PlayerId, Result, Time};

/// A caller who has been let in. Only [`Access`] makes one, and no view is made without one.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    player: Option<PlayerId>,
    language: Language,
}

impl Viewer {
    pub fn player(self) -> Option<PlayerId> {
        self.player
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// For what the viewer sees and shows to others, with no seat of their own in it.
    #[must_use]
    pub fn as_spectator(self) -> Self {
        Self { player: None, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Access {
    store: Store,
    time: Time,
}

impl Access {
    pub(crate) fn new(store: Store, time: Time) -> Self {
        Self { store, time }
    }

    pub async fn allow(&self, caller: &Caller, deed: Deed<'_>) -> Result<Viewer> {
        let role = match deed.circle().zip(caller.player()) {
            // Boxed, as every move passes here and few need it.
            Some((circle, player)) => Box::pin(self.role_in(circle.clone(), player)).await?,
            None => None,
        };
        deed.judge(caller.actor, role, self.time.now())?;
        Ok(Viewer { player: caller.player(), language: caller.language })
    }

    /// Makes a player a member of a circle, or an organiser. It never lowers a role.
    pub async fn enrol(&self, caller: &Caller, circle: CircleId, player: PlayerId, role: Role) -> Result<()> {
        self.allow(caller, Deed::ManageCircle(&circle)).await?;
        if self.role_in(circle.clone(), player).await? >= Some(role) {
            return Ok(());
        }
        let upsert = "INSERT INTO circles (circle, player, role) VALUES (?1, ?2, ?3)
                      ON CONFLICT (circle, player) DO UPDATE SET role = ?3 WHERE circles.role = 'member'";
        let role = if role == Role::Organiser { "organiser" } else { "member" };
        Ok(self.store.write(move |db| db.execute(upsert, values![&circle, &player, role]).map(drop)).await?)
    }

    async fn role_in(&self, circle: CircleId, player: PlayerId) -> Result<Option<Role>> {
        let query = "SELECT role FROM circles WHERE circle = ?1 AND player = ?2";
        let found =
            self.store.glance(move |db| db.one(query, values![&circle, &player], |row| row.get::<String>(0)));
        Ok(found.await?.map(|role| if role == "organiser" { Role::Organiser } else { Role::Member }))
    }
}
