//! Sorting, for lists that are short or seldom sorted.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Stable sorts that share one copy of the algorithm. The standard ones compile to some 5 kB for
/// each type and key, which a browser must download.
pub(crate) trait Order<T> {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn order(&mut self)
    where
        T: Ord + Copy,
    {
        self.order_by(|&item| item);
    }
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let swaps = swaps(self.len(), &|a, b| key(&self[a]).cmp(&key(&self[b])));
        for (place, other) in swaps.into_iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// For each place in turn, the one to swap it with.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut now_at: Vec<usize> = (0..length).collect();
    let mut holds = now_at.clone();
    for (place, source) in sources.iter_mut().enumerate() {
        *source = now_at[*source];
        holds[*source] = holds[place];
        now_at[holds[place]] = *source;
    }
    sources
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use proptest::prelude::*;

    use super::Order;

    proptest! {
        #[test]
        fn it_agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u16)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 8);
            items.order_by(|item| item.0 % 8);
            prop_assert_eq!(items, expected);
        }
    }
}
