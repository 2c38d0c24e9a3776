//! The picture of each piece and element, 20 units wide about the origin.

use match3_core::{Blast, Board, Colour, Element, Motion, Piece, Place, Strike};
use maud::{Markup, html};

/// Each colour has a shape too, for readers who cannot tell the colours apart.
const GEMS: [(&str, &str); 8] = [
    ("#ef3b56", "M-5.5-5.5h11v11h-11z"),
    ("#2dbd63", "M0-7.5l4.5 3.5v8L0 7.5-4.5 4v-8z"),
    ("#f5cd25", "M0-7l6.5 7L0 7l-6.5-7z"),
    ("#3b86f7", "M0-6a6 6 0 0 0 0 12A6 6 0 0 0 0-6z"),
    ("#b455ee", "M0-6.5l6.5 12h-13z"),
    ("#fb8527", "M-3.5-6h7L7 0 3.5 6h-7L-7 0z"),
    ("#dde3f3", "M-3.5-5.5h7L7-1.5 0 6.5l-7-8z"),
    ("#22d3d3", "M0-7l6.5 5L4 6h-8l-2.5-8z"),
];

/// An outline, its fill and its stroke.
type Path = (&'static str, &'static str, &'static str);

/// `currentColor` is the colour that the element carries.
const PRESETS: [(&str, &[Path]); 14] = [
    (
        "stone",
        &[
            ("M-8-3l4-5h8l4 4v9l-3 3H-6l-2-4z", "#8b909c", "#565b68"),
            ("M-3-4l2 4-2 3M-1 0l5 1", "none", "#565b68"),
        ],
    ),
    (
        "egg",
        &[
            ("M0-8C4-8 6.5-1 6.5 2a6.5 6 0 0 1-13 0C-6.5-1-4-8 0-8z", "#fbf0da", "#c9b48a"),
            ("M-2-2h.1M2 1h.1M-2 4h.1", "none", "#a98a50"),
        ],
    ),
    (
        "shield",
        &[
            ("M0-8l7 2v6c0 4-4 7-7 8.5C-3 7-7 4-7 0v-6z", "#6f8fbf", "#e3ecfa"),
            ("M0-5v10M-4-1h8", "none", "#e3ecfa"),
        ],
    ),
    (
        "chain",
        &[(
            "M-9-2h5v4h-5zM-2.5-2h5v4h-5zM4-2h5v4H4zM-2-9h4v5h-4zM-2 4h4v5h-4z",
            "#11131c88",
            "#e6eaf5",
        )],
    ),
    ("honey", &[("M-4.5-8.5h9L9 0 4.5 8.5h-9L-9 0z", "#ffb52e99", "#ffcf5c")]),
    (
        "moss",
        &[
            ("M-8 7q-3-5 0-8-1-6 4-6 4-3 8 0 5 0 4 6 3 3 0 8z", "#3f7d2c", "#26541a"),
            ("M-4 3l-1-4M0 1v-5M4 3l1-4", "none", "#9bd66b"),
        ],
    ),
    (
        "spring",
        &[
            ("M0-8.5a8.5 8.5 0 0 0 0 17 8.5 8.5 0 0 0 0-17z", "#3f7d2c", "#26541a"),
            ("M0-5a5 5 0 0 0 0 10A5 5 0 0 0 0-5z", "#58c4f5", "#d5f1ff"),
        ],
    ),
    (
        "fuse",
        &[
            ("M0-8a8 8 0 0 0 0 16A8 8 0 0 0 0-8z", "none", "#ff9a3c"),
            ("M-6-6l-2-2M-9.5-7l3-2.5M-9.5-9.5l3 3", "none", "#ffe66b"),
        ],
    ),
    (
        "mailbox",
        &[
            ("M-7 8V-2a7 6.5 0 0 1 14 0V8z", "#c92f3e", "#7d1722"),
            ("M-4-3h8v2h-8zM-3 2h6v3.5h-6z", "#fff", "none"),
        ],
    ),
    (
        "keg",
        &[
            ("M-5-8Q-9 0-5 8H5Q9 0 5-8z", "#7a3f22", "#42200f"),
            ("M-6.5-4h13M-6.5 4h13", "none", "#d9dce6"),
            ("M0-2.5L2.5 0 0 2.5-2.5 0z", "#ff5a3c", "none"),
        ],
    ),
    (
        "cupboard",
        &[
            ("M-8.5-8.5h17v17h-17z", "#8d5a2b", "#543113"),
            ("M-6.5-6.5H-1v13h-5.5zM1-6.5h5.5v13H1z", "#b57d43", "none"),
            ("M-2.5 0h.1M2.5 0h.1", "none", "#ffe29a"),
        ],
    ),
    (
        "paintbox",
        &[
            ("M-7.5-7.5h15v15h-15z", "#e9ebf4", "#9aa2b8"),
            ("M-7-7H7v7q-2 5-4 0-2 8-5 0-3 4-5 0z", "currentColor", "none"),
        ],
    ),
    (
        "carpet",
        &[("M-9.5-9.5h19v19h-19z", "#7c1f35", "none"), ("M-8-8H8V8H-8z", "none", "#d9a441")],
    ),
    ("jelly", &[("M-9-9H9V9H-9z", "#8a4f84", "#d585bd")]),
];

/// The shapes that every board on a page refers to.
pub fn shapes() -> Markup {
    html! {
        svg .shapes aria-hidden="true" {
            defs {
                rect #cell x="-9.5" y="-9.5" width="19" height="19" rx="3" {}
                @for (index, (colour, outline)) in GEMS.iter().enumerate() {
                    path id={ "gem" (index) } d=(outline) fill=(colour) stroke=(colour)
                        stroke-linejoin="round" {}
                }
                path #row .mark d="M-7-2h14M-7 2h14" {}
                path #column .mark d="M-2-7v14M2-7v14" {}
                circle #bomb .mark r="3" {}
                g #colour-bomb {
                    circle r="7.5" fill="#11131c" stroke="#fff" {}
                    @for (turn, (colour, _)) in GEMS[..6].iter().enumerate() {
                        circle cy="-4" r="1.7" fill=(colour) transform={ "rotate(" (turn * 60) ")" } {}
                    }
                }
                path #item d="M0-9l2.6 5.6 6.2.8-4.6 4.2 1.2 6.1L0 4.7l-5.4 3 1.2-6.1-4.6-4.2 6.2-.8z"
                    fill="#fff6d6" stroke="#d99a13" {}
                path #lock d="M-8-8L8 8M8-8L-8 8M-8-8H8V8H-8z" fill="none" stroke="#c3cadd"
                    stroke-width="1.6" stroke-linejoin="round" {}
                rect #crate x="-6.5" y="-6.5" width="13" height="13" rx="1.5" fill="#a9713a"
                    stroke="#6b4420" stroke-width="2" {}
                path #flyer .mark d="M0 0C-7-6-7 5 0 0C7-6 7 5 0 0v4" {}
                path #rocket d="M-8-4l3 1.5h8L9 0 3 2.5h-8L-8 4l1.5-4z" fill="#f4f6ff" stroke="#ef3b56" {}
                path #other-special .mark d="M-4-4l8 8M4-4l-8 8" {}
                circle #ball r="7" fill="#11131c" stroke="#9aa2b8" {}
                @for (name, paths) in PRESETS {
                    g id=(name) stroke-linejoin="round" stroke-linecap="round" {
                        @for (outline, fill, stroke) in paths {
                            path d=(outline) fill=(fill) stroke=(stroke) {}
                        }
                    }
                }
            }
        }
    }
}

pub fn gem(colour: Colour) -> Markup {
    html! { use href={ "#gem" (colour.index()) } {} }
}

/// A special is drawn by its blast, so that a level's own have pictures too.
pub fn piece(board: &Board, piece: Piece) -> Markup {
    let strike = piece.special().and_then(|name| board.specials().kind(name)).map(|it| it.blast());
    let (ground, mark) = match (strike, piece.colour()) {
        (None, _) => (None, (piece == Piece::Item).then_some("#item")),
        (Some(Strike::Colour), None) => (Some("#colour-bomb"), None),
        (Some(Strike::Blast(Blast::Row | Blast::Column)), None) => (Some("#rocket"), None),
        (Some(strike), colour) => {
            let mark = match strike {
                Strike::Blast(Blast::Row) => "#row",
                Strike::Blast(Blast::Column) => "#column",
                Strike::Blast(Blast::Bomb | Blast::BigBomb) => "#bomb",
                Strike::Flight { .. } => "#flyer",
                _ => "#other-special",
            };
            (colour.is_none().then_some("#ball"), Some(mark))
        }
    };
    let turn = (strike == Some(Strike::Blast(Blast::Column))).then_some("rotate(-90)");
    html! {
        @if let Some(colour) = piece.colour() { (gem(colour)) }
        @if let Some(ground) = ground { use href=(ground) transform=[turn] {} }
        @if let Some(mark) = mark { use href=(mark) {} }
    }
}

/// An element that looks like no preset gets a shape for where it lies, a hue from its name, and its
/// symbol.
pub fn element(element: &Element, colour: Option<Colour>) -> Markup {
    let colour = colour.map(|colour| GEMS[usize::from(colour.index())].0);
    let hue =
        element.name().as_str().bytes().fold(0, |hue, byte| (hue * 31 + u32::from(byte)) % 360);
    let own = colour.map_or_else(|| format!("hsl({hue} 55% 45%)"), String::from);
    let symbol = element.symbol().unwrap_or('?');
    let is_renamed = element.looks_like() != Some(element.name());
    html! {
        @match (element.looks_like(), element.lies()) {
            (Some(name), _) => use href={ "#" (name) } color=(own) {},
            (None, Place::Under) => rect x="-9.5" y="-9.5" width="19" height="19" fill=(own) opacity=".6" {},
            (None, Place::Over) => rect x="-8" y="-8" width="16" height="16" rx="4" fill="none" stroke=(own) stroke-width="2.5" {},
            (None, _) => {
                @let rounding = if element.moves() == Motion::Fixed { 2 } else { 8 };
                rect x="-8" y="-8" width="16" height="16" rx=(rounding) fill=(own) stroke="#fff" {}
            },
        }
        @if let Some(colour) = colour { circle cx="-6" cy="6" r="2.5" fill=(colour) stroke="#fff" stroke-width=".6" {} }
        @if element.looks_like().is_none() && element.lies() == Place::In {
            text y="4" { (symbol) }
        } @else if is_renamed {
            text .small x="-5.5" y="-2.5" { (symbol) }
        }
    }
}
