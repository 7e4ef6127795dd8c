//! What is printed once everything listens.

use std::net::SocketAddr;
use std::path::PathBuf;

use parlor_game::Language;
use url::Url;

use super::lan::Reach;
use super::{desktop, tcpcom};
use crate::wording::say;

pub struct Welcome<'a> {
    pub language: Language,
    pub reach: &'a Reach,
    pub tcpcom: Option<SocketAddr>,
    pub file: Option<PathBuf>,
}

impl Welcome<'_> {
    /// Programs read the addresses, so those lines are the same in every language.
    pub fn for_a_pipe(&self) -> String {
        let mut lines = vec![format!("listening on http://{}", self.reach.listening)];
        lines.extend(self.tcpcom.map(|address| format!("tcpcom on {address}")));
        lines.extend(self.directions(None));
        lines.join("\n") + "\n"
    }

    pub fn for_a_terminal(&self) -> String {
        let say = |key, name, value: String| say(self.language, key, &[(name, &value)]);
        let mut lines = vec![say("running-at", "url", desktop::own_url(self.reach.listening))];
        lines.extend(self.tcpcom.map(|address| say("tcpcom-at", "address", address.to_string())));
        lines.extend(self.directions(desktop::launcher()));
        lines.extend(self.file.as_ref().map(|file| say("kept-in", "file", file.display().to_string())));
        lines.push(self.plain("how-to-stop"));
        lines.join("\n") + "\n"
    }

    fn plain(&self, key: &str) -> String {
        say(self.language, key, &[])
    }

    /// Who can connect, and how.
    fn directions(&self, launcher: Option<&str>) -> Vec<String> {
        let written = |url: &Url| url.origin().ascii_serialization();
        let Some(url) = self.reach.shown() else {
            let advice = match launcher {
                Some(file) => say(self.language, "only-this-computer-without", &[("launcher", file)]),
                None => self.plain("only-this-computer"),
            };
            return Vec::from_iter(self.reach.listening.ip().is_loopback().then_some(advice));
        };
        let mut lines = vec![say(self.language, "open-to-network", &[("url", &written(url))])];
        if !self.reach.others.is_empty() {
            let others = Vec::from_iter(self.reach.others.iter().map(written));
            let flags = format!("--lan --public-url {}", others.join(&format!(" {} ", self.plain("or"))));
            lines.push(say(self.language, "other-addresses", &[("flags", &flags)]));
        }
        if let Some(listening) = self.tcpcom {
            lines.push(self.plain("pupils-set"));
            lines.extend(tcpcom::pupils_lines(listening, url).lines().map(|line| format!("    {line}")));
        }
        lines
    }
}

#[test]
fn the_directions_offer_the_other_addresses_and_a_pipe_gets_the_same_first_line_in_any_language() {
    let mut reach = Reach::find("10.0.4.17:8080".parse().unwrap(), true, None, Language::English).unwrap();
    reach.others.push("http://172.17.0.1:8080".parse().unwrap());
    assert_eq!(
        Welcome { language: Language::German, reach: &reach, tcpcom: None, file: None }.for_a_pipe(),
        "listening on http://10.0.4.17:8080\n\
         Alle in diesem Netz erreichen Parlor unter http://10.0.4.17:8080\n\
         Falls nicht, starte Parlor neu mit --lan --public-url http://172.17.0.1:8080\n"
    );
}
