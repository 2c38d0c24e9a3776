//! Binary search in a sorted text, so that a list needs no loading.

use core::cmp::Ordering;

/// The line of `list` whose first field is `word`, in either case.
pub(crate) fn find<'a>(mut list: &'a str, word: &str) -> Option<&'a str> {
    while !list.is_empty() {
        let before = &list.as_bytes()[..list.len() / 2];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (line, after) = list[start..].split_once('\n')?;
        let listed = line.bytes().take_while(|&byte| byte != b' ');
        match listed.cmp(word.bytes().map(|byte| byte.to_ascii_lowercase())) {
            Ordering::Less => list = after,
            Ordering::Equal => return Some(line),
            Ordering::Greater => list = &list[..start],
        }
    }
    None
}
