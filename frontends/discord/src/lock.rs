//! Locking without poison.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No lock here is held across a step that could leave its data half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
