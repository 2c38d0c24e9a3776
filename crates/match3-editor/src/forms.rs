//! The panel of tools and forms.

mod definitions;
mod drops;
mod fields;
mod goals;
mod keys;
mod redefining;
mod settings;

use egui::{Button, RichText, Role, ScrollArea, TextEdit, Ui, vec2};
use match3_core::Level;

use self::definitions::Definitions;
use self::fields::Form;
pub use self::fields::{choice, row, stepper};
use crate::board::{self, Easel};
use crate::document::Document;
use crate::layout::{self, Stress};
use crate::look;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Paint,
    Level,
    Goals,
    Define,
    Drops,
    Text,
    /// Only where the playtest has no panel of its own.
    Test,
}

const TABS: [(&str, Tab); 7] = [
    ("Paint", Tab::Paint),
    ("Level", Tab::Level),
    ("Goals", Tab::Goals),
    ("Define", Tab::Define),
    ("Drops", Tab::Drops),
    ("Text", Tab::Text),
    ("Test", Tab::Test),
];

#[derive(Debug, Default)]
pub struct Forms {
    tab: Tab,
    definitions: Definitions,
}

impl Forms {
    pub fn stress(&self) -> Stress {
        if matches!(self.tab, Tab::Paint | Tab::Test) { Stress::Board } else { Stress::Forms }
    }

    /// Returns whether it has left its room, below the tabs, to the playtest.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, easel: &mut Easel) -> bool {
        let (reading, is_compact) = (document.reading(), layout::is_compact(ui));
        if !reading.is_toml() {
            self.tab = Tab::Text;
        } else if self.tab == Tab::Test && !is_compact {
            self.tab = Tab::Paint;
        }
        ui.horizontal(|ui| {
            let tabs = &TABS[..TABS.len() - usize::from(!is_compact)];
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 1.0);
            let height = ui.spacing().interact_size.y.max(28.0);
            let size = vec2(ui.available_width() / tabs.len() as f32 - 2.0, height);
            for &(name, tab) in tabs {
                let text = RichText::new(name).size(if is_compact { 13.0 } else { 14.0 });
                if ui.add_sized(size, Button::selectable(self.tab == tab, text)).clicked() {
                    self.tab = tab;
                    ui.ctx().request_repaint();
                }
            }
        });
        ui.separator();
        if self.tab == Tab::Test {
            return true;
        }
        let scroll = ScrollArea::new([self.tab == Tab::Text, true]).id_salt(self.tab as u8);
        scroll.auto_shrink(false).show(ui, |ui| {
            let form = &mut Form { document, reading: &reading };
            match self.tab {
                Tab::Paint if is_compact => {
                    ui.horizontal_wrapped(|ui| easel.switches(ui));
                    easel.toolbox.show(ui, &reading);
                    look::heading(ui, "Columns and rows");
                    ui.horizontal(|ui| board::size(ui, form.document));
                }
                Tab::Paint => easel.toolbox.show(ui, &reading),
                Tab::Level => settings::show(ui, form),
                Tab::Goals => goals::show(ui, form),
                Tab::Define => self.definitions.show(ui, form, &mut easel.toolbox),
                Tab::Drops => drops::show(ui, form),
                Tab::Text => text(ui, form.document),
                Tab::Test => {}
            }
        });
        false
    }
}

/// The file itself, for comments and for whatever no form can mend.
fn text(ui: &mut Ui, document: &mut Document) {
    let mut text = document.file().text().to_owned();
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
        let font = egui::FontId::monospace(12.0);
        ui.painter().layout_no_wrap(text.as_str().into(), font, match3_ui::theme::TEXT)
    };
    let field = TextEdit::multiline(&mut text).code_editor().layouter(&mut layouter);
    let field = field.desired_width(f32::INFINITY).min_size(ui.clip_rect().size() - vec2(8.0, 8.0));
    let field = look::named(ui.add(field), Role::MultilineTextInput, "The file's text");
    if field.changed() {
        let mut file = document.file().clone();
        file.set_text(&text);
        if file.to_bytes().len() <= Level::MAX_FILE_BYTES {
            document.replace(Some(field.id), file);
        } else {
            let most = Level::MAX_FILE_BYTES >> 10;
            document.notice =
                Some(format!("Nothing was changed: a level file is at most {most} KiB"));
        }
    }
}
