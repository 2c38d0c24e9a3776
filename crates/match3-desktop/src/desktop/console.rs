//! Words for whoever started the program. On Windows it has no console of its own.

use std::io::Write;

/// Unlike `eprintln!`, this survives a closed pipe or a full disk.
pub fn complain(message: &str) {
    let _ = writeln!(std::io::stderr(), "match3-desktop: {message}");
}

/// Sees to it that the program's last words, which are about to be printed, reach the user: through
/// the console that started it or, after a double click, in a box.
///
/// A running game stays apart from that console, where Ctrl+C at a later prompt would end it.
#[cfg(windows)]
pub fn make_heard(message: &str) {
    use std::os::windows::io::AsRawHandle;

    use winsafe::prelude::Handle;
    use winsafe::{AttachConsole, HWND, PidParent, co};

    let is_redirected = !std::io::stderr().as_raw_handle().is_null();
    if AttachConsole(PidParent::Parent).is_err() && !is_redirected {
        let _ = HWND::NULL.MessageBox(message, "Parlor Gems", co::MB::OK);
    }
}

#[cfg(not(windows))]
pub fn make_heard(_: &str) {}
