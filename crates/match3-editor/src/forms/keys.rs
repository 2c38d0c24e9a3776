//! A control for each key of a definition, in the words of a level file.

use egui::{Button, Ui};
use match3_core::{Board, Colour, Element, SpecialKind, Tile};

use super::fields::{choice, stepper, text};
use crate::look;

const NOTHING: &str = "nothing";
const WIDTH: f32 = 170.0;
const BLASTS: &str =
    "spot row column cross wide_cross bomb big_bomb board colour flight *.*/.x./*.*";

/// What a key means, for the pointer that rests on it.
pub fn meaning(key: &str) -> Option<&'static str> {
    Some(match key {
        "looks_like" => "The preset whose picture it gets. With nothing, it gets one of its own.",
        "lies" => "Under the gem, in the cell in place of a gem, or over what is in the cell.",
        "layers" => "The hits that a new one can take.",
        "colour" => "The colour of a new one, for Own colour.",
        "counter" => "What a new one counts down from, for After move.",
        "moves" => "It falls and is swapped if it lies in; it rides on its gem if it lies over.",
        "gem_matches" => "Whether a gem under it can match.",
        "gem_survives" => "Whether what is under it outlives its last hit.",
        "hurt_by" => "A run in its cell, a run beside it, or a blast.",
        "own_colour" => "Whether only runs of its colour hurt it.",
        "stops_lines" => "Whether a line blast ends at it.",
        "carried" => "Whether the runs and blasts that touch it lay it in all their cells.",
        "counts" => "What its goal counts: those gone, hits, or the cells that it comes to cover.",
        _ => return None,
    })
}

/// Returns the key's new words.
pub fn show(ui: &mut Ui, key: &str, words: &str, board: &Board) -> Option<String> {
    let name = &look::title(key);
    let one_of = |ui: &mut Ui, options: &str| choice(ui, name, words, options.split(' '), WIDTH);
    match key {
        _ if words == "true" || words == "false" => {
            let mut truth = words == "true";
            let tick = ui.checkbox(&mut truth, "");
            ui.ctx().accesskit_node_builder(tick.id, |node| node.set_label(name.as_str()));
            tick.changed().then(|| truth.to_string())
        }
        "looks_like" => choice(ui, name, words, with_nothing(likenesses()), WIDTH),
        "lies" => one_of(ui, "under in over"),
        "moves" => one_of(ui, "fixed falls rides"),
        "counts" => one_of(ui, "gone hits cells"),
        "colour" => choice(ui, name, words, with_nothing(Colour::all()), WIDTH),
        "layers" => number_or(ui, name, words, "endless", (1, Tile::MAX_LAYERS)),
        "counter" => number_or(ui, name, words, NOTHING, (5, 99)),
        "size" => {
            let sizes =
                (1..=4).flat_map(|columns| (1..=4).map(move |rows| format!("{columns}x{rows}")));
            choice(ui, name, words, sizes, WIDTH)
        }
        "hurt_by" => any_of(ui, words, "run beside blast"),
        "earned_by" => any_of(ui, words, "four_across four_down five corner square"),
        "fired_by" => any_of(ui, words, "match hit tap swap"),
        "after_move" => {
            let makes = things(board).into_iter().map(|thing| format!("makes {thing}"));
            let acts = ["spreads", "counts_down"].map(String::from).into_iter().chain(makes);
            choice(ui, name, words, with_nothing(acts), WIDTH)
        }
        "blast" => blast(ui, name, "", words),
        "when_hit" | "when_gone" => reactions(ui, name, words, board),
        _ => {
            let shown = if words == NOTHING { "" } else { words };
            text(ui, name, shown).map(|new| if new.is_empty() { NOTHING.into() } else { new })
        }
    }
}

/// All that an element can be `like`.
pub fn likenesses() -> impl Iterator<Item = String> {
    let presets = Element::presets().map(|it| it.name().to_string());
    ["crate", "jelly", "lock"].map(String::from).into_iter().chain(presets)
}

pub fn with_nothing(options: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [NOTHING.into()].into_iter().chain(options.into_iter().map(|it| it.to_string())).collect()
}

fn elements(board: &Board) -> Vec<String> {
    let presets = Element::presets().filter(|it| board.element(it.name()).is_none());
    board.elements().iter().cloned().chain(presets).map(|it| it.name().to_string()).collect()
}

fn things(board: &Board) -> Vec<String> {
    let specials = board.specials().kinds().iter().map(SpecialKind::name).map(|it| it.to_string());
    let basics = ["item", "crate", "jelly", "lock"].map(String::from);
    elements(board).into_iter().chain(basics).chain(specials).collect()
}

fn items(words: &str) -> Vec<String> {
    words
        .split('+')
        .map(|it| it.trim().to_owned())
        .filter(|it| !it.is_empty() && it != NOTHING)
        .collect()
}

fn list(items: &[String]) -> String {
    if items.is_empty() { NOTHING.into() } else { items.join(" + ") }
}

fn any_of(ui: &mut Ui, words: &str, options: &str) -> Option<String> {
    let given = items(&words.to_lowercase());
    ui.spacing_mut().item_spacing.x = 3.0;
    let mut is_changed = false;
    let mut chosen = Vec::new();
    for option in options.split(' ').map(String::from) {
        let is_clicked = ui.add(Button::new(&option).selected(given.contains(&option))).clicked();
        is_changed |= is_clicked;
        chosen.extend((given.contains(&option) != is_clicked).then_some(option));
    }
    is_changed.then(|| list(&chosen))
}

/// A number up to `most`, or a word in its place.
fn number_or(
    ui: &mut Ui,
    name: &str,
    words: &str,
    word: &str,
    (first, most): (u8, u8),
) -> Option<String> {
    let number = words.parse::<i64>().ok();
    let mut is_word = number.is_none();
    let stepped = number.and_then(|now| stepper(ui, name, now, 1..=most.into()));
    if ui.checkbox(&mut is_word, if word == NOTHING { "none" } else { word }).changed() {
        return Some(if is_word { word.into() } else { first.to_string() });
    }
    stepped.map(|number| number.to_string())
}

/// A blast, after a `verb` that may be empty. One that is more than a word can be typed.
fn blast(ui: &mut Ui, name: &str, verb: &str, words: &str) -> Option<String> {
    let nothing = (!verb.is_empty()).then_some(NOTHING);
    let options = nothing.into_iter().chain(BLASTS.split(' ')).chain(["colour A", "flight 3"]);
    let chosen = choice(ui, name, words, options.map(|it| format!("{verb}{it}")), WIDTH);
    let rest = words.strip_prefix(verb).unwrap_or(words);
    let is_typed = rest != NOTHING && !BLASTS.split(' ').any(|it| it == rest && !it.contains('/'));
    let typed = is_typed.then(|| {
        ui.end_row();
        text(ui, &format!("{name}, typed"), rest)
    });
    chosen.or(typed.flatten().map(|rest| format!("{verb}{rest}")))
}

fn reactions(ui: &mut Ui, name: &str, words: &str, board: &Board) -> Option<String> {
    let given: Vec<&str> = words.split(" + ").collect();
    let mut parts = ["fires", "releases", "becomes"].map(|verb| {
        let own = given.iter().find(|it| it.to_lowercase().starts_with(verb));
        own.map_or_else(|| format!("{verb} {NOTHING}"), |&it| it.to_owned())
    });
    let before = parts.clone();
    let [fires, releases, becomes] = &mut parts;
    if let Some(new) = blast(ui, &format!("{name} it fires"), "fires ", fires) {
        *fires = new;
    }
    ui.end_row();

    let thing = releases.split_whitespace().last().unwrap_or(NOTHING).to_owned();
    let count = releases.split_whitespace().nth(1).and_then(|it| it.parse().ok()).unwrap_or(1);
    let things = things(board).into_iter().chain(Colour::all().map(|it| it.to_string()));
    let options = with_nothing(things).into_iter().map(|it| format!("releases {it}"));
    let chosen =
        choice(ui, &format!("{name} it releases"), &format!("releases {thing}"), options, WIDTH);
    if let Some(new) = chosen {
        *releases = new.replacen(' ', &format!(" {count} "), 1);
    }
    ui.end_row();
    if thing != NOTHING {
        if let Some(count) = stepper(ui, &format!("{name} it releases so many"), count, 1..=16) {
            *releases = format!("releases {count} {thing}");
        }
        ui.end_row();
    }

    let options = with_nothing(elements(board)).into_iter().map(|it| format!("becomes {it}"));
    if let Some(new) = choice(ui, &format!("{name} it becomes"), becomes, options, WIDTH) {
        *becomes = new;
    }
    let is_changed = parts != before;
    let kept: Vec<String> = parts.into_iter().filter(|it| !it.ends_with(" nothing")).collect();
    is_changed.then(|| list(&kept))
}
