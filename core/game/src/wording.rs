//! A crate's messages in every language, and the check that none is missing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::bundles::Bundles;
use crate::{Language, Name, Text};

/// Embeds the calling crate's [Fluent](https://projectfluent.org) files as a [`Wording`].
///
/// They are `locales/en.ftl`, `de.ftl`, `ko.ftl`, `ja.ftl`, `zh-Hant.ftl` and `zh-Hans.ftl`, beside
/// `Cargo.toml`. Another folder can be named: `wording!("messages")`.
#[macro_export]
macro_rules! wording {
    () => {
        $crate::wording!("locales")
    };
    ($folder:literal) => {
        $crate::wording!($folder: "en" "de" "ko" "ja" "zh-Hant" "zh-Hans")
    };
    ($folder:literal: $($tag:literal)+) => {
        $crate::Wording::new(&[$(
            ($tag, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $tag, ".ftl")))
        ),+])
    };
}

/// One crate's messages. Make it with [`wording!`] and keep it in a `static`.
#[derive(PartialEq, Eq)]
pub struct Wording {
    bundles: Bundles,
}

impl Wording {
    /// From pairs of a language's tag and its Fluent source. What a language lacks is said in English.
    pub const fn new(sources: &'static [(&'static str, &'static str)]) -> Self {
        Self { bundles: Bundles::new(sources) }
    }

    /// The message with this key.
    pub fn text(&'static self, key: impl Into<Name>) -> Text {
        Text::message(&self.bundles, key.into())
    }

    /// The keys of all messages, sorted.
    pub fn keys(&self) -> Vec<&'static str> {
        self.outline(Language::English, &mut Vec::new()).into_keys().collect()
    }

    /// Every syntax error, and every key or argument that a language has and English lacks or the
    /// reverse. A test asserts that this is empty.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        let english = self.outline(Language::English, &mut problems);
        for language in self.bundles.languages().filter(|&language| language != Language::English) {
            let translated = self.outline(language, &mut problems);
            for (key, expected) in &english {
                match translated.get(key) {
                    None => problems.push(format!("{language} lacks `{key}`")),
                    Some(found) if found != expected => {
                        problems.push(format!("`{key}` takes {expected:?} in en but {found:?} in {language}"))
                    }
                    Some(_) => {}
                }
            }
            let extra = translated.keys().filter(|key| !english.contains_key(*key));
            problems.extend(extra.map(|key| format!("{language} has `{key}`, which en lacks")));
        }
        problems
    }

    /// Each message's key with the arguments that it uses.
    fn outline(
        &self,
        language: Language,
        problems: &mut Vec<String>,
    ) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let resource =
            fluent_syntax::parser::parse(self.bundles.source(language)).unwrap_or_else(|(rest, errors)| {
                problems.extend(errors.iter().map(|error| format!("{language}: {error} at {:?}", error.pos)));
                rest
            });
        let mut outline = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            if let Some(pattern) = &message.value {
                collect_arguments(pattern, &mut arguments);
            }
            if outline.insert(message.id.name, arguments).is_some() {
                problems.push(format!("{language} has `{}` twice", message.id.name));
            }
        }
        outline
    }
}

fn collect_arguments<'s>(pattern: &Pattern<&'s str>, found: &mut BTreeSet<&'s str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_arguments(&variant.value, found));
        }
    }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Wording")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_keys_and_arguments_are_named() {
        let wording = Wording::new(&[("en", "a = { $n }\nb = B"), ("de", "a = { $m }\nc = C\nc = D")]);
        assert_eq!(
            wording.problems(),
            [
                "de has `c` twice",
                r#"`a` takes {"n"} in en but {"m"} in de"#,
                "de lacks `b`",
                "de has `c`, which en lacks"
            ]
        );
    }
}
