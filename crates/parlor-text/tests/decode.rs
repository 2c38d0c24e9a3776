use parlor_text::{DecodeError, MAX_FILE_BYTES, decode, printable, tidy};

const TEXT: &str = "café “au lait”\n\nœuf\n";

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_a_text_gives_that_text() {
    let marked = format!("\u{feff}{TEXT}");
    for file in [
        TEXT.into(),
        marked.clone().into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(TEXT, u16::to_le_bytes),
        utf_16(TEXT, u16::to_be_bytes),
        b"caf\xe9\xa0\x93au lait\x94\r\n\r\n\x9cuf\r\n\x1a".into(),
        "cafe\u{301}\u{202f}“au la\u{ad}it”\r\rœuf\r".into(),
    ] {
        assert_eq!(decode(&file).as_deref(), Ok(TEXT), "{file:?}");
    }
}

#[test]
fn an_invisible_character_does_not_hide_the_end_of_a_dos_file() {
    assert_eq!(decode("cat\u{1a}\u{ad}\u{1a}\u{feff}").as_deref(), Ok("cat"));
}

#[test]
fn binary_data_is_not_text() {
    for file in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"PK\x03\x04\x14\0", b"ab\0c", &[0; 64]] {
        assert_eq!(decode(file), Err(DecodeError::NotText), "{file:?}");
    }
}

#[test]
fn a_damaged_file_is_refused_at_its_line() {
    let mixed = ["été\r\n".as_bytes(), b"caf\xe9"].concat();
    assert!(matches!(decode(mixed), Err(DecodeError::Damaged { line: 2, .. })));
    let cut_short = b"\xff\xfea\0\n\0\n\0b";
    assert!(matches!(decode(cut_short), Err(DecodeError::Damaged { line: 3, .. })));
}

#[test]
fn another_encoding_is_refused_and_not_garbled() {
    let windows_1251 = b"word\n\xef\xf0\xe8\xe2\xe5\xf2";
    assert!(matches!(decode(windows_1251), Err(DecodeError::OtherEncoding { line: 2, .. })));
    assert!(matches!(decode(b"\xff\xfe\0\0a\0\0\0"), Err(DecodeError::OtherEncoding { .. })));
    assert_eq!(decode(b"j\xe4\xe4\xe4\xe4r").unwrap(), "jäääär");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    assert_eq!(decode(vec![b'a'; MAX_FILE_BYTES + 1]), Err(DecodeError::TooLarge));
}

#[test]
fn tidying_leaves_single_spaces_between_words() {
    assert_eq!(tidy("\u{a0} e\u{301}te\u{301} \t\n\u{200b} sec "), "été sec");
}

#[test]
fn printable_text_has_no_controls() {
    assert_eq!(printable("\u{1b}]0;x\u{7}\u{9b}\u{202e}é\r\n"), "�]0;x���é  ");
}

#[test]
fn markup_is_text_but_no_file_of_words() {
    let is_named = |result| matches!(result, Err(DecodeError::OtherFormat { .. }));
    for markup in ["<!DOCTYPE html>\n<p>fig", "{\\rtf1 fig}"] {
        assert_eq!(decode(markup).as_deref(), Ok(markup));
        assert!(is_named(parlor_text::decode_in(markup, &parlor_text::Alphabet::english())));
    }
    assert!(is_named(decode(b"%PDF-1.7\n\0")));
}
