//! Lets Ctrl-C end a phase of work instead of the harness.

use super::system::{catch_interrupt, release_interrupt};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static WAS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this lives, the first Ctrl-C is only noted. A second one ends the harness.
pub struct Interruptible(());

impl Interruptible {
    pub fn start() -> Self {
        catch_interrupt();
        Interruptible(())
    }
}

impl Drop for Interruptible {
    fn drop(&mut self) {
        release_interrupt();
    }
}

pub fn was_interrupted() -> bool {
    WAS_INTERRUPTED.load(Relaxed)
}

/// Returns whether it is the first.
pub(super) fn note_interrupt() -> bool {
    !WAS_INTERRUPTED.swap(true, Relaxed)
}
