//! The whole window: the bar, the forms, the board and the playtest.

use std::{fmt, io};

use egui::{Event, Key, ScrollArea, Ui};
use match3_core::LevelError;
use match3_ui::theme;

use crate::bar::{self, Wish};
use crate::board::Easel;
use crate::desk::Desk;
use crate::forms::Forms;
use crate::layout::{self, Places, Stress};
use crate::page::Place;
use crate::playtest::{Generation, Playtest};
use crate::theatre::Theatre;
use crate::{Draft, Files, Page, Workers, look};

/// The editor. It fills an egui [`Ui`] whose context has [`match3_ui::theme`] installed, and
/// sets that context's style.
pub struct Editor {
    desk: Desk,
    workers: Box<dyn Workers>,
    forms: Forms,
    easel: Easel,
    playtest: Playtest,
    generation: Generation,
    theatre: Option<Theatre>,
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("name", &self.desk.name()).finish_non_exhaustive()
    }
}

impl Editor {
    /// Begins on an empty board.
    pub fn new(files: impl Files + 'static, workers: impl Workers + 'static) -> Self {
        Self::at(Place::Files(Box::new(files)), Box::new(workers))
    }

    /// Begins on an empty board, in a web page.
    pub fn in_page(page: impl Page + 'static, workers: impl Workers + 'static) -> Self {
        Self::at(Place::Page(Box::new(page)), Box::new(workers))
    }

    fn at(place: Place, workers: Box<dyn Workers>) -> Self {
        Self {
            desk: Desk::new(place),
            workers,
            forms: Forms::default(),
            easel: Easel::default(),
            playtest: Playtest::default(),
            generation: Generation::default(),
            theatre: None,
        }
    }

    /// Opens a file in place of the level, without asking. It may have mistakes, or not exist yet.
    ///
    /// # Errors
    /// It cannot be read, is not text, or is too large for a level. Nothing has changed then.
    pub fn open(&mut self, name: &str) -> io::Result<()> {
        self.desk.open(name, true)
    }

    /// Takes a file that a [`Page`] was given in place of the level, without asking.
    ///
    /// # Errors
    /// It is not text, or is too large for a level. Nothing has changed then.
    pub fn upload(&mut self, name: &str, bytes: &[u8]) -> Result<(), LevelError> {
        self.desk.upload(name, bytes)
    }

    /// The work in progress.
    pub fn draft(&self) -> Draft {
        self.desk.draft()
    }

    /// Goes on with an earlier visit's work, or another tab's. Undo brings back what it replaces.
    ///
    /// # Errors
    /// It is too large for a level. Nothing has changed then.
    pub fn resume(&mut self, draft: Draft) -> Result<(), LevelError> {
        self.desk.resume(draft)
    }

    /// The text of the level's file, as it would be saved now.
    pub fn text(&self) -> &str {
        self.desk.document.file().text()
    }

    /// Whether closing it would lose anything.
    pub fn has_unsaved_work(&self) -> bool {
        self.desk.has_unsaved_work()
    }

    /// Holds back a request to close the window while there is unsaved work, and asks about it.
    /// [`show`](Self::show) does so too, so this is for a window that is out of sight.
    pub fn guard_closing(&mut self, ctx: &egui::Context) {
        self.desk.guard_closing(ctx);
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let is_compact = layout::is_compact(ui);
        look::style(ui.style_mut(), is_compact);
        // Menus, tooltips and dialogs take their style from the context.
        ui.ctx().all_styles_mut(|style| look::style(style, is_compact));
        let before = self.desk.document.reading();
        finish_typing(ui.ctx());
        self.desk.watch(ui);
        if ui.input(|input| input.pointer.any_pressed()) {
            self.desk.document.end_gesture();
        }
        let is_free = !self.desk.is_asking() && !self.desk.wants_generator;
        let has_pointer = is_free && !egui::Popup::is_any_open(ui.ctx());

        look::scenery(ui, ui.max_rect());
        let stress = if self.theatre.is_some() { Stress::Game } else { self.forms.stress() };
        let places = Places::of(ui, stress);
        let wish = look::within(ui, "bar", places.bar, |ui| {
            ui.horizontal_centered(|ui| bar::show(ui, &mut self.desk, is_free)).inner
        });
        let begun = self.panels(ui, &places);
        if begun.is_some() {
            ui.ctx().request_repaint();
        }
        let document = &mut self.desk.document;
        self.theatre = begun.or(self.theatre.take());
        self.theatre.take_if(|it| document.reading().level.as_ref() != Ok(it.level()));
        look::within(ui, "stage", places.stage, |ui| match &mut self.theatre {
            Some(theatre) => {
                if !theatre.show(ui, has_pointer) {
                    self.theatre = None;
                }
            }
            None => self.easel.show(ui, document, self.playtest.heat(), has_pointer),
        });
        if let Some(remarks) = places.remarks {
            look::within(ui, "remarks", remarks, |ui| self.remarks(ui));
        }
        // Only now has a field that was being typed in given up its value.
        match wish {
            Some(Wish::Leave(leave)) => self.desk.ask_to(leave),
            Some(Wish::Save) => self.desk.save(None),
            Some(Wish::SaveAs) => self.desk.save_as(None),
            Some(Wish::Share) => self.desk.share(),
            None => {}
        }
        self.guard_closing(ui.ctx());
        self.desk.ask(ui);
        if self.desk.wants_generator {
            self.generation.show(ui, &mut self.desk, self.playtest.player(), &mut *self.workers);
        }

        let has_changed = !std::rc::Rc::ptr_eq(&before, &self.desk.document.reading());
        if has_changed {
            ui.ctx().request_repaint();
        } else if self.playtest.is_busy() || self.generation.is_busy() {
            ui.ctx().request_repaint_after_secs(0.08);
        }
    }

    /// The forms and the playtest. Returns a game that is to begin.
    fn panels(&mut self, ui: &mut Ui, places: &Places) -> Option<Theatre> {
        let (document, workers) = (&mut self.desk.document, &mut *self.workers);
        let tab = places.forms.and_then(|rect| {
            look::panel(ui, "forms", rect, |ui| {
                self.forms
                    .show(ui, document, &mut self.easel)
                    .then(|| ui.available_rect_before_wrap())
            })
        });
        self.playtest.follow(document, workers);
        let show = |ui: &mut Ui| self.playtest.show(ui, document, workers);
        match places.playtest {
            Some(rect) => look::panel(ui, "playtest", rect, show),
            None => look::within(ui, "playtest", tab?, show),
        }
    }

    /// The last notice, and the level's mistakes and warnings.
    fn remarks(&mut self, ui: &mut Ui) {
        let (notice, reading) = (&self.desk.document.notice, self.desk.document.reading());
        look::well(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                if let Some(notice) = notice {
                    ui.colored_label(theme::GOLD, notice);
                }
                for mistake in reading.mistakes() {
                    ui.colored_label(theme::ALARM, look::sentence(&mistake.to_string()));
                }
                let seen = self.playtest.figures().and_then(|it| it.warning.as_ref());
                for warning in reading.warnings.iter().chain(seen) {
                    ui.colored_label(theme::GOLD, look::sentence(warning));
                }
                // Where the playtest is behind a tab, its figure is still in sight while painting.
                let figures = self.playtest.figures().filter(|_| layout::is_compact(ui));
                if let Some(figures) = figures {
                    let won = look::percent(figures.rate.share);
                    ui.colored_label(theme::MINT, format!("No mistakes. The bot wins {won}."));
                } else if reading.level.is_ok() {
                    ui.colored_label(theme::MINT, "No mistakes.");
                }
            });
        });
    }
}

/// A field takes what was typed when it loses the focus, so it must lose it before anything else
/// acts: a click elsewhere, a shortcut for the file, or closing.
fn finish_typing(ctx: &egui::Context) {
    let Some(field) = ctx.memory(|it| it.focused()).and_then(|id| ctx.read_response(id)) else {
        return;
    };
    let is_leaving = ctx.input(|input| {
        let pointer = &input.pointer;
        let is_outside = pointer.interact_pos().is_some_and(|at| !field.rect.contains(at));
        let is_shortcut = |event: &Event| {
            matches!(event, Event::Key { key: Key::S | Key::N | Key::O, pressed: true, modifiers, .. } if modifiers.command)
        };
        pointer.any_pressed() && is_outside
            || input.events.iter().any(is_shortcut)
            || input.viewport().close_requested()
    });
    if is_leaving {
        field.surrender_focus();
    }
}
