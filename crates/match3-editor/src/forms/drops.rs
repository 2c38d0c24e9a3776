//! The rules by which things enter during play.

use egui::{Button, Ui};
use match3_core::{Board, DropRule, Element, FileValue, Motion, SpecialKind};

use super::fields::{Form, choice, row};
use crate::look;

pub fn show(ui: &mut Ui, form: &mut Form<'_>) {
    let rules = form.reading.keys(&["drops"]);
    for nth in &rules {
        ui.push_id(nth, |ui| look::well(ui, |ui| rule(ui, form, nth)));
    }
    if ui.add_enabled(rules.len() < DropRule::MAX_RULES, Button::new("Add a drop")).clicked() {
        let keys = [("what", "item".into()), ("total", 2_u32.into()), ("at_most", 1_u32.into())];
        let rule = FileValue::Table(keys.map(|(key, value)| (key.to_owned(), value)).into());
        form.edit(|file| file.set(&["drops", &rules.len().to_string()], rule));
    }
    look::hint(ui, "A drop enters at a source during play, in place of a new gem.");
}

fn things(board: &Board) -> Vec<String> {
    let presets = Element::presets().filter(|it| board.element(it.name()).is_none());
    let elements = board.elements().iter().cloned().chain(presets);
    let elements = elements.filter(|it| it.moves() != Motion::Fixed).map(|it| it.name());
    let names = elements.chain(board.specials().kinds().iter().map(SpecialKind::name));
    ["item".into()].into_iter().chain(names.map(|name| name.to_string())).collect()
}

fn rule(ui: &mut Ui, form: &mut Form<'_>, nth: &str) {
    let path = |key| ["drops", nth, key];
    let what = form.reading.words(&path("what")).unwrap_or_default();
    let things = form.board().map(things).unwrap_or_default();
    if let Some(new) = row(ui, "What", |ui| choice(ui, "What", &what, things, 150.0)) {
        form.set(&path("what"), Some(new));
    }
    form.optional_number(ui, "In all", &path("total"), 1..=1000);
    form.optional_number(ui, "At once", &path("at_most"), 1..=256);
    form.number(ui, "Moves apart", &path("every"), 1, 1..=1000);

    let given = form.reading.list(&path("sources")).join(" ").to_lowercase();
    let mut chosen: Vec<String> = given.split_whitespace().map(String::from).collect();
    let sources = form.board().into_iter().flat_map(|board| board.sources());
    let mut offered: Vec<String> = sources.map(|cell| cell.to_string()).collect();
    let strays: Vec<String> = chosen.iter().filter(|it| !offered.contains(it)).cloned().collect();
    offered.extend(strays);
    row(ui, "Only at", |ui| {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (5.0, 3.0);
        for cell in offered {
            let is_chosen = chosen.contains(&cell);
            if ui.add(Button::new(&cell).selected(is_chosen)).clicked() {
                chosen.retain(|it| *it != cell);
                chosen.extend((!is_chosen).then_some(cell));
                let list = FileValue::List(chosen.iter().map(|it| it.as_str().into()).collect());
                form.set(&path("sources"), (!chosen.is_empty()).then_some(list));
            }
        }
    });
    if ui.button("Remove this drop").clicked() {
        form.remove(&["drops", nth]);
    }
}
