//! Spanish inflection. The dictionaries list few plurals and verb forms, and web text has them
//! among its misspellings and foreign words. Words here are without accents.

use std::collections::HashSet;

const AFTER_THE_INFINITIVE: &str = " e as a emos eis an ia ias iamos iais ian";
const FIRST_CONJUGATION: &str = "o as a amos ais an e aste asteis aron aba abas abamos abais aban \
    es emos eis en ara aras aramos aran ase ases asen ad ando ado ada ados adas";
const OTHER_CONJUGATIONS: &str = "o es e emos imos eis is en i iste io isteis ieron ia ias iamos \
    iais ian a as amos ais an iera ieras ieramos ieran iese ieses iesen ed id iendo ido ida idos \
    idas yo yeron yendo yera ye yen ya yan";
const PRONOUNS: &str = "me te se nos os lo la los las le les";
/// What a stem has where its infinitive has something else, as in "piensa", "puede" and "busque".
const STEM_CHANGES: [(&str, &str); 11] = [
    ("", ""),
    ("ie", "e"),
    ("ue", "o"),
    ("ue", "u"),
    ("i", "e"),
    ("u", "o"),
    ("qu", "c"),
    ("gu", "g"),
    ("zc", "c"),
    ("c", "z"),
    ("j", "g"),
];

pub fn is_inflection(word: &str, dictionary: &HashSet<String>) -> bool {
    let has =
        |stem: &str, ending: &str| stem.len() > 1 && dictionary.contains(&[stem, ending].concat());
    let nominal = [
        ("s", ""),
        ("es", ""),
        ("ces", "z"),
        ("a", "o"),
        ("as", "o"),
        ("ora", "or"),
        ("oras", "or"),
        ("mente", ""),
        ("amente", "o"),
    ];
    let is_verb = |form: &str| {
        stems(form, AFTER_THE_INFINITIVE).any(|stem| stem.ends_with('r') && has(stem, ""))
            || stems(form, FIRST_CONJUGATION).flat_map(unchanged).any(|stem| has(&stem, "ar"))
            || stems(form, OTHER_CONJUGATIONS)
                .flat_map(unchanged)
                .any(|stem| has(&stem, "er") || has(&stem, "ir"))
    };
    nominal.iter().any(|(ending, base)| word.strip_suffix(ending).is_some_and(|it| has(it, base)))
        || is_verb(word)
        || stems(word, PRONOUNS).any(|form| form.len() > 3 && is_verb(form))
}

fn stems<'a>(word: &'a str, endings: &'a str) -> impl Iterator<Item = &'a str> {
    endings.split(' ').filter_map(move |ending| word.strip_suffix(ending))
}

fn unchanged(stem: &str) -> impl Iterator<Item = String> {
    STEM_CHANGES.iter().filter_map(move |(changed, usual)| {
        stem.rsplit_once(changed).map(|(before, after)| [before, usual, after].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_verb_forms_are_traced_to_the_dictionary_and_misspellings_are_not() {
        let dictionary = ["luz", "pensar", "pedir", "buscar"].map(String::from).into();
        for word in ["luces", "piensan", "pidio", "busquemos", "buscarlo", "pensaria"] {
            assert!(is_inflection(word, &dictionary), "{word}");
        }
        for word in ["luses", "pensr", "buskar", "pedit"] {
            assert!(!is_inflection(word, &dictionary), "{word}");
        }
    }
}
