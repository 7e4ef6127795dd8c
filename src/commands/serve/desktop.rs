//! For somebody who starts Parlor by hand at their own computer, as by a double click.

use std::net::{Ipv4Addr, SocketAddr};

/// What a release has beside the binary, to start it with `--lan`.
const LAUNCHER: &str = if cfg!(windows) { "classroom.cmd" } else { "classroom.command" };

pub fn launcher() -> Option<&'static str> {
    std::env::current_exe().ok()?.with_file_name(LAUNCHER).exists().then_some(LAUNCHER)
}

/// Loopback wherever that will do: a browser keeps its player by the address, and the network's may change.
pub fn own_url(listening: SocketAddr) -> String {
    match listening.ip().is_unspecified() {
        true => format!("http://{}:{}", Ipv4Addr::LOCALHOST, listening.port()),
        false => format!("http://{listening}"),
    }
}

pub fn open_browser(url: String) {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen = match cfg!(any(windows, target_os = "macos")) {
        true => !is_set("SSH_CONNECTION"),
        false => is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"),
    };
    if has_screen {
        std::thread::spawn(move || {
            if let Err(error) = webbrowser::open(&url) {
                tracing::debug!(%error, "cannot open a browser");
            }
        });
    }
}
