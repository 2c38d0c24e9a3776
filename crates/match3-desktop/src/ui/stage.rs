//! The area on which every screen is laid out, which is zoomed to fit the window.

use std::ops::Deref;

use eframe::egui::{
    Context, Event, Id, Key, Painter, Pos2, Rect, Response, Sense, Ui, Vec2, pos2, vec2,
};
use match3_ui::Brush;

use crate::audio::Speaker;
use crate::platform::Device;
use crate::words::Words;

/// The size of the wide stage, in points.
pub const STAGE: Vec2 = vec2(1152.0, 720.0);
/// The upright stage at its shortest. A point is a CSS pixel of a small phone.
const PORTRAIT: Vec2 = vec2(360.0, 560.0);
/// The upright stage grows with the window up to this height.
const TALLEST: f32 = 760.0;
/// The least width and height of a control on the upright stage.
pub const FINGER: f32 = 44.0;
/// The key in egui's memory of where a finger last touched.
const LAST_TOUCH: &str = "last touch";

/// Zooms so that a stage fills the window: the upright one, if it is taller than wide. Text and art
/// are drawn anew at that size. Returns the stage's size.
pub fn fit_window(ctx: &Context) -> Vec2 {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let is_portrait = window.x < window.y;
    let room = window / if is_portrait { PORTRAIT } else { STAGE };
    // Steps keep rounding from making the zoom flicker between two values.
    let zoom = ((room.min_elem() * 48.0 + 0.1).floor() / 48.0).clamp(0.25, 8.0);
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
    let height = (window.y / zoom).round().clamp(PORTRAIT.y, TALLEST);
    if is_portrait { vec2(PORTRAIT.x, height) } else { STAGE }
}

/// All that a screen needs to draw one frame.
pub struct Stage<'a> {
    pub ui: &'a mut Ui,
    /// It draws where `ui` does.
    pub brush: Brush,
    pub speaker: &'a dyn Speaker,
    pub words: &'static Words,
    /// As [`fit_window`] gives it.
    pub size: Vec2,
    pub device: Device,
    pub reduced_motion: bool,
}

impl Deref for Stage<'_> {
    type Target = Brush;

    fn deref(&self) -> &Brush {
        &self.brush
    }
}

impl Stage<'_> {
    pub fn is_portrait(&self) -> bool {
        self.size.x < self.size.y
    }

    /// The first on the wide stage, and the second on the upright one.
    pub fn either<T>(&self, wide: T, upright: T) -> T {
        if self.is_portrait() { upright } else { wide }
    }

    pub fn whole(&self) -> Rect {
        Rect::from_min_size(self.origin(), self.size)
    }

    /// Where the buttons in a screen's corners go.
    pub fn corners(&self) -> Rect {
        self.either(self.window().shrink(18.0), self.whole().shrink(8.0))
    }

    /// A point, measured from the stage's top left corner.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.origin() + vec2(x, y)
    }

    pub fn place(&self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(self.at(x, y), vec2(width, height))
    }

    /// A rectangle midway between the stage's sides.
    pub fn centred(&self, y: f32, width: f32, height: f32) -> Rect {
        self.place((self.size.x - width) / 2.0, y, width, height)
    }

    pub fn window(&self) -> Rect {
        self.ui.ctx().content_rect()
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    /// Whether the key went down in this frame. Holding it does not count again, and with Ctrl, Alt
    /// or Command it is somebody else's shortcut. Shift is allowed, as some keyboards need it for +.
    pub fn pressed(&self, wanted: Key) -> bool {
        let is_press = |event: &Event| match event {
            Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
                *key == wanted && !(modifiers.ctrl || modifiers.alt || modifiers.command)
            }
            _ => false,
        };
        self.ui.input(|input| input.events.iter().any(is_press))
    }

    /// Whether the pointer is over a part of the stage. A finger cannot hover, so it points at what
    /// it last touched.
    pub fn points_at(&self, rect: Rect) -> bool {
        let touched = self.ui.data(|data| data.get_temp(Id::unique(LAST_TOUCH)));
        self.ui.rect_contains_pointer(rect) || touched.is_some_and(|at| rect.contains(at))
    }

    /// Keeps track, for [`Self::points_at`], of where a finger was when it lifted.
    pub fn follow_finger(&self) {
        let id = Id::unique(LAST_TOUCH);
        for event in self.ui.input(|input| input.events.clone()) {
            match event {
                Event::Touch { pos, .. } => self.ui.data_mut(|data| _ = data.insert_temp(id, pos)),
                Event::PointerButton { pressed: true, .. } => {
                    self.ui.data_mut(|data| data.remove::<Pos2>(id));
                }
                _ => {}
            }
        }
    }

    /// Makes a part of the stage sense the pointer. Its kind and its place are its identity.
    pub fn sense(&self, rect: Rect, kind: &str, sense: Sense) -> Response {
        let corners = [rect.min, rect.max].map(|corner| corner - self.origin());
        let place = corners.map(|corner| (corner.x.round() as i32, corner.y.round() as i32));
        self.ui.interact(rect, Id::unique((kind, place)), sense)
    }

    /// Draws with everything faded to `opacity` and cut off outside `clip`.
    pub fn within<R>(&mut self, clip: Rect, opacity: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = (self.ui.clip_rect(), self.ui.opacity());
        self.ui.shrink_clip_rect(clip);
        self.ui.multiply_opacity(opacity);
        let brush = std::mem::replace(&mut self.brush, Brush::new(self.ui.painter()));
        let result = draw(self);
        self.brush = brush;
        self.ui.set_clip_rect(outer.0);
        self.ui.set_opacity(outer.1);
        result
    }

    fn origin(&self) -> Pos2 {
        let corner = self.window().center() - self.size / 2.0;
        pos2(corner.x.round(), corner.y.round())
    }
}
