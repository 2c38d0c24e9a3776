//! Asks for the player's name, and offers those that have played before.

use eframe::egui::{Align2, Key, vec2};
use match3_core::Profile;
use match3_ui::Icon;

use super::{Go, settings, title};
use crate::store::Settings;
use crate::ui::{Button, Stage, Tone, Type, band, columns, theme};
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
        title::draw_title(stage);
        let rows = self.players.len().min(SHOWN).div_ceil(3) as f32;
        let height = if self.players.is_empty() { 196.0 } else { 236.0 + 58.0 * rows };
        let panel = stage.centred(322.0, 660.0, height);
        stage.panel(panel);
        let inside = panel.shrink(28.0);
        stage.label(band(inside, 0.0, 44.0), words.who_is_playing, Type::new(32.0).gold());

        let (field, start) = band(inside, 62.0, 60.0).split_left_right_at_x(inside.right() - 170.0);
        let field = stage.text_field(
            field.with_max_x(field.right() - 14.0),
            words.your_name,
            &mut self.name,
            Profile::MAX_NAME_CHARS,
        );
        let entered = field.lost_focus() && stage.pressed(Key::Enter);
        if !stage.device.is_touch && stage.ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        self.refused &= !field.changed();
        let started = stage.button(start, Button::new(words.start).tone(Tone::Gold));
        let mut name = (entered || started).then(|| self.name.clone());
        if self.refused {
            let rule = fill(words.bad_name, Profile::MAX_NAME_CHARS);
            stage.label(
                band(inside, 126.0, 24.0),
                rule,
                Type::new(16.0).colour(theme::ALARM).left(),
            );
        }

        if !self.players.is_empty() {
            stage.label(band(inside, 150.0, 26.0), words.or_come_back, Type::new(17.0).soft());
            let places = [186.0, 244.0]
                .into_iter()
                .flat_map(|top| columns::<3>(band(inside, top, 50.0), 18.0));
            for (player, place) in self.players[self.first_shown..].iter().zip(places) {
                // One or two players stand in the middle of their row.
                let spare = 3_usize.saturating_sub(self.players.len()) as f32;
                if stage.button(
                    place.translate(vec2(spare * 103.5, 0.0)),
                    Button::new(player).icon(Icon::Person),
                ) {
                    name = Some(player.clone());
                }
            }
        }
        let more =
            Align2::RIGHT_TOP.align_size_within_rect(vec2(40.0, 40.0), band(inside, 140.0, 40.0));
        if self.players.len() > SHOWN
            && stage
                .button(more, Button::new(words.more_players).icon(Icon::Next).tone(Tone::Quiet))
        {
            self.first_shown = Some(self.first_shown + SHOWN)
                .filter(|&next| next < self.players.len())
                .unwrap_or(0);
        }

        let corners = stage.window().shrink(18.0);
        settings::choose_language(
            stage,
            Align2::RIGHT_TOP.align_size_within_rect(vec2(220.0, 44.0), corners),
            settings,
        );
        let back = Align2::LEFT_TOP.align_size_within_rect(vec2(56.0, 56.0), corners);
        if can_go_back
            && stage.button(back, Button::new(words.back).icon(Icon::Back).key(Key::Escape))
        {
            return Some(Go::Back);
        }

        let newcomer = Profile::new(&name?).ok();
        self.refused = newcomer.is_none();
        newcomer.map(|newcomer| Go::SignIn(Box::new(newcomer)))
    }
}
