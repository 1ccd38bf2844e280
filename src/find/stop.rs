//! How a search learns that it should end.

/// Says whether the user wants the work to end.
pub(super) type Stop<'a> = &'a dyn Fn() -> bool;

pub(super) struct Stopped;

pub(super) fn poll(stop: Stop) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}
