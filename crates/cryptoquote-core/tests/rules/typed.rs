//! Quotations as people have them.

use cryptoquote_core::{Alphabet, Layout, Quotation, Quotations, Remedy};

/// The quotations between slashes, each with its `<author>`.
fn shown(read: &Quotations) -> String {
    let entry = |it: &Quotation| {
        format!("{}{}", it.text(), it.author().map(|name| format!(" <{name}>")).unwrap_or_default())
    };
    read.iter().map(entry).collect::<Vec<_>>().join(" / ")
}

/// Each file gives what is expected, with either line end. `$1` and `$2` stand for two sentences.
fn check(name: &str, expected: &str, files: &[&str]) {
    let fill = |text: &str| {
        text.replace("$1", "Hope is the thing with feathers.").replace("$2", "Know thyself.")
    };
    let files =
        files.iter().flat_map(|file| [fill(file), fill(file).replace('\n', "\r\n") + "\r\n"]);
    let results = files.map(|file| (Quotations::from_file(name, &file).map(|it| shown(&it)), file));
    let wrong: Vec<_> = results.filter(|(got, _)| *got != Ok(fill(expected))).collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong.iter().step_by(2).map(|it| format!("{it:?}\n")).collect::<String>()
    );
}

const BOTH: &str = "$1 <Emily Dickinson> / $2 <Solon>";

#[test]
fn a_credit_may_follow_any_usual_sign() {
    for sign in
        [" - ", " -", "- ", " – ", "—", " ― ", " ~ ", " ~", "\t", "\t- ", " | ", " --- ", " -- "]
    {
        check(
            "a.txt",
            BOTH,
            &[
                &format!("$1{sign}Emily Dickinson\n$2{sign}Solon"),
                &format!("“$1”{sign}Emily Dickinson\n\n\"$2\"{sign}Solon"),
            ],
        );
    }
    check(
        "a.txt",
        BOTH,
        &[
            "$1 (Emily Dickinson)\n$2 (Solon)",
            "$1 [Emily Dickinson]\n$2 ~Solon~",
            "$1,Emily Dickinson\n$2;Solon",
            "Emily Dickinson: $1\nSolon: $2",
            "\"$1\" Emily Dickinson\n\"$2\" by Solon",
            "\"$1\",\"Emily Dickinson\"\n\"$2\",Solon",
            "Emily Dickinson\t$1\nSolon\t$2",
        ],
    );
    check(
        "a.txt",
        "$1 <Emily Dickinson> / Know thyself <Socrates> / Nothing in excess. <Solon>",
        &["\"$1\" - Emily Dickinson\nKnow thyself — Socrates\nNothing in excess.\tSolon"],
    );
    check(
        "a.txt",
        "Wait - and hope. <Jean-Paul Roux, Essays (1901)> / $2 <unknown>",
        &["Wait - and hope. - Jean-Paul Roux, Essays (1901)\n$2 - unknown"],
    );
}

#[test]
fn a_credit_may_stand_on_the_next_line() {
    for sign in ["-- ", "- ", "-", "  — ", "\t–", "~ ", "― ", "by ", ""] {
        check(
            "a.txt",
            BOTH,
            &[
                &format!("$1\n{sign}Emily Dickinson\n$2\n{sign}Solon"),
                &format!("\"$1\"\n{sign}Emily Dickinson\n\n\"$2\"\n{sign}Solon\n"),
                &format!("$1\n\n{sign}Emily Dickinson\n\n$2\n\n{sign}Solon\n"),
            ],
        );
        check("a.txt", "$2 <Solon>", &[&format!("$2\n{sign}Solon")]);
    }
}

#[test]
fn a_line_below_a_credit_is_its_source() {
    let read =
        Quotations::from_text("Be brief.\n-- Ann Lee,\n   Letters\n\nGo now\n- Ben Day\nDiary")
            .unwrap();
    let credits: Vec<_> = read.iter().map(|it| it.author().zip(it.source())).collect();
    assert_eq!(credits, [Some(("Ann Lee", "Letters")), Some(("Ben Day", "Diary"))]);
    check("a.txt", "Be brief <Ann Lee> / Go now <Ben>", &["Be brief\nAnn Lee\n\nGo now\nBen"]);
}

#[test]
fn blank_lines_part_quotations_of_several_lines() {
    check(
        "a.txt",
        "Hope is a thing\nThat perches in the soul <Emily Dickinson> / Be brief.\nThen go. <Solon>",
        &[
            "Hope is a thing\nThat perches in the soul\n  -- Emily Dickinson\n\nBe brief.\nThen go.\n  -- Solon",
            "Hope is a thing\nThat perches in the soul\n- Emily Dickinson\nBe brief.\nThen go.\n- Solon",
            "> Hope is a thing\n> That perches in the soul\n>\n> — Emily Dickinson\n\n> Be brief.\n> Then go.\n> — Solon",
            "1. Hope is a thing\n   That perches in the soul -- Emily Dickinson\n2. Be brief.\n   Then go. -- Solon",
        ],
    );
    check(
        "a.txt",
        "Nothing great was ever achieved\nwithout enthusiasm. / $2",
        &[
            "Nothing great was ever achieved\nwithout enthusiasm.\n\n$2",
            "Nothing great was ever achieved\nwithout enthusiasm.\n$2",
            "Nothing great was ever achieved\nwithout enthusiasm.\n---\n$2",
        ],
    );
}

#[test]
fn titles_numbers_and_markdown_are_not_enciphered() {
    check(
        "a.txt",
        BOTH,
        &[
            "1. $1 -- Emily Dickinson\n2. $2 -- Solon",
            "1) \"$1\" - Emily Dickinson\n2) \"$2\" - Solon",
            "1\t$1\tEmily Dickinson\n2\t$2\tSolon",
            "- $1 - Emily Dickinson\n- $2 - Solon",
            "- $1\n  - Emily Dickinson\n- $2\n  - Solon",
            "• $1 ~ Emily Dickinson\n• $2 ~ Solon",
            "Inspiration\n$1 - Emily Dickinson\n$2 - Solon",
            "Quote: $1\nAuthor: Emily Dickinson\n\nQuote 2: $2\nAuthor: Solon",
            "My Favourite Quotes\n$1 -- Emily Dickinson\n$2 -- Solon",
            "Food for Thought\n\n$1 -- Emily Dickinson\n\nON WISDOM\n\n$2 -- Solon",
            "Quotes for May:\n\n$1\n-- Emily Dickinson\n\n$2\n-- Solon",
            "Sayings\n=======\n\n1. $1\n   - Emily Dickinson\n\n2. $2\n   - Solon",
            "# Quotes\n\n## Hope\n\n> *$1*\n> — **Emily Dickinson**\n\n---\n\n> $2 — *Solon*",
            "| Quote | Author |\n|---|---|\n| $1 | Emily Dickinson |\n| $2 | Solon |",
        ],
    );
    check(
        "a.csv",
        BOTH,
        &[
            "My Favourite Quotes\n$1,Emily Dickinson\n$2,Solon",
            "1,$1,Emily Dickinson\n2,$2,Solon",
            "Emily Dickinson;$1\nSolon;$2",
            "ID,Wisdom,Person\n1,$1,Emily Dickinson\n2,$2,Solon",
            "quote,author\n“$1”,— Emily Dickinson\n“$2”,— Solon",
            "Best Quotes\n1. $1 - Emily Dickinson\n2. $2 - Solon",
        ],
    );
    check("a.txt", "$1 / $2", &["\"$1\"\n\"$2\"", "quote\n$1\n$2", "* $1\n* $2"]);
}

#[test]
fn sentences_stay_whole() {
    for file in [
        "Life is short - live it.\nThere is one city — Rome\nWho? — Nobody at all.\nYes--no",
        "Know thyself\nNothing in excess\n\nCarpe diem\nTime flies",
        "$1\n$2\n\nBe brief.\nThen go.",
        "Know thyself\n\n$1\n$2",
        "Actions speak louder than words\n$1\n$2",
        "Stop! - I said.\nIt was over. (Or so we thought.)\nThe anti-U.S.-Soviet pact",
        "2 heads are better than 1.\n3 is a crowd.",
        "$2\n\"Why?\" said he. \"Why not?\"\n\"Go.\"",
        "know thyself\nnothing in excess",
        "— Who is there?\n— Nobody is.",
    ] {
        let lines: Vec<_> = file.lines().filter(|line| !line.is_empty()).collect();
        let lines = lines.join(" / ");
        check(
            "a.txt",
            &if file.starts_with('—') { lines.replace("— ", "") } else { lines },
            &[file],
        );
    }
}

#[test]
fn fortunes_lose_their_credit_lines_and_overstrikes() {
    check(
        "a",
        "$1 <from a letter by Ann to her sister.> / $2 <Solon>",
        &[
            "$1\n\t\t-- from a letter by Ann to her sister.\n%\n$2\n- Solon\n%",
            "$1\n    ― from a letter by Ann to her sister.\n%\n$2 ~ Solon",
        ],
    );
    check(
        "a",
        "The café was very, very naïve.",
        &["The caf'\x08e was ____\x08\x08\x08\x08very, v\x08ve\x08_ry nai\x08\"ve.\n%"],
    );
    check("a", "Who?\n- Miss Take / Where?\n- Here", &["Who?\n- Miss Take\n%\nWhere?\n- Here"]);
    check("a", "Pack these:\n- Bread\n- Cheese", &["Pack these:\n- Bread\n- Cheese\n%"]);
}

#[test]
fn json_is_read_in_its_usual_shapes() {
    check(
        "a.json",
        BOTH,
        &[
            r#"[{"text": "$1", "author": "Emily Dickinson"}, {"author": "Solon", "text": "$2"}]"#,
            r#"[{"quoteText": "$1", "quoteAuthor": "Emily Dickinson"}, {"quoteText": "$2", "quoteAuthor": "Solon"}]"#,
            r#"[{"q": "$1", "a": "Emily Dickinson", "h": "<p>"}, {"q": "$2", "a": "Solon"}]"#,
            r#"{"count": 2, "results": [{"_id": "x", "content": "$1", "author": {"name": "Emily Dickinson"}, "tags": ["a"]}, {"content": "$2", "author": {"name": "Solon"}}]}"#,
            r#"["$1 - Emily Dickinson", "$2 -- Solon"]"#,
            r#"[["$1", "Emily Dickinson"], ["$2", "Solon"]]"#,
            r#"{"Emily Dickinson": "$1", "Solon": "$2"}"#,
            r#"{"$1": "Emily Dickinson", "$2": "Solon"}"#,
            r#"{"Emily Dickinson": ["$1"], "Solon": ["$2"]}"#,
            r#"[{"author": "Emily Dickinson", "quotes": ["$1"]}, {"name": "Solon", "quotes": ["$2"]}]"#,
            "{\"quote\": \"“$1”\", \"author\": \"Emily Dickinson\"}\n{\"quote\": \"“$2”\", \"author\": \"Solon\"}",
        ],
    );
    check(
        "-",
        "$2 <Solon>",
        &[r#"{"quote": "$2", "author": "Solon"}"#, r#"{"author": "Solon", "quotes": ["$2"]}"#],
    );
    check(
        "a.json",
        "$1 / $2",
        &[
            r#"{"hope": ["$1"], "wisdom": ["$2"]}"#,
            r#"[{"text": "$1", "author": null}, {"text": "$2"}]"#,
        ],
    );
}

#[test]
fn a_guess_is_told_and_its_remedy_gives_the_other_reading() {
    for (file, other) in [
        ("Carpe Diem\n\nBe brief.", "Carpe Diem / Be brief."),
        ("Be brief.\nCarpe Diem", "Be brief. / Carpe Diem"),
        ("One city — Rome", "One city — Rome"),
        ("Be brief.\nGo.\n\nStay.\nSit.", "Be brief.\nGo. / Stay.\nSit."),
        ("Be brief\nGo now.\n\nStay.", "Be brief / Go now. / Stay."),
    ] {
        let read = Quotations::from_file("a", file).unwrap();
        let [assumption] = read.assumptions() else { panic!("{file}: {:?}", read.assumptions()) };
        let Some(Remedy::Layout(layout)) = assumption.remedy() else { panic!("{assumption}") };
        let again = Quotations::from_file_as("a", file, &Alphabet::english(), layout).unwrap();
        assert_ne!(shown(&read), other);
        assert_eq!(shown(&again), other);
    }
    assert_eq!(
        Quotations::from_text("1. Be brief. - Ann\n2. Go.\n-- Ben").unwrap().assumptions(),
        []
    );
}

#[test]
fn a_language_names_the_code_page() {
    let (file, russian) = (b"\xc4\xe0. -- \xdf\xed", "ru".parse().unwrap());
    let read = Quotations::from_file_as("a", file, &russian, Default::default()).unwrap();
    assert_eq!(shown(&read), "Да. <Ян>");
    assert!(Quotations::from_file("a", file).is_err());
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", " ", " ", "\t", "é", "Ñu", "fig", "Ann Lee", "Go now.", "1. ", "2. ", "12", ", ", ",", ";", "|", "- ",
    " — ", "--", "~", "\"", "“", "”", "'", "’", "(", ")", "[", "]", "{", "*", "**", ":", "=", "/", "#", "> ", "•", "%", "?",
    "quote", "by ", "\n%\n", "\u{8}", "Quote: ",
];

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(4000))]

    #[test]
    fn no_text_makes_a_reader_panic_or_print_a_control(
        pieces in proptest::collection::vec(proptest::sample::select(PIECES), 0..24),
        layout in proptest::sample::select([Layout::ALL, &[Layout::Auto; 6]].concat()),
        name in proptest::sample::select(&["a.txt", "a.txt", "a.csv"][..]),
    ) {
        let told = match Quotations::from_file_as(name, pieces.concat(), &Alphabet::english(), layout) {
            Ok(read) => read.assumptions().iter().map(ToString::to_string).collect(),
            Err(error) => error.to_string(),
        };
        proptest::prop_assert!(!told.contains(char::is_control), "{told:?}");
    }
}

#[test]
fn a_name_in_lower_case_is_a_credit_where_a_dash_sets_it_off() {
    let files =
        ["“$1” – Emily Dickinson\n“$2” – bell hooks", "$1\n— Emily Dickinson\n\n$2\n— bell hooks"];
    check("a.txt", "$1 <Emily Dickinson> / $2 <bell hooks>", &files);
}

#[test]
fn a_quotation_without_a_credit_is_not_silently_joined_to_the_next() {
    let file = "\"Be brief.\"\n- Roosevelt\n\"$1\"\n\"$2\"\n- Solon";
    check("a.txt", "Be brief. <Roosevelt> / $1 / $2 <Solon>", &[file]);
    let bare = Quotations::from_file(
        "a.txt",
        "Be brief.\n— Roosevelt\nHaste is waste.\nKnow thyself.\n— Solon",
    );
    assert_eq!(bare.unwrap().assumptions()[0].remedy(), Some(Remedy::Layout(Layout::List)));
}

#[test]
fn a_name_after_a_space_is_measured_from_its_first_letter() {
    assert_eq!(Quotations::from_file("a.txt", " Ñu““\t").unwrap().count(), 1);
}
