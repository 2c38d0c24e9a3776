//! Exports each playthrough under its golden file's name, for `compare.mjs`.

use std::ffi::{CString, c_char};

use parlor_conformance::playthrough;

/// The text stays in the module's memory, where JavaScript reads it up to its NUL.
fn leak(text: String) -> *const c_char {
    CString::new(text).expect("a playthrough holds no NUL").into_raw()
}

#[unsafe(no_mangle)]
extern "C" fn hangman() -> *const c_char {
    leak(playthrough::<hangman_core::Hangman>())
}

#[unsafe(no_mangle)]
extern "C" fn cryptoquote() -> *const c_char {
    leak(playthrough::<cryptoquote_core::Cryptoquote>())
}

#[unsafe(no_mangle)]
extern "C" fn match3() -> *const c_char {
    leak(playthrough::<match3_core::Match3>())
}

#[unsafe(no_mangle)]
extern "C" fn match3_scenes() -> *const c_char {
    leak(parlor_conformance::match3_scenes())
}
