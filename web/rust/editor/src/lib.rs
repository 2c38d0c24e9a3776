//! The level editor in a page.
