//! Word lists as people have them.

use hangman_core::{Alphabet, Layout, Pack, PackError, Puzzle, Remedy};

fn read(name: &str, file: impl AsRef<[u8]>) -> Result<Pack, PackError> {
    Pack::from_file(name, file, &Alphabet::any_script())
}

/// The answers between slashes, each with its `<category>` and `(clue)`.
fn shown(pack: &Pack) -> String {
    let entry = |puzzle: &Puzzle| {
        let category = puzzle.category().map(|it| format!(" <{it}>")).unwrap_or_default();
        let clue = puzzle.clue().map(|it| format!(" ({it})")).unwrap_or_default();
        format!("{}{category}{clue}", puzzle.answer())
    };
    pack.puzzles().iter().map(entry).collect::<Vec<_>>().join(" / ")
}

/// Each file gives what is expected, with either line end.
fn check(name: &str, expected: &str, files: &[&str]) {
    let files =
        files.iter().flat_map(|file| [file.to_string(), file.replace('\n', "\r\n") + "\r\n"]);
    let results = files.map(|file| (read(name, &file).map(|pack| shown(&pack)), file));
    let wrong: Vec<_> = results.filter(|(got, _)| got.as_deref() != Ok(expected)).collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong.iter().step_by(2).map(|it| format!("{it:?}\n")).collect::<String>()
    );
}

const FRUIT: &str = "apple / pear / fig";
const CLUES: &str = "apple (a red fruit) / pear (green, and soft)";

#[test]
fn titles_headings_and_headers_are_no_puzzles() {
    let files = [
        "Spelling Words Week 3\n\napple\npear\nfig",
        "Spelling Words Week 3\napple\npear\nfig",
        "Unit 4\napple\npear\nfig",
        "Fruit\n\napple\npear\nfig",
        "Things We Eat\nMrs Green's class\n\napple\npear\nfig",
        "Name: ________   Date: ______\nWeek 3 list\n\napple\npear\nfig",
        "This week's words:\napple\npear\nfig",
        "Fruit\n=====\napple\npear\nfig",
        "Fruit\n-----\n\napple\npear\n\nSoft\n----\nfig",
        "HARD\napple\npear\n\nSOFT\nfig",
        "Hard:\napple\npear\nSoft:\nfig",
        "[hard]\napple\npear\n[soft]\nfig",
        "== Fruit ==\napple\npear\nfig",
        "My word list\n\napple\n\npear\n\nfig",
        "Summer Fruits\napple\npear\nfig",
        "FRUIT\napple\npear\nfig",
        "Week 1\napple\npear\nWeek 2\nfig",
        "1. apple\n2. pear\n3. fig\n\nTest on Friday!",
        "word\napple\npear\nfig",
        "Words\napple\npear\nfig",
        "Answer\napple\npear\nfig",
        "\"word\"\n\"apple\"\n\"pear\"\n\"fig\"",
    ];
    check("a.txt", FRUIT, &files);
    check(
        "a.csv",
        FRUIT,
        &[
            files[0],
            files[1],
            files[3],
            "Vocabulary\napple\npear\nfig",
            "My words,,\n,,\napple,,\npear,,\nfig,,",
        ],
    );
    check(
        "a.txt",
        "Paris / Rome / Oslo",
        &[
            "Capital cities\n\nParis\nRome\nOslo",
            "CITIES\n\nParis\nRome\nOslo",
            "Capitals\n\nParis\nRome\nOslo",
        ],
    );
    check("a.txt", "break a leg / on thin ice", &["Common Idioms\n\nbreak a leg\non thin ice"]);
}

#[test]
fn numbers_bullets_and_markdown_are_no_part_of_a_word() {
    check(
        "a.txt",
        FRUIT,
        &[
            "1. apple\n2. pear\n3. fig",
            "1) apple\n2) pear\n3) fig",
            "(1) apple\n(2) pear\n(3) fig",
            "1.apple\n2.pear\n3.fig",
            "01 - apple\n02 - pear\n03 - fig",
            "1 apple\n2 pear\n3 fig",
            "1\tapple\n2\tpear\n3\tfig",
            "#1 apple\n#2 pear\n#3 fig",
            "1. apple\n1. pear\n1. fig",
            " 9.\tapple\n10.\tpear\n11.\tfig",
            "a) apple\nb) pear\nc) fig",
            "i. apple\nii. pear\niii. fig",
            "Fruit we like\n1. apple\n2. pear\n\nBonus\n1. fig",
            "- apple\n- pear\n- fig",
            "-apple\n-pear\n-fig",
            "– apple\n– pear\n– fig",
            "•\tapple\n•\tpear\n•\tfig",
            "# Fruit\n\nSome words to learn this week.\n\n* **apple**\n* `pear`\n\n## More\n\n* [fig](https://example.org/fig)",
            "---\ntitle: Fruit\n---\n- [ ] apple\n- [x] pear\n- [ ] fig",
            "```\napple\npear\nfig\n```",
            "**Fruit**\n\n- apple\n- pear\n- fig",
            "words:\n  - apple\n  - pear\n  - fig",
            "| Word |\n|---|\n| apple |\n| pear |\n| fig |",
            "\"apple\"\n\"pear\"\n\"fig\"",
            "“apple”\n“pear”\n“fig”",
            "'apple',\n'pear',\n'fig'",
        ],
    );
    check("a.csv", FRUIT, &["1. apple\n2. pear\n3. fig"]);
}

#[test]
fn many_words_may_share_a_line() {
    check(
        "a.txt",
        FRUIT,
        &[
            "apple, pear, fig",
            "apple,pear,fig",
            "apple; pear; fig",
            "apple|pear|fig",
            "apple / pear / fig",
            "apple • pear • fig",
            "apple\tpear\tfig",
            "apple, pear, and fig.",
            "apple, pear,\nfig",
            "Week 3 words\n\napple, pear, fig",
            "Words: apple, pear, fig",
            "\"apple\", \"pear\", \"fig\"",
            "['apple', 'pear', 'fig']",
            "const WORDS = [\n  \"apple\",\n  \"pear\",\n  \"fig\",\n];",
        ],
    );
    check("a.csv", FRUIT, &["apple,pear,fig"]);
    check(
        "a.txt",
        "apple / pear / fig / plum / lime / date / kiwi",
        &[
            "apple pear fig plum lime date kiwi",
            "apple, pear, fig, plum\nlime, date, kiwi",
            "apple, pear, fig, plum, lime, date\nkiwi",
            "1. apple   2. pear   3. fig\n4. plum   5. lime   6. date\n7. kiwi",
        ],
    );
    check("a.txt", "Paris / New York / Oslo", &["Paris, New York, Oslo"]);
    check(
        "a.txt",
        "cat <Pets> / dog <Pets> / fig <Fruit> / kiwi <Fruit>",
        &["Pets: cat, dog\nFruit: fig, kiwi"],
    );
}

#[test]
fn ids_counts_and_flags_are_no_part_of_a_word() {
    let tables = [
        "1,apple\n2,pear\n3,fig",
        "w17;apple\nw18;pear\nw40;fig",
        "apple,4,3,2,1\npear,1,4,3,2\nfig,2,1,4,3",
        "id,item\n1,apple\n2,pear\n3,fig",
        "ID,Word\n1,apple\n2,pear\n3,fig",
        "apple\t0.25\npear\t1e-3\nfig\t0.5",
    ];
    check("a.csv", FRUIT, &tables);
    check("a.txt", FRUIT, &tables);
    check(
        "a.txt",
        FRUIT,
        &[
            "11111 apple\n11112 pear\n11121 fig",
            "3\napple/SM\npear\nfig/12,7",
            "apple/SM\npear/S\nfig",
        ],
    );
    check(
        "a.dic",
        FRUIT,
        &["3\n\tA notice, in the file\napple/Nm po:noun\npear\tst:pear\nfig", "apple\npear\nfig"],
    );
}

#[test]
fn counts_are_kept_wherever_they_stand() {
    for (name, file) in [
        ("a.txt", "the 2300\nand 1200\nfig 7"),
        ("a.txt", "   2300 the\n   1200 and\n      7 fig"),
        ("a.txt", "the\t2,300\nand\t1,200\nfig\t7"),
        ("a.txt", "the 2300.0\nand 1199.5\nfig 6,25"),
        ("a.txt", "the: 2300\nand: 1200\nfig: 7"),
        ("a.txt", "the (2300)\nand (1200)\nfig (7)"),
        ("a.txt", "rank word count\n1 the 2300\n2 and 1200\n3 fig 7"),
        ("a.txt", "the 2000\nand 1200\nThe 300\nfig 7"),
        ("a.txt", "word,count\nthe,2300\nand,1200\nfig,7"),
        ("a.csv", "2300,the\n1200,and\n7,fig"),
        ("a.csv", "word,count\nthe,2300\nand,1200\nfig,7\nTotal,3507"),
        ("a.csv", "Rank;Lemma;Freq\n1;the;2300\n2;and;1200\n3;fig;7"),
        ("a.json", r#"{"the": 2300, "and": 1200, "fig": 7}"#),
        ("a.json", r#"[["the", 2300], ["and", 1200], ["fig", 7]]"#),
    ] {
        let pack = read(name, file).unwrap();
        assert_eq!(
            (shown(&pack).as_str(), pack.counts()),
            ("the / and / fig", Some(&[2300, 1200, 7][..])),
            "{file}"
        );
        assert_eq!(pack.filter(|it| it.answer() != "and").unwrap().counts(), Some(&[2300, 7][..]));
    }
    assert_eq!(read("a.csv", "1,the\n2,and").unwrap().counts(), None);
}

#[test]
fn what_follows_a_word_is_its_clue() {
    check(
        "a.txt",
        CLUES,
        &[
            "apple\ta red fruit\npear\tgreen, and soft",
            "apple\t\ta red fruit\npear\t\t\tgreen, and soft",
            "apple - a red fruit\npear - green, and soft",
            "apple: a red fruit\npear: green, and soft",
            "apple = a red fruit\npear = green, and soft",
            "apple (a red fruit)\npear (green, and soft)",
            "apple, a red fruit\npear, green, and soft",
            "apple;a red fruit\npear;green, and soft",
            "Unit 2 vocabulary\n\n1. **apple** – a red fruit\n2. **pear** – green, and soft",
            "#separator:tab\n#html:false\napple\ta red fruit\npear\tgreen, and soft",
            "# Fruit\n\n| Term | Meaning |\n|:--|--:|\n| **apple** | a red fruit |\n| pear | green, and soft |",
            "Vocabulary\tMeaning\napple\ta red fruit\npear\tgreen, and soft",
        ],
    );
    check(
        "a.csv",
        CLUES,
        &[
            "Vocabulary,Meaning\napple,a red fruit\npear,\"green, and soft\"",
            "Fruit;Definition\napple;a red fruit\npear;green, and soft",
            "English;Spanish\napple;a red fruit\npear;green, and soft",
            "1;apple;a red fruit\n2;pear;green, and soft",
            "Word;Clue\n1. apple;a red fruit\n2. pear;green, and soft",
            "Fruit;Looks\napple;a red fruit\npear;green, and soft",
        ],
    );
    check(
        "a.txt",
        "cat <pet> / dog <pet> / fig <fruit>",
        &["cat\tpet\ndog\tpet\nfig\tfruit", "cat,pet\ndog,pet\nfig,fruit"],
    );
}

#[test]
fn phrases_stay_whole() {
    check("a.csv", "cat <pets> (purrs) / fig <fruit> (soft)", &["cat,pets,purrs\nfig,fruit,soft"]);
    for file in [
        "101 Dalmatians\nVeni, vidi, vici\neither/or\nwell-known - or not",
        "101 Dalmatians\n12 Angry Men\n3 Idiots",
        "Apollo 13\nCatch 22\nArea 51",
        "Veni, vidi, vici\nReady, set, go\nHello, world",
        "Veni, vidi, vici",
        "easy come, easy go\nonce bitten, twice shy",
        "Paris, France\nRome, Italy",
        "either/or\nand/or\nhis/her",
        "AC/DC\nTCP/IP\nI/O",
        "Star Wars: A New Hope\nMission: Impossible\nAlien: Covenant",
        "the quick brown fox jumps over the lazy dog",
        "Famous last words\nBreak a leg\nOn thin ice",
        "New York\napple\npear",
        "Paris\napple\npear",
        "101 Dalmatians\napple\npear",
        "Aaron\nAbbas\nabacus",
        "col·lecció\nil·lusió",
        "ice cream\n\napple\npear",
        "Paris\n\nRome\nOslo",
        "word\nwork\nworld",
        "answer\nbanana\napple",
        "A. Lincoln\nB. Franklin\nM. Curie\nJ. Austen",
        "'tis\n\"Heroes\"\nrock 'n' roll",
        "7 up\napple\npear\nfig",
    ] {
        let lines: Vec<_> = file.lines().filter(|line| !line.is_empty()).collect();
        check("a.txt", &lines.join(" / "), &[file]);
    }
    check(
        "a.txt",
        "101 Dalmatians / Veni, vidi, vici",
        &["1. 101 Dalmatians\n2. Veni, vidi, vici"],
    );
}

#[test]
fn a_guess_is_told_and_its_remedy_gives_the_other_reading() {
    for (name, file, other) in [
        ("a.txt", "Fruit\n\nfig\npear", "Fruit / fig / pear"),
        ("a.txt", "word\nfig", "word / fig"),
        ("a.txt", "one, two, three", "one, two, three"),
        ("a.txt", "Veni, vidi, vici", "Veni / vidi / vici"),
        ("a.txt", "fig pear plum", "fig / pear / plum"),
        ("a.txt", "route 66\ncloud 9", "route 66 / cloud 9"),
        ("a.txt", "Apollo 13\nCatch 22", "Apollo / Catch"),
        ("a.txt", "Paris, France\nRome, Italy", "Paris (France) / Rome (Italy)"),
        ("a.csv", "cat,pet,purrs", "cat <pet> (purrs)"),
        ("a.csv", "name,subject\nfig,fruit", "name <subject> / fig <fruit>"),
    ] {
        let pack = read(name, file).unwrap();
        let [assumption] = pack.assumptions() else { panic!("{file}: {:?}", pack.assumptions()) };
        let Some(Remedy::Layout(layout)) = assumption.remedy() else { panic!("{assumption}") };
        let again = Pack::from_file_as(name, file, &Alphabet::any_script(), layout).unwrap();
        assert_ne!(shown(&pack), other);
        assert_eq!((shown(&again).as_str(), again.assumptions()), (other, &[][..]));
    }
    let doubt = read("a.txt", "New York\napple\npear").unwrap().assumptions()[0].to_string();
    assert_eq!(doubt, r#"line 1: took "New York" as a puzzle; put # before a title"#);
    for plain in ["fig\npear", "# Fruit\n1. fig\n2. pear", "word,clue\nfig,Soft"] {
        assert_eq!(read("a.txt", plain).unwrap().assumptions(), []);
    }
}

#[test]
fn json_is_read_in_its_usual_shapes() {
    for name in ["a.json", "-"] {
        check(
            name,
            FRUIT,
            &[
                r#"["apple", "pear", "fig"]"#,
                r#"{"words": ["apple", "pear", "fig"], "tags": ["food"]}"#,
                r#"{"name": "Week 3", "version": 2, "words": ["apple", "pear", "fig"]}"#,
                r#"{"description": "Some fruit.", "fruits": ["apple", "pear", "fig"]}"#,
                r#"{"data": {"items": [{"id": 1, "name": "apple"}, {"name": "pear"}, {"name": "fig"}]}}"#,
                r#"{"apple": 1, "pear": 1, "fig": 1}"#,
                r#"{"apple": true, "pear": true, "fig": true}"#,
                r#"{"1": "apple", "2": "pear", "3": "fig"}"#,
                r#"[{"fruit": "apple"}, {"fruit": "pear"}, {"fruit": "fig"}]"#,
                "{\"word\": \"apple\"}\n{\"word\": \"pear\"}\n\n{\"word\": \"fig\"}",
            ],
        );
        check(
            name,
            CLUES,
            &[
                r#"{"apple": "a red fruit", "pear": "green, and soft"}"#,
                r#"{"apple": {"hint": "a red fruit"}, "pear": {"hint": "green, and soft"}}"#,
                r#"[{"hint": "a red fruit", "Word": "apple"}, {"Word": "pear", "hint": "green, and soft"}]"#,
                r#"[["term", "definition"], ["apple", "a red fruit"], ["pear", "green, and soft"]]"#,
            ],
        );
        check(
            name,
            "cat <pets> / dog <pets> / fig <fruit>",
            &[
                r#"{"pets": ["cat", "dog"], "fruit": ["fig"]}"#,
                r#"{"categories": {"pets": [{"word": "cat"}, {"word": "dog"}], "fruit": [{"word": "fig"}]}}"#,
                r#"[{"category": "pets", "words": ["cat", "dog"]}, {"name": "fruit", "words": ["fig"]}]"#,
            ],
        );
    }
    check("a.jsonl", FRUIT, &["\"apple\"\n\"pear\"\n\"fig\""]);
    check("a.json", "word / 1. Mose", &[r#"["word", "1. Mose"]"#]);
    assert_eq!(read("a.json", "[\n\"fig\",\n\"12\"\n]").unwrap().skipped()[0].line, 3);
}

#[test]
fn broken_json_and_documents_are_refused_by_name() {
    for (name, file, cause) in [
        (
            "a.json",
            "[\"fig\",\n\"pear\"",
            "this JSON cannot be read: EOF while parsing a list at line 2",
        ),
        ("a.json", &"[".repeat(100_000), "this JSON cannot be read"),
        ("a.json", &("[".repeat(50_000) + &"]".repeat(50_000)), "levels deep"),
        ("a.txt", "{\\rtf1\\ansi apple\\\npear}", "an RTF document"),
        ("a.txt", "%PDF-1.7\n1 0 obj", "a PDF document"),
        ("a.txt", "PK\x03\x04\0\0word/document.xml", "a Word document (.docx)"),
        ("a.txt", "<!DOCTYPE html>\n<html><p>fig</p></html>", "a web page"),
    ] {
        let error = read(name, file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_language_names_the_code_page_and_without_one_a_guess_is_told_or_refused() {
    for (code, file, expected) in [
        ("pl", &b"\xbf\xf3\xb3w\ng\xea\x9c"[..], "żółw / gęś"),
        ("ru", b"\xea\xee\xf2\n\xe4\xee\xec", "кот / дом"),
        ("uk", b"\xbf\xe6\xe0\xea\n\xea\xb3\xf2", "їжак / кіт"),
        ("el", b"\xe3\xdc\xf4\xe1", "γάτα"),
        ("cs", b"\xf8eka\nko\xe8ka", "řeka / kočka"),
        ("tr", b"\xfdl\xfdk\nda\xf0", "ılık / dağ"),
    ] {
        assert_eq!(shown(&Pack::from_file("a", file, &code.parse().unwrap()).unwrap()), expected);
        match read("a", file) {
            Ok(pack) => assert_eq!(pack.assumptions()[0].remedy(), Some(Remedy::Language)),
            Err(error) => assert!(error.to_string().contains("name its language")),
        }
        assert_eq!(read("a", file).is_ok(), ["cs", "tr"].contains(&code), "{code}");
    }
}

#[test]
fn without_a_comment_a_kvtml_clue_is_the_first_translation_alone() {
    let translation =
        |id, text| format!("<translation id='{id}'><text>{text}</text></translation>");
    let translations = [translation(0, "spade"), translation(2, "bêche"), translation(1, "Spaten")];
    check(
        "a.kvtml",
        "spade (Spaten)",
        &[
            &format!("<kvtml><entries><entry>{}</entry></entries></kvtml>", translations.concat()),
            "<kvtml><e><o l='en'>spade</o><t l='de'>Spaten</t><t l='fr'>bêche</t></e></kvtml>",
        ],
    );
}

#[test]
fn the_older_kvtml_names_its_language_on_its_first_word() {
    for (code, word, letter) in [
        ("es", "niño", 'ñ'),
        ("da", "får", 'å'),
        ("nb", "søt", 'ø'),
        ("fi", "yö", 'ö'),
        ("cs", "řeka", 'ř'),
    ] {
        let file = format!("<kvtml><e><o l='{code}'>{word}</o><t l='en'>x</t></e></kvtml>");
        assert_eq!(*read("a", file).unwrap().alphabet().fold(letter), [letter]);
    }
}

#[test]
fn one_line_cannot_hold_more_entries_than_a_pack() {
    let file = "a,".repeat(Pack::MAX_PUZZLES + 1);
    assert_eq!(
        Pack::from_file_as("a", file, &Alphabet::english(), Layout::List),
        Err(PackError::TooMany)
    );
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n\n", " ", " ", "\t", "é", "Ñu", "fig", "Ann Lee", "Go now.", "1. ", "2. ", "12", ", ", ",", ";", "|", "- ",
    " — ", "--", "~", "\"", "“", "”", "'", "’", "(", ")", "[", "]", "{", "*", "**", ":", "=", "/", "#", "> ", "•", "%", "?",
    "word", "Week 3", "---", "/SM", "a) ",
];

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(4000))]

    #[test]
    fn no_text_makes_a_reader_panic_or_print_a_control(
        pieces in proptest::collection::vec(proptest::sample::select(PIECES), 0..24),
        layout in proptest::sample::select([Layout::ALL, &[Layout::Auto; 6]].concat()),
        name in proptest::sample::select(&["a.txt", "a.txt", "a.csv"][..]),
    ) {
        let told = match Pack::from_file_as(name, pieces.concat(), &Alphabet::english(), layout) {
            Ok(read) => read.assumptions().iter().map(ToString::to_string).collect(),
            Err(error) => error.to_string(),
        };
        proptest::prop_assert!(!told.contains(char::is_control), "{told:?}");
    }
}

#[test]
fn phrases_of_three_things_and_titles_stay_whole() {
    for file in [
        "red, white and blue\nlock, stock and barrel",
        "Snow White Meets Seven Dwarfs\nHarry Potter Goes Back Home",
    ] {
        check("a.txt", &file.replace('\n', " / "), &[file]);
    }
}

#[test]
fn a_clue_is_known_after_a_part_of_speech_and_where_only_some_words_have_one() {
    check("a.txt", CLUES, &["apple (n.) - a red fruit\npear (noun) - green, and soft"]);
    check("a.txt", "apple (a red fruit) / pear / fig", &["apple - a red fruit\npear\nfig"]);
}

#[test]
fn a_program_that_hands_over_a_word_list_gets_each_line_as_it_is_written() {
    let english = Alphabet::english();
    for list in ["word\napple", "red, white, blue", "1. e4\n2. Nf3", "Catch 22\nApollo 13\nArea 51"]
    {
        let pack = Pack::from_word_list(list, &english).unwrap();
        assert_eq!((shown(&pack), pack.counts()), (list.replace('\n', " / "), None));
    }
    assert_eq!(
        shown(&Pack::from_text("word\n1. apple\n2. pear\n3. fig", &english).unwrap()),
        FRUIT
    );
}
