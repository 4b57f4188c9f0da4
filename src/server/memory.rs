//! Gives freed memory back to the system.

/// glibc keeps what a thread has freed for that thread's next job, which may never come.
pub fn release() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "the standard library has no such call")]
    // SAFETY: the call takes no pointer, and may be made from any thread at any time.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Makes glibc hand large blocks straight back when they are freed. By default it stops doing so
/// once it has seen a few.
pub fn prefer_release() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "as above")]
    // SAFETY: as above.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}
