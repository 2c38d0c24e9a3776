//! The whole window: the bar, the forms, the board and the playtest.

use std::{fmt, io};

use egui::{Align, Button, Event, Key, Layout, Modifiers, Rect, RichText, ScrollArea, Ui, vec2};
use match3_ui::theme;

use crate::board::Easel;
use crate::desk::{Desk, Leave};
use crate::forms::Forms;
use crate::playtest::{Generation, Playtest};
use crate::theatre::Theatre;
use crate::{Files, Workers, look};

const GAP: f32 = 10.0;
const BAR_HEIGHT: f32 = 30.0;
const FORMS_WIDTH: f32 = 340.0;
const PLAYTEST_WIDTH: f32 = 290.0;
const REMARKS_HEIGHT: f32 = 84.0;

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
        Self {
            desk: Desk::new(Box::new(files)),
            workers: Box::new(workers),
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
        look::style(ui.style_mut());
        // Menus, tooltips and dialogs take their style from the context.
        ui.ctx().all_styles_mut(look::style);
        let before = self.desk.document.reading();
        finish_typing(ui.ctx());
        self.desk.watch(ui);
        if ui.input(|input| input.pointer.any_pressed()) {
            self.desk.document.end_gesture();
        }
        let is_free = !self.desk.is_asking() && !self.desk.wants_generator;
        let has_pointer = is_free && !egui::Popup::is_any_open(ui.ctx());

        let window = ui.max_rect();
        look::scenery(ui, window);
        let (bar, rest) = cut_top(window.shrink(GAP), BAR_HEIGHT);
        let (forms, rest) = rest.split_left_right_at_x(rest.left() + FORMS_WIDTH);
        let (middle, playtest) = rest.split_left_right_at_x(rest.right() - PLAYTEST_WIDTH);
        let middle = middle.shrink2(vec2(GAP, 0.0));
        let (stage, remarks) = cut_top(middle, middle.height() - REMARKS_HEIGHT - GAP);

        let mut wish = None;
        look::within(ui, "bar", bar, |ui| {
            ui.horizontal_centered(|ui| wish = self.bar(ui, is_free))
        });
        let document = &mut self.desk.document;
        look::panel(ui, "forms", forms, |ui| self.forms.show(ui, document, &mut self.easel));
        self.playtest.follow(document, &mut *self.workers);
        let begun = look::panel(ui, "playtest", playtest, |ui| {
            self.playtest.show(ui, document, &mut *self.workers)
        });
        self.theatre = begun.or(self.theatre.take());
        self.theatre.take_if(|it| document.reading().level.as_ref() != Ok(it.level()));
        look::within(ui, "stage", stage, |ui| match &mut self.theatre {
            Some(theatre) => {
                if !theatre.show(ui, has_pointer) {
                    self.theatre = None;
                }
            }
            None => self.easel.show(ui, document, self.playtest.heat(), has_pointer),
        });
        look::within(ui, "remarks", remarks, |ui| self.remarks(ui));
        // Only now has a field that was being typed in given up its value.
        match wish {
            Some(Wish::Leave(leave)) => self.desk.ask_to(leave),
            Some(Wish::Save) => self.desk.save(None),
            Some(Wish::SaveAs) => self.desk.save_as(None),
            None => {}
        }
        self.guard_closing(ui.ctx());
        self.desk.ask(ui);
        if self.desk.wants_generator {
            self.generation.show(ui, &mut self.desk, self.playtest.player(), &mut *self.workers);
        }

        let has_changed = !std::rc::Rc::ptr_eq(&before, &self.desk.document.reading());
        if self.workers.frame() || has_changed {
            ui.ctx().request_repaint();
        } else if self.playtest.is_busy() || self.generation.is_busy() {
            ui.ctx().request_repaint_after_secs(0.08);
        }
    }

    fn bar(&mut self, ui: &mut Ui, has_keys: bool) -> Option<Wish> {
        let (command, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        let pressed =
            |modifiers, key| has_keys && ui.input_mut(|it| it.consume_key(modifiers, key));
        // A shortcut also matches with Shift held, so those with Shift come first.
        let save_as = pressed(shifted, Key::S);
        let redo = pressed(shifted, Key::Z) || pressed(command, Key::Y);
        let [new, open, save, undo] =
            [Key::N, Key::O, Key::S, Key::Z].map(|it| pressed(command, it));

        let (desk, mut wish) = (&mut self.desk, None);
        for (text, leave, pressed) in [
            ("New", Leave::New, new),
            ("Open", Leave::Open, open),
            ("Generate", Leave::Generate, false),
        ] {
            if ui.button(text).clicked() || pressed {
                wish = Some(Wish::Leave(leave));
            }
        }
        let button =
            if desk.has_unsaved_work() { look::main_button("Save") } else { Button::new("Save") };
        if ui.add(button).clicked() || save {
            wish = Some(Wish::Save);
        }
        if ui.button("Save as").clicked() || save_as {
            wish = Some(Wish::SaveAs);
        }
        ui.add_space(GAP * 2.0);
        if ui.add_enabled(desk.document.can_undo(), Button::new("Undo")).clicked() || undo {
            desk.document.undo();
        }
        if ui.add_enabled(desk.document.can_redo(), Button::new("Redo")).clicked() || redo {
            desk.document.redo();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if desk.has_changed_on_disk() {
                if ui.button("Reload").clicked() {
                    desk.reload();
                }
                ui.colored_label(theme::ALARM, "changed on disk");
            }
            if desk.has_unsaved_work() {
                ui.colored_label(theme::GOLD, "not saved");
            }
            let name = RichText::new(desk.name().unwrap_or("A new level")).color(theme::TEXT);
            ui.add(egui::Label::new(name).truncate());
        });
        wish
    }

    /// The last notice, and the level's mistakes.
    fn remarks(&mut self, ui: &mut Ui) {
        let (notice, reading) = (&self.desk.document.notice, self.desk.document.reading());
        look::well(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                if let Some(notice) = notice {
                    ui.colored_label(theme::GOLD, notice);
                }
                for mistake in reading.mistakes() {
                    ui.colored_label(theme::ALARM, look::sentence(&mistake.to_string()));
                }
                if reading.level.is_ok() {
                    ui.colored_label(theme::MINT, "No mistakes.");
                }
            });
        });
    }
}

/// What the bar was asked to do with the file.
enum Wish {
    Leave(Leave),
    Save,
    SaveAs,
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

fn cut_top(rect: Rect, height: f32) -> (Rect, Rect) {
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + height);
    (top, rest.with_min_y(rest.top() + GAP))
}
