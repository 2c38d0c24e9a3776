//! Windows' code pages, and the signs that a file is not in the one that it was read in.

use alloc::string::String;
use alloc::vec::Vec;

use super::{DecodeError, line_after};
use crate::Alphabet;

// What each has at 0x80 to 0xFF, with NUL where it has nothing.
const WINDOWS_1250: &str = "\
     €\0‚\0„…†‡\0‰Š‹ŚŤŽŹ\0‘’“”•–—\0™š›śťžź\
     \u{a0}ˇ˘Ł¤Ą¦§¨©Ş«¬\u{ad}®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż\
     ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢß\
     ŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
const WINDOWS_1251: &str = "\
     ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\0™љ›њќћџ\
     \u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї\
     АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ\
     абвгдежзийклмнопрстуфхцчшщъыьэюя";
const WINDOWS_1252: &str = "\
     €\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ\
     \u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿\
     ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß\
     àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
const WINDOWS_1253: &str = "\
     €\0‚ƒ„…†‡\0‰\0‹\0\0\0\0\0‘’“”•–—\0™\0›\0\0\0\0\
     \u{a0}΅Ά£¤¥¦§¨©\0«¬\u{ad}®―°±²³΄µ¶·ΈΉΊ»Ό½ΎΏ\
     ΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ\0ΣΤΥΦΧΨΩΪΫάέήί\
     ΰαβγδεζηθικλμνξοπρςστυφχψωϊϋόύώ\0";
const WINDOWS_1254: &str = "\
     €\0‚ƒ„…†‡ˆ‰Š‹Œ\0\0\0\0‘’“”•–—˜™š›œ\0\0Ÿ\
     \u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿\
     ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏĞÑÒÓÔÕÖ×ØÙÚÛÜİŞß\
     àáâãäåæçèéêëìíîïğñòóôõö÷øùúûüışÿ";

/// Reads bytes in the code page in which Windows saves the alphabet's language.
pub(super) fn read(bytes: &[u8], alphabet: &Alphabet) -> Result<String, DecodeError> {
    let page = match alphabet.language() {
        Some("cs" | "pl") => WINDOWS_1250,
        Some("ru" | "uk") => WINDOWS_1251,
        Some("el") => WINDOWS_1253,
        Some("tr") => WINDOWS_1254,
        _ => WINDOWS_1252,
    };
    let high: Vec<char> = page.chars().collect();
    let character = |&byte: &u8| byte.checked_sub(0x80).map_or(byte.into(), |at| high[at as usize]);
    let text: String = bytes.iter().map(character).collect();
    let other_script = match page {
        WINDOWS_1251 | WINDOWS_1253 => with_its_cases_swapped(&text),
        _ => in_another_script(bytes).map(|at| text.chars().take(at).map(char::len_utf8).sum()),
    };
    match [text.find('\0'), other_script, sign_in_a_word(&text)].into_iter().flatten().min() {
        Some(at) => Err(DecodeError::OtherEncoding { line: line_after(&text[..at]) }),
        None => Ok(text),
    }
}

/// In the code pages of Cyrillic and Greek every letter is a high byte. No Western word has five of
/// three kinds in a row, and no Western file has most of its accents in words of nothing else.
fn in_another_script(bytes: &[u8]) -> Option<usize> {
    let is_high = |byte: &u8| *byte >= 0xc0;
    let kinds = |run: &[u8]| (0..run.len()).filter(|&at| !run[..at].contains(&run[at])).count();
    let long_run = bytes.windows(5).position(|run| run.iter().all(is_high) && kinds(run) >= 3);
    long_run.or_else(|| {
        let words = bytes.split(|byte| !byte.is_ascii_alphabetic() && !is_high(byte));
        let foreign = words.filter(|word| word.iter().all(is_high) && word.first() != word.get(1));
        let letters: usize = foreign.map(<[u8]>::len).filter(|&length| length > 1).sum();
        let is_most = letters > 2 && 2 * letters > bytes.iter().filter(|it| is_high(it)).count();
        bytes.iter().position(is_high).filter(|_| is_most)
    })
}

/// KOI8 has its capitals where Windows has small letters, so that `Москва` comes out as `нПУЛЧБ`.
fn with_its_cases_swapped(text: &str) -> Option<usize> {
    let pairs = || text.char_indices().zip(text.chars().skip(1)).filter(|(it, _)| !it.1.is_ascii());
    let swapped = || pairs().filter(|((_, one), next)| one.is_lowercase() && next.is_uppercase());
    let usual = pairs().filter(|((_, one), next)| one.is_alphabetic() && next.is_lowercase());
    swapped().next().map(|((at, _), _)| at).filter(|_| swapped().count() > usual.count())
}

/// Another code page's letters come out as signs, as `żółw` does in `¿ó³w`.
fn sign_in_a_word(text: &str) -> Option<usize> {
    let mut before = ' ';
    text.char_indices().zip(text.chars().skip(1).chain([' '])).find_map(|((at, sign), after)| {
        let before = core::mem::replace(&mut before, sign);
        let is_garbled = match sign {
            '³' | '¹' | '£' | '¥' | '¯' => after.is_lowercase(),
            '¿' => before.is_alphabetic() && !after.is_uppercase(),
            '±' | '¶' | '¼' | '¾' | '¤' | '¦' | '¬' => {
                before.is_alphabetic() && after.is_lowercase()
            }
            _ => false,
        };
        is_garbled.then_some(at)
    })
}
