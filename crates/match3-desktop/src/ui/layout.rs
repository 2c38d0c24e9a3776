//! Cutting rectangles up.

use eframe::egui::{Rect, Vec2, vec2};

/// A strip right across a rectangle, starting `top` points below its top.
pub fn band(rect: Rect, top: f32, height: f32) -> Rect {
    Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), height))
}

/// Equal columns with gaps between them.
pub fn columns<const COUNT: usize>(rect: Rect, gap: f32) -> [Rect; COUNT] {
    let pitch = (rect.width() + gap) / COUNT as f32;
    let size = vec2(pitch - gap, rect.height());
    std::array::from_fn(|place| {
        Rect::from_min_size(rect.min + vec2(pitch * place as f32, 0.0), size)
    })
}

/// The equal cells of a table with gaps between them, row by row.
pub fn cells(rect: Rect, [columns, rows]: [usize; 2], gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    (0..columns * rows).map(move |place| {
        let corner = rect.min + pitch * vec2((place % columns) as f32, (place / columns) as f32);
        Rect::from_min_size(corner, pitch - Vec2::splat(gap))
    })
}

/// Cuts a strip off the top of `rest`, and a gap after it.
pub fn take_top(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rest.with_max_y(rest.top() + height);
    rest.min.y += height + gap;
    strip
}

pub fn take_bottom(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rest.with_min_y(rest.bottom() - height);
    rest.max.y -= height + gap;
    strip
}

pub fn take_left(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rest.with_max_x(rest.left() + width);
    rest.min.x += width + gap;
    strip
}

pub fn take_right(rest: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rest.with_min_x(rest.right() - width);
    rest.max.x -= width + gap;
    strip
}
