//! Keys, given letters and warnings across a sheet.

use std::collections::BTreeSet;

use cryptoquote_core::{Book, Concern, Form, KeyKind, Model, Quotations, Recipe, Setter, Sheet};
use proptest::prelude::*;

use super::*;

const PANGRAM: &str = "The quick brown fox jumps over the lazy dog.";

fn built_in(count: usize) -> Quotations {
    let all = Quotations::built_in();
    Quotations::from_lines(Vec::from_iter(all.iter().take(count).map(|it| it.text())).join("\n"))
        .unwrap()
}

fn sheet(table: &str, recipe: Recipe) -> Sheet {
    Setter::new(recipe).sheet(&Quotations::from_csv(table).unwrap(), 1)
}

fn warnings(sheet: &Sheet) -> Vec<String> {
    sheet.warnings().iter().map(ToString::to_string).collect()
}

fn keys(sheet: &Sheet) -> BTreeSet<String> {
    sheet.entries().iter().map(|entry| entry.game().key().to_string()).collect()
}

#[test]
fn no_two_puzzles_share_a_key_while_another_is_to_be_had() {
    let meadow = |shift| Key::k2(&Alphabet::english(), "meadow", shift).unwrap().to_string();
    let of_meadow = BTreeSet::from_iter((0..26).map(meadow)).len();
    for (recipe, to_be_had) in [
        (Recipe::new().with_keyword("meadow"), of_meadow),
        (Recipe::new().with_kind(KeyKind::Caesar), 25),
        (Recipe::new().with_kind(KeyKind::Atbash), 1),
        (Recipe::new().with_multiplier(5), 26),
        (Recipe::new().with_kind(KeyKind::Affine), 11 * 26 - 1),
    ] {
        for (seed, count) in (0..).zip([12, 12, 12, 25, 26, 40]) {
            let sheet = Setter::new(recipe.clone()).sheet(&built_in(count), seed);
            assert_eq!(keys(&sheet).len(), count.min(to_be_had), "{recipe:?}");
            let warns = |it: &_| matches!(it, Concern::SharedKeys { .. });
            assert_eq!(sheet.warnings().iter().any(|it| warns(&it.concern)), count > to_be_had);
        }
    }
}

#[test]
fn a_row_that_names_its_key_has_it_to_itself() {
    let open: String = (1..25).map(|number| format!("Puzzle {number},Caesar\n")).collect();
    let made = sheet(&format!("Quote,Cipher\n{open}Last,Caesar 3"), Recipe::new());
    assert_eq!((keys(&made).len(), made.entries()[24].recipe().shift()), (25, Some(3)));
}

#[test]
fn random_keys_differ_even_in_a_tiny_alphabet() {
    let lines: String = (1..=9).map(|count| "ab".repeat(count) + "\n").collect();
    let setter = Setter::new(Recipe::new().with_alphabet(Alphabet::new("abcd").unwrap()));
    assert_eq!(keys(&setter.sheet(&Quotations::from_lines(lines).unwrap(), 0)).len(), 9);
}

#[test]
fn an_entrys_recipe_names_the_very_key_that_it_has() {
    let table = "Quote,Cipher\nA,Caesar\nB,Affine\nC,K1 oak\nD,K2 oak\nE,K3 oak\nF,K4 oak elm";
    for entry in sheet(table, Recipe::new()).entries() {
        let again = entry.recipe().setup(entry.game().quotation().clone(), 99).unwrap();
        assert_eq!(again.key(), Some(entry.game().key()));
        assert!(!entry.game().key().has_self_substitution());
    }
    let apple = sheet("Quote,Keyword,Shift\nGo,apple,0", Recipe::new());
    assert_eq!(apple.entries()[0].key_description().unwrap(), "K2, keyword APPLE, shift 2");
}

#[test]
fn a_given_letter_repeats_and_is_not_always_the_same_one() {
    let mut given = BTreeSet::new();
    for entry in Setter::new(Recipe::new().with_givens(2)).sheet(&built_in(400), 3).entries() {
        let view = entry.game().view();
        let fixed: Vec<_> = view.letters().iter().filter(|letter| letter.fixed).collect();
        assert!(fixed.len() == 2 && fixed.iter().all(|letter| letter.count > 1), "{entry:?}");
        given.extend(fixed.iter().map(|letter| letter.guess));
        let hints = entry.letter_hints();
        assert_eq!(hints.len(), view.letters().len() - 3);
        assert!(hints.iter().all(|&(cipher, _)| entry.game().changeable(cipher).is_ok()));
    }
    assert!(given.len() > 8);
    let all_but_one = Recipe::new().with_givens(u32::MAX).setup("Noon? No.".parse().unwrap(), 0);
    assert_eq!(all_but_one.unwrap().given_letters().len(), 1);
}

#[test]
fn a_row_that_is_unfair_or_unclear_is_warned_of() {
    for (row, warning) in [
        (
            "I am.,K1 meadow,",
            "puzzle 1 has too few different letters to recover the keyword MEADOW: it shows M_A___",
        ),
        (
            "Meadow.,K3 meadow,",
            "puzzle 1 has too few different letters to recover the keyword MEADOW",
        ),
        (
            "Catch 22,Patristocrat,",
            "puzzle 1 loses its digits, as a Patristocrat has only letters; spell them out",
        ),
        ("Go,Caesar 26,", "puzzle 1 has a key that changes no letter"),
        ("Go,Atbash,oak", "puzzle 1 does not use its keyword, as its key is Atbash"),
        ("Crab,K1,crab", "the keyword CRAB gives the same key as CR"),
        ("Go,K1,", "a K1 needs a keyword"),
        ("Go,K4,oak", "a K4 needs two keywords, as in APPLE,PEAR"),
        ("Go,Affine 13,", "the multiplier 13 shares a factor with 26, the number of letters"),
    ] {
        let made = sheet(&format!("Quote,Cipher,Keyword\n{row}"), Recipe::new());
        assert_eq!(warnings(&made), [format!("line 2: {warning}")]);
    }
    let fair =
        format!("Quote,Cipher\n{PANGRAM},K3 meadow\nA meadow,K1 meadow\nRoute 66,Caesar 0 numbers");
    assert_eq!(warnings(&sheet(&fair, Recipe::new())), [""; 0]);
}

#[test]
fn a_word_of_the_model_that_gives_the_same_key_is_named() {
    let model = Model::from_text("feet fete zebra ebra oak", &Alphabet::english()).unwrap();
    let warned = |keyword| {
        let setter = Setter::new(Recipe::new().with_keyword(keyword)).with_model(model.clone());
        warnings(&setter.sheet(&Quotations::from_lines(PANGRAM).unwrap(), 0))
    };
    assert_eq!(warned("fete"), ["line 1: the keyword FETE gives the same key as FEET"]);
    assert_eq!(warned("zebra"), ["line 1: the keyword ZEBRA gives the same key as EBRA"]);
    assert_eq!(warned("oak"), [""; 0]);
}

#[test]
fn ordering_by_difficulty_renumbers_the_warnings() {
    let table = "Quote,Form\nCatch 22,Patristocrat\nTo be or not to be,";
    let ordered = sheet(table, Recipe::new()).by_difficulty();
    assert_eq!(ordered.entries()[1].setup().form(), Form::Patristocrat);
    assert!(warnings(&ordered)[0].starts_with("line 2: puzzle 2 loses"));
}

#[test]
fn a_key_that_is_arithmetic_makes_a_puzzle_easier_and_leaves_no_second_reading() {
    let model = Model::from_text("Do not mind it. Do not find it.", &Alphabet::english()).unwrap();
    let made = [KeyKind::Atbash, KeyKind::Caesar, KeyKind::Affine, KeyKind::Random].map(|kind| {
        let setter = Setter::new(Recipe::new().with_kind(kind)).with_model(model.clone());
        setter.sheet(&Quotations::from_lines("Do not mind it.").unwrap(), 0).entries()[0].clone()
    });
    assert!(made.is_sorted_by(|easier, harder| easier.rating() < harder.rating()));
    assert_eq!(made.map(|entry| entry.second_reading().is_some()), [false, false, false, true]);
}

proptest! {
    #[test]
    fn any_row_is_a_puzzle_that_its_key_opens_or_else_a_warning(
        text in "[a-cñ 1'ʼ.★-]{0,8}[ab]",
        cipher in "(K[1-4]|Caesar|Atbash|Affine|random)? ?[a-cñ0-9 ]{0,5} ?(numbers|symbols|patristo)?",
        letters in prop::sample::select(&["ab", "abc", "abcñ", "abcdefghijklmnñopqrstuvwxyz"][..]),
        givens in 0..4u32,
    ) {
        let recipe = Recipe::new().with_alphabet(Alphabet::new(letters).unwrap());
        let table = format!("Quote,Cipher\n{text},{cipher}\n{text}a,{cipher}");
        let made = sheet(&table, recipe.with_givens(givens));
        let left_out = made.warnings().iter().filter(|it| it.is_left_out()).count();
        prop_assert_eq!(made.entries().len() + left_out, 2);
        prop_assert!(made.book(&Book::new("")).ends_with("</html>\n"));
        for entry in made.entries() {
            let mut game = entry.game().clone();
            for (cipher, plain) in entry.letter_hints() {
                prop_assert!(!game.guess(cipher, plain).unwrap().is_solved());
            }
            solve(&mut game);
            prop_assert_eq!(game.status(), cryptoquote_core::Status::Won);
        }
    }
}

#[test]
fn a_draft_gives_the_same_sheet_whichever_of_its_jobs_are_run() {
    let (setter, quotations) = (Setter::new(Recipe::new().with_givens(1)), built_in(5));
    let mut draft = setter.draft(&quotations, 3);
    let jobs: Vec<_> = draft.jobs().collect();
    jobs.into_iter().rev().step_by(2).for_each(|job| job());
    assert_eq!(draft.jobs().len(), 2);
    assert_eq!(draft.finish(), setter.sheet(&quotations, 3));
}
