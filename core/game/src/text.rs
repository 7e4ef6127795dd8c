//! Something to say, before the listener's language is known.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bundles::Bundles;
use crate::{Language, Name, Seat};

/// A message key with its arguments, or words that need no translation.
///
/// ```
/// use parlor_game::{Language, Seat, Wording};
/// static WORDING: Wording =
///     Wording::new(&[("en", "hit = { $who } hits for { $n }."), ("de", "hit = { $who } trifft mit { $n }.")]);
///
/// let text = WORDING.text("hit").with("who", Seat::FIRST).with("n", 7);
/// assert_eq!(text.words(Language::German, &["Ann".into()]), "Ann trifft mit 7.");
/// assert_eq!(text.words(Language::Korean, &["Ann".into()]), "Ann hits for 7.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Literal(Name),
    Message { bundles: &'static Bundles, key: Name, arguments: Vec<(&'static str, Argument)> },
}

/// A value that a message takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// Selects plural forms.
    Number(i64),
    /// Put into words in the same language.
    Text(Text),
    /// Becomes the name of whoever sits there.
    Seat(Seat),
}

impl Text {
    /// Words that are the same in every language.
    pub fn literal(words: impl Into<Name>) -> Self {
        Self(Content::Literal(words.into()))
    }

    pub(crate) fn message(bundles: &'static Bundles, key: Name) -> Self {
        Self(Content::Message { bundles, key, arguments: Vec::new() })
    }

    /// Adds an argument: a number, a string, a [`Seat`] or another text.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Content::Message { arguments, .. } = &mut self.0 {
            arguments.push((name, value.into()));
        }
        self
    }

    /// The words in `language`, with `names` holding each seat's name. A message that exists in no
    /// language comes out as its key.
    pub fn words(&self, language: Language, names: &[String]) -> String {
        self.exact_words(language, names)
            .or_else(|| self.exact_words(Language::English, names))
            .unwrap_or_else(|| self.outline())
    }

    /// Replaces the message by its words.
    pub fn put_into_words(&mut self, language: Language, names: &[String]) {
        if let Content::Message { .. } = self.0 {
            *self = Self::literal(self.words(language, names));
        }
    }

    pub(crate) fn exact_words(&self, language: Language, names: &[String]) -> Option<String> {
        let (bundles, key, arguments) = match &self.0 {
            Content::Literal(words) => return Some(words.to_string()),
            Content::Message { bundles, key, arguments } => (bundles, key, arguments),
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(number),
                Argument::Text(text) => text.exact_words(language, names)?.into(),
                Argument::Seat(seat) => names.get(seat.index()).map_or("?", String::as_str).into(),
            };
            values.set(*name, value);
        }
        bundles.format(language, key, &values)
    }

    /// The key and arguments, which stay the same when a translation is improved.
    pub(crate) fn outline(&self) -> String {
        let (key, arguments) = match &self.0 {
            Content::Literal(words) => return words.to_string(),
            Content::Message { key, arguments, .. } => (key, arguments),
        };
        let arguments = arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => format!("{name}={number}"),
            Argument::Text(text) => format!("{name}={}", text.outline()),
            Argument::Seat(seat) => format!("{name}=seat {seat}"),
        });
        format!("{key}({})", arguments.collect::<Vec<_>>().join(", "))
    }
}

/// The words if the text has been put into words, and English otherwise.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Literal(words) => f.pad(words),
            Content::Message { .. } => f.pad(&self.words(Language::English, &[])),
        }
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::literal)
    }
}

#[cfg(feature = "_openapi")]
impl utoipa::PartialSchema for Text {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .description(Some("Plain text in the caller's language. It may hold players' names."))
            .into()
    }
}

#[cfg(feature = "_openapi")]
impl utoipa::ToSchema for Text {}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Seat> for Argument {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

impl From<String> for Argument {
    fn from(words: String) -> Self {
        Self::Text(Text::literal(words))
    }
}

impl From<&str> for Argument {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<Cow<'static, str>> for Argument {
    fn from(words: Cow<'static, str>) -> Self {
        Self::Text(Text::literal(words))
    }
}

macro_rules! arguments_from_integers {
    ($($integer:ty)+) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )+};
}

arguments_from_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64);
