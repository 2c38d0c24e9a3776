//! Switches, sliders, tabs and the field for a name.

use eframe::egui::{
    Align2, Color32, FontId, Frame, Key, Rect, Response, RichText, Role, Sense, TextEdit,
    WidgetInfo, pos2, remap_clamp, vec2,
};
use match3_ui::{Sprite, Stone};

use super::{Button, FINGER, Stage, Tone, columns, theme};
use crate::audio::Effect;

impl Stage<'_> {
    pub fn switch(&self, rect: Rect, name: &str, on: &mut bool) {
        let reach = rect.expand2(vec2(0.0, self.either(0.0, (FINGER - rect.height()) / 2.0)));
        let response = self.sense(reach, "switch", Sense::click());
        let radius = rect.height() / 2.0;
        *on ^= self.acknowledge(&response, radius);
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, name));
        self.well(rect, radius);
        if *on {
            self.gradient(rect, radius, theme::GREEN);
        }
        let seconds = if self.reduced_motion { 0.0 } else { 0.1 };
        let travel = self.ui.ctx().animate_bool_with_time(response.id, *on, seconds);
        let knob =
            pos2(rect.left() + radius + (rect.width() - 2.0 * radius) * travel, rect.center().y);
        self.painter().circle_filled(
            knob + vec2(0.0, 1.5),
            radius - 3.0,
            Color32::from_black_alpha(80),
        );
        self.painter().circle_filled(
            knob,
            radius - 4.0,
            if *on { theme::TEXT } else { theme::DIM },
        );
    }

    /// A slider from 0 to 100, drawn dull if what it sets is not `active`.
    pub fn slider(&self, rect: Rect, name: &str, percent: &mut u8, active: bool) {
        let response = self.sense(rect, "slider", Sense::click_and_drag());
        let track = rect.shrink2(vec2(16.0, rect.height() / 2.0 - 8.0));
        if let Some(pointer) = response.interact_pointer_pos() {
            *percent = remap_clamp(pointer.x, track.x_range(), 0.0..=100.0).round() as u8;
        }
        if response.has_focus() {
            let steps = |key| 5 * u8::from(self.pressed(key));
            *percent = (*percent + steps(Key::Plus)).saturating_sub(steps(Key::Minus)).min(100);
        }
        if response.drag_stopped() {
            self.speaker.play(Effect::Click);
        }
        self.acknowledge(&response, 12.0);
        response.widget_info(|| WidgetInfo::slider(true, f64::from(*percent), name));
        let share = f32::from(*percent) / 100.0;
        self.bar(track, share, if active { theme::AMBER } else { [theme::DIM; 2] });
        let knob = Sprite::Gem(if active { Stone::Amber } else { Stone::Diamond });
        self.sprite(knob, pos2(track.left() + track.width() * share, track.center().y), 38.0);
    }

    /// A row of buttons of which one is chosen. Returns the index of one that was pressed.
    pub fn tabs<const COUNT: usize>(
        &self,
        rect: Rect,
        names: &[&str; COUNT],
        chosen: usize,
    ) -> Option<usize> {
        let tabs: [Rect; COUNT] = columns(rect, self.either(10.0, 4.0));
        let pressed: [bool; COUNT] = std::array::from_fn(|index| {
            self.button(tabs[index], Button::new(names[index]).tone(Tone::chosen(index == chosen)))
        });
        pressed.iter().position(|&pressed| pressed)
    }

    pub fn text_field(
        &mut self,
        rect: Rect,
        prompt: &str,
        text: &mut String,
        longest: usize,
    ) -> Response {
        self.well(rect, 14.0);
        self.outline(rect, 14.0, 1.5, theme::GOLD.gamma_multiply(0.6));
        let font = FontId::proportional(self.either(24.0, 20.0));
        let field = TextEdit::singleline(text)
            .frame(Frame::NONE)
            .hint_text(RichText::new(prompt).font(font.clone()))
            .font(font)
            .text_color(theme::TEXT)
            .align(Align2::LEFT_CENTER)
            .char_limit(longest);
        self.ui.place(rect.shrink2(self.either(vec2(16.0, 4.0), vec2(12.0, 2.0))), field)
    }
}
