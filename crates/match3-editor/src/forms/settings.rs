//! The level's name, limit, colours, stars, boosters and scripted gems.

use egui::Ui;
use match3_core::{Colour, FileValue, Level, MAX_SCORE, Palette};
use match3_ui::Sprite;

use super::fields::{Form, choice, row, stepper};
use crate::look;

const SETS: [&str; 5] = ["classic", "sweet", "tap", "own", "none"];

pub fn show(ui: &mut Ui, form: &mut Form<'_>) {
    form.text(ui, "Name", &["name"]);
    limit(ui, form);
    specials(ui, form);
    colours(ui, form);
    stars(ui, form);
    form.optional_number(ui, "Fixed seed", &["seed"], 0..=u32::MAX.into());

    look::heading(ui, "Boosters");
    for key in ["remove", "shuffle", "extra_moves", "free_swap", "row", "column"] {
        form.number(ui, &look::title(key), &["boosters", key], 0, 0..=u8::MAX.into());
    }

    look::heading(ui, "The first gems to enter");
    look::hint(ui, "Letters from A to H, in the order that they come.");
    let given = form.reading.keys(&["refill"]);
    for column in ('a'..='z').take(form.board().map_or(0, |board| board.width().into())) {
        let key = given.iter().find(|it| it.eq_ignore_ascii_case(&column.to_string()));
        let key = key.cloned().unwrap_or_else(|| column.into());
        form.text(ui, &format!("Column {column}"), &["refill", &key]);
    }
}

fn limit(ui: &mut Ui, form: &mut Form<'_>) {
    let has_clock = form.reading.get(&["seconds"]).is_some();
    let (key, most) =
        if has_clock { ("seconds", Level::MAX_SECONDS) } else { ("moves", Level::MAX_MOVES) };
    let now = form.reading.number(&[key]).unwrap_or(0);
    if let Some(new) =
        row(ui, &look::title(key), |ui| stepper(ui, &look::title(key), now, 1..=most.into()))
    {
        form.set(&[key], Some(FileValue::Number(new)));
    }
    let mut wants_clock = has_clock;
    if row(ui, "", |ui| ui.checkbox(&mut wants_clock, "Against a clock").changed()) {
        let pace = i64::from(Level::MILLIS_PER_MOVE / 1000);
        let (other, limit) =
            if wants_clock { ("seconds", now.saturating_mul(pace)) } else { ("moves", now / pace) };
        let has_both = form.reading.get(&[other]).is_some();
        form.edit(|file| {
            if has_both {
                return file.remove(&[key]);
            }
            file.rename(&[key], other)?;
            file.set(&[other], FileValue::Number(limit.max(1)))
        });
    }
}

fn specials(ui: &mut Ui, form: &mut Form<'_>) {
    let given = form.reading.words(&["specials"]);
    let now = match given.as_deref() {
        None | Some("true") => "classic",
        Some("false") => "none",
        Some(name) => name,
    };
    match row(ui, "Specials", |ui| choice(ui, "Specials", now, SETS, 120.0)).as_deref() {
        Some("classic") => form.set(&["specials"], given.is_some().then_some(true)),
        Some("none") => form.set(&["specials"], Some(false)),
        Some(name) => form.set(&["specials"], Some(name)),
        None => {}
    }
}

fn colours(ui: &mut Ui, form: &mut Form<'_>) {
    let is_weighted = matches!(form.reading.get(&["colours"]), Some(FileValue::Table(_)));
    let given = form.reading.keys(&["colours"]);
    let count = form.reading.number(&["colours"]).unwrap_or(if is_weighted {
        given.len() as i64
    } else {
        5
    });
    let mut wants_weights = is_weighted;
    row(ui, "Colours", |ui| {
        if !is_weighted && let Some(new) = stepper(ui, "Colours", count, 3..=8) {
            form.set(&["colours"], Some(FileValue::Number(new)));
        }
        ui.checkbox(&mut wants_weights, "Uneven");
    });
    if wants_weights != is_weighted {
        let count = count.clamp(3, 8);
        let even =
            Colour::all().take(count as usize).map(|it| (it.to_string(), FileValue::Number(10)));
        let value =
            if wants_weights { FileValue::Table(even.collect()) } else { FileValue::Number(count) };
        form.edit(|file| file.set(&["colours"], value));
    }
    for colour in Colour::all().filter(|_| is_weighted) {
        let key = given.iter().find(|it| it.eq_ignore_ascii_case(&colour.to_string()));
        let key = key.cloned().unwrap_or_else(|| colour.to_string());
        let (label, path) = (format!("Weight of {colour}"), ["colours", &key]);
        row(ui, &label, |ui| {
            let now = form.reading.number(&path).unwrap_or(0);
            if let Some(new) = stepper(ui, &label, now, 0..=Palette::MAX_WEIGHT.into()) {
                form.set(&path, (new > 0).then_some(FileValue::Number(new)));
            }
            look::picture(ui, 26.0, |brush, at, width| {
                brush.sprite(Sprite::Gem(colour.into()), at, width);
            });
        });
    }
}

fn stars(ui: &mut Ui, form: &mut Form<'_>) {
    let keys = ["two", "three"];
    let mut scores = keys.map(|key| form.reading.number(&["stars", key]).unwrap_or(0));
    for (place, label) in ["Two stars", "Three stars"].into_iter().enumerate() {
        let most = i64::try_from(MAX_SCORE).unwrap_or(i64::MAX);
        if let Some(new) = row(ui, label, |ui| stepper(ui, label, scores[place], 0..=most)) {
            scores = if place == 0 { [new, scores[1].max(new)] } else { [scores[0], new] };
            let table = keys.into_iter().map(String::from).zip(scores.map(FileValue::Number));
            form.set(&["stars"], (scores != [0, 0]).then(|| FileValue::Table(table.collect())));
        }
    }
}
