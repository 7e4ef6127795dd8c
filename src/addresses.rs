//! Addresses as flags give them.

use std::net::SocketAddr;

use ipnet::IpNet;
use url::Url;

pub fn read_address(typed: &str) -> Result<SocketAddr, String> {
    let mut found =
        std::net::ToSocketAddrs::to_socket_addrs(typed.trim()).map_err(|error| error.to_string())?;
    found.next().ok_or_else(|| "that name has no address".into())
}

pub fn read_public_url(typed: &str) -> Result<Url, &'static str> {
    let is_origin = |url: &Url| url.as_str().strip_suffix('/') == Some(&url.origin().ascii_serialization());
    (Url::parse(typed).ok())
        .filter(|url| ["http", "https"].contains(&url.scheme()) && is_origin(url))
        .ok_or("expected http:// or https:// and a host with no path, such as https://games.example.org")
}

pub fn read_network(typed: &str) -> Result<IpNet, &'static str> {
    let typed = typed.trim();
    (typed.parse().ok())
        .or_else(|| typed.parse::<std::net::IpAddr>().ok().map(IpNet::from))
        .ok_or("expected an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}
