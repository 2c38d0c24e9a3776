use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use match3_core as rules;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

/// A place on a board, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

/// A cell, or its name: a column's letter and a row's number from the top, such as `c1`.
#[derive(Debug, Clone, Copy, Serialize, Tsify)]
pub struct CellLike(#[tsify(type = "Cell | string")] Cell);

/// The move of a piece to the cell beside it. The blast of a pair is centred on `to`.
#[derive(Debug, Clone, Copy, Serialize, Tsify)]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
}

/// A swap, or the names of its cells, such as `c1 c2`.
#[derive(Debug, Clone, Copy, Tsify)]
pub struct SwapLike(#[tsify(type = "{ from: CellLike; to: CellLike } | string")] pub rules::Swap);

pub fn cells(cells: impl IntoIterator<Item = rules::Cell>) -> Vec<Cell> {
    cells.into_iter().map(Cell::from).collect()
}

impl From<rules::Cell> for Cell {
    fn from(cell: rules::Cell) -> Self {
        Self { column: cell.column(), row: cell.row() }
    }
}

impl From<rules::Cell> for CellLike {
    fn from(cell: rules::Cell) -> Self {
        Self(cell.into())
    }
}

impl From<Cell> for rules::Cell {
    fn from(Cell { column, row }: Cell) -> Self {
        Self::new(column, row)
    }
}

impl From<CellLike> for rules::Cell {
    fn from(cell: CellLike) -> Self {
        cell.0.into()
    }
}

impl From<rules::Swap> for Swap {
    fn from(swap: rules::Swap) -> Self {
        Self { from: swap.from().into(), to: swap.to().into() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ends {
    from: CellLike,
    to: CellLike,
    /// A hint's move is a swap too.
    #[serde(rename = "type")]
    _type: Option<String>,
}

impl From<Ends> for rules::Swap {
    fn from(Ends { from, to, .. }: Ends) -> Self {
        Self::new(from.into(), to.into())
    }
}

/// Reads a `T` from its name, or from an object of these fields. An untagged enum would do it,
/// but could not say what is wrong with either.
struct Either<T, Fields>(&'static str, PhantomData<(T, Fields)>);

impl<'de, T, Fields> Visitor<'de> for Either<T, Fields>
where
    T: FromStr<Err: fmt::Display> + From<Fields>,
    Fields: Deserialize<'de>,
{
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<T, E> {
        name.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        Fields::deserialize(MapAccessDeserializer::new(fields)).map(T::from)
    }
}

impl<'de> Deserialize<'de> for CellLike {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let either = Either::<rules::Cell, Cell>("a cell, as 'c1' or { column, row }", PhantomData);
        deserializer.deserialize_any(either).map(Self::from)
    }
}

impl<'de> Deserialize<'de> for SwapLike {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let either = Either::<rules::Swap, Ends>("a swap, as 'c1 c2' or { from, to }", PhantomData);
        deserializer.deserialize_any(either).map(Self)
    }
}
