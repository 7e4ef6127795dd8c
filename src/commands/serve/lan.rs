//! `--lan`: listening for the local network, and finding this computer's address on it without sending a packet.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context as _, Result};
use parlor_game::Language;
use url::Url;

use crate::wording::say;

/// How the interfaces of containers, virtual machines and tunnels are named, on Linux, macOS and Windows.
const VIRTUAL: [&str; 13] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "veth",
    "vir",
    "vm",
];

/// Where to listen: an address that others can reach stays as it is.
pub fn opened(asked: SocketAddr) -> SocketAddr {
    if asked.ip().is_loopback() { (Ipv4Addr::UNSPECIFIED, asked.port()).into() } else { asked }
}

/// How players reach the web listener.
pub struct Reach {
    pub listening: SocketAddr,
    pub public_url: Option<Url>,
    /// Whether the public address is put on show for a room.
    pub on_show: bool,
    /// This computer's less likely addresses.
    pub others: Vec<Url>,
}

impl Reach {
    pub fn find(listening: SocketAddr, lan: bool, named: Option<Url>, language: Language) -> Result<Self> {
        let mut found = if lan && named.is_none() { urls(listening)? } else { Vec::new() }.into_iter();
        let public_url = named.or_else(|| found.next());
        anyhow::ensure!(public_url.is_some() || !lan, say(language, "no-network", &[]));
        let on_show = lan || public_url.as_ref().is_some_and(is_numeric);
        Ok(Self { listening, public_url, on_show, others: found.collect() })
    }

    pub fn shown(&self) -> Option<&Url> {
        self.public_url.as_ref().filter(|_| self.on_show)
    }
}

/// The addresses at which the network may reach a listener, the likeliest first.
fn urls(listening: SocketAddr) -> Result<Vec<Url>> {
    let addresses = if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().context("cannot list the network interfaces")?;
        let up = interfaces.iter().filter(|interface| interface.is_oper_up());
        by_likelihood(up.map(|interface| (interface.name.as_str(), interface.ip())))
    } else {
        vec![listening.ip()]
    };
    let url = |ip| Url::parse(&format!("http://{}", SocketAddr::new(ip, listening.port())));
    Ok(addresses.into_iter().map(url).collect::<Result<_, _>>()?)
}

fn by_likelihood<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let mut ranked: Vec<_> = interfaces
        .filter_map(|(name, ip)| match ip {
            IpAddr::V4(v4) if !v4.is_loopback() => {
                let name = name.to_lowercase();
                let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start)) || name.contains("box");
                Some(((v4.is_link_local(), is_virtual, !v4.is_private()), ip))
            }
            _ => None,
        })
        .collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, ip)| ip).collect()
}

/// An address in numbers that others can reach is one that nobody wants to type.
fn is_numeric(url: &Url) -> bool {
    match url.host() {
        Some(url::Host::Ipv4(ip)) => !ip.is_loopback(),
        Some(url::Host::Ipv6(ip)) => !ip.is_loopback(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_is_widened() {
        for (asked, expected) in
            [("127.0.0.1:8080", "0.0.0.0:8080"), ("[::1]:0", "0.0.0.0:0"), ("10.1.2.3:80", "10.1.2.3:80")]
        {
            assert_eq!(opened(asked.parse().unwrap()).to_string(), expected);
        }
    }

    #[test]
    fn the_real_network_comes_before_containers_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.22.0.1"),
            ("VirtualBox Host-Only Network", "192.168.56.1"),
            ("eth0", "203.0.113.5"),
            ("wlan0", "fd00::5"),
            ("wlan0", "10.0.4.17"),
        ];
        let ranked = by_likelihood(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        let expected =
            ["10.0.4.17", "203.0.113.5", "172.17.0.1", "172.22.0.1", "192.168.56.1", "169.254.3.4"];
        assert_eq!(ranked.iter().map(IpAddr::to_string).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_named_address_wins_and_is_on_show_only_for_a_room() {
        let shown = |lan, named: Option<&str>| {
            let reach = Reach::find(
                "10.1.2.3:8080".parse().unwrap(),
                lan,
                named.map(|url| url.parse().unwrap()),
                Language::English,
            );
            reach.unwrap().shown().map(Url::to_string)
        };
        assert_eq!(shown(true, None).as_deref(), Some("http://10.1.2.3:8080/"));
        assert_eq!(shown(true, Some("http://desk.test")).as_deref(), Some("http://desk.test/"));
        assert_eq!(shown(false, Some("http://10.9.9.9")).as_deref(), Some("http://10.9.9.9/"));
        for named in [None, Some("https://games.test"), Some("http://127.0.0.1")] {
            assert_eq!(shown(false, named), None);
        }
    }
}
