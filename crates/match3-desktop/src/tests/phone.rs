//! A small phone, held upright, and what every screen must be like on it.

use std::path::Path;

use eframe::egui::{
    Event, Pos2, Rect, Role, Shape, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::window::{Window, press};
use crate::platform::Device;

/// What a browser's bars leave of a screen of 360×640, and a tall one.
pub const SCREENS: [Vec2; 2] = [vec2(360.0, 560.0), vec2(360.0, 740.0)];
const SMALLEST_TARGET: f32 = 44.0;
const SMALLEST_TEXT: f32 = 12.0;

impl Window {
    pub fn on_a_phone(folder: &Path, level: Option<&str>, screen: Vec2) -> Self {
        Self::open_on(folder, level, true, screen, Device { is_page: true, is_touch: true })
    }

    /// A finger comes down and lifts, and leaves no pointer behind.
    pub fn tap_at(&mut self, pos: Pos2) {
        let (device_id, id, force) = (TouchDeviceId(0), TouchId(0), None);
        let touch = |phase| Event::Touch { device_id, id, phase, pos, force };
        self.send([press(pos, true), touch(TouchPhase::Start)]);
        self.send([press(pos, false), Event::PointerGone, touch(TouchPhase::End)]);
        self.settle();
    }

    /// Taps each control in turn, and checks each screen that it comes to.
    pub fn tour(&mut self, names: &[&str]) {
        for name in names {
            self.tap_at(self.control(name).center());
            self.assert_fits();
        }
    }

    /// Every control is on the screen, a finger wide and clear of the others, and every text is
    /// whole and can be read.
    #[track_caller]
    pub fn assert_fits(&self) {
        let screen = self.harness.ctx.content_rect();
        let roles = [Role::Button, Role::CheckBox, Role::Slider, Role::TextInput];
        let nodes = roles.into_iter().flat_map(|role| self.harness.query_all_by_role(role));
        let mut others: Vec<Rect> = Vec::new();
        for node in nodes.filter(|node| !node.accesskit_node().is_disabled()) {
            let (rect, name) = (node.rect(), node.accesskit_node().label());
            assert!(screen.contains_rect(rect), "{name:?} is off the screen");
            assert!(rect.size().min_elem().round() >= SMALLEST_TARGET, "{name:?}: {}", rect.size());
            let overlaps = |other: &Rect| other.shrink(0.5).intersects(rect);
            assert!(!others.iter().any(overlaps), "{name:?} lies on another control");
            others.push(rect);
        }
        assert!(!others.is_empty());

        for clipped in &self.harness.output().shapes {
            let Shape::Text(shape) = &clipped.shape else { continue };
            let text = shape.galley.text();
            // The marks on a board's pieces are as large as its cells allow.
            if text.chars().count() > 3 {
                let size = shape.galley.job.sections[0].format.font_id.size;
                assert!(!shape.galley.elided, "{text:?} is cut short");
                assert!(size >= SMALLEST_TEXT, "{text:?} has size {size}");
                assert!(screen.contains_rect(shape.visual_bounding_rect()), "{text:?} sticks out");
            }
        }
    }
}
