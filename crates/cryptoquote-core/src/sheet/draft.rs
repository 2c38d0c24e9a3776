use alloc::vec::Vec;

use super::setter::Plan;
use super::{Setter, Sheet, SheetEntry, SheetWarning};

/// A [`Sheet`] whose puzzles have their keys, and are yet to be rated and checked for a second
/// reading. With a model that takes a few solves each, so it comes as [`jobs`](Self::jobs).
///
/// ```
/// use cryptoquote_core::{Quotations, Recipe, Setter};
///
/// let quotations = Quotations::from_lines("Know thyself.\nNothing in excess.")?;
/// let setter = Setter::new(Recipe::new());
/// let mut draft = setter.draft(&quotations, 7);
/// std::thread::scope(|threads| {
///     for job in draft.jobs() {
///         threads.spawn(job);
///     }
/// });
/// assert_eq!(draft.finish(), setter.sheet(&quotations, 7));
/// # Ok::<(), cryptoquote_core::ReadError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct SheetDraft<'a> {
    setter: &'a Setter,
    puzzles: Vec<(Plan, Option<SheetEntry>)>,
    remarks: Vec<SheetWarning>,
    seed: u64,
}

impl<'a> SheetDraft<'a> {
    pub(super) fn new(
        setter: &'a Setter,
        plans: Vec<Plan>,
        remarks: Vec<SheetWarning>,
        seed: u64,
    ) -> Self {
        let puzzles = plans.into_iter().map(|plan| (plan, None)).collect();
        Self { setter, puzzles, remarks, seed }
    }

    /// A job for each puzzle that is not done. Run any of them, in any order and on any thread:
    /// the sheet is the same.
    pub fn jobs(&mut self) -> impl ExactSizeIterator<Item = impl FnOnce() + Send> {
        let setter = self.setter;
        let open: Vec<_> = self.puzzles.iter_mut().filter(|(_, entry)| entry.is_none()).collect();
        open.into_iter().map(move |(plan, entry)| move || *entry = Some(setter.entry(plan)))
    }

    /// Does the jobs that are left, and gives the sheet.
    pub fn finish(self) -> Sheet {
        let Self { setter, puzzles, remarks, seed } = self;
        let entries =
            puzzles.into_iter().map(|(plan, entry)| entry.unwrap_or_else(|| setter.entry(&plan)));
        Sheet { entries: entries.collect(), remarks, seed }
    }
}
