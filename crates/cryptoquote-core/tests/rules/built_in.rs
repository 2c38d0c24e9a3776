use cryptoquote_core::Quotations;

use super::*;

#[test]
fn every_built_in_quotation_plays_and_names_a_work_from_before_1910() {
    let built_in = Quotations::built_in();
    assert!(built_in.count() >= 25 && built_in.duplicates().is_empty());
    for quotation in built_in.iter() {
        let year: u32 = quotation.source().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
        assert!(year < 1910 && quotation.author().is_some(), "{quotation:?}");
        assert!(Setup::new(quotation.clone()).is_ok(), "{quotation:?}");
    }
}
