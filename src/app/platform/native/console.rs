//! Windows gives a console to a program that is started by a double click, and the game closes it.
//!
//! The binary stays a console program, since a shell would not wait for the subcommands of any other.

use std::io::IsTerminal;

use win32console::console::{HandleType, WinConsole};
use win32console::structs::handle::Handle;

use crate::text::Message;

/// Does `play` without the console, if no shell shares that. A failure is then shown in a box.
pub(super) fn closed_if_unshared(
    play: impl FnOnce() -> Result<(), Message>,
) -> Result<(), Message> {
    // The list is padded with zeros.
    let is_alone = WinConsole::get_process_list()
        .is_ok_and(|list| list.into_iter().filter(|&id| id != 0).eq([std::process::id()]));
    if !is_alone || !std::io::stderr().is_terminal() {
        return play();
    }
    // Windows may give the console's handles to files, which an error must not be printed into.
    for stream in [HandleType::Input, HandleType::Output, HandleType::Error] {
        let _ = WinConsole::set_std_handle(stream, Handle::new(std::ptr::null_mut()));
    }
    // If it fails, the console stays open beside the game.
    let _ = WinConsole::free_console();
    play().inspect_err(|cause| {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(Message::new("app-name").to_string())
            .set_description(cause.to_string())
            .show();
    })
}
