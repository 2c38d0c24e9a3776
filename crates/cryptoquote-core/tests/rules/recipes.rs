use cryptoquote_core::{Form, KeyKind, Notation, Quotations, Recipe, RecipeError};

use super::*;

fn recipes(table: &str) -> Vec<Result<Recipe, RecipeError>> {
    let quotations = Quotations::from_csv(table).unwrap();
    (1..=quotations.count()).map(|number| quotations.recipe_of(number)).collect()
}

fn of_kind(kind: KeyKind) -> Recipe {
    Recipe::new().with_kind(kind)
}

#[test]
fn a_row_has_its_own_key_form_language_hint_and_points() {
    let table = "Points;Quote;Key kind;Keyword;Form;Language;Hint\n\
                 250;Uno.;k1;niño;Patristocrat;Spanish;A number\n\
                 ;Two.;;;;;\n\
                 100 pts;Three.;Caesar;3;numbers;de;\n";
    let first = (of_kind(KeyKind::K1).with_keyword("niño").with_form(Form::Patristocrat))
        .with_alphabet(language("es"))
        .with_hint("A number")
        .with_points(250);
    let third = (of_kind(KeyKind::Caesar).with_shift(3).with_notation(Notation::Numbers))
        .with_alphabet(language("de"))
        .with_points(100);
    assert_eq!(recipes(table), [Ok(first), Ok(Recipe::new()), Ok(third)]);
}

#[test]
fn one_cell_may_describe_the_whole_puzzle() {
    for (cell, recipe) in [
        ("Patristocrat (K2)", of_kind(KeyKind::K2).with_form(Form::Patristocrat)),
        ("K-3 shop talk", of_kind(KeyKind::K3).with_keyword("shop talk")),
        ("Affine a=5 b=8", of_kind(KeyKind::Affine).with_multiplier(5).with_shift(8)),
        ("Caesar shift 7", of_kind(KeyKind::Caesar).with_shift(7)),
        (
            "Caesar 0 (numbers)",
            of_kind(KeyKind::Caesar).with_shift(0).with_notation(Notation::Numbers),
        ),
        ("Atbash.", of_kind(KeyKind::Atbash)),
        ("No spaces", Recipe::new().with_form(Form::Patristocrat)),
        ("Xenocrypt", Recipe::new().with_alphabet(language("es"))),
    ] {
        for heading in ["Cipher", "Type", "Key", "Form"] {
            assert_eq!(recipes(&format!("Quote,{heading}\nGo.,{cell}")), [Ok(recipe.clone())]);
        }
    }
}

#[test]
fn a_column_of_keys_holds_keywords_beside_a_column_of_kinds() {
    let read = recipes("Quote,Type,Key\nGo.,K1,meadow\nStay.,Caesar,4");
    let expected =
        [of_kind(KeyKind::K1).with_keyword("meadow"), of_kind(KeyKind::Caesar).with_shift(4)];
    assert_eq!(read, expected.map(Ok));
}

#[test]
fn a_dash_or_not_applicable_is_an_empty_cell() {
    let read = recipes("Quote,Cipher,Keyword,Shift,Hint,Points\nGo.,-,N/A,—,n/a,\"1,000\"");
    assert_eq!(read, [Ok(Recipe::new().with_points(1000))]);
}

#[test]
fn a_column_that_is_about_something_else_is_skipped() {
    assert_eq!(recipes("Key,Quote,Type,Format\n17,Go.,humour,speech"), [Ok(Recipe::new())]);
}

#[test]
fn a_cell_that_is_not_understood_spoils_only_its_row() {
    for (row, cause) in [
        ("Vigenère,,,", "\"Vigenère\" is no kind of puzzle"),
        ("K1 K2,,,", "\"K1 K2\" contradicts the rest of its row"),
        ("Caesar,meadow,,", "the shift must be a whole number, not \"meadow\""),
        (",,Klingon,", "no alphabet for the language \"Klingon\""),
        (",,,many", "the points must be a whole number, not \"many\""),
    ] {
        let read = recipes(&format!("Quote,Type,Keyword,Language,Points\nA,{row}\nB,Atbash,,,"));
        let message = read[0].as_ref().unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
        assert_eq!(read[1], Ok(of_kind(KeyKind::Atbash)));
    }
}

#[test]
fn a_row_takes_from_the_sheet_only_what_fits_its_key() {
    let sheet = of_kind(KeyKind::K1).with_keyword("meadow").with_shift(4);
    let key = |recipe: Recipe| (recipe.kind(), recipe.keyword().map(str::len), recipe.shift());
    assert_eq!(key(Recipe::new().or(&sheet)), (KeyKind::K1, Some(6), Some(4)));
    assert_eq!(key(of_kind(KeyKind::K3).or(&sheet)), (KeyKind::K3, Some(6), None));
    assert_eq!(key(of_kind(KeyKind::Caesar).or(&sheet)), (KeyKind::Caesar, None, None));
    let (row, caesar) = (Recipe::new().with_keyword("oak"), of_kind(KeyKind::Caesar).with_shift(3));
    assert_eq!(key(row.or(&caesar)), (KeyKind::K2, Some(3), None));
}

#[test]
fn a_collections_tags_and_types_are_no_recipes() {
    for table in [
        "Quote,Keywords\nOne.,\"work, skill\"\nTwo.,power\nThree.,love",
        "Quote,Type\nOne.,Proverb\nTwo.,Random\nThree.,Saying",
    ] {
        assert_eq!(recipes(table), vec![Ok(Recipe::new()); 3]);
    }
}
