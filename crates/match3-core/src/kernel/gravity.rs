//! Falling, sliding and the entry of new pieces, one beat at a time.
//!
//! Down a column is up a word, so a beat shifts every piece above a gap by one bit. Adding the holes
//! carries a piece that has stepped into one on to the next cell:
//!
//! ```text
//! column   falling   shifted   + holes   & !holes
//!   A         1         0         0         0
//!   #         0         1         0         0
//!   #         0         0         0         0
//!   _         0         0         1         1
//! ```

use super::field::{Field, Parts};
use super::observer::{Listener, Observer};
use super::word::Word;

/// Cells whose pieces all move by the same difference of index.
#[derive(Clone, Copy)]
pub(crate) struct Lane<W> {
    pub from: W,
    pub offset: i32,
}

impl<W: Word> Lane<W> {
    #[inline(always)]
    pub fn advance(&self, pieces: W) -> W {
        pieces.behind(-self.offset)
    }
}

/// As [`settle`], compiled once for all the callers that are not hot.
#[inline(never)]
pub(crate) fn settle_with<F: Field>(
    field: &mut F,
    sources: F::W,
    enter: &mut dyn FnMut(&mut F, u32),
    mut listener: Listener<'_>,
) {
    settle(field, sources, enter, &mut listener);
}

/// Lets the board come to rest. `enter` fills each empty cell among `sources`, by its index.
#[inline(always)]
pub(super) fn settle<F: Field>(
    field: &mut F,
    sources: F::W,
    mut enter: impl FnMut(&mut F, u32),
    observer: &mut impl Observer,
) {
    let cells = field.planes().cells;
    let (open, holes) = (cells & !field.pinned() & !field.solid(), !cells);
    let shafts =
        Shafts::new(field.extended().map_or(open | holes, |it| open & it.book.routes.straight));
    let mut empty = cells & open & !field.planes().occupied();

    while empty.any() {
        let (planes, extras) = field.parts();
        let routes = extras.as_ref().map(|&(_, book)| &book.routes);
        let falling = match routes {
            Some(routes) => routes.falling(&shafts, empty, open & !empty),
            None => shafts.above(empty) & open & !empty,
        };
        // Asked once for the beat: a branch for each plane would be guessed wrong too often.
        let is_straight = routes.is_some_and(|routes| !(falling & !routes.straight).any());
        let lower = |pieces: F::W| match routes {
            Some(_) if is_straight => pieces.shift_high(1),
            Some(routes) => routes.lower(pieces),
            None => pieces.at(0, -1).carrying(holes) & !holes,
        };
        shift((planes, extras), falling, lower, observer);
        empty = (empty | falling) & !lower(falling);

        let entering = empty & sources;
        for index in entering.indexes() {
            enter(field, index);
        }
        empty &= !entering;
        observer.entered(entering);

        if !(falling | entering).any() && !slide(field, open, &mut empty, &mut observer.listener())
        {
            break;
        }
        observer.beat();
    }
}

/// Moves pieces, with all that goes with them.
#[inline(always)]
fn shift<W: Word>(
    (planes, extras): Parts<'_, W>,
    pieces: W,
    advance: impl Fn(W) -> W + Copy,
    observer: &mut impl Observer,
) {
    if let Some((stock, book)) = extras {
        stock.carry(book, pieces, planes.all_specials(), advance);
    }
    for plane in &mut planes.pieces {
        *plane = *plane & !pieces | advance(*plane & pieces);
    }
    observer.moved(pieces, advance);
}

/// Each empty cell takes the piece at its first corner, or else the one at its second.
/// Returns whether any did.
#[inline(never)]
fn slide<F: Field>(
    field: &mut F,
    open: F::W,
    empty: &mut F::W,
    observer: &mut Listener<'_>,
) -> bool {
    let (planes, mut extras) = field.parts();
    let (from, side) = (F::W::rows(0..F::W::SIDE - 1), F::W::SIDE as i32);
    let downward = [Lane { from, offset: 1 + side }, Lane { from, offset: 1 - side }];
    let lanes = extras.as_ref().map_or(&downward[..], |&(_, book)| &book.routes.slides);

    let (mut loose, mut waiting) = (open & !*empty, *empty);
    let before = waiting;
    for lane in lanes {
        let sliding = lane.from & loose & waiting.behind(lane.offset);
        if sliding.any() {
            let extras = extras.as_mut().map(|(stock, book)| (&mut **stock, *book));
            shift((planes, extras), sliding, |it| lane.advance(it), observer);
            loose &= !sliding;
            waiting &= !lane.advance(sliding);
            *empty = *empty & !lane.advance(sliding) | sliding;
        }
    }
    waiting != before
}

/// The cells from which a piece could drop 1, 2, 4 and 8 rows within its column.
pub(crate) struct Shafts<W>([W; 4]);

impl<W: Word> Shafts<W> {
    #[inline(always)]
    fn new(passable: W) -> Self {
        let one = passable & W::rows(0..W::SIDE - 1);
        let two = one & one.at(0, 1);
        let four = two & two.at(0, 2);
        Self([one, two, four, four & four.at(0, 4)])
    }

    /// These cells and all that are above them, up to the first obstacle.
    #[inline(always)]
    pub fn above(&self, mut cells: W) -> W {
        cells |= self.0[0] & cells.at(0, 1);
        cells |= self.0[1] & cells.at(0, 2);
        cells |= self.0[2] & cells.at(0, 4);
        if W::SIDE > 8 {
            cells |= self.0[3] & cells.at(0, 8);
        }
        cells
    }
}
