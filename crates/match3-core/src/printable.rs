//! The names of levels, players and bots, which a frontend can print as they are.

/// Whether a character neither controls a terminal, ends a line, nor reorders the text after it.
pub(crate) fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a name is one printable line of at most so many characters.
pub(crate) fn is_short_line(name: &str, most_chars: usize) -> bool {
    name.chars().nth(most_chars).is_none() && name.chars().all(is_printable)
}

/// As much of a user's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> alloc::string::String {
    text.chars().filter(|&character| is_printable(character)).take(60).collect()
}
