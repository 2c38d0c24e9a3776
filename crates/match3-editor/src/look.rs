//! The game's look, on egui's widgets.

use egui::epaint::RectShape;
use egui::{
    Button, Color32, CornerRadius, FontId, Frame, Id, Modal, Rect, Response, RichText, Role,
    ScrollArea, Sense, Stroke, Style, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use match3_ui::theme::{self, rgb};
use match3_ui::{Brush, Sprite};

use crate::layout;

pub fn style(style: &mut Style, is_compact: bool) {
    let sizes = [
        (TextStyle::Body, 14.0),
        (TextStyle::Button, 14.0),
        (TextStyle::Small, 12.0),
        (TextStyle::Heading, 20.0),
    ];
    style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size = vec2(44.0, if is_compact { 34.0 } else { 26.0 });
    style.spacing.icon_width = 17.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    let visuals = &mut style.visuals;
    (visuals.window_fill, visuals.extreme_bg_color) = (theme::PANEL[1], theme::NIGHT);
    visuals.window_stroke = Stroke::new(1.0, theme::DIM);
    let widgets = &mut visuals.widgets;
    for (widget, fill, ink) in [
        (&mut widgets.noninteractive, theme::SLATE[0], theme::SOFT),
        (&mut widgets.inactive, rgb(0x41308f), theme::TEXT),
        (&mut widgets.hovered, rgb(0x6244c9), theme::TEXT),
        (&mut widgets.active, theme::VIOLET[0], theme::TEXT),
        (&mut widgets.open, theme::VIOLET[1], theme::TEXT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke) =
            (fill, fill, Stroke::new(1.5, ink));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(7), 0.0);
        widget.bg_stroke = Stroke::new(1.0, theme::SOFT.gamma_multiply(0.14));
    }
}

/// Whether the designer may have only fingers to point with.
pub fn is_touched(ui: &Ui) -> bool {
    layout::is_compact(ui) || ui.input(|input| input.has_touch_screen())
}

pub fn scenery(ui: &Ui, window: Rect) {
    let width = window.width().max(window.height() * Sprite::Scenery.aspect());
    let centre = window.center_bottom() - vec2(0.0, width / Sprite::Scenery.aspect() / 2.0);
    let (stretch, tint) = (Vec2::splat(1.004), Color32::from_gray(120));
    Brush::new(ui.painter()).posed(Sprite::Scenery, centre, width, stretch, 0.0, tint);
}

/// Lays widgets out in a part of the window.
pub fn within<R>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    let mut inner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    inner.shrink_clip_rect(rect.expand(3.0));
    add(&mut inner)
}

/// The same, on a raised panel with a gold rim.
pub fn panel<R>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (brush, shadow) = (Brush::new(ui.painter()), Color32::from_black_alpha(130));
    ui.painter()
        .add(RectShape::filled(rect.translate(vec2(0.0, 6.0)), 18, shadow).with_blur_width(22.0));
    brush.gradient(rect, 16.0, theme::RIM);
    brush.gradient(rect.shrink(2.0), 14.0, theme::PANEL);
    within(ui, name, rect.shrink(if layout::is_compact(ui) { 8.0 } else { 13.0 }), add)
}

/// A hollow in a panel.
pub fn well<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame =
        Frame::new().fill(theme::NIGHT.gamma_multiply(0.6)).corner_radius(9).inner_margin(8);
    let fill = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        add(ui)
    };
    frame.show(ui, fill).inner
}

/// A question over the whole window. Returns whether Escape was pressed.
pub fn dialog(ui: &Ui, title: &str, add: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::new().fill(theme::PANEL[1]).stroke((2.0, theme::RIM[0]));
    let margin = if layout::is_compact(ui) { 12 } else { 20 };
    let room = ui.ctx().content_rect().shrink(f32::from(margin) + 8.0).size();
    let modal = Modal::new(Id::unique(title)).frame(frame.corner_radius(16).inner_margin(margin));
    modal.backdrop_color(theme::NIGHT.gamma_multiply(0.7)).show(ui.ctx(), |ui| {
        ui.set_width(room.x.min(440.0));
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            ui.label(RichText::new(title).heading().color(theme::GOLD));
            ui.add_space(4.0);
            add(ui);
        });
    });
    ui.input(|input| input.key_pressed(egui::Key::Escape))
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(3.0);
    ui.label(RichText::new(text).color(theme::GOLD));
}

pub fn hint(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().color(theme::SOFT));
}

/// The button that a panel or a dialog is mostly for.
pub fn main_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(theme::NIGHT)).fill(theme::GOLD)
}

/// Gives a control the name by which a screen reader knows it.
pub fn named(response: Response, role: Role, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
    response
}

/// A square button with a picture, which `draw` puts in the rectangle that it is given.
pub fn tile(ui: &mut Ui, name: &str, is_chosen: bool, draw: impl FnOnce(&Ui, Rect)) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(38.0), Sense::click());
    let brush = Brush::new(ui.painter());
    if is_chosen || response.hovered() {
        brush.gradient(rect, 8.0, theme::VIOLET);
    } else {
        ui.painter().rect_filled(rect, 8.0, theme::NIGHT.gamma_multiply(0.6));
    }
    draw(ui, rect.shrink(3.0));
    if is_chosen || response.has_focus() {
        brush.outline(rect, 8.0, 2.0, if is_chosen { theme::GOLD } else { theme::TEXT });
    }
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    response.on_hover_text(name)
}

/// Room for a small picture in a row of widgets.
pub fn picture(ui: &mut Ui, width: f32, draw: impl FnOnce(&Brush, egui::Pos2, f32)) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(width), Sense::hover());
    draw(&Brush::new(ui.painter()), rect.center(), width);
}

/// A file's key or a name, as a label: `hurt_by` is "Hurt by".
pub fn title(key: &str) -> String {
    sentence(&key.replace('_', " "))
}

/// With a capital at its start.
pub fn sentence(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Never 0% for something, or 100% for less than all.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1%".into(),
        100.0 if share < 1.0 => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}
