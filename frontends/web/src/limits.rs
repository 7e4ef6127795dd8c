//! How much one client may ask for. Those for an address leave room for a class of 100 behind it.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};
use parlor_host::{Caller, PlayerId, Result};
use tokio::sync::Semaphore;

use crate::problem;

pub(crate) const BODY_BYTES: usize = 16 * 1024;
pub(crate) const RECORD_BYTES: usize = 8 * 1024 * 1024;
/// A record that may be longer waits for its turn before it is taken in.
pub(crate) const SMALL_RECORD_BYTES: u64 = 256 * 1024;
const LARGE_RECORDS_AT_ONCE: usize = 4;
/// A comment, and the one that it replaces.
pub(crate) const EDIT_BYTES: usize = 128 * 1024;
pub(crate) const NAME_LIST_BYTES: usize = 256 * 1024;
pub(crate) const FRAME_BYTES: usize = 4 * 1024;
pub(crate) const HEADER_BYTES: usize = 32 * 1024;
pub(crate) const HEADER_TIME: Duration = Duration::from_secs(15);
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(30);
pub(crate) const TOPICS_A_SOCKET: usize = 128;
/// In one match of a socket that carries topics.
pub(crate) const WAITING_MOVES: usize = 8;
const ALL_WATCHED: usize = 100_000;
const ALL_CONNECTIONS: usize = 20_000;
const ALL_SOCKETS: usize = 50_000;

/// A client's address. An IPv6 customer has a whole /64, which counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub(crate) struct Limits {
    pub requests: Rate<Address>,
    pub player_requests: Rate<PlayerId>,
    pub new_players: Rate<Address>,
    pub new_matches: Rate<Address>,
    pub keys: Rate<Address>,
    /// Those of clubs.
    pub codes: Rate<Address>,
    searches: Rate<Address>,
    player_searches: Rate<PlayerId>,
    pub connections: Cap<Address>,
    pub sockets: Sockets,
    watched: Cap<Address>,
    pub large_records: Arc<Semaphore>,
}

/// Those who watch have places of their own, so that they cannot shut out those who play.
pub(crate) struct Sockets {
    watching: (Cap<Address>, Cap<PlayerId>),
    seated: (Cap<Address>, Cap<PlayerId>),
}

impl Sockets {
    pub(crate) fn take(
        &self,
        address: Address,
        player: Option<PlayerId>,
        is_seated: bool,
    ) -> Result<(Place<Address>, Place<PlayerId>)> {
        let (by_address, by_player) = if is_seated { &self.seated } else { &self.watching };
        by_address.take(Some(address)).zip(by_player.take(player)).ok_or_else(problem::too_many_sockets)
    }

    pub(crate) fn taken(&self) -> usize {
        self.watching.0.taken() + self.seated.0.taken()
    }
}

impl Limits {
    pub(crate) fn new(unlimited: bool) -> Self {
        let each = |most| if unlimited { usize::MAX } else { most };
        let sockets = || (Cap::new(each(1_000), ALL_SOCKETS), Cap::new(each(50), ALL_SOCKETS));
        Self {
            requests: Rate::new(unlimited, 10_000, 500),
            player_requests: Rate::new(unlimited, 2_000, 100),
            new_players: Rate::new(unlimited, 500, 1),
            new_matches: Rate::new(unlimited, 1_000, 5),
            keys: Rate::new(unlimited, 200, 1),
            codes: Rate::new(unlimited, 500, 1),
            searches: Rate::new(unlimited, 500, 20),
            player_searches: Rate::new(unlimited, 40, 2),
            connections: Cap::new(each(1_500), ALL_CONNECTIONS),
            sockets: Sockets { watching: sockets(), seated: sockets() },
            watched: Cap::new(each(10_000), ALL_WATCHED),
            large_records: Arc::new(Semaphore::new(LARGE_RECORDS_AT_ONCE)),
        }
    }

    /// Counts a request that makes the computer think.
    pub(crate) fn spend_search(&self, address: Address, caller: &Caller) -> Result<()> {
        self.searches.spend(&address)?;
        caller.player().iter().try_for_each(|player| self.player_searches.spend(player))
    }

    /// A place for a page's topic that keeps a match in memory, other than one in which its player sits.
    pub(crate) fn watch(&self, address: Address) -> Result<Place<Address>> {
        self.watched.take(Some(address)).ok_or_else(problem::too_many_topics)
    }

    /// Forgets the clients that have been quiet for long enough to be as good as new.
    pub(crate) fn prune(&self) {
        [&self.requests, &self.new_players, &self.new_matches, &self.keys, &self.codes, &self.searches]
            .into_iter()
            .for_each(Rate::prune);
        [&self.player_requests, &self.player_searches].into_iter().for_each(Rate::prune);
    }
}

pub(crate) struct Rate<K: Clone + Eq + Hash>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(unlimited: bool, burst: u32, per_second: u32) -> Self {
        let quota = NonZeroU32::new(per_second).zip(NonZeroU32::new(burst)).filter(|_| !unlimited);
        Self(
            quota.map(|(rate, burst)| {
                DefaultKeyedRateLimiter::keyed(Quota::per_second(rate).allow_burst(burst))
            }),
        )
    }

    pub(crate) fn spend(&self, key: &K) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |limiter| limiter.check_key(key).map_err(|_| problem::too_fast()))
    }

    /// All or none.
    pub(crate) fn spend_many(&self, key: &K, count: usize) -> Result<()> {
        let count = NonZeroU32::new(count.try_into().unwrap_or(u32::MAX));
        match self.0.as_ref().zip(count).map(|(limiter, count)| limiter.check_key_n(key, count)) {
            None | Some(Ok(Ok(()))) => Ok(()),
            Some(_) => Err(problem::too_fast()),
        }
    }

    fn prune(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// How many of something may be held at once, by each and by all.
pub(crate) struct Cap<K> {
    each: usize,
    all: usize,
    held: Arc<Mutex<Held<K>>>,
}

struct Held<K> {
    by_key: HashMap<K, usize>,
    total: usize,
}

pub(crate) struct Place<K: Eq + Hash> {
    key: Option<K>,
    held: Arc<Mutex<Held<K>>>,
}

impl<K: Clone + Eq + Hash> Cap<K> {
    fn new(each: usize, all: usize) -> Self {
        Self { each, all, held: Arc::new(Mutex::new(Held { by_key: HashMap::new(), total: 0 })) }
    }

    /// Without a key, only the cap for all applies.
    pub(crate) fn take(&self, key: Option<K>) -> Option<Place<K>> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let own = key.as_ref().and_then(|key| held.by_key.get(key)).copied().unwrap_or(0);
        if held.total >= self.all || own >= self.each {
            return None;
        }
        held.total += 1;
        held.by_key.extend(key.clone().map(|key| (key, own + 1)));
        Some(Place { key, held: Arc::clone(&self.held) })
    }

    pub(crate) fn taken(&self) -> usize {
        self.held.lock().unwrap_or_else(PoisonError::into_inner).total
    }
}

impl<K: Eq + Hash> Drop for Place<K> {
    fn drop(&mut self) {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        held.total -= 1;
        if let Some((key, count)) = self.key.as_ref().and_then(|key| held.by_key.remove_entry(key))
            && count > 1
        {
            held.by_key.insert(key, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_counts_each_and_all_and_frees_what_is_dropped() {
        let cap = Cap::new(2, 3);
        let held = [cap.take(Some("a")), cap.take(Some("a"))];
        assert!(held.iter().all(Option::is_some) && cap.take(Some("a")).is_none());
        let third = cap.take(None);
        assert!(third.is_some() && cap.take(Some("b")).is_none());
        drop((held, third));
        assert_eq!((cap.taken(), cap.held.lock().unwrap().by_key.len()), (0, 0));
    }

    #[test]
    fn one_ipv6_network_is_one_address() {
        let address = |ip: &str| Address::from(ip.parse::<IpAddr>().unwrap());
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
