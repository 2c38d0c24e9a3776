//! Which picture stands for each of the game's pieces.

use match3_core::{Piece, Special};

use crate::art::{GOLD, Material, Sprite, Stone};

pub fn sprite(piece: Piece) -> Sprite {
    match piece {
        Piece::Gem(colour) => Sprite::Gem(Stone::from(colour)),
        Piece::Special(colour, Special::Row) => Sprite::RowGem(Stone::from(colour)),
        Piece::Special(colour, Special::Column) => Sprite::ColumnGem(Stone::from(colour)),
        Piece::Special(colour, _) => Sprite::Bomb(Stone::from(colour)),
        Piece::ColourBomb => Sprite::ColourBomb,
        _ => Sprite::Crown,
    }
}

pub fn material(piece: Piece) -> Material {
    piece.colour().map_or(GOLD, |colour| Stone::from(colour).material())
}
