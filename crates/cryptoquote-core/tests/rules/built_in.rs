use cryptoquote_core::Quotations;

use super::*;

#[test]
fn every_built_in_quotation_plays_and_names_a_work_from_before_1910() {
    for (code, least) in [("en", 366), ("es", 36), ("de", 30)] {
        let built_in = Quotations::built_in_for(&language(code)).unwrap();
        assert!(built_in.count() >= least && built_in.duplicates().is_empty());
        for quotation in built_in.iter() {
            let year = quotation.source().unwrap().rsplit(' ').next().unwrap();
            assert!(year.parse::<u32>().unwrap() < 1910, "{quotation:?}");
            assert!(quotation.author().is_some(), "{quotation:?}");
            assert!(
                Setup::in_alphabet(quotation.clone(), &language(code)).is_ok(),
                "{quotation:?}"
            );
        }
    }
}

#[test]
fn the_first_quotations_keep_their_numbers() {
    let built_in = Quotations::built_in();
    let text = |number| built_in.by_number(number).unwrap().text();
    assert!(text(34).starts_with("It may be roundly asserted"));
    assert_eq!(text(36), "The course of true love never did run smooth.");
}
