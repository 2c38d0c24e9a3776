//! Reading and changing the drawings of a file that need not be a valid level.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use toml::de::DeTable;

use super::canvas::{Canvas, Grid};
use super::reader::{Reader, Table};
use super::refusal;
use super::{Places, splice};
use crate::board::text::spelling::{self, grid_text};
use crate::board::text::{clauses, comments, rows};
use crate::definition::kit::Kit;
use crate::definition::words::Value;
use crate::{
    Board, Cell, CellSet, Element, Gravity, Level, LevelBuilder, LevelError, LevelFault, LevelFile,
    Name, Piece, Place, Placed,
};

/// What [`LevelFile::paint`] does to a cell. It keeps whatever else there has room beside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Paint {
    /// Leaves a random gem, with nothing over or under it.
    Clear,
    /// Makes it a hole.
    Hole,
    /// Leaves it empty.
    Empty,
    /// Puts this piece there.
    Piece(Piece),
    /// Puts this piece there, in a random colour if it has one.
    Random(Piece),
    /// Puts an element, a crate, jelly or a lock there. A large one gets it as its top left cell.
    Element(Placed),
    /// Takes away the element that lies there.
    Lift(Place),
    /// Sets which way its piece falls.
    Gravity(Gravity),
}

/// As much of a file's board as can be understood.
#[derive(Debug, Clone, PartialEq, Eq)]
#[doc(hidden)]
pub struct Sketch {
    board: Board,
    random: CellSet,
    gravity: Vec<(Cell, Gravity)>,
}

impl Sketch {
    /// The board, with a gem of colour `A` in each of the [`random_cells`](Self::random_cells),
    /// and without whatever does not fit it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells whose gems get their colours when a game starts.
    pub fn random_cells(&self) -> CellSet {
        self.random
    }

    /// A cell's gravity as it is drawn, even if that makes a loop, which the board leaves out.
    pub fn gravity(&self, cell: Cell) -> Gravity {
        let drawn = self.gravity.iter().find(|(at, _)| *at == cell);
        drawn.map_or_else(|| self.board.gravity(cell), |&(_, gravity)| gravity)
    }
}

impl LevelFile {
    /// Its board, even if the level has mistakes. `None` means that nothing has a board's size.
    #[doc(hidden)]
    pub fn sketch(&self) -> Option<Sketch> {
        sketch(&self.builder()?)
    }

    /// Paints cells. Those off the board are passed over, and so is a large element that would not
    /// lie wholly on it. The text of every other cell stays as it is.
    ///
    /// ```
    /// use match3_core::{LevelFile, Paint, Placed};
    ///
    /// let mut file = LevelFile::new("board = '.../.../...'")?;
    /// file.paint(["b2".parse()?], Paint::Element(Placed::new("moss".parse()?)))?;
    /// assert!(file.text().contains("...\n.M.\n..."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The file is not TOML, its drawings are not rectangles of one size, or it neither defines
    /// nor has room for what is painted.
    #[doc(hidden)]
    pub fn paint(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        paint: Paint,
    ) -> Result<(), LevelError> {
        let paint = match paint {
            Paint::Piece(Piece::Element(name)) | Paint::Random(Piece::Element(name)) => {
                Paint::Element(Placed::new(name))
            }
            paint => paint,
        };
        let name = match paint {
            Paint::Element(placed) => Some(placed.name),
            Paint::Piece(piece) | Paint::Random(piece) => piece.special(),
            Paint::Clear | Paint::Hole | Paint::Empty | Paint::Lift(_) | Paint::Gravity(_) => None,
        };
        let mut canvas = self.canvas(name)?;
        cells.into_iter().for_each(|cell| canvas.paint(cell, paint));
        self.keep(&canvas)
    }

    /// Gives its drawings another size, by adding random gems or cutting at the right and below.
    ///
    /// # Errors
    /// No board has that size, or the file cannot be [painted](Self::paint).
    #[doc(hidden)]
    pub fn resize(&mut self, width: u8, height: u8) -> Result<(), LevelError> {
        Board::check_size(width, height).map_err(|it| LevelError::new(it.into(), None))?;
        let mut canvas = self.canvas(None)?;
        for cell in canvas.board.cells() {
            if cell.column() >= width || cell.row() >= height {
                canvas.break_up(cell);
            }
        }
        for (grid, blank) in canvas.now.iter_mut().zip([".", ".", "v"]) {
            grid.resize(height.into(), Vec::new());
            grid.iter_mut().for_each(|row| row.resize(width.into(), blank.into()));
        }
        self.keep(&canvas)
    }

    fn builder(&self) -> Option<LevelBuilder> {
        let text = super::decode(self.text().as_bytes()).ok()?;
        let (root, _) = DeTable::parse_recoverable(&text);
        let (root, mut places) = (Table::new(root.get_ref()), Places::default());
        let mut reader = Reader::new(&text, &[]);
        let level = Level::builder(&reader.get::<String>(&root, "board")?);
        let level = reader.definitions(&root, level);
        let level = reader.features(&root, level);
        let level = reader.supply(&root, level, &mut places);
        Some(reader.goals(&root, level, &mut places))
    }

    /// Its drawings, ready for the element or special of this name.
    fn canvas(&self, wanted: Option<Name>) -> Result<Canvas, LevelError> {
        let unfit = || {
            let error = self.level().err();
            error.unwrap_or_else(|| refusal("the board's drawing cannot be painted"))
        };
        let level = self.builder().ok_or_else(unfit)?;
        let sketch = sketch(&level).ok_or_else(unfit)?;
        let board = &sketch.board;
        let (kit, errors) = Kit::new(board.elements().to_vec(), board.specials().clone(), wanted);
        let mut preset = None;
        if let Some(name) = wanted.filter(|&name| board.kit().thing(name).is_none()) {
            let Some(element) = kit.elements().iter().find(|it| it.name == name) else {
                let fault = errors.into_iter().next().map(LevelFault::from);
                let unknown = || refusal(format!("the level defines no `{name}`"));
                return Err(fault.map_or_else(unknown, |fault| LevelError::new(fault, None)));
            };
            preset = Some(element.clone())
                .filter(|it| Element::preset(name.as_str()).as_ref() != Some(it));
        }

        let (drawing, clauses) =
            level.board.split_at(level.board.find(';').unwrap_or(level.board.len()));
        let (width, height) = (board.width(), board.height());
        let each = |text: &dyn Fn(Cell) -> char| -> Grid {
            let row = |row| (0..width).map(|it| text(Cell::new(it, row)).into()).collect();
            (0..height).map(row).collect()
        };
        let characters =
            |row: &str| row.split_whitespace().flat_map(str::chars).map(String::from).collect();
        let jelly = match &level.jelly {
            Some(jelly) => rows(jelly).map(characters).collect(),
            None => each(&|cell| if board.cells().contains(cell) { '.' } else { '#' }),
        };
        let arrow = |cell| Gravity::ARROWS.into_iter().find(|it| it.1 == sketch.gravity(cell));
        let gravity = each(&|cell| arrow(cell).map_or('v', |it| it.0));
        let was = [rows(drawing).map(|row| spelling::split(row, &kit)).collect(), jelly, gravity];
        let fits = |grid: &Grid| {
            grid.len() == usize::from(height)
                && grid.iter().all(|it| it.len() == usize::from(width))
        };
        let gravity_is_lost = level.furniture.gravity.is_some() && sketch.gravity.is_empty();
        let has_comment = comments::without(drawing) != drawing && self.level().is_err();
        if !was.iter().all(fits) || gravity_is_lost || has_comment {
            return Err(unfit());
        }
        let is_narrow = was[0].iter().flatten().all(|text| text.chars().count() == 1);
        let spaced = is_narrow && rows(drawing).any(|row| row.trim().contains(' '));
        let (now, clauses) = (was.clone(), clauses.into());
        Ok(Canvas { was, now, clauses, spaced, kit, preset, board: sketch.board })
    }

    fn keep(&mut self, canvas: &Canvas) -> Result<(), LevelError> {
        let [cells, jelly, gravity] = &canvas.now;
        let has = |grid: &Grid, plain: &str| grid.iter().flatten().any(|it| !plain.contains(&**it));
        let arrows = Gravity::ARROWS.into_iter();
        let mut one_way = arrows.filter(|it| !has(gravity, &it.0.to_string())).map(|it| it.1);
        let texts = [
            Some(grid_text(cells, canvas.spaced) + &canvas.clauses),
            has(jelly, ".#0").then(|| grid_text(jelly, canvas.spaced)),
            match one_way.next() {
                Some(way) => (way != Gravity::Down).then(|| way.write()),
                None => Some(grid_text(gravity, canvas.spaced)),
            },
        ];
        self.change(|root| {
            for (nth, (key, text)) in
                ["board", "jelly", "gravity"].into_iter().zip(texts).enumerate()
            {
                match text {
                    _ if canvas.was[nth] == canvas.now[nth] => {}
                    Some(text) => splice::set(root, &[key], 0, &text.into())?,
                    None => splice::remove(root, &[key], 0),
                }
            }
            let Some(Element { name, symbol, .. }) = &canvas.preset else { return Ok(()) };
            let keys = [("like", name.to_string()), ("symbol", symbol.write())];
            keys.into_iter().try_for_each(|(key, value)| {
                splice::set(root, &["elements", name.as_str(), key], 0, &value.into())
            })
        })
    }
}

fn sketch(level: &LevelBuilder) -> Option<Sketch> {
    let layout = level.layout(&mut Vec::new())?;
    let size = (layout.board.width(), layout.board.height());
    let gravity = level.furniture.gravity.as_ref().and_then(|it| clauses::gravity(it, size).ok());
    let random = layout.random.into_iter().collect();
    Some(Sketch { board: layout.board, random, gravity: gravity.unwrap_or_default() })
}
