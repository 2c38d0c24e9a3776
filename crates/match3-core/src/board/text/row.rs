//! Reading one row of a drawing.

use alloc::format;
use alloc::vec::Vec;

use super::ParseBoardError;
use crate::definition::kit::Kit;
use crate::definition::words::Value;
use crate::{Board, Cell, Colour, Element, Name, Piece, Place, Placed, SpecialKind, Tile};

/// One cell, as it is drawn.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Drawn {
    pub is_hole: bool,
    pub piece: Option<Piece>,
    /// Whether its gem has yet to get a colour.
    pub is_random: bool,
    pub is_exit: bool,
    /// By [`Place`], with crates, jelly and locks.
    pub elements: [Option<Placed>; 3],
}

impl Drawn {
    pub const RANDOM: Self = Self {
        is_hole: false,
        piece: Some(Piece::Gem(Colour::A)),
        is_random: true,
        is_exit: false,
        elements: [None; 3],
    };

    fn holding(piece: Piece) -> Self {
        Self { piece: Some(piece), ..Self::default() }
    }

    fn with(mut self, place: Place, placed: Placed) -> Self {
        self.elements[place as usize] = Some(placed);
        self
    }

    /// Adds what lies over or under it, if that place is free.
    fn join(&mut self, place: Place, placed: Placed) -> Option<()> {
        let is_free = place != Place::In && self.elements[place as usize].is_none();
        (is_free && !self.is_hole).then(|| *self = self.with(place, placed))
    }

    /// Its colour, if it is a plain gem that is not locked.
    fn plain_gem(&self) -> Option<Colour> {
        let is_locked = self.elements[Place::Over as usize].is_some_and(|it| it.name == Name::LOCK);
        self.piece.filter(|piece| matches!(piece, Piece::Gem(_)) && !is_locked)?.colour()
    }

    fn add_jelly(&mut self) -> Option<()> {
        match &mut self.elements[Place::Under as usize] {
            Some(Placed { name: Name::JELLY, layers: Some(layers), .. })
                if *layers < Tile::MAX_LAYERS =>
            {
                *layers += 1;
                Some(())
            }
            _ => self.join(Place::Under, Placed::new(Name::JELLY).with_layers(1)),
        }
    }
}

pub(super) struct Row<'a> {
    pub row: u8,
    pub kit: &'a Kit,
    /// Whether gems can be random.
    pub in_level: bool,
    pub errors: &'a mut Vec<ParseBoardError>,
}

impl<'a> Row<'a> {
    /// A cell that is not understood is read as a gem, so that the rest can still be checked.
    pub fn read(&mut self, text: &str) -> Vec<Drawn> {
        let text: alloc::string::String = text.split_whitespace().collect();
        let (mut rest, mut cells) = (text.as_str(), Vec::<Drawn>::new());
        while let Some(character) = next(&mut rest) {
            let last = Cell::new(cells.len().saturating_sub(1) as u8, self.row);
            if let Some(fits) = self.mark(character, &mut rest, cells.last_mut(), last) {
                let misplaced = ParseBoardError::MisplacedMark { cell: last, mark: character };
                self.errors.extend((!fits).then_some(misplaced));
                continue;
            }
            let cell = Cell::new(cells.len() as u8, self.row);
            let drawn = self.cell(character, &mut rest, cell).unwrap_or_else(|| {
                self.errors.push(ParseBoardError::UnknownCharacter { cell, character });
                Drawn::RANDOM
            });
            if cell.column() == Board::MAX_SIDE {
                self.errors
                    .push(ParseBoardError::Width { row: self.row, cells: Board::MAX_SIDE + 1 });
                break;
            }
            cells.push(drawn);
        }
        cells
    }

    /// The text of each cell with its marks, whether or not it is understood.
    #[cfg(feature = "edit")]
    pub fn split(&mut self, text: &str) -> Vec<alloc::string::String> {
        let text: alloc::string::String = text.split_whitespace().collect();
        let (mut rest, mut ends, anywhere) = (text.as_str(), Vec::new(), Cell::new(0, self.row));
        while let (at, Some(character)) = (text.len() - rest.len(), next(&mut rest)) {
            if self.mark(character, &mut rest, None, anywhere).is_none() {
                self.cell(character, &mut rest, anywhere);
                ends.push(at);
            }
        }
        ends.push(text.len());
        ends[0] = 0;
        ends.windows(2).map(|pair| text[pair[0]..pair[1]].into()).collect()
    }

    /// `None` if the character is no mark, and else whether it fits the cell before it.
    fn mark(
        &mut self,
        mark: char,
        rest: &mut &str,
        last: Option<&mut Drawn>,
        at: Cell,
    ) -> Option<bool> {
        let last = last.filter(|last| !last.is_hole);
        let fitted = match mark.to_ascii_uppercase() {
            '~' => last.and_then(Drawn::add_jelly),
            'V' => last.map(|last| last.is_exit = true),
            '!' => (last.filter(|last| last.plain_gem().is_some()))
                .and_then(|last| last.join(Place::Over, Placed::new(Name::LOCK))),
            '+' => next(rest).and_then(|symbol| self.element(symbol)).and_then(|element| {
                let placed = self.placed(element, rest, at);
                last?.join(element.place, placed)
            }),
            '(' => {
                *rest = rest.split_once(')').map_or("", |(_, after)| after);
                None
            }
            symbol => {
                let kind = self.special(symbol).filter(|kind| kind.coloured)?;
                last.and_then(|last| last.plain_gem().map(|it| last.piece = Some(kind.piece(it))))
            }
        };
        Some(fitted.is_some())
    }

    fn cell(&mut self, character: char, rest: &mut &str, at: Cell) -> Option<Drawn> {
        let empty = Drawn::default();
        Some(match character.to_ascii_uppercase() {
            '#' => Drawn { is_hole: true, ..empty },
            '_' => empty,
            '$' => Drawn::holding(Piece::Item),
            digit @ '1'..='7' => {
                empty.with(Place::In, Placed::new(Name::CRATE).with_layers(digit as u8 - b'0'))
            }
            '.' if self.in_level => Drawn::RANDOM,
            'L' if self.in_level => Drawn::RANDOM.with(Place::Over, Placed::new(Name::LOCK)),
            '[' => {
                let kind = next(rest).and_then(|symbol| self.special(symbol))?;
                *rest = rest.strip_prefix(']')?;
                Drawn::holding(Piece::Primed(kind.name))
            }
            symbol => match (self.element(symbol), self.special(symbol)) {
                (Some(element), _) if element.place == Place::In => {
                    empty.with(Place::In, self.placed(element, rest, at))
                }
                (Some(element), _) if self.in_level => {
                    Drawn::RANDOM.with(element.place, self.placed(element, rest, at))
                }
                (_, Some(kind)) => Drawn::holding(kind.piece(Colour::A)),
                _ => Drawn::holding(Piece::Gem(Colour::from_letter(symbol)?)),
            },
        })
    }

    fn element(&self, symbol: char) -> Option<&'a Element> {
        self.kit.elements().iter().find(|it| it.symbol == Some(symbol.to_ascii_uppercase()))
    }

    fn special(&self, symbol: char) -> Option<&'a SpecialKind> {
        self.kit.specials().kinds().iter().find(|it| it.symbol == Some(symbol.to_ascii_uppercase()))
    }

    /// An element, with what the brackets after it say that it carries.
    fn placed(&mut self, element: &Element, rest: &mut &str, cell: Cell) -> Placed {
        let mut placed = Placed::new(element.name);
        let Some((values, after)) = rest.strip_prefix('(').and_then(|it| it.split_once(')')) else {
            return placed;
        };
        *rest = after;
        for value in values.split(',') {
            let layers = value.strip_prefix(['x', 'X']).and_then(|layers| layers.parse().ok());
            match (layers, value.parse().ok(), Colour::read(value)) {
                (None, Some(counter), _) if element.counter.is_some() => {
                    placed.counter = Some(counter);
                }
                (Some(layers), ..) | (_, Some(layers), _) => placed.layers = Some(layers),
                (.., Some(colour)) => placed.colour = Some(colour),
                (None, None, None) => {
                    let (name, value) = (element.name, crate::printable::excerpt(value));
                    let reason = format!(
                        "the {name} at {cell} cannot carry {value:?}: give a number or a colour"
                    );
                    self.errors.push(ParseBoardError::Misplaced { cell, reason });
                }
            }
        }
        placed
    }
}

fn next(rest: &mut &str) -> Option<char> {
    let mut characters = rest.chars();
    let next = characters.next();
    *rest = characters.as_str();
    next
}
