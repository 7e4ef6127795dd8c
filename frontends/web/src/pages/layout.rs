//! What surrounds every page.

use std::collections::BTreeMap;

use axum::response::Html;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use parlor_game::{Argument, Language, Text};
use parlor_host::{MAX_NAME_CHARS, Player, suggest_name};
use serde::Serialize;

use crate::WORDING;
use crate::app::App;
use crate::visitor::Visitor;

/// The arguments that a script's message may take. The script fills them in.
const SCRIPT_ARGUMENTS: [&str; 4] = ["name", "move", "number", "other"];

pub(crate) struct Page<'a> {
    pub app: &'a App,
    pub language: Language,
    player: Option<&'a Player>,
    title: Option<String>,
    styles: Vec<String>,
    script: &'static str,
}

impl<'a> Page<'a> {
    pub(crate) fn new(app: &'a App, visitor: &'a Visitor) -> Self {
        Self { player: visitor.player.as_ref(), ..Self::anonymous(app, visitor.caller.language) }
    }

    pub(crate) fn anonymous(app: &'a App, language: Language) -> Self {
        Self { app, language, player: None, title: None, styles: Vec::new(), script: "site" }
    }

    pub(crate) fn titled(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Adds `assets/NAME.css`.
    pub(crate) fn styled(mut self, name: &str) -> Self {
        self.styles.push(name.to_owned());
        self
    }

    /// Runs `assets/NAME.js`, which imports `site.js`.
    pub(crate) fn scripted(self, script: &'static str) -> Self {
        Self { script, ..self }
    }

    pub(crate) fn say(&self, key: &'static str) -> String {
        self.words(&WORDING.text(key))
    }

    pub(crate) fn say_with(
        &self,
        key: &'static str,
        name: &'static str,
        value: impl Into<Argument>,
    ) -> String {
        self.words(&WORDING.text(key).with(name, value))
    }

    pub(crate) fn words(&self, text: &Text) -> String {
        text.words(self.language, &[])
    }

    /// The visitor's name, or one on offer. A newcomer becomes a player when they first do something.
    pub(crate) fn name_form(&self) -> Markup {
        let name = self.player.map_or_else(|| suggest_name(self.language), |player| player.name.clone());
        html! {
            form #naming {
                label for="own-name" { (self.say("your-name")) }
                input #own-name name="name" value=(name) maxlength=(MAX_NAME_CHARS) required
                    autocomplete="nickname" spellcheck="false" enterkeyhint="done";
            }
        }
    }

    pub(crate) fn render(&self, content: Markup) -> Html<String> {
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) data-player=[self.player.map(|player| &player.id)]
                data-base=(self.app.public_base()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { @if let Some(title) = &self.title { (title) " · " } "Parlor" }
                    link rel="icon" href="/assets/icon.svg";
                    link rel="stylesheet" href="/assets/site.css";
                    @for style in &self.styles { link rel="stylesheet" href={ "/assets/" (style) ".css" }; }
                    // Until it has run, a button would do nothing.
                    script type="module" blocking="render" src={ "/assets/" (self.script) ".js" } {}
                    (data("words", &self.script_words()))
                }
                body {
                    (self.header())
                    noscript { p.banner { (self.say("needs-scripts")) } }
                    main { (content) }
                    div #toast role="alert" {}
                    div #announcer .unseen aria-live="polite" {}
                    dialog #confirmation aria-labelledby="question" {
                        form method="dialog" {
                            p #question {}
                            .buttons {
                                button value="no" { (self.say("cancel")) }
                                button.primary value="yes" {}
                            }
                        }
                    }
                }
            }
        };
        Html(page.into_string())
    }

    fn header(&self) -> Markup {
        let studied = self.app.studies.analysis.games().find(|game| game.records().is_some());
        html! {
            header.site {
                a.brand href="/" { img src="/assets/icon.svg" alt="" width="28" height="28"; "Parlor" }
                nav {
                    a href="/leaderboards" { (self.say("leaderboards")) }
                    @if let Some(game) = studied {
                        a href={ "/analysis/" (game.info().id) } { (self.say("analysis")) }
                    }
                    a #me href={ "/p/" (self.player.map_or("", |player| player.id.as_str())) } hidden[self.player.is_none()] {
                        (self.player.map_or("", |player| &player.name))
                    }
                }
                select #language aria-label=(self.say("language")) {
                    @for &language in Language::ALL {
                        option value=(language) lang=(language) selected[language == self.language] {
                            (language.own_name())
                        }
                    }
                }
            }
        }
    }

    /// The messages whose keys start with `js-`, with `{name}` left where an argument goes.
    fn script_words(&self) -> BTreeMap<&'static str, String> {
        static KEYS: std::sync::LazyLock<Vec<&str>> = std::sync::LazyLock::new(|| WORDING.keys());
        let template = |key| {
            SCRIPT_ARGUMENTS
                .iter()
                .fold(WORDING.text(key), |text, name| text.with(name, format!("{{{name}}}")))
        };
        KEYS.iter().filter_map(|&key| Some((key.strip_prefix("js-")?, self.words(&template(key))))).collect()
    }
}

/// JSON for a script to read. No text inside it can close the element.
pub(crate) fn data(id: &str, value: &impl Serialize) -> Markup {
    let json = serde_json::json!(value).to_string().replace('<', "\\u003c");
    html! { script type="application/json" id=(id) { (PreEscaped(json)) } }
}
