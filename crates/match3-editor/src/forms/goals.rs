//! The level's goals.

use egui::{Align, Layout, Ui};
use match3_core::{Board, Colour, Element, FileValue, GoalKind, Name, SpecialKind};
use match3_ui::theme;

use super::fields::{Form, choice, small_button, stepper};
use crate::look;

/// Every goal that a board could have. Each prints as its path under `goals`.
fn kinds(board: &Board) -> Vec<GoalKind> {
    let specials = board.specials().kinds();
    let mut names: Vec<Name> = "any".parse().into_iter().collect();
    names.extend(specials.iter().filter_map(SpecialKind::family));
    names.dedup();
    names.extend(specials.iter().map(SpecialKind::name));
    let mut kinds: Vec<_> =
        board.elements().iter().map(Element::name).map(GoalKind::Element).collect();
    kinds.extend([GoalKind::Jelly, GoalKind::Crates, GoalKind::Items, GoalKind::Score]);
    kinds.extend(Colour::all().map(GoalKind::Collect));
    kinds.extend(names.iter().copied().map(GoalKind::Made));
    kinds.extend(names.into_iter().map(GoalKind::Fired).chain([GoalKind::Pairs]));
    kinds
}

fn can_be_all(kind: GoalKind) -> bool {
    matches!(kind, GoalKind::Jelly | GoalKind::Crates | GoalKind::Items | GoalKind::Element(_))
}

fn first_number(kind: Option<GoalKind>) -> u32 {
    match kind {
        Some(GoalKind::Score) => 10_000,
        Some(GoalKind::Collect(_)) => 30,
        _ => 2,
    }
}

pub fn show(ui: &mut Ui, form: &mut Form<'_>) {
    let mut unused = form.board().map(kinds).unwrap_or_default();
    for key in form.reading.keys(&["goals"]) {
        let parts = form.reading.keys(&["goals", &key]);
        let whole = parts.is_empty().then(|| vec!["goals", &key]);
        for path in whole.into_iter().chain(parts.iter().map(|part| vec!["goals", &key, part])) {
            let name = path[1..].join(" ");
            let place = unused.iter().position(|kind| kind.to_string().eq_ignore_ascii_case(&name));
            let kind = place.map(|place| unused.remove(place));
            ui.push_id(&name, |ui| look::well(ui, |ui| goal(ui, form, &path, kind)));
        }
    }
    if let Some(name) = choice(ui, "Add a goal", "Add a goal", &unused, 180.0) {
        let kind = unused.into_iter().find(|kind| kind.to_string() == name);
        let is_all = kind.is_some_and(can_be_all);
        let amount = if is_all { "all".into() } else { FileValue::from(first_number(kind)) };
        let path: Vec<&str> = ["goals"].into_iter().chain(name.split(' ')).collect();
        form.edit(|file| file.set(&path, amount));
    }
    look::hint(ui, "A level is won by the move that meets its last goal.");
}

fn goal(ui: &mut Ui, form: &mut Form<'_>, path: &[&str], kind: Option<GoalKind>) {
    let name = look::title(&path[1..].join(" "));
    ui.horizontal(|ui| {
        if let Some((board, kind)) = form.board().zip(kind) {
            look::picture(ui, 28.0, |brush, at, width| brush.goal(board, kind, at, width));
        }
        ui.colored_label(theme::TEXT, &name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if small_button(ui, "×", &format!("Remove the goal {name}"), true) {
                form.remove(path);
            }
        });
    });
    let mut goals = form.reading.level.iter().flat_map(|level| level.goals());
    let target = goals.find(|goal| Some(goal.kind()) == kind).map(|goal| goal.target());
    let number = form.reading.number(path);
    ui.horizontal(|ui| {
        let mut is_all = number.is_none();
        if (is_all || kind.is_some_and(can_be_all)) && ui.checkbox(&mut is_all, "All").changed() {
            let number = target.unwrap_or(first_number(kind));
            form.set(path, Some(if is_all { "all".into() } else { FileValue::from(number) }));
        }
        match (number, target) {
            (Some(now), _) => {
                if let Some(new) = stepper(ui, &name, now, 1..=u32::MAX.into()) {
                    form.set(path, Some(FileValue::Number(new)));
                }
            }
            (None, Some(target)) => look::hint(ui, &format!("which is {target}")),
            (None, None) => {}
        }
    });
}
