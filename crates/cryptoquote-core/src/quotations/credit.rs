//! Telling a credit from the end of a sentence.

use alloc::vec::Vec;

use parlor_text::reading::{Case, unquoted, without_emphasis};

use crate::quotation::{ends_a_sentence, split_author};

const DASHES: [char; 8] = ['-', '—', '–', '―', '‒', '−', '~', '～'];
/// A credit stands within this many bytes of its entry's end.
const REACH: usize = 400;
/// It has fewer dashes, commas, brackets and quotation marks than this.
const MOST_SIGNS: usize = 16;
/// What may be in lower case within a name.
const PARTICLES: &[&str] = &[
    "de", "del", "della", "des", "du", "da", "di", "la", "le", "von", "van", "der", "den", "zu",
    "of", "the", "and", "y", "bin", "ibn", "al", "&", "proverb", "saying",
];

/// An entry, taken apart.
#[derive(Clone, Copy)]
pub(super) struct Credited<'a> {
    pub text: &'a str,
    pub author: &'a str,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// It is the documented form, which [`Quotation`](crate::Quotation) itself parses.
    Documented,
    /// The line alone shows it: a finished sentence and then a name.
    Clear,
    /// It may be `One city — Rome`, so it counts only where the other entries have credits.
    Doubtful,
}

/// Whether a text is finished, by a full stop or by the quotation mark that closes it.
pub(super) fn is_finished(text: &str) -> bool {
    let text = without_emphasis(text.trim());
    ends_a_sentence(text.trim_end_matches(['“', '«', ')']))
        || unquoted(text).is_some()
        || text.ends_with('。')
}

/// Whether text is plainly a name, with or without a work or dates after it.
pub(super) fn is_name(text: &str) -> bool {
    let text = text.trim_start();
    let name = text.split([',', '(', ':', '\t']).next().unwrap_or_default().trim();
    let is_nobody = |word: &str| {
        let word = word.trim_end_matches('.');
        ["anon", "anonymous", "unknown", "proverb"].iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    let fits = |word: &str| {
        word.contains(char::is_uppercase) && !word.starts_with(['"', '“', '¿', '¡'])
            || PARTICLES.contains(&word)
            || is_nobody(word)
    };
    let first = name.split(' ').next().unwrap_or_default();
    name.split(' ').count() <= 7
        && (Case::of(first) != Case::Lower || is_nobody(first))
        && name.split_whitespace().all(fits)
        && !text.ends_with(['!', '?', ','])
        && !text.starts_with("Note:")
        && text.matches('"').count().is_multiple_of(2)
        && (name.len() == text.len() || !runs_on(&text[name.len()..]))
}

/// Whether what follows a comma is the rest of a sentence, as in `Well, it depends.`
fn runs_on(rest: &str) -> bool {
    ends_a_sentence(rest)
        && rest.trim_start_matches([',', ':', ' ']).starts_with(char::is_lowercase)
}

/// As [`is_name`], but not `Nobody.`, which is as likely an answer.
fn is_clearly_a_name(text: &str) -> bool {
    is_name(text)
        && (!text.ends_with('.') || text.contains(' ') || text.eq_ignore_ascii_case("anon."))
}

/// A name, or something short that is no sentence, such as `Old Irish blessing`.
fn may_be_a_credit(text: &str) -> bool {
    let is_caseless = !text.contains(|c: char| c.is_lowercase() || c.is_uppercase());
    let names_a_source = |rest: &str| rest.contains(char::is_uppercase) || !ends_a_sentence(rest);
    is_clearly_a_name(text)
        || is_caseless && text.chars().count() <= 12 && text.ends_with(char::is_alphabetic)
        || ["from ", "attributed to ", "attr. ", "attrib. "]
            .iter()
            .any(|it| text.strip_prefix(it).is_some_and(names_a_source))
        || Case::of(text) != Case::Lower
            && text.split(' ').count() <= 12
            && !ends_a_sentence(text)
            && !text.ends_with([',', ':', ';'])
}

/// A name in lower case, such as `bell hooks`, and no words of a speech, such as `he said`.
pub(super) fn is_a_small_name(text: &str) -> bool {
    const SPEECH: [&str; 10] =
        ["he", "she", "they", "i", "we", "it", "said", "says", "asked", "and"];
    (2..=3).contains(&text.split(' ').count())
        && text.ends_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || " .'-".contains(c))
        && !text.split(' ').any(|word| SPEECH.contains(&word))
}

fn tidy_name(text: &str) -> &str {
    let text = without_emphasis(text.trim());
    let text = unquoted(text).filter(|it| is_name(it)).unwrap_or(text);
    text.strip_prefix("by ").or(text.strip_prefix("By ")).filter(|it| is_name(it)).unwrap_or(text)
}

/// The credit on a line that has nothing else, and that a dash, brackets or `by` mark as one.
pub(super) fn on_its_own_line(line: &str, is_indented: bool) -> Option<&str> {
    let line = without_emphasis(line);
    let rest = line.trim_start_matches(DASHES);
    let name = tidy_name(rest.trim_end_matches([' ', '~']));
    if rest.len() == line.len() {
        let labelled = ["Author:", "author:"].iter().find_map(|label| line.strip_prefix(label));
        let bracketed = line.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let after_by = line.strip_prefix("by ").or(line.strip_prefix("By "));
        return labelled.or(bracketed.or(after_by).filter(|it| is_clearly_a_name(it)));
    }
    let is_credit = may_be_a_credit(name)
        || line.starts_with("--")
            && (is_indented || !ends_a_sentence(name) || Case::of(name) != Case::Lower)
        || is_name(name) && !line.starts_with(['—', '–']);
    (is_credit && name.contains(char::is_alphanumeric)).then_some(name)
}

/// Whether a line may be a name that nothing marks as one.
pub(super) fn is_bare_name(line: &str) -> bool {
    is_clearly_a_name(line) && (!line.ends_with('.') || line.ends_with("Jr.") || line == "Anon.")
}

/// The credit at the end of an entry's last line.
pub(super) fn at_the_end(entry: &str) -> Option<Credited<'_>> {
    if let Some((text, author)) = split_author(entry) {
        return Some(Credited { text, author, evidence: Evidence::Documented });
    }
    let start = entry.rfind('\n').map_or(0, |at| at + 1).max(entry.len().saturating_sub(REACH));
    let start = entry.ceil_char_boundary(start);
    let signs = entry[start..].rmatch_indices(|c| DASHES.contains(&c) || "\t|([,;\"”".contains(c));
    let signs: Vec<_> = signs.take(MOST_SIGNS).collect();
    let mut found = signs.iter().rev().filter_map(|&(at, sign)| at_a_sign(entry, start + at, sign));
    found.clone().find(|it| it.evidence == Evidence::Clear).or_else(|| found.next())
}

fn at_a_sign<'a>(entry: &'a str, at: usize, sign: &str) -> Option<Credited<'a>> {
    let (before, after) = (&entry[..at], &entry[at + sign.len()..]);
    let (before, rest) = match sign {
        "(" | "[" => (before, after.trim_end_matches('.').strip_suffix([')', ']'])?),
        "\"" | "”" => (&entry[..at + sign.len()], after),
        _ => (before, after.trim_start_matches(DASHES).trim_end_matches('~')),
    };
    let (text, author) = (before.trim_end(), tidy_name(rest));
    if author.is_empty() || author.starts_with(DASHES) || !text.contains(char::is_alphabetic) {
        return None;
    }
    let is_set_off = before.ends_with(' ') || "—–―\t".contains(sign);
    let (is_clear, is_possible) = match sign {
        "\"" | "”" => (is_bare_name(author) && unquoted(text).is_some(), false),
        "," | ";" => (
            is_bare_name(author)
                && is_finished(text)
                && !after.starts_with(' ')
                && !ends_in_an_initial(text)
                || is_bare_name(author) && unquoted(text).is_some(),
            false,
        ),
        "(" | "[" => (is_bare_name(author) && is_finished(text), is_bare_name(author)),
        "\t" | "~" | "|" if is_set_off && is_name(author) => (true, true),
        // Not the hyphen of `anti-U.S.-Soviet`.
        _ if is_finished(text) && (is_set_off || !ends_in_an_initial(text)) => {
            let is_short = author.split(' ').count() <= 4 && !ends_a_sentence(author);
            (
                may_be_a_credit(author) || unquoted(text).is_some() && is_a_small_name(author),
                is_name(author) || is_short,
            )
        }
        _ => (false, is_clearly_a_name(author)),
    };
    let evidence = if is_clear { Evidence::Clear } else { Evidence::Doubtful };
    (is_clear || is_possible && is_set_off).then_some(Credited { text, author, evidence })
}

fn ends_in_an_initial(text: &str) -> bool {
    text.trim_end_matches('.').ends_with(char::is_uppercase) && Case::of(text) != Case::Upper
}

/// The name in `Mark Twain: Be brief.` and not that in `Murphy's Law: It will break.`
pub(super) fn at_the_start(entry: &str) -> Option<Credited<'_>> {
    [": ", " - ", " – ", " — "].into_iter().find_map(|sign| {
        let (author, text) = entry.split_once(sign)?;
        let is_title = author.contains(|c: char| c.is_numeric() || "'’,".contains(c));
        let is_credit = is_bare_name(author) && !is_title && is_finished(text);
        is_credit.then_some(Credited { text, author, evidence: Evidence::Doubtful })
    })
}
