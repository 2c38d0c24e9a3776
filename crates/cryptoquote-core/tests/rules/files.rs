use cryptoquote_core::{Quotation, QuotationError, Quotations, ReadError};

fn entries(quotations: &Quotations) -> Vec<(&str, &str)> {
    quotations.iter().map(|it| (it.text(), it.author().unwrap_or(""))).collect()
}

#[test]
fn an_author_is_split_off_but_a_dash_in_a_sentence_is_not() {
    for (line, text, author) in [
        ("Be brief. -- Anon", "Be brief.", Some("Anon")),
        ("Wait -- and hope -- A. Dumas, père", "Wait -- and hope", Some("A. Dumas, père")),
        ("Be brief.\t--\tanon.", "Be brief.", Some("anon.")),
        ("Be brief. --", "Be brief.", None),
        ("Be brief. --Anon", "Be brief.", Some("Anon")),
        ("“Be brief.” – M. King Jr.", "“Be brief.”", Some("M. King Jr.")),
        ("Life is short -- live it.", "Life is short -- live it.", None),
        ("Yes--no", "Yes--no", None),
        ("Who? — Nobody at all.", "Who? — Nobody at all.", None),
        ("One city — Rome", "One city — Rome", None),
    ] {
        let quotation: Quotation = line.parse().unwrap();
        assert_eq!((quotation.text(), quotation.author()), (text, author), "{line}");
    }
}

#[test]
fn encodings_line_ends_and_stray_space_change_nothing() {
    let clean = "It’s a café. -- Zoë\nSecond\n";
    let utf_16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 4] = [
        utf_16,
        b"It\x92s a caf\xe9. -- Zo\xeb\r\nSecond".into(),
        "\u{feff}\r It’s\ta  cafe\u{301}.\u{a0}--\u{a0}Zoë  \r \rSecond\r".into(),
        "%\r\nIt’s a café.\r\n\t\t-- Zoë\r\n% \r\n%\r\nSecond\r\n%".into(),
    ];
    for bytes in variants {
        let read = Quotations::from_file("quotes.txt", bytes).unwrap();
        assert_eq!(entries(&read), [("It’s a café.", "Zoë"), ("Second", "")]);
    }
}

#[test]
fn a_fortune_file_keeps_its_line_breaks() {
    let file =
        "Roses are red,\n  100% so.\n\t\t-- Anon,\n\t\t   Verses\n%\n\nTwo\nlines -- Me\n%\n";
    let read = Quotations::from_text(file).unwrap();
    assert_eq!(
        entries(&read),
        [("Roses are red,\n100% so.", "Anon, Verses"), ("Two\nlines", "Me")]
    );
    assert_eq!((read.line_of(1), read.line_of(2)), (Some(1), Some(7)));
}

#[test]
fn csv_is_read_as_spreadsheets_save_it() {
    for (name, file) in [
        ("a.csv", "quotation,author\n\"Say \"\"hi\"\", then\ngo.\",Ann\nBye,\n"),
        (
            "A.CSV",
            "My list;;\r\n;;\r\nNo;AUTHOR;Quote\r\n1;Ann;\"Say \"\"hi\"\", then\ngo.\"\r\n;;\r\n2;;Bye\r\n3;;",
        ),
        ("a.csv", "\"Say \"\"hi\"\", then\ngo.\",Ann\nBye\n"),
        ("export.txt", "Text\tAuthor\n\"Say \"\"hi\"\", then\ngo.\"\tAnn\nBye\n"),
    ] {
        let read = Quotations::from_file(name, file).unwrap();
        assert_eq!(entries(&read), [("Say \"hi\", then\ngo.", "Ann"), ("Bye", "")], "{file}");
    }
}

#[test]
fn commas_do_not_make_a_text_file_a_table() {
    let read = Quotations::from_file("q.txt", "Well, well.\n\"Open, said he.\n").unwrap();
    assert_eq!(entries(&read), [("Well, well.", ""), ("\"Open, said he.", "")]);
}

#[test]
fn a_broken_table_is_not_read_as_lines_whatever_its_name() {
    let error = Quotations::from_file("q.txt", "Quote,Author\n\"Open,Ann\n").unwrap_err();
    assert!(matches!(error, ReadError::Table(_)), "{error}");
}

#[test]
fn duplicates_differ_only_in_case_or_punctuation() {
    let file = "Don't stop.\nRule 1\nRule 2\n\nDON’T  STOP!\ndont stop -- Me\n***\n???\n";
    let found = Quotations::from_lines(file).unwrap().duplicates();
    let found: Vec<_> = found.iter().map(|it| (it.number, it.line, it.first_line)).collect();
    assert_eq!(found, [(4, 5, 1), (5, 6, 1)]);
}

#[test]
fn quotations_are_numbered_from_one() {
    let read = Quotations::from_lines("one\ntwo").unwrap();
    let texts = [0, 1, 2, 3].map(|number| read.by_number(number).map(Quotation::text));
    assert_eq!(texts, [None, Some("one"), Some("two"), None]);
}

#[test]
fn no_control_character_gets_into_a_quotation() {
    let read = Quotations::from_lines("a\u{1b}[2Jb\u{9b} -- c\u{7}\u{202e}").unwrap();
    assert_eq!(entries(&read), [("a�[2Jb�", "c��")]);
}

#[test]
fn a_file_past_a_limit_or_without_quotations_is_refused_with_its_cause() {
    let longest = "a".repeat(Quotation::MAX_LENGTH);
    let error = Quotations::from_lines(format!("{longest}\n{longest}a")).unwrap_err();
    assert_eq!(error.to_string(), "line 2: the quotation is longer than 10000 characters");
    assert_eq!(format!("a -- {longest}").parse::<Quotation>(), Err(QuotationError::CreditTooLong));
    let too_many = "a\n".repeat(Quotations::MAX_COUNT + 1);
    assert_eq!(Quotations::from_lines(too_many), Err(ReadError::TooMany));
    assert_eq!(Quotations::from_text(" \n%\n"), Err(ReadError::Empty));
    let error = Quotations::from_csv("quote,author\n,Ann").unwrap_err();
    assert_eq!(error.to_string(), "line 2: the quotation is empty");
}

#[test]
fn a_header_may_be_in_the_language_of_any_built_in_alphabet() {
    for header in ["Autor;Cita", "AUTEUR;CITATION", "Autor;Zitat", "Автор;Цитата"] {
        let read = Quotations::from_file("q.txt", format!("{header}\r\nAna;Sí, no.\r\n")).unwrap();
        assert_eq!(entries(&read), [("Sí, no.", "Ana")], "{header}");
    }
}

#[test]
fn a_table_with_no_header_never_makes_an_author_of_half_a_sentence() {
    for row in ["Be brief, and go.", "Well, I never!", "One, two, three.", "Ann,Go on now."] {
        let error = Quotations::from_csv(format!("First.,Ann\n{row}\n")).unwrap_err();
        assert!(matches!(error, ReadError::RunsOn { line: 2, .. }), "{row}: {error}");
    }
    let read = Quotations::from_csv("Be brief,Anon.\nDream,M. King Jr.\n").unwrap();
    assert_eq!(entries(&read), [("Be brief", "Anon."), ("Dream", "M. King Jr.")]);
    let read = Quotations::from_csv("Quote\nBe brief, and go.\n").unwrap();
    assert_eq!(entries(&read), [("Be brief, and go.", "")]);
}
