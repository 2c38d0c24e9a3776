//! What the game says, in each language. The Spanish is model-written.

mod levels;
mod table;
mod teaching;
mod things;

use std::fmt::Display;

use match3_core::{Mode, Name};

pub use table::Words;
pub use teaching::Teaching;

/// Every language; the first is the default.
pub const LANGUAGES: [&Words; 2] = [&table::ENGLISH, &table::SPANISH];

/// Puts a value in place of the first `{}`.
pub fn fill(template: &str, value: impl Display) -> String {
    template.replacen("{}", &value.to_string(), 1)
}

/// A length of time as `m:ss`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Words {
    /// The words for a tag such as `es` or `es-MX`.
    pub fn for_tag(tag: &str) -> &'static Self {
        let language = tag.split(['-', '_']).next();
        LANGUAGES.into_iter().find(|words| Some(words.tag) == language).unwrap_or(LANGUAGES[0])
    }

    /// A number with its thousands set apart.
    pub fn number(&self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => {
                format!("{}{}{:03}", self.number(thousands), self.thousands, number % 1000)
            }
        }
    }

    /// A level's name in this language, or as it is if there is no translation.
    pub fn level_name<'a>(&self, english: &'a str) -> &'a str {
        self.level_names.iter().find(|names| names.0 == english).map_or(english, |names| names.1)
    }

    /// What to call an element, a special or a colour. A level's own name is only tidied.
    pub fn thing(&self, name: Name) -> String {
        match things::NAMES.iter().find(|known| name == known.0) {
            Some((_, names)) => names[self.column].to_owned(),
            None if name.as_str().len() == 1 => self.gems.to_owned(),
            None => {
                let mut tidied = name.as_str().replace('_', " ");
                tidied[..1].make_ascii_uppercase();
                tidied
            }
        }
    }

    pub fn mode(&self, mode: Mode) -> &'static str {
        match mode {
            Mode::TimeTrial => self.time_trial,
            Mode::Puzzle => self.puzzle,
            _ => self.normal,
        }
    }

    pub fn about_mode(&self, mode: Mode) -> &'static str {
        match mode {
            Mode::TimeTrial => self.about_time_trial,
            Mode::Puzzle => self.about_puzzle,
            _ => self.about_normal,
        }
    }
}

#[cfg(test)]
mod tests {
    use match3_core::{Element, Level, Match3, Setup, SpecialSet};

    use super::*;

    #[test]
    fn a_translation_has_a_place_for_each_value() {
        for [english, spanish] in table::PAIRS.iter().chain(teaching::PAIRS) {
            assert_eq!(english.matches("{}").count(), spanish.matches("{}").count(), "{english}");
        }
    }

    #[test]
    fn every_shipped_level_has_a_spanish_name() {
        for number in 1..=Level::shipped_count() {
            let game = Match3::new(Setup::puzzle(Level::shipped(number).unwrap()), 0);
            let name = game.level_name().unwrap();
            assert_eq!(Words::for_tag("en").level_name(name), name);
            assert_ne!(Words::for_tag("es").level_name(name), name);
        }
    }

    #[test]
    fn every_preset_and_every_special_that_ships_has_a_name_in_each_language() {
        let sets = [SpecialSet::classic(), SpecialSet::sweet(), SpecialSet::tap()];
        let specials = sets.iter().flat_map(|set| set.kinds());
        let specials = specials.flat_map(|kind| [Some(kind.name()), kind.family()]).flatten();
        for name in Element::presets().map(|preset| preset.name()).chain(specials) {
            assert_ne!(LANGUAGES[0].thing(name), LANGUAGES[1].thing(name));
        }
    }

    #[test]
    fn numbers_are_grouped_as_the_language_does() {
        assert_eq!(Words::for_tag("en").number(1_020_003), "1,020,003");
        assert_eq!(Words::for_tag("es-MX").number(12_000), "12.000");
        assert_eq!(Words::for_tag("fi").number(999), "999");
    }
}
