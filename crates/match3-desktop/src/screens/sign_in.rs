//! Asks for the player's name, and offers those that have played before.

use eframe::egui::{Align2, Key, Rect, Vec2, vec2};
use match3_core::Profile;
use match3_ui::Icon;

use super::{Go, settings, title};
use crate::store::Settings;
use crate::ui::{Button, FINGER, Stage, Tone, Type, band, cells, take_right, take_top, theme};
use crate::words::fill;

/// How many of the known players are shown at once.
const SHOWN: usize = 6;

#[derive(Debug)]
pub struct SignIn {
    name: String,
    refused: bool,
    players: Vec<String>,
    first_shown: usize,
}

impl SignIn {
    pub fn new(players: Vec<String>) -> Self {
        Self { name: String::new(), refused: false, players, first_shown: 0 }
    }

    /// Brings the list of players up to date.
    pub fn offer(&mut self, players: Vec<String>) {
        if players != self.players {
            (self.players, self.first_shown) = (players, 0);
        }
    }

    pub fn show(
        &mut self,
        stage: &mut Stage,
        settings: &mut Settings,
        can_go_back: bool,
    ) -> Option<Go> {
        let words = stage.words;
        // Upright, the field stays in the top half of the screen, clear of a phone's keyboard.
        title::draw_title(stage, stage.either(152.0, 116.0), stage.either(1.0, 0.37));
        let (columns, row) = stage.either((3, 58.0), (2, 50.0));
        let rows = self.players.len().min(SHOWN).div_ceil(columns);
        let height = match rows {
            0 => stage.either(196.0, 150.0),
            _ => stage.either(236.0, 196.0) + row * rows as f32,
        };
        let panel = stage.centred(stage.either(322.0, 204.0), stage.either(660.0, 344.0), height);
        stage.panel(panel);
        let mut rest = panel.shrink(stage.either(28.0, 14.0));
        let heading = take_top(&mut rest, stage.either(44.0, 34.0), stage.either(18.0, 6.0));
        stage.label(heading, words.who_is_playing, Type::new(stage.either(32.0, 25.0)).gold());

        let typed = self.ask(stage, take_top(&mut rest, stage.either(60.0, 50.0), 4.0));
        let rule = take_top(&mut rest, stage.either(24.0, 34.0), 0.0);
        if self.refused {
            let style = Type::new(stage.either(16.0, 13.0)).colour(theme::ALARM).left();
            stage.label(rule, fill(words.bad_name, Profile::MAX_NAME_CHARS), style);
        }
        let picked = if rows > 0 { self.pick(stage, rest, [columns, rows]) } else { None };

        let corner = |anchor: Align2, size| anchor.align_size_within_rect(size, stage.corners());
        settings::choose_language(stage, corner(Align2::RIGHT_TOP, vec2(220.0, FINGER)), settings);
        if can_go_back {
            let place = corner(Align2::LEFT_TOP, Vec2::splat(stage.either(56.0, FINGER)));
            if stage.button(place, Button::new(words.back).icon(Icon::Back).key(Key::Escape)) {
                return Some(Go::Back);
            }
        } else if stage.device.is_page
            && let Some(go) = title::exit(stage, Align2::LEFT_TOP)
        {
            return Some(go);
        }

        let newcomer = Profile::new(&picked.or(typed)?).ok();
        self.refused = newcomer.is_none();
        newcomer.map(|newcomer| Go::SignIn(Box::new(newcomer)))
    }

    /// Returns the name in the field, once it is entered.
    fn ask(&mut self, stage: &mut Stage, mut row: Rect) -> Option<String> {
        let words = stage.words;
        let start = take_right(&mut row, stage.either(170.0, 104.0), stage.either(14.0, 8.0));
        let field = stage.text_field(row, words.your_name, &mut self.name, Profile::MAX_NAME_CHARS);
        let entered = field.lost_focus() && stage.pressed(Key::Enter);
        if !stage.device.is_touch && stage.ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        self.refused &= !field.changed();
        let started = stage.button(start, Button::new(words.start).tone(Tone::Gold));
        (entered || started).then(|| self.name.clone())
    }

    /// Offers the known players in a table of this `shape`, and returns the one who is pressed.
    fn pick(&mut self, stage: &Stage, mut room: Rect, shape: [usize; 2]) -> Option<String> {
        let heading = take_top(&mut room, stage.either(26.0, 32.0), stage.either(10.0, 8.0));
        let caption = heading.shrink2(vec2(FINGER, 0.0));
        stage.label(caption, stage.words.or_come_back, Type::new(17.0).soft());
        let side = stage.either(40.0, FINGER);
        let more = Align2::RIGHT_BOTTOM
            .align_size_within_rect(Vec2::splat(side), heading.translate(vec2(0.0, 3.0)));
        let button = Button::new(stage.words.more_players).icon(Icon::Next).tone(Tone::Quiet);
        if self.players.len() > SHOWN && stage.button(more, button) {
            let next = self.first_shown + SHOWN;
            self.first_shown = if next < self.players.len() { next } else { 0 };
        }

        let gap = stage.either(8.0, 6.0);
        let table = band(room, 0.0, stage.either(58.0, 50.0) * shape[1] as f32 - gap);
        // Fewer players than a row holds stand in its middle.
        let spare = shape[0].saturating_sub(self.players.len()) as f32;
        let table = table.translate(vec2(spare * table.width() / shape[0] as f32 / 2.0, 0.0));
        let mut picked = None;
        for (player, place) in self.players[self.first_shown..].iter().zip(cells(table, shape, gap))
        {
            if stage.button(place, Button::new(player).icon(Icon::Person)) {
                picked = Some(player.clone());
            }
        }
        picked
    }
}
