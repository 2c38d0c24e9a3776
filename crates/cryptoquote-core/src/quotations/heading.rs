//! Titles and headings that nothing marks as such.

use alloc::vec::Vec;

use parlor_text::Assumption;
use parlor_text::reading::{Case, Item, most, names_a_list};

use super::line::Line;

/// What the quotations are like.
struct Body {
    /// Whether they are finished or credited, so that a line that is neither stands out.
    is_whole: bool,
    is_marked: bool,
    is_credited: bool,
}

pub(super) fn drop_all(lines: &mut Vec<Line>, assumed: &mut Vec<Assumption>) {
    let ends = || lines.chunk_by(|_, next| !next.item.opens_block).filter_map(<[_]>::last);
    let body = Body {
        is_whole: 2 * ends().filter(|line| is_odd(line)).count() <= ends().count() + 1
            && lines.last().is_some_and(|last| !last.is_open()),
        is_marked: most(lines.iter().skip(1), |line| line.item.is_marked),
        is_credited: lines.len() > 2 && lines[1..].iter().all(|line| line.is_credited),
    };
    let (mut headings, mut is_top) = (Vec::new(), true);
    for (line, next) in lines.iter().zip(lines.iter().skip(1)) {
        let is_heading = (is_top || line.item.opens_block)
            && is_odd(line)
            && (body.is_heading(&line.item, &next.item)
                || is_top && body.is_title(&line.item, next));
        is_top &= is_heading;
        headings.extend(is_heading.then_some(line.item));
    }
    assumed.extend(Item::taken_as_headings(&headings));
    let (mut headings, mut is_dropped) = (headings.iter().peekable(), false);
    lines.retain_mut(|line| {
        line.item.opens_block |= is_dropped;
        is_dropped = headings.next_if(|it| it.line == line.item.line).is_some();
        !is_dropped
    });
}

/// A heading is short, unfinished and uncredited.
fn is_odd(line: &Line) -> bool {
    !line.item.is_marked && line.item.text.split(' ').count() <= 10 && line.is_open()
}

fn is_in_title_case(text: &str) -> bool {
    let fits = |word: &str| word.len() < 4 || !word.starts_with(char::is_lowercase);
    Case::of(text) != Case::Lower && text.split(' ').all(fits) && !text.ends_with(',')
}

impl Body {
    fn is_heading(&self, item: &Item, next: &Item) -> bool {
        let (is_alone, is_label) = (next.opens_block, item.text.ends_with(':'));
        if next.is_marked {
            self.is_marked || is_label || is_in_title_case(item.text)
        } else if is_label {
            is_alone || self.is_whole && !item.text.contains(' ')
        } else {
            self.is_whole && is_alone && is_in_title_case(item.text)
        }
    }

    /// At the top it is enough to speak of quotations, or to go on from such a line.
    fn is_title(&self, item: &Item, next: &Line) -> bool {
        let text = item.text.to_lowercase();
        let is_set_off =
            next.item.opens_block || text.ends_with(':') || is_in_title_case(item.text);
        let is_subtitle = !item.opens_block && next.item.opens_block;
        ["quote", "quotes", "quotation", "quotations", "text"].contains(&text.as_str())
            || names_a_list(&text) && is_set_off
            || self.is_credited && is_in_title_case(item.text) && !item.text.contains(' ')
            || self.is_whole && (is_subtitle || text.contains("quot") && !next.is_open())
    }
}
