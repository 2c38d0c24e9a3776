use crate::assert_read;

#[test]
fn what_follows_a_dash_or_the_last_sentence_is_read_as_a_name() {
    let text = "THE SEA IS AT ITS BEST IN THE MORNING.";
    for credit in [
        " --FRANZ KAFKA",
        " — JULES VERNE",
        "\n~ W. B. YEATS",
        " (MARK TWAIN)",
        " ZORA NEALE HURSTON",
    ] {
        assert_read(&format!("{text}{credit}"));
    }
}

#[test]
fn prose_after_a_dash_stays_prose() {
    assert_read("THERE IS ONLY ONE THING TO DO WITH A SECRET — KEEP IT TO YOURSELF");
    assert_read("WE WAITED ALL NIGHT FOR THE TRAIN. IT NEVER CAME");
}
