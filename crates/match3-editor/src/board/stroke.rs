//! One press, drag and release on the board. The primary button draws, and the secondary erases.

use egui::{Event, Id, PointerButton, Pos2};
use match3_core::{Board, Cell, Gravity, LevelError, LevelFile, Paint, Piece};
use match3_ui::Grid;

use super::features;
use super::mirror::{Image, Mirror};
use super::toolbox::{Tool, definition};
use crate::document::{Document, Reading};

#[derive(Debug)]
pub struct Stroke {
    tool: Tool,
    mirror: Mirror,
    erases: bool,
    pointer: Pos2,
    /// The cells that it has crossed, or for a portal its two ends.
    path: Vec<Cell>,
    /// Whether its walls stand between columns. They all lie one way, so that a drag makes a line.
    is_upright: Option<bool>,
}

impl Stroke {
    /// Follows one event. Events are taken one by one, since a quick drag fits within a frame.
    pub fn follow(
        stroke: &mut Option<Self>,
        event: &Event,
        grid: Grid,
        (tool, mirror, is_erasing): (Tool, Mirror, bool),
        document: &mut Document,
    ) {
        match *event {
            Event::PointerButton { pos, button, pressed: true, .. } => {
                let reading = document.reading();
                let Some((cell, sketch)) = grid.cell_at(pos).zip(reading.sketch.as_ref()) else {
                    return;
                };
                let erases = match (button, tool) {
                    (PointerButton::Primary, _) if is_erasing => true,
                    (PointerButton::Primary, Tool::Source) => {
                        sketch.board().sources().contains(cell)
                    }
                    (PointerButton::Primary, Tool::Exit) => sketch.board().exits().contains(cell),
                    (PointerButton::Primary, _) => false,
                    (PointerButton::Secondary, _) => true,
                    _ => return,
                };
                document.end_gesture();
                let begun =
                    Self { tool, mirror, erases, pointer: pos, path: Vec::new(), is_upright: None };
                stroke.insert(begun).touch(pos, grid, document);
            }
            Event::PointerMoved(pos) => {
                stroke.iter_mut().for_each(|it| it.reach(pos, grid, document));
            }
            Event::PointerButton { pos, pressed: false, .. } => {
                if let Some(mut stroke) = stroke.take() {
                    stroke.reach(pos, grid, document);
                    stroke.finish(document);
                }
            }
            _ => {}
        }
    }

    /// The portal or the conveyor that letting go would make.
    pub fn path(&self) -> &[Cell] {
        let is_pending = !self.erases && matches!(self.tool, Tool::Portal | Tool::Conveyor);
        if is_pending { &self.path } else { &[] }
    }

    fn reach(&mut self, to: Pos2, grid: Grid, document: &mut Document) {
        let from = std::mem::replace(&mut self.pointer, to);
        let steps = (from.distance(to) / grid.pitch() * 4.0).ceil().min(200.0);
        for step in 1..=steps as u8 {
            self.touch(from.lerp(to, f32::from(step) / steps), grid, document);
        }
    }

    fn touch(&mut self, at: Pos2, grid: Grid, document: &mut Document) {
        let Some(cell) = grid.cell_at(at) else { return };
        let last = self.path.last().copied();
        match self.tool {
            Tool::Wall => {
                if let Some(beyond) = self.edge(at, cell, grid) {
                    self.change_list(document, "walls", |walls, image, erases| {
                        let mut wall = [cell, beyond].map(|it| image.cell(it));
                        wall.sort_unstable();
                        let is_it =
                            |it: &String| wall.iter().all(|end| features::cells(it).contains(end));
                        if erases {
                            walls.retain(|it| !is_it(it));
                        } else if !walls.iter().any(is_it) {
                            walls.push(features::item(&wall));
                        }
                    });
                }
            }
            _ if last == Some(cell) => {}
            Tool::Portal if !self.erases => {
                self.path.truncate(1);
                self.path.push(cell);
                self.path.dedup();
            }
            Tool::Conveyor if !self.erases => {
                for next in features::line(last.unwrap_or(cell), cell) {
                    match self.path.iter().position(|&it| it == next) {
                        // Coming round to the start closes a ring; any other return takes back.
                        Some(0) if self.path.len() > 3 => {}
                        Some(place) => self.path.truncate(place + 1),
                        None => self.path.push(next),
                    }
                }
            }
            Tool::Portal => self.change_list(document, "portals", |portals, image, _| {
                portals.retain(|it| !features::cells(it).contains(&image.cell(cell)));
            }),
            Tool::Conveyor => self.change_list(document, "conveyors", |belts, image, _| {
                belts.retain(|belt| !passes(belt, image.cell(cell)));
            }),
            Tool::Source | Tool::Exit => self.mark(cell, document),
            Tool::Paint(paint) => self.paint(cell, paint, document),
        }
    }

    /// The cell beyond the edge that the pointer is near.
    fn edge(&mut self, at: Pos2, cell: Cell, grid: Grid) -> Option<Cell> {
        let off = (at - grid.square(cell).center()) / grid.pitch();
        let is_first = self.is_upright.is_none();
        let is_upright = *self.is_upright.get_or_insert(off.x.abs() > off.y.abs());
        let across = if is_upright { egui::vec2(off.x, 0.0) } else { egui::vec2(0.0, off.y) };
        let beyond = grid.cell_at(grid.square(cell).center() + across.normalized() * grid.pitch());
        beyond.filter(|&beyond| beyond != cell && (is_first || across.length() > 0.25))
    }

    fn finish(self, document: &mut Document) {
        let (key, hint) = match self.tool {
            _ if self.erases => return,
            Tool::Portal => ("portals", "Drag from where pieces leave to where they arrive."),
            Tool::Conveyor => {
                ("conveyors", "Drag along the cells that the conveyor carries through.")
            }
            Tool::Paint(_) | Tool::Wall | Tool::Source | Tool::Exit => return,
        };
        if self.path.len() < 2 {
            document.notice = Some(hint.into());
            return;
        }
        self.change_list(document, key, |items, image, _| {
            let path: Vec<Cell> = self.path.iter().map(|&cell| image.cell(cell)).collect();
            items.retain(|old| match (self.tool, features::cells(old)) {
                (Tool::Portal, ends) => ends.first() != path.first() && ends.last() != path.last(),
                _ => !path.iter().any(|&cell| passes(old, cell)),
            });
            items.push(features::item(&features::corners(&path)));
        });
    }

    fn edit(
        document: &mut Document,
        change: impl FnOnce(&mut LevelFile, &Reading, &Board) -> Result<(), LevelError>,
    ) {
        let reading = document.reading();
        if let Some(sketch) = &reading.sketch {
            document
                .edit(Some(Id::unique("stroke")), |file| change(file, &reading, sketch.board()));
        }
    }

    fn change_list(
        &self,
        document: &mut Document,
        key: &str,
        change: impl Fn(&mut Vec<String>, Image, bool),
    ) {
        Self::edit(document, |file, reading, board| {
            let mut items = reading.list(&[key]);
            self.mirror.images(board).for_each(|image| change(&mut items, image, self.erases));
            if items == reading.list(&[key]) { Ok(()) } else { features::set(file, &[key], items) }
        });
    }

    /// Makes a cell a source or an exit, or stops it being one.
    fn mark(&mut self, cell: Cell, document: &mut Document) {
        self.path.push(cell);
        Self::edit(document, |file, _, board| {
            let is_exit = self.tool == Tool::Exit;
            let (key, old) =
                if is_exit { ("exits", board.exits()) } else { ("sources", board.sources()) };
            let is_touched =
                |other| self.mirror.images(board).any(|image| image.cell(cell) == other);
            let is_marked =
                |&it: &Cell| if is_touched(it) { !self.erases } else { old.contains(it) };
            let name = |it| if is_exit { features::exit_name(board, it) } else { it.to_string() };
            features::set(file, &[key], board.cells().iter().filter(is_marked).map(name).collect())
        });
    }

    fn paint(&mut self, cell: Cell, paint: Paint, document: &mut Document) {
        Self::edit(document, |file, _, board| {
            let element = match paint {
                Paint::Element(placed) => definition(board, placed.name()),
                _ => None,
            };
            let size = element.as_ref().filter(|_| !self.erases).map_or((1, 1), |it| it.size());
            // A large element that is dragged along would otherwise break up the one before it.
            let overlaps = |it: &Cell| {
                it.column().abs_diff(cell.column()) < size.0
                    && it.row().abs_diff(cell.row()) < size.1
            };
            if self.path.iter().any(overlaps) {
                return Ok(());
            }
            self.path.push(cell);
            self.mirror.images(board).try_for_each(|image| {
                let paint = match (paint, &element) {
                    (Paint::Gravity(_), _) if self.erases => Paint::Gravity(Gravity::Down),
                    (Paint::Gravity(way), _) => Paint::Gravity(image.gravity(way)),
                    (_, Some(element)) if self.erases => Paint::Lift(element.lies()),
                    (Paint::Clear, _) => paint,
                    _ if self.erases => Paint::Random(Piece::Gem(match3_core::Colour::A)),
                    _ => paint,
                };
                file.paint([image.corner(cell, size)], paint)
            })
        });
    }
}

fn passes(conveyor: &str, cell: Cell) -> bool {
    let corners = features::cells(conveyor);
    corners.contains(&cell)
        || corners.windows(2).any(|leg| features::line(leg[0], leg[1]).any(|it| it == cell))
}
