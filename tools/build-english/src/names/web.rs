//! The names that Spanish and German web text both have, which are those of people known abroad.
//! The text's Brown clusters tell given names and surnames from other words with a capital.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Places, is_spelled};

/// Each language, with its clusters of given names and those of surnames.
const CLUSTERS: [(&str, &[u32], &[u32]); 2] = [("es", &[4, 36], &[20, 52]), ("de", &[56], &[40])];
/// The natural logarithm of the probability of a token that a table lacks.
const ABSENT: f64 = -20.0;
/// A name is left out if the mean of its logarithms is lower.
const RAREST: f64 = -17.5;
/// Frequencies are flattened by this power, as the most talked of are not the most quoted.
const FLATTENING: f64 = 0.7;

/// `fetched` is the folder that `tools/build-languages/fetch` fills.
pub fn names(fetched: &Path) -> Result<BTreeMap<String, Places>> {
    let mut tables = Vec::new();
    let mut votes = BTreeMap::<String, Places>::new();
    for (code, given, surnames) in CLUSTERS {
        tables.push(table(fetched, code, "prob")?);
        for (token, cluster) in table(fetched, code, "cluster")? {
            let [early, last] = [given, surnames].map(|it| it.contains(&(cluster as u32)));
            if early || last {
                votes.entry(token).or_default().add(if last { 0.9 } else { 0.2 }, 1.0);
            }
        }
    }
    let mut names = BTreeMap::<String, Places>::new();
    for (token, votes) in votes {
        let logarithms = tables.iter().map(|table| table.get(&token).unwrap_or(&ABSENT));
        let mean = logarithms.sum::<f64>() / tables.len() as f64;
        if mean > RAREST {
            let weight = libm::exp(FLATTENING * mean) * votes.total() * votes.total();
            names.entry(token.to_lowercase()).or_default().add(votes.share_last(), weight);
        }
    }
    Ok(names)
}

/// The tokens of a table that are written as names are.
fn table(fetched: &Path, code: &str, kind: &str) -> Result<BTreeMap<String, f64>> {
    let path = fetched.join(format!("{code}_lexeme_{kind}.json"));
    let missing = || format!("cannot read {}: run tools/build-languages/fetch", path.display());
    let mut table: BTreeMap<String, f64> =
        serde_json::from_str(&fs::read_to_string(&path).with_context(missing)?)?;
    table.retain(|token, _| {
        token.len() > 2
            && token.starts_with(|first: char| first.is_ascii_uppercase())
            && token.ends_with(|last: char| last.is_ascii_lowercase())
            && is_spelled(&token.to_lowercase())
    });
    Ok(table)
}
