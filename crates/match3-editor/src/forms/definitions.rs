//! The level's own elements and specials.

use egui::{Button, Role, TextEdit, Ui};
use match3_core::{Board, Element, FileValue, Name, Placed, SpecialKind};

use super::fields::{Form, choice, row};
use super::keys::{self, likenesses, with_nothing};
use super::redefining::{delete, free_symbols, redrawn, rename, symbol_of};
use crate::board::{Toolbox, element_picture};
use crate::look;

const ELEMENTS: &str = "elements";
const SPECIALS: &str = "special";

#[derive(Debug, Default)]
pub struct Definitions {
    /// The group and the name of the one whose form is open.
    open: Option<(&'static str, String)>,
    /// A new name for it, while that is being typed.
    typed: Option<String>,
}

impl Definitions {
    pub fn show(&mut self, ui: &mut Ui, form: &mut Form<'_>, toolbox: &mut Toolbox) {
        let Some(board) = form.board() else { return };
        let all: Vec<(&str, String)> = [ELEMENTS, SPECIALS]
            .into_iter()
            .flat_map(|group| {
                form.reading.keys(&[group]).into_iter().map(move |name| (group, name))
            })
            .collect();
        self.open = self.open.take().filter(|it| all.contains(it)).or(all.first().cloned());
        let open = self.open.clone();
        self.add(ui, form, board, toolbox);
        ui.horizontal_wrapped(|ui| {
            for definition in all {
                let is_open = open.as_ref() == Some(&definition);
                if ui.add(Button::new(&definition.1).selected(is_open)).clicked() {
                    self.open = Some(definition);
                }
            }
        });
        match open {
            Some((group, name)) => {
                ui.push_id((group, &name), |ui| {
                    self.form(ui, form, (group, &name), board, toolbox);
                });
            }
            None => {
                look::hint(ui, "Start from a preset or from nothing, and then set how it behaves.");
            }
        }
    }

    fn add(&mut self, ui: &mut Ui, form: &mut Form<'_>, board: &Board, toolbox: &mut Toolbox) {
        let reading = form.reading;
        let mut define = |group: &'static str, name: String, keys: &[(&str, String)]| {
            let given = keys.iter().filter(|(_, words)| words != "nothing");
            let table = given.map(|(key, words)| (key.to_string(), words.as_str().into()));
            if form.edit(|file| file.set(&[group, &name], FileValue::Table(table.collect()))) {
                if let (ELEMENTS, Ok(name)) = (group, name.parse()) {
                    *toolbox = Toolbox::with_element(name);
                }
                self.open = Some((group, name));
            }
        };
        let unused = |stem: &str| {
            let is_taken = |name: &String| {
                [ELEMENTS, SPECIALS].iter().any(|it| reading.get(&[it, name]).is_some())
            };
            (1..).map(|nth| format!("{stem}{nth}")).find(|name| !is_taken(name)).unwrap_or_default()
        };
        let symbol = free_symbols(board).next().map_or("nothing".into(), String::from);
        let specials = board.specials().kinds().iter().map(SpecialKind::name);
        let is_unchanged = |group, name: &Name| reading.get(&[group, name.as_str()]).is_none();
        let presets =
            Element::presets().map(|it| it.name()).filter(|it| is_unchanged(ELEMENTS, it));
        let changeable = presets.chain(specials.clone().filter(|it| is_unchanged(SPECIALS, it)));
        for (group, name, stem, likes) in [
            (ELEMENTS, "New element like", "thing", with_nothing(likenesses())),
            (SPECIALS, "New special like", "special", with_nothing(specials)),
        ] {
            if let Some(like) = choice(ui, name, &format!("{name}…"), likes, f32::INFINITY) {
                define(group, unused(stem), &[("like", like), ("symbol", symbol.clone())]);
            }
        }
        if let Some(name) =
            choice(ui, "Change a preset", "Change a preset…", changeable, f32::INFINITY)
        {
            let group = if Element::preset(&name).is_some() { ELEMENTS } else { SPECIALS };
            define(group, name.clone(), &[("like", name)]);
        }
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        form: &mut Form<'_>,
        (group, name): (&'static str, &str),
        board: &Board,
        toolbox: &mut Toolbox,
    ) {
        let (reading, known) = (form.reading, name.parse::<Name>().ok());
        ui.separator();
        ui.horizontal(|ui| {
            if let Some(known) = known {
                look::picture(ui, 44.0, |brush, at, width| match group {
                    ELEMENTS => element_picture(brush, board, Placed::new(known), at, width),
                    _ => brush.named(board, known, at, width),
                });
                if group == ELEMENTS && ui.button("Paint with it").clicked() {
                    *toolbox = Toolbox::with_element(known);
                }
            }
            if ui.button("Delete").clicked() {
                form.edit(|file| delete(file, reading, (group, name), board));
            }
        });
        if let Some(new) = row(ui, "Called", |ui| self.new_name(ui, name)) {
            match Element::builder(&new).build().map(|it| it.name()) {
                Ok(new)
                    if form
                        .edit(|file| rename(file, reading, (group, name), new.as_str(), board)) =>
                {
                    self.open = Some((group, new.to_string()));
                    if group == ELEMENTS {
                        *toolbox = Toolbox::with_element(new);
                    }
                }
                Ok(_) => {}
                Err(error) => form.document.notice = Some(format!("Nothing was changed: {error}")),
            }
        }

        let symbol = symbol_of(board, name).map(String::from).unwrap_or_default();
        if let Some(new) =
            row(ui, "Symbol", |ui| choice(ui, "Symbol", &symbol, free_symbols(board).take(8), 70.0))
        {
            form.edit(|file| {
                redrawn(file, board, name, |file| file.set(&[group, name, "symbol"], new))
            });
        }
        let like = reading.words(&[group, name, "like"]);
        for (key, usual) in usual_keys(group, name, like.as_deref(), board)
            .into_iter()
            .filter(|it| it.0 != "symbol")
        {
            let path = [group, name, key];
            let words = reading.words(&path).unwrap_or_else(|| usual.clone());
            let field =
                ui.scope(|ui| row(ui, &look::title(key), |ui| keys::show(ui, key, &words, board)));
            if let Some(meaning) = keys::meaning(key) {
                field.response.on_hover_text(meaning);
            }
            match field.inner {
                Some(new) if key == "lies" || key == "size" => {
                    form.edit(|file| redrawn(file, board, name, |file| file.set(&path, new)));
                }
                // What a special is like depends on the level's set, so its keys always stand.
                Some(new) => form.set(
                    &path,
                    (new != usual || group == SPECIALS).then(|| FileValue::from_words(&new)),
                ),
                None => {}
            }
        }
    }

    /// Returns it once it has been typed.
    fn new_name(&mut self, ui: &mut Ui, name: &str) -> Option<String> {
        let mut typed = self.typed.take().unwrap_or_else(|| name.into());
        let field =
            TextEdit::singleline(&mut typed).char_limit(Name::MAX_CHARS).desired_width(170.0);
        let field = look::named(ui.add(field.margin(4)), Role::TextInput, "Called");
        self.typed = field.has_focus().then(|| typed.clone());
        (field.lost_focus() && typed != name).then_some(typed)
    }
}

/// Each key, with the value that it has unless the file gives one.
fn usual_keys(
    group: &str,
    name: &str,
    like: Option<&str>,
    board: &Board,
) -> Vec<(&'static str, String)> {
    if group == SPECIALS {
        let kind = name.parse().ok().and_then(|name| board.specials().kind(name)).copied();
        return kind.iter().flat_map(SpecialKind::keys).collect();
    }
    let blank = || Element::builder("element");
    let base =
        like.and_then(|like| blank().like(like).build().ok()).or_else(|| blank().build().ok());
    base.iter().flat_map(Element::keys).collect()
}
