//! One crate's Fluent sources, each parsed when its language is first spoken.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Language;

pub(crate) struct Bundles {
    /// Pairs of a language's tag and its source.
    sources: &'static [(&'static str, &'static str)],
    parsed: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Bundles {
    pub(crate) const fn new(sources: &'static [(&'static str, &'static str)]) -> Self {
        Self { sources, parsed: [const { OnceLock::new() }; Language::ALL.len()] }
    }

    pub(crate) fn languages(&self) -> impl Iterator<Item = Language> {
        self.sources.iter().filter_map(|(tag, _)| Language::from_tag(tag))
    }

    /// The words, or `None` if the message or one of its arguments is missing.
    pub(crate) fn format(&self, language: Language, key: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.parsed[language as usize].get_or_init(|| self.bundle(language));
        let mut errors = Vec::new();
        let words = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    pub(crate) fn source(&self, language: Language) -> &'static str {
        self.sources.iter().find(|(tag, _)| *tag == language.tag()).map_or("", |(_, source)| source)
    }

    fn bundle(&self, language: Language) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Terminals and Discord would show the marks that isolate an argument's direction.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source(language).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }
}

impl PartialEq for Bundles {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Bundles {}

impl fmt::Debug for Bundles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Bundles")
    }
}
