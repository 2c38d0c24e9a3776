//! What a level can be asked to have, and how much of each it gets.

/// One thing that a recipe can name.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Ingredient {
    pub name: &'static str,
    pub way: Way,
    /// The per cent of the board that it takes if it is alone, at the least weight and at the most.
    pub share: (u32, u32),
    /// The most layers that it gets.
    pub layers: u32,
    /// For a level's name.
    pub adjectives: [&'static str; 3],
}

/// How an ingredient is laid, and what its goal is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Portals,
    Items,
    /// The preset of its name, in a motif, with a goal for all of it.
    Preset,
    /// The same, in blocks of 2×2.
    Large,
    /// The same, with a colour for each part of the motif.
    Coloured,
    /// The same, and more of it drops.
    Dropped,
    /// It stays, and its goal is a number of hits.
    Struck,
    /// It stays, and the goal is a number of what it makes.
    Maker,
    Crates,
    /// No goal counts locks, so each has jelly under it.
    Locks,
    Jelly,
}

impl Way {
    /// Whether it is laid as mirror images, which would look like a mistake on a slanted board.
    pub fn comes_in_pairs(self) -> bool {
        matches!(self, Self::Portals | Self::Items | Self::Large)
    }
}

const fn ingredient(
    name: &'static str,
    way: Way,
    share: (u32, u32),
    layers: u32,
    adjectives: [&'static str; 3],
) -> Ingredient {
    Ingredient { name, way, share, layers, adjectives }
}

/// In the order in which they are laid: what needs a particular place comes first.
pub(super) static INGREDIENTS: [Ingredient; 18] = [
    ingredient("portals", Way::Portals, (0, 0), 1, ["Winding", "Secret", "Enchanted"]),
    ingredient("items", Way::Items, (0, 0), 1, ["Laden", "Starry", "Precious"]),
    ingredient("cupboard", Way::Large, (8, 24), 1, ["Oaken", "Furnished", "Stately"]),
    ingredient("spring", Way::Maker, (2, 4), 1, ["Bubbling", "Dewy", "Welling"]),
    ingredient("mailbox", Way::Struck, (3, 6), 1, ["Postal", "Stamped", "Busy"]),
    ingredient("crates", Way::Crates, (8, 30), 3, ["Wooden", "Timber", "Stacked"]),
    ingredient("stone", Way::Preset, (3, 14), 1, ["Granite", "Rocky", "Flinty"]),
    ingredient("paintbox", Way::Coloured, (4, 16), 1, ["Painted", "Gaudy", "Dyed"]),
    ingredient("keg", Way::Preset, (6, 22), 3, ["Powder", "Booming", "Smoky"]),
    ingredient("moss", Way::Preset, (10, 34), 1, ["Mossy", "Overgrown", "Wild"]),
    ingredient("egg", Way::Preset, (10, 30), 3, ["Speckled", "Nesting", "Fragile"]),
    ingredient("shield", Way::Preset, (8, 26), 3, ["Guarded", "Armoured", "Iron"]),
    ingredient("honey", Way::Preset, (10, 32), 2, ["Golden", "Honeyed", "Amber"]),
    ingredient("chain", Way::Preset, (6, 24), 1, ["Chained", "Bound", "Clanking"]),
    ingredient("locks", Way::Locks, (8, 28), 1, ["Locked", "Barred", "Sealed"]),
    ingredient("fuse", Way::Dropped, (3, 7), 1, ["Ticking", "Hasty", "Fizzing"]),
    ingredient("carpet", Way::Preset, (24, 4), 1, ["Velvet", "Woven", "Royal"]),
    ingredient("jelly", Way::Jelly, (18, 60), 2, ["Sticky", "Sugared", "Glazed"]),
];

impl Ingredient {
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().to_ascii_lowercase();
        let is_plural = |of: &str, word: &str| matches!(word.strip_prefix(of), Some("s" | "es"));
        INGREDIENTS
            .iter()
            .find(|it| name == it.name || is_plural(it.name, &name) || is_plural(&name, it.name))
    }
}
