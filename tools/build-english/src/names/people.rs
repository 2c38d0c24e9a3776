//! The full names of well-known people.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::is_spelled;

/// One way to write a person's name.
pub struct Name {
    pub words: Vec<String>,
    pub weight: f64,
}

impl Name {
    fn new(name: &str, weight: f64) -> Self {
        let name = name.to_lowercase();
        let words = name.split([' ', '_', '.', '-']).filter(|word| is_spelled(word));
        Self { words: words.map(String::from).collect(), weight }
    }
}

/// The people of `people.txt`.
pub fn often_quoted() -> Vec<Name> {
    let lines = include_str!("../../people.txt").lines().filter(|line| !line.starts_with('#'));
    let names = lines.flat_map(|line| line.split(',')).filter(|name| !name.is_empty());
    names.map(|name| Name::new(name, 1.0)).collect()
}

/// Each name of each person in WordNet. A person's names weigh 1 together, or more for the kinds of
/// people who are quoted.
pub fn in_wordnet(share: &Path) -> Result<Vec<Name>> {
    const QUOTED: &str = "writer poet philosopher novelist author essayist President statesman";
    let path = share.join("wordnet/data.noun");
    let data =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut people = Vec::new();
    for (head, gloss) in data.lines().filter_map(|line| line.split_once(" | ")) {
        let fields: Vec<_> = head.split(' ').collect();
        // File 18 is that of persons, and `@i` marks one individual.
        if fields[1] != "18" || !fields.contains(&"@i") {
            continue;
        }
        let count = usize::from_str_radix(fields[3], 16)?;
        let weight = if QUOTED.split(' ').any(|kind| gloss.contains(kind)) { 3.0 } else { 1.0 };
        let names = fields[4..].iter().step_by(2).take(count);
        people.extend(names.map(|name| Name::new(name, weight / count as f64)));
    }
    Ok(people)
}
