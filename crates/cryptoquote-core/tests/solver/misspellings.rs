use crate::assert_read;

#[test]
fn swapped_letters_are_read_as_they_stand() {
    assert_read("TEH CHILDERN WNET DOWN TO TEH RIVER AND PLAYED TEHRE UNTIL TEH EVENIGN.");
}

#[test]
fn words_spelled_by_ear_are_read_as_they_stand() {
    assert_read(
        "WEE WOOD LIKE TWO NO WEATHER THE PEEPLE OF THIS TOWN HAVE ENUFF BRED FOUR THE WINTER.",
    );
}

#[test]
fn a_rare_word_is_not_taken_for_a_misspelled_common_one() {
    assert_read("THE SWEET SMELL OF THE LOAM ROSE FROM THE FIELDS AFTER THE FIRST WARM RAIN.");
}
