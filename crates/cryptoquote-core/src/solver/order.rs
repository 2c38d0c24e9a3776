//! Sorting, all of it by one routine.
//!
//! The standard library's sort is compiled anew for each type and comparison, which would be a
//! third of this crate's code. Sorting plain numbers is also the fastest.

use alloc::vec::Vec;

/// A cost and a tag as one number that sorts by the cost, and then by the tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i64);

impl Ranked {
    pub fn new(cost: i32, tag: u32) -> Self {
        Self(i64::from(cost) << 32 | i64::from(tag))
    }

    pub fn cost(self) -> i32 {
        (self.0 >> 32) as i32
    }

    pub fn tag(self) -> u32 {
        self.0 as u32
    }
}

/// The items, cheapest first. Ties keep their order.
pub fn cheapest_first<T: Copy>(items: &[T], cost: impl Fn(&T) -> i32) -> Vec<T> {
    let mut ranks: Vec<_> =
        items.iter().zip(0..).map(|(it, tag)| Ranked::new(cost(it), tag)).collect();
    ranks.sort_unstable();
    ranks.iter().map(|rank| items[rank.tag() as usize]).collect()
}
