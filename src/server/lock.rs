//! Taking a lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic elsewhere leaves these values whole, so the lock is taken anyway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
