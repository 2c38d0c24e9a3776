//! A text as its signs and the gaps between them.
//!
//! The commonest gap joins the letters of a word, and is dropped. Another may part the words:
//!
//! ```text
//! 20-8-5 3-1-20.      20 8 5 / 3 1 20 .      ★●■ ▲◆★.      become      ABC DEA.
//! ```

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::letters::is_apostrophe;

/// These part words wherever they do not join letters.
const SLASHES: [char; 2] = ['/', '|'];
/// No text has more letters to a word, on average.
const LONG_WORD: usize = 9;

pub struct Signs {
    pub list: Vec<String>,
    /// What stands before each sign, and after the last.
    pub gaps: Vec<String>,
}

impl Signs {
    pub fn new() -> Self {
        Self { list: Vec::new(), gaps: vec![String::new()] }
    }

    pub fn push(&mut self, sign: &str) {
        self.list.push(sign.into());
        self.gaps.push(String::new());
    }

    pub fn push_gap(&mut self, text: &str) {
        self.gaps[self.list.len()].push_str(text);
    }

    pub fn different(&self) -> usize {
        let mut different = BTreeSet::new();
        self.list.iter().filter(|sign| different.insert(sign.as_str())).count()
    }

    pub fn joined(&self) -> String {
        let signs = self.list.iter().map(String::as_str).chain([""]);
        self.gaps.iter().zip(signs).flat_map(|(gap, sign)| [gap, sign]).collect()
    }

    /// Reads `20 8 5 0 3 1 20` as two words, if nothing else parts words and 0 falls as spaces do.
    pub fn with_zero_as_space(self) -> Self {
        let words = || self.list.split(|sign| sign == "0");
        let falls_as_space = words().count() > 1
            && words().all(|word| (1..=2 * LONG_WORD).contains(&word.len()))
            && self.list.len() < 7 * words().count();
        let joiner = self.joiner();
        if !falls_as_space
            || 2 * self.inner().filter(|gap| *gap != joiner).count() >= words().count()
        {
            return self;
        }
        let (mut signs, mut is_after_space) = (Self::new(), false);
        for (gap, sign) in self.gaps.iter().zip(&self.list) {
            let is_space = sign == "0";
            if !(is_space || is_after_space) || squeezed(gap) != joiner {
                signs.push_gap(gap);
            }
            if is_space {
                signs.push_gap(" / ");
            } else {
                signs.push(sign);
            }
            is_after_space = is_space;
        }
        signs.push_gap(&self.gaps[self.list.len()]);
        signs
    }

    /// The text with nothing between the letters of a word, and one space between words.
    pub fn closed_up(&self) -> Self {
        let joiner = self.joiner();
        // Where spaces join letters, a mark that comes as often as words do parts them.
        let others = self.inner().filter(|gap| *gap != joiner).map(|gap| gap.trim().into());
        let (parter, count) = commonest(others, |_| 1);
        let is_parter = joiner == " " && LONG_WORD * (count + 1) > self.list.len();
        let parter = Some(parter.as_str()).filter(|it| is_parter && !it.contains(is_apostrophe));

        let last = self.list.len();
        let close = |(place, gap): (usize, &String)| match squeezed(gap) {
            gap if place == 0 => close(&gap, &joiner, parter).trim_start().into(),
            gap if place == last => close(&gap, "", None).trim().into(),
            gap => close(&gap, &joiner, parter),
        };
        Self { list: self.list.clone(), gaps: self.gaps.iter().enumerate().map(close).collect() }
    }

    fn inner(&self) -> impl Iterator<Item = String> {
        self.gaps.iter().take(self.list.len()).skip(1).map(|gap| squeezed(gap))
    }

    fn joiner(&self) -> String {
        // Short words can make the gaps between words the commoner.
        let weight = |gap: &str| if gap.contains([' ', '\n', '/', '|']) { 1 } else { 2 };
        commonest(self.inner().filter(|gap| gap != "\n"), weight).0
    }
}

fn commonest(gaps: impl Iterator<Item = String>, weight: fn(&str) -> usize) -> (String, usize) {
    let mut counts = BTreeMap::<String, usize>::new();
    for gap in gaps {
        *counts.entry(gap.clone()).or_default() += weight(&gap);
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// A gap with each run of white space as a line break, a space, or two spaces if it is wider.
fn squeezed(gap: &str) -> String {
    let (mut squeezed, mut rest) = (String::new(), gap);
    while let Some(start) = rest.find(char::is_whitespace) {
        let after = rest[start..].trim_start();
        let space = &rest[start..rest.len() - after.len()];
        squeezed.push_str(&rest[..start]);
        squeezed.push_str(match space {
            _ if space.contains('\n') => "\n",
            _ if space == "\t" || space.chars().nth(1).is_some() => "  ",
            _ => " ",
        });
        rest = after;
    }
    squeezed + rest
}

fn close(gap: &str, joiner: &str, parter: Option<&str>) -> String {
    let mark = joiner.trim();
    // A line may break after the mark that joins letters.
    if gap == joiner || !mark.is_empty() && gap.strip_suffix('\n') == Some(mark) {
        return String::new();
    }
    let parter = parter.filter(|it| !it.is_empty()).unwrap_or("/");
    let gap = gap.replace(parter, "  ").replace(SLASHES, "  ");
    let marks = gap.trim_matches(|it| it == ' ' || mark.contains(it));
    // An apostrophe may be joined to its word as a letter is: `4-15-14-'-20`, `4 15 14 ' 20`.
    let is_joined = !gap.contains("  ") && (joiner.contains(' ') || !gap.contains(' '));
    if is_joined && marks.starts_with(is_apostrophe) && marks.chars().count() == 1 {
        return marks.into();
    }
    let unjoined = gap.strip_prefix(mark).unwrap_or(&gap).trim_start_matches(' ');
    let closes = unjoined.starts_with(['.', ',', ';', ':', '!', '?'])
        && !unjoined.starts_with(mark.chars().next().unwrap_or(' '));
    squeezed(if closes { unjoined } else { &gap }).replace("  ", " ")
}
