//! Which picture stands for each thing. Here alone do the names of presets and specials matter.

use match3_core::timeline::Thing;
use match3_core::{Board, Element, Motion, Name, Piece, Place, Placed};

use crate::art::materials::*;
use crate::art::{Figure, Material, Sprite, Stone, tint};

#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub figure: Figure,
    /// What it breaks into.
    pub material: Material,
    /// Its columns and rows.
    pub size: (u8, u8),
    /// A name whose first letters go on it, since the picture alone does not say what it is.
    pub label: Option<Name>,
}

impl Look {
    fn new(figure: impl Into<Figure>, material: Material) -> Self {
        Self { figure: figure.into(), material, size: (1, 1), label: None }
    }

    fn labelled(self, name: Name) -> Self {
        Self { label: Some(name), ..self }
    }

    /// For what the board does not define, or a later `match3-core` has added.
    pub fn unknown() -> Self {
        Self::new(Figure::Unknown, STEEL)
    }

    pub fn of(board: &Board, thing: Thing) -> Self {
        match thing {
            Thing::Piece(piece) => Self::of_piece(board, piece),
            Thing::Element(placed) => Self::of_element(board, placed),
            Thing::Missile => Self::new(Sprite::Glint, GOLD),
            _ => Self::unknown(),
        }
    }

    fn of_piece(board: &Board, piece: Piece) -> Self {
        let stone = piece.colour().map(Stone::from);
        let figure: Figure = match (piece, piece.special()) {
            (Piece::Gem(colour), _) => Sprite::Gem(colour.into()).into(),
            (Piece::Item, _) => Sprite::Crown.into(),
            (Piece::Element(name), _) => return Self::of_element(board, Placed::new(name)),
            (Piece::Primed(_), _) => return Self::new(Figure::Primed, FLAME),
            (_, None) => return Self::unknown(),
            (_, Some(name)) => match (name.as_str(), stone) {
                ("row", Some(stone)) => Sprite::RowGem(stone).into(),
                ("column", Some(stone)) => Sprite::ColumnGem(stone).into(),
                ("bomb", Some(stone)) => Sprite::Bomb(stone).into(),
                ("flyer", Some(stone)) => Figure::Flyer(stone),
                ("colour_bomb", None) => Sprite::ColourBomb.into(),
                ("rocket_across", None) => Figure::RocketAcross,
                ("rocket_down", None) => Figure::RocketDown,
                ("bomb", None) => Figure::IronBomb,
                ("flyer", None) => Figure::Propeller,
                _ => {
                    let place = board.specials().kinds().iter().position(|it| it.name() == name);
                    let kind = place.unwrap_or(0) as u8;
                    let material = stone.map_or(tint(kind), Stone::material);
                    return Self::new(Figure::Star { kind, stone }, material).labelled(name);
                }
            },
        };
        Self::new(figure, stone.map_or(GOLD, Stone::material))
    }

    fn of_element(board: &Board, placed: Placed) -> Self {
        let Some(element) = board.element(placed.name()) else { return Self::unknown() };
        let look = match preset(&element, placed) {
            Some(look) => {
                let is_twin = |other: &Element| {
                    other.name() != element.name() && other.looks_like() == element.looks_like()
                };
                let is_basic = matches!(look.figure, Figure::Sprite(_));
                let needs_label = element.looks_like() != Some(element.name())
                    && (is_basic || board.elements().iter().any(is_twin));
                Self { label: needs_label.then(|| element.name()), ..look }
            }
            None => own(board, &element),
        };
        Self { size: element.size(), ..look }
    }
}

/// A preset's picture suits only what lies where the preset does: a stone over a gem would hide it.
fn preset(element: &Element, placed: Placed) -> Option<Look> {
    let layers = placed.layers().or(element.layers()).unwrap_or(2).min(3);
    let stone = placed.colour().or(element.colour()).map(Stone::from);
    // What starts with one layer is whole, and does not look cracked.
    let wear = if element.layers() == Some(1) { layers.max(2) } else { layers };
    Some(match (element.looks_like()?.as_str(), element.lies()) {
        ("crate", Place::In) => Look::new(Sprite::Crate { layers }, WOOD),
        ("jelly", Place::Under) => Look::new(Sprite::Jelly { layers }, JELLY),
        ("lock", Place::Over) => Look::new(Sprite::Lock, STEEL),
        ("stone", Place::In) => Look::new(Figure::Boulder { layers: wear }, GRANITE),
        ("egg", Place::In) => Look::new(Figure::Egg { layers: wear }, SHELL),
        ("shield", Place::In) => Look::new(Figure::Shield { layers }, ENAMEL),
        ("chain", Place::Over) => Look::new(Figure::Chain { layers }, COPPER),
        ("honey", Place::Over) => Look::new(Figure::Honey { layers }, HONEY),
        ("moss", Place::In) => Look::new(Figure::Moss { layers }, MOSS),
        ("spring", Place::In) => Look::new(Figure::Spring, WATER),
        ("fuse", Place::Over) => Look::new(Figure::Fuse, ROPE),
        ("mailbox", Place::In) => Look::new(Figure::Mailbox, SHELL),
        ("keg", Place::In) => Look::new(Figure::Keg { layers }, WOOD),
        ("cupboard", Place::In) => Look::new(Figure::Cupboard { layers }, WALNUT),
        ("paintbox", Place::In) => {
            Look::new(Figure::Paintbox(stone), stone.map_or(STEEL, Stone::material))
        }
        ("carpet", Place::Under) => Look::new(Figure::Carpet, VELVET),
        _ => return None,
    })
}

fn own(board: &Board, element: &Element) -> Look {
    let earlier = board.elements().iter().take_while(|other| other.name() != element.name());
    let kind =
        earlier.filter(|other| preset(other, Placed::new(other.name())).is_none()).count() as u8;
    let look = |figure| Look::new(figure, tint(kind));
    match (element.lies(), element.moves()) {
        (Place::Under, _) => look(Figure::Mat { kind }),
        (Place::Over, _) => look(Figure::Pane { kind }).labelled(element.name()),
        (Place::In, Motion::Fixed) => look(Figure::Block { kind }).labelled(element.name()),
        (Place::In, Motion::Falls) => look(Figure::Token { kind }).labelled(element.name()),
        _ => Look::unknown().labelled(element.name()),
    }
}
