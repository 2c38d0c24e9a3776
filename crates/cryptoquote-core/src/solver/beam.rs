//! Keeps the cheapest of a stream of partial readings. Each is known by a tag.

use alloc::vec::Vec;

use super::order::Ranked;

pub struct Beam {
    items: Vec<Ranked>,
    width: usize,
    margin: i32,
    limit: i32,
}

impl Beam {
    /// Keeps at most `width` items, and none that costs `margin` more than the best.
    pub fn new(width: usize, margin: i32) -> Self {
        Self { items: Vec::new(), width, margin, limit: i32::MAX }
    }

    /// Whether an item of this cost could still be kept.
    pub fn admits(&self, cost: i32) -> bool {
        cost < self.limit
    }

    pub fn offer(&mut self, cost: i32, tag: u32) {
        if self.admits(cost) {
            self.limit = self.limit.min(cost + self.margin);
            self.items.push(Ranked::new(cost, tag));
            if self.items.len() >= 2 * self.width {
                self.trim();
            }
        }
    }

    /// The items, cheapest first. Ties go by their tags, so that the result does not depend on how
    /// the standard library sorts.
    pub fn into_sorted(mut self) -> Vec<Ranked> {
        self.items.retain(|item| item.cost() <= self.limit);
        self.trim();
        self.items.sort_unstable();
        self.items
    }

    fn trim(&mut self) {
        if self.items.len() > self.width {
            let (_, first_dropped, _) = self.items.select_nth_unstable(self.width);
            self.limit = self.limit.min(first_dropped.cost());
            self.items.truncate(self.width);
        }
    }
}
