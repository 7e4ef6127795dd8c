//! The strings that are for programs and not for people.

/// A short stable string that programs compare: a move, a code or a key.
pub type Name = std::borrow::Cow<'static, str>;
