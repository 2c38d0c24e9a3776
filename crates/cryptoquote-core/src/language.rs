//! The names of languages.

/// A language's code, and its names in English and in itself.
#[rustfmt::skip]
const LANGUAGES: [(&str, &str); 17] = [
    ("cs", "Czech čeština"), ("da", "Danish dansk"), ("de", "German deutsch"),
    ("el", "Greek ελληνικά"), ("en", "English"), ("es", "Spanish español espanol castellano"),
    ("fi", "Finnish suomi"), ("fr", "French français"), ("it", "Italian italiano"),
    ("nl", "Dutch nederlands"), ("no", "Norwegian norsk"), ("pl", "Polish polski"),
    ("pt", "Portuguese português"), ("ru", "Russian русский"), ("sv", "Swedish svenska"),
    ("tr", "Turkish türkçe"), ("uk", "Ukrainian українська"),
];

#[cfg(feature = "csv")]
pub(crate) fn code_of(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let has_name = |names: &str| names.split(' ').any(|it| it.to_lowercase() == name);
    LANGUAGES.iter().find(|(_, names)| has_name(names)).map(|&(code, _)| code)
}

#[cfg(feature = "sheets")]
pub(crate) fn english_name(code: &str) -> Option<&'static str> {
    LANGUAGES.iter().find(|(listed, _)| *listed == code)?.1.split(' ').next()
}
