//! The time, which the host is given so that tests need not sleep. It is in milliseconds since 1970.

use std::fmt;
use std::sync::Arc;

pub(crate) const MINUTE_MS: i64 = 60 * 1000;
pub(crate) const HOUR_MS: i64 = 60 * MINUTE_MS;
pub const DAY_MS: i64 = 24 * HOUR_MS;

#[derive(Clone)]
pub struct Time(Arc<dyn Fn() -> i64 + Send + Sync>);

impl Time {
    pub fn told_by(clock: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self(Arc::new(clock))
    }

    pub fn now(&self) -> i64 {
        self.0()
    }
}

impl Default for Time {
    fn default() -> Self {
        Self::told_by(|| jiff::Timestamp::now().as_millisecond())
    }
}

impl fmt::Debug for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.now().fmt(f)
    }
}

/// The UTC date, as `2026-12-25`.
pub(crate) fn day_of(ms: i64) -> String {
    let instant = jiff::Timestamp::from_millisecond(ms).unwrap_or_default();
    jiff::tz::Offset::UTC.to_datetime(instant).date().to_string()
}
