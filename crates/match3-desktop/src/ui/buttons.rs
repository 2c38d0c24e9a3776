//! Buttons.

use eframe::egui::{Color32, CursorIcon, Key, Rect, Response, Role, Sense, WidgetInfo, pos2, vec2};
use match3_ui::Icon;

use super::{Stage, Type, theme};
use crate::audio::Effect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// The one that the player most likely wants, or the one that is chosen.
    Gold,
    Violet,
    /// One that can be pressed but is not chosen.
    Quiet,
    /// One that cannot be pressed.
    Off,
}

impl Tone {
    pub fn chosen(chosen: bool) -> Self {
        if chosen { Self::Gold } else { Self::Quiet }
    }

    fn face(self) -> [Color32; 2] {
        match self {
            Self::Gold => theme::AMBER,
            Self::Violet => theme::VIOLET,
            Self::Quiet => [theme::rgb(0x43308f), theme::rgb(0x32226f)],
            Self::Off => theme::SLATE,
        }
    }

    /// The colour of what is written on it.
    pub fn ink(self) -> Color32 {
        match self {
            Self::Gold => theme::rgb(0x4a2305),
            Self::Violet | Self::Quiet => theme::TEXT,
            Self::Off => theme::DIM,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Button<'a> {
    name: &'a str,
    tone: Tone,
    icon: Option<Icon>,
    key: Option<Key>,
}

impl<'a> Button<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, tone: Tone::Violet, icon: None, key: None }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.tone(Tone::Off) }
    }

    /// Adds an icon, which stands alone if the button is square.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Adds a key that presses it, which is shown on it.
    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl Stage<'_> {
    /// Draws a button, and says whether it was pressed.
    pub fn button(&self, rect: Rect, button: Button) -> bool {
        let Button { name, tone, icon, key } = button;
        let (face, clicked) = self.blank_button(rect, name, tone);
        let height = face.height();
        let style =
            Type::new((height * 0.42).round().min(self.either(24.0, 22.0))).colour(tone.ink());
        let mut room = face.shrink2(vec2(self.either(12.0, 4.0), 0.0));
        let has_keys = !self.is_portrait() && !self.device.is_touch;
        match (icon, key.filter(|_| has_keys)) {
            (Some(icon), _) if rect.width() < rect.height() * 1.3 => {
                self.icon(icon, face.center(), height * 0.5, tone.ink());
            }
            (Some(icon), Some(key)) => {
                self.icon(icon, pos2(face.left() + 25.0, face.center().y), 22.0, tone.ink());
                self.key_cap(face, key, tone);
                (room.min.x, room.max.x) = (face.left() + 46.0, face.right() - 44.0);
                self.caption(room.shrink2(vec2(0.0, 8.0)), name, style.left());
            }
            (Some(icon), None) if face.width() < height * 4.2 && self.is_portrait() => {
                self.icon(icon, face.left_center() + vec2(17.0, 0.0), 19.0, tone.ink());
                self.caption(room.with_min_x(face.left() + 28.0), name, style);
            }
            (Some(icon), None) => {
                let centre = pos2(face.left() + height * 0.62, face.center().y);
                self.icon(icon, centre, height * 0.46, tone.ink());
                (room.min.x, room.max.x) = (face.left() + height, face.right() - height * 0.4);
                self.caption(room, name, style);
            }
            (None, _) => self.caption(room, name, style),
        }
        clicked || tone != Tone::Off && key.is_some_and(|key| self.pressed(key))
    }

    /// Draws a button with nothing on it. Returns its face, and whether it was clicked.
    pub fn blank_button(&self, rect: Rect, name: &str, tone: Tone) -> (Rect, bool) {
        let enabled = tone != Tone::Off;
        let response =
            self.sense(rect, "button", if enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
        let radius = (rect.height() * 0.3).min(16.0);
        let sunk = !enabled || response.is_pointer_button_down_on();
        let face =
            rect.with_max_y(rect.bottom() - 4.0).translate(vec2(0.0, if sunk { 2.0 } else { 0.0 }));
        let lit = enabled && response.hovered();
        let colours = tone.face();
        if lit {
            self.haze(rect.expand(2.0), radius, 16.0, colours[0].gamma_multiply(0.55));
        }
        let side = colours[1].lerp_to_gamma(theme::NIGHT, 0.5);
        self.painter().rect_filled(rect.with_min_y(face.top() + 2.0), radius, side);
        let hover = if lit { 0.16 } else { 0.0 };
        self.gradient(
            face,
            radius,
            colours.map(|colour| colour.lerp_to_gamma(Color32::WHITE, hover)),
        );
        if matches!(tone, Tone::Gold | Tone::Violet) {
            let gloss = face.shrink(3.0).with_max_y(face.center().y);
            self.gradient(gloss, radius - 3.0, [46, 4].map(Color32::from_white_alpha));
        }
        self.outline(face, radius, 1.0, Color32::from_white_alpha(if enabled { 44 } else { 10 }));
        (face, enabled && self.acknowledge(&response, radius))
    }

    /// Gives any control its cursor, focus ring and click. Returns whether it was clicked.
    pub(super) fn acknowledge(&self, response: &Response, radius: f32) -> bool {
        if response.hovered() {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if response.has_focus() {
            self.outline(response.rect.expand(4.0), radius + 4.0, 2.0, theme::TEXT);
        }
        if response.clicked() {
            self.speaker.play(Effect::Click);
        }
        response.clicked()
    }

    fn key_cap(&self, face: Rect, key: Key, tone: Tone) {
        let name = if key == Key::Escape { "Esc" } else { key.name() };
        let cap =
            Rect::from_center_size(pos2(face.right() - 24.0, face.center().y), vec2(30.0, 22.0));
        self.painter().rect_filled(cap, 6.0, theme::NIGHT.gamma_multiply(0.25));
        self.caption(cap, name, Type::new(13.0).colour(tone.ink().gamma_multiply(0.85)));
    }
}
