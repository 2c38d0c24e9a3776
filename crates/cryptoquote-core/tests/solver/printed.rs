use cryptoquote_core::{Cryptoquote, Model, Notation, Setup, Solution, SolveError, Solver};
use proptest::prelude::*;

use crate::{encipher, letters};

const PLAIN: &str = "IF YOU CAN'T STAND THE HEAT, GET OUT OF THE KITCHEN.";
const CIPHER: &str = "RJ EMK DPS'W HWPSY WQG QGPW, OGW MKW MJ WQG ZRWDQGS.";
const EMOJI: [&str; 26] = [
    "🍎",
    "👍🏽",
    "👍",
    "👨‍👩‍👧",
    "❤️",
    "🇫🇷",
    "🇫🇮",
    "1️⃣",
    "2️⃣",
    "☀️",
    "🌙",
    "⭐",
    "🐱",
    "🐶",
    "🌵",
    "🚗",
    "🎈",
    "🔑",
    "⚽",
    "🍕",
    "🐟",
    "🎵",
    "📚",
    "🌈",
    "🔥",
    "💧",
];

fn solve_with(tell: impl Fn(Solver) -> Solver, text: &str) -> Result<Solution, SolveError> {
    tell(Solver::new(&Model::english())).solve_printed(text)
}

#[track_caller]
fn read(text: &str) -> String {
    solve_with(|solver| solver, text).unwrap().best().text().into()
}

/// `CIPHER` with a sign for each letter's place, and the given gaps between letters and words.
fn written(sign: impl Fn(usize) -> String, joiner: &str, space: &str) -> String {
    let word = |word: &str| {
        let (mut written, mut follows_letter) = (String::new(), false);
        for character in word.chars() {
            let is_letter = character.is_ascii_uppercase();
            written += if is_letter && follows_letter { joiner } else { "" };
            written += &if is_letter { sign(character as usize - 65) } else { character.into() };
            follows_letter = is_letter;
        }
        written
    };
    CIPHER.split(' ').map(word).collect::<Vec<_>>().join(space)
}

#[test]
fn numbers_are_read_however_they_are_joined_and_counted() {
    let counts: [fn(usize) -> String; 4] = [
        |place| (place + 1).to_string(),
        |place| format!("{place:02}"),
        |place| (place + 65).to_string(),
        |place| (7 * place + 100).to_string(),
    ];
    let gaps = [
        ("-", " "),
        (" ", " / "),
        (" ", "/"),
        (" ", "   "),
        (" ", " | "),
        (" ", " - "),
        ("·", " "),
        ("-", " / "),
    ];
    for (count, (joiner, space)) in counts.iter().flat_map(|count| gaps.map(|it| (count, it))) {
        let text = written(count, joiner, space);
        assert_eq!(read(&text), PLAIN, "{text}");
    }
    assert_eq!(read(&written(|place| format!("{:02}", place + 1), "", " ")), PLAIN);
}

#[test]
fn a_few_words_counted_from_a_are_read() {
    for text in [
        "20-8-5 3-1-20",
        "20 8 5 / 3 1 20",
        "20,8,5 3,1,20",
        "20.8.5 3.1.20",
        "20 8 5, 3 1 20",
        "20, 8, 5 / 3, 1, 20",
        "20 8 5 0 3 1 20",
        "20 8 5 3 1 20",
        "20-8-\n5 3-1-20",
    ] {
        assert_eq!(read(text), "THE CAT", "{text}");
    }
    assert_eq!(read("9 4-15-14-'-20 11-14-15-23."), "I DON'T KNOW.");
    assert_eq!(read("9 / 4 15 14 ' 20 / 11 14 15 23 ."), "I DON'T KNOW.");
}

#[test]
fn an_emoji_is_one_symbol_however_many_characters_it_takes() {
    for (joiner, space) in [("", " "), (" ", " / "), (" ", "   ")] {
        assert_eq!(read(&written(|place| EMOJI[place].into(), joiner, space)), PLAIN);
    }
    let hearts = written(|place| EMOJI[(place + 8) % 26].into(), "", " ");
    assert_eq!(read(&hearts.replacen('\u{fe0f}', "", 1)), PLAIN);
}

#[test]
fn keyboard_symbols_are_told_from_punctuation() {
    for keys in
        ["@#$%^&*+<>{}~1234567890_=\\", "@#$(^&*+<>{}~123);6789:_=!", "A#C%E&G+I>K}M1O3Q5S7U9W_Y8"]
    {
        let text = written(|place| keys[place..=place].into(), "", " ");
        assert_eq!(read(&text), PLAIN, "{text}");
    }
}

#[test]
fn a_bracket_without_its_partner_is_a_symbol() {
    let keys = "@#$%^&*+<>{}~1234567890_=[";
    assert_eq!(read(&written(|place| keys[place..=place].into(), "", " ")), PLAIN);
}

#[test]
fn an_enciphered_credit_in_foreign_letters_and_symbols_is_deciphered() {
    let signs: Vec<char> = "αβγδεζηθλμπσφψω★●■▲◆♠♣♥♪☆○".chars().collect();
    let plain = "THE SEA IS AT ITS BEST IN THE MORNING. --JACK LONDON";
    let sign = |it: char| if it.is_alphabetic() { signs[it as usize - 65] } else { it };
    assert_eq!(read(&plain.chars().map(sign).collect::<String>()), plain);
}

#[test]
fn a_mark_that_a_crib_names_is_a_symbol() {
    let text = "★●■ ▲◆♠ ♣♥?";
    assert!(read(text).ends_with('?'));
    assert!(
        solve_with(|solver| solver.with_crib("?", "p"), text).unwrap().best().text().ends_with('P')
    );
}

#[test]
fn the_gold_bug_is_read() {
    let parchment = "53‡‡†305))6*;4826)4‡.)4‡);806*;48†8\n¶60))85;1‡(;:‡*8†83(88)5*†;46(;88*96\n\
        *?;8)*‡(;485);5*†2:*‡(;4956*2(5*—4)8\n¶8*;4069285);)6†8)4‡‡;1(‡9;48081;8:8‡\n\
        1;48†85;4)485†528806*81(‡9;48;(88;4\n(‡?34;48)4‡;161;:188;‡?;";
    let plain = "A good glass in the bishop's hostel in the devil's seat forty-one degrees and thirteen \
        minutes northeast and by north main branch seventh limb east side shoot from the left eye of \
        the death's-head a bee line from the tree through the shot fifty feet out";
    for text in [parchment.into(), parchment.replace('\n', "").replace('‡', "+").replace('—', "-")]
    {
        assert_eq!(letters(&read(&text)), letters(plain));
    }
}

#[test]
fn what_is_made_in_numbers_or_symbols_is_solved() {
    let plain = "IN 1984 THE OLD MAN DIDN'T WANT TO LEAVE THE HOUSE WHERE HE WAS BORN.";
    for notation in [Notation::Numbers, Notation::Symbols] {
        let setup = Setup::new(plain.parse().unwrap()).unwrap().with_notation(notation);
        let view = Cryptoquote::new(setup, 1).view();
        let solution = solve_with(|it| it, &view.legend().write(view.cipher_text())).unwrap();
        assert_eq!((solution.best().text(), solution.notation()), (plain, notation));
    }
}

#[test]
fn a_clue_is_used_and_left_out_of_the_reading() {
    let cipher = "HQG CGJW WQG DPW MKW RS WQG NPRS PCC YPE.";
    assert_ne!(read(cipher), "SHE LEFT THE BAT OUT IN THE RAIN ALL DAY.");
    for clue in [
        "D=B",
        "d = b",
        "(D=B)",
        "D=B, M=O",
        "DPW=BAT",
        "Clue: D equals B",
        "CLUE: D EQUALS B.",
        "Clue:D=B",
        "Today’s Cryptoquip Clue: D equals B",
        "(Hint: \"D\" stands for \"B\" and M is O)",
    ] {
        for text in [
            format!("{cipher} {clue}"),
            format!("{cipher}\r\n{clue}\n"),
            format!("{clue}\n{cipher}"),
        ] {
            assert_eq!(read(&text), "SHE LEFT THE BAT OUT IN THE RAIN ALL DAY.", "{text}");
        }
        assert!(Solver::is_clue(clue) && !Solver::is_clue(&format!("{cipher} {clue}")));
    }
}

#[test]
fn an_equation_within_the_text_is_no_clue() {
    let plain = "THE TEACHER WROTE A = B ON THE BOARD AND THEN SHE LEFT THE ROOM.";
    assert_eq!(read(&encipher(plain, 1).0), plain);
}

#[test]
fn clues_and_cribs_are_in_the_notation_of_the_text() {
    for (text, sign) in [("7-3-3-9", "7"), ("★●●■ ▲", "★")] {
        for clue in [format!("{sign}=Z"), format!("Clue: Z = {sign}")] {
            let solution = solve_with(|it| it, &format!("{text}\n{clue}")).unwrap();
            assert!(solution.best().text().starts_with('Z'));
            assert!(solution.clues().eq([(sign, "Z")]));
        }
    }
    for (text, crib) in [("7-3-3-9", "7-3-3-9"), ("7 3 3 9", "07030309"), ("★●●■ ▲", "★●●■")]
    {
        let solution = solve_with(|solver| solver.with_crib(crib, "deep"), text).unwrap();
        assert!(solution.best().text().starts_with("DEEP"));
    }
}

#[test]
fn a_crib_that_does_not_fit_is_refused_by_its_cause() {
    let refusal = |cipher, plain, text| {
        solve_with(|solver| solver.with_crib(cipher, plain), text).unwrap_err().to_string()
    };
    assert_eq!(
        refusal("WQG", "an", CIPHER),
        "WQG=an needs one letter for each sign, and has 2 for 3"
    );
    assert_eq!(refusal("WQG", "too", CIPHER), "G=O contradicts Q=O");
    assert_eq!(refusal("20", "s", "20-8-5 3-1-20 20=T"), "20=T contradicts 20=S");
    assert_eq!(refusal("♥", "s", "★●●■ ▲"), "\"♥\" is not one of the text's signs");
    assert_eq!(refusal("W", "7", CIPHER), "'7' is not a letter of the model's alphabet");
}

#[test]
fn a_heading_and_a_credit_in_the_clear_are_kept() {
    let numbers = written(|place| (place + 1).to_string(), "-", " ");
    for body in [CIPHER, &numbers, &written(|place| EMOJI[place].into(), "", " ")] {
        for (head, tail) in [("", " — Harry Truman"), ("Puzzle 3\n", "\n-- H. S. Truman, 1952")] {
            let solution = solve_with(|solver| solver, &format!("{head}{body}{tail}")).unwrap();
            assert_eq!(solution.best().text(), format!("{head}{PLAIN}{tail}"));
            assert_eq!((solution.heading(), solution.credit()), (head, tail));
        }
    }
}

#[test]
fn a_label_is_kept_in_any_case_and_on_any_line() {
    let numbers = written(|place| (place + 1).to_string(), "-", " ");
    let small = (CIPHER.to_lowercase(), PLAIN.to_lowercase());
    for (body, plain) in [(CIPHER, PLAIN), (&numbers, PLAIN), (&small.0, &small.1)] {
        for label in ["Puzzle 1: ", "CRYPTOQUOTE #12\n", "Rätsel Nr. 3 – ", "cipher: "] {
            assert_eq!(read(&format!("{label}{body}")), format!("{label}{plain}"));
        }
    }
    assert_eq!(solve_with(|it| it, "Puzzle 1:"), Err(SolveError::NoLetters));
}

#[test]
fn letters_in_groups_or_spread_out_get_their_words_back() {
    let groups = "WQGMS FEWQR SOVGQ PTGWM JGPNR HJGPN RWHGF J";
    for text in [groups.into(), groups.replace(' ', "")] {
        assert_eq!(read(&text), "THE ONLY THING WE HAVE TO FEAR IS FEAR ITSELF");
    }
    assert_eq!(read(&written(|place| char::from(65 + place as u8).into(), " ", "   ")), PLAIN);
    let as_words = solve_with(|solver| solver.with_word_breaks(true), groups).unwrap();
    assert!(as_words.has_word_breaks() && as_words.best().text().len() == groups.len());
}

#[test]
fn a_date_a_rule_or_another_language_is_no_puzzle_unless_the_notation_is_given() {
    let foreign = written(|place| char::from_u32(0x430 + place as u32).unwrap().into(), "", " ");
    for text in ["1984", "2024-12-25", "$1,984.25", "* * * * *", "=-=-=-=-=", &foreign] {
        assert_eq!(solve_with(|it| it, text), Err(SolveError::NoLetters), "{text}");
    }
    let told = solve_with(|solver| solver.with_notation(Notation::Symbols), &foreign).unwrap();
    assert_eq!(told.best().text(), PLAIN);
}

#[test]
fn more_signs_than_letters_are_refused() {
    let numbers: Vec<_> = (1..=40).map(|number| number.to_string()).collect();
    let error = solve_with(|it| it, &numbers.join(" ")).unwrap_err();
    assert!(matches!(error, SolveError::TooManySigns { signs: 40, letters: 26, .. }));
}

#[test]
fn a_key_of_numbers_has_a_shape_and_one_of_symbols_has_none() {
    let model = Model::english();
    let solver = Solver::new(&model);
    let shape = |text: &str| solver.key_shape(solver.solve_printed(text).unwrap().best());
    assert_eq!(shape("23-11-8 6-4-23 22-4-23 7-18-26-17").unwrap().to_string(), "Caesar, shift 3");
    assert_eq!(shape(&written(|place| EMOJI[place].into(), "", " ")), None);
}

proptest! {
    #[test]
    fn any_print_is_refused_or_has_a_sign_for_each_letter(
        text in "([0-9]{1,4}|[A-Cé]|[-=,.'/;()\\[\\]—]|[ \n]|★|❤️|Clue:| equals ){0,30}",
        notation in prop::sample::select(&[None, Some(Notation::Numbers), Some(Notation::Symbols)][..]),
    ) {
        let tell = |solver: Solver<'_>| -> Result<Solution, SolveError> {
            notation.into_iter().fold(solver.with_budget(0), Solver::with_notation).solve_printed(&text)
        };
        if let Ok(solution) = tell(Solver::new(&Model::english())) {
            prop_assert!(solution.best().letters().iter().all(|it| solution.sign(it.0).is_some()));
        }
    }
}
