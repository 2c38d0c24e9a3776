//! The label that a paper or a worksheet puts before a puzzle: `Puzzle 1:` or `CRYPTOQUOTE #12`.

/// Each is long enough that no cipher text opens with it by chance.
const NAMES: &str = "puzzle cipher cryptogram cryptoquip cryptoquote aristocrat patristocrat \
    problem question quotation acertijo criptograma pregunta aufgabe kryptogramm rätsel";

/// The label with the space after it, which is empty if there is none, and the rest of the text.
pub fn split(text: &str) -> (&str, &str) {
    text.split_at(text.len() - after_label(text).map_or(text, str::trim_start).len())
}

fn after_label(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at(text.find(|it: char| !it.is_alphabetic())?);
    NAMES.split(' ').find(|&known| name.chars().flat_map(char::to_lowercase).eq(known.chars()))?;
    let rest = rest.trim_start_matches(' ');
    let sign = ["#", "No.", "NO.", "Nr.", "NR."].iter().find_map(|it| rest.strip_prefix(it));
    let number = sign.unwrap_or(rest).trim_start_matches(' ');
    let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_numbered = rest.len() < number.len();
    // Without a space after it, a stop or a dash may join the numbers of a cipher.
    let after_mark = || {
        let after = rest.trim_start_matches(' ').strip_prefix(['.', ')', '-', '–', '—'])?;
        (is_numbered && after.starts_with(char::is_whitespace)).then_some(after)
    };
    rest.strip_prefix([':', '\n']).or_else(after_mark)
}
