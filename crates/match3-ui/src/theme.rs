//! The colours and the typeface. A pair of colours is a gradient, from top to bottom.

#![allow(missing_docs)]

use std::sync::Arc;

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, Stroke, Theme};

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

pub const TEXT: Color32 = rgb(0xfff8ff);
pub const SOFT: Color32 = rgb(0xc9bdf2);
pub const DIM: Color32 = rgb(0x8378b5);
pub const GOLD: Color32 = rgb(0xffd666);
pub const MINT: Color32 = rgb(0x74f5b4);
pub const ALARM: Color32 = rgb(0xff7d8e);
pub const NIGHT: Color32 = rgb(0x0c0728);

pub const PANEL: [Color32; 2] = [rgb(0x2d1c6b), rgb(0x170e42)];
pub const RIM: [Color32; 2] = [rgb(0xffe9a6), rgb(0xb9772a)];
pub const VIOLET: [Color32; 2] = [rgb(0x8159ec), rgb(0x5230b8)];
pub const AMBER: [Color32; 2] = [rgb(0xffe27a), rgb(0xf59d1f)];
pub const GREEN: [Color32; 2] = [rgb(0x6df5ae), rgb(0x12a86b)];
pub const AZURE: [Color32; 2] = [rgb(0x7fe9ff), rgb(0x2a7df0)];
pub const RED: [Color32; 2] = [rgb(0xff9b8a), rgb(0xe3234f)];
pub const SLATE: [Color32; 2] = [rgb(0x2b2160), rgb(0x1e1649)];

/// Gives a context the typeface and the dark look.
pub fn install(ctx: &Context) {
    // egui's own fonts stay behind it, for the letters of a name that it lacks.
    let mut fonts = FontDefinitions::default();
    let face = FontData::from_static(include_bytes!("../fonts/Quicksand-Bold.ttf"));
    fonts.font_data.insert("Quicksand".to_owned(), Arc::new(face));
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "Quicksand".to_owned());
    ctx.set_fonts(fonts);

    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.visuals.weak_text_color = Some(DIM);
        style.visuals.selection.bg_fill = VIOLET[0];
        style.visuals.selection.stroke.color = TEXT;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, GOLD);
        // A blinking cursor would repaint a still screen twice a second.
        style.visuals.text_cursor.blink = false;
    });
}
