//! The alphabets that are built in.

pub(crate) struct Language {
    pub code: &'static str,
    pub letters: &'static str,
    /// Letters whose capital is not the one that Unicode gives them.
    pub capitals: &'static [(char, char)],
    /// Characters that fold otherwise than they do in most languages.
    pub folds: &'static [(char, &'static str)],
}

const fn plain(code: &'static str, letters: &'static str) -> Language {
    Language { code, letters, capitals: &[], folds: &[] }
}

const fn danish_or_norwegian(code: &'static str) -> Language {
    Language {
        folds: &[('ä', "æ"), ('ö', "ø")], ..plain(code, "abcdefghijklmnopqrstuvwxyzæøå")
    }
}

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

pub(crate) const ENGLISH: Language = plain("en", LATIN);

pub(crate) const LANGUAGES: [Language; 17] = [
    plain("cs", "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž"),
    danish_or_norwegian("da"),
    plain("de", "abcdefghijklmnopqrstuvwxyzäöü"),
    plain("el", "αβγδεζηθικλμνξοπρστυφχψω"),
    ENGLISH,
    plain("es", "abcdefghijklmnñopqrstuvwxyz"),
    Language {
        folds: &[('æ', "ä"), ('ø', "ö")], ..plain("fi", "abcdefghijklmnopqrstuvwxyzåäö")
    },
    plain("fr", LATIN),
    plain("it", LATIN),
    plain("nl", LATIN),
    danish_or_norwegian("no"),
    plain("pl", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
    plain("pt", LATIN),
    plain("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    Language {
        folds: &[('æ', "ä"), ('ø', "ö")], ..plain("sv", "abcdefghijklmnopqrstuvwxyzåäö")
    },
    Language {
        capitals: &[('i', 'İ'), ('ı', 'I')],
        ..plain("tr", "abcçdefgğhıijklmnoöprsştuüvyz")
    },
    plain("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
];
