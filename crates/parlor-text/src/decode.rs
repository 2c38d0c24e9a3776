mod code_page;
pub(crate) mod format;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::tidy::is_invisible;
use crate::{Alphabet, Assumption, Remedy};

/// The size of the largest file that [`decode`] reads: 32 MiB.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// Why bytes are not text that can be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// There are more than [`MAX_FILE_BYTES`].
    #[error("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// They hold NUL, as images, archives and workbooks do.
    #[error("this is not a text file; save it as plain text or CSV, in UTF-8")]
    NotText,
    /// They start as UTF-8 or UTF-16 and then break its rules.
    #[error("line {line} is not valid {encoding}, unlike the rest; save the file again as UTF-8")]
    #[non_exhaustive]
    Damaged {
        /// The line of the first fault, counted from 1.
        line: usize,
        /// The encoding of the rest of the file.
        encoding: &'static str,
    },
    /// They are in another encoding, such as UTF-32, or the code page of another language.
    #[error(
        "line {line} is not in UTF-8, UTF-16 or the language's Windows code page; \
         save the file as UTF-8, or name its language"
    )]
    #[non_exhaustive]
    OtherEncoding {
        /// The first line that shows it, counted from 1.
        line: usize,
    },
    /// They are a document or an archive of a well-known format.
    #[error("this is {format}, not a text file; save it as plain text or CSV, in UTF-8")]
    #[non_exhaustive]
    OtherFormat {
        /// What it is, such as `"a PDF document"`.
        format: &'static str,
    },
}

/// Turns the bytes of a user's file into text.
///
/// It reads UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252 where the bytes
/// are neither. In the text every line ends in LF and keeps its number, no-break spaces are
/// spaces, accents are composed, and soft hyphens and zero-width spaces are gone. Blank lines,
/// tabs and trailing spaces stay: pass a line to [`tidy`](crate::tidy) to be rid of those.
///
/// ```
/// assert_eq!(parlor_text::decode(b"caf\xe9\r\n")?, "café\n");
/// assert_eq!(parlor_text::decode("\u{feff}cafe\u{301}\r")?, "café\n");
/// # Ok::<(), parlor_text::DecodeError>(())
/// ```
///
/// # Errors
/// See [`DecodeError`].
pub fn decode(bytes: impl AsRef<[u8]>) -> Result<String, DecodeError> {
    let bytes = bytes.as_ref();
    text(bytes, &Alphabet::any_script(), &mut Vec::new())
        .or_else(|error| refuse_documents(bytes).and(Err(error)))
}

/// As [`decode`], for a file of words in a language. Bytes that are not Unicode are read in its
/// Windows code page, and a document whose text is markup, such as RTF or a web page, is refused.
///
/// ```
/// let text = parlor_text::decode_in(b"\xbf\xf3\xb3w", &"pl".parse()?)?;
/// assert_eq!(text, "żółw");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// See [`DecodeError`].
pub fn decode_in(bytes: impl AsRef<[u8]>, alphabet: &Alphabet) -> Result<String, DecodeError> {
    decode_noting(bytes.as_ref(), alphabet, &mut Vec::new())
}

pub(crate) fn decode_noting(
    bytes: &[u8],
    alphabet: &Alphabet,
    assumed: &mut Vec<Assumption>,
) -> Result<String, DecodeError> {
    refuse_documents(bytes)?;
    let text = text(bytes, alphabet, assumed)?;
    // In UTF-16, markup shows only now.
    refuse_documents(text.as_bytes()).map(|()| text)
}

fn refuse_documents(bytes: &[u8]) -> Result<(), DecodeError> {
    let format = (bytes.len() <= MAX_FILE_BYTES).then(|| format::name_of(bytes)).flatten();
    format.map_or(Ok(()), |format| Err(DecodeError::OtherFormat { format }))
}

fn text(
    bytes: &[u8],
    alphabet: &Alphabet,
    assumed: &mut Vec<Assumption>,
) -> Result<String, DecodeError> {
    let text = characters(bytes, alphabet, assumed)?;
    if text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    Ok(normalize(&text))
}

fn characters<'a>(
    bytes: &'a [u8],
    alphabet: &Alphabet,
    assumed: &mut Vec<Assumption>,
) -> Result<Cow<'a, str>, DecodeError> {
    match bytes {
        _ if bytes.len() > MAX_FILE_BYTES => Err(DecodeError::TooLarge),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            Err(DecodeError::OtherEncoding { line: 1 })
        }
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes).map(Cow::Owned),
        _ if bytes.contains(&0) => {
            unmarked_utf_16(bytes).map(Cow::Owned).ok_or(DecodeError::NotText)
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => Ok(Cow::Borrowed(text)),
            Err(fault) if is_mostly_utf_8(bytes) => {
                let line = line_after(&String::from_utf8_lossy(&bytes[..fault.valid_up_to()]));
                Err(DecodeError::Damaged { line, encoding: "UTF-8" })
            }
            Err(_) => {
                let text = code_page::read(bytes, alphabet)?;
                // English has no accents to speak of, and is what a command assumes.
                if matches!(alphabet.language(), None | Some("en"))
                    && let Some(at) = text.find(|c: char| c.is_alphabetic() && !c.is_ascii())
                {
                    let what = "read the accents as Windows-1252, as the file is not UTF-8";
                    assumed.push(Assumption::new(line_after(&text[..at]), what, Remedy::Language));
                }
                Ok(Cow::Owned(text))
            }
        },
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let damaged = |text: &str| DecodeError::Damaged { line: line_after(text), encoding: "UTF-16" };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| damaged(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(damaged(&text)) }
}

/// Nearly any bytes are valid UTF-16, but the wrong ones come out as ideographs and controls.
fn unmarked_utf_16(bytes: &[u8]) -> Option<String> {
    let is_plausible = |text: &String| {
        let unlikely = text.chars().filter(|&c| c >= '\u{2000}').count();
        unlikely * 4 <= text.chars().count()
            && !text.contains(|c: char| c.is_control() && !c.is_whitespace())
    };
    [u16::from_le_bytes, u16::from_be_bytes]
        .into_iter()
        .find_map(|unit| utf_16(bytes, unit).ok().filter(is_plausible))
}

/// Reading such a file as Windows-1252 would garble every accent that is sound.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound > broken || bytes.starts_with("\u{feff}".as_bytes())
}

/// The number of the line on which `text` ends.
fn line_after(text: &str) -> usize {
    1 + normalize(text).matches('\n').count()
}

pub(crate) fn normalize(text: &str) -> String {
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(|c| c == '\u{1a}' || is_invisible(c));
    let mut rest = text.chars().peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = rest.next() {
        match character {
            '\r' => {
                rest.next_if_eq(&'\n');
                plain.push('\n');
            }
            '\u{a0}' | '\u{2007}' | '\u{202f}' => plain.push(' '),
            _ if is_invisible(character) => {}
            _ => plain.push(character),
        }
    }
    if plain.is_ascii() || is_nfc(&plain) { plain } else { plain.nfc().collect() }
}
