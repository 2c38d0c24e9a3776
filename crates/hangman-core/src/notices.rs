use alloc::vec::Vec;

/// Each source of the data that this build embeds, with the notice that must go with every copy of
/// a program that embeds it. With no feature that adds such data, there are none.
pub fn notices() -> Vec<(&'static str, &'static str)> {
    let languages: &[&[(&str, &str)]] = &[
        #[cfg(feature = "words")]
        parlor_english::NOTICES,
        #[cfg(feature = "german-words")]
        parlor_german::NOTICES,
        #[cfg(feature = "spanish-words")]
        parlor_spanish::NOTICES,
    ];
    let mut notices = languages.concat();
    notices.sort_unstable();
    notices.dedup();
    notices
}
