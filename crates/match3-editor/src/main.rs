//! The editor in a native window.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{Context, IconData, Ui, ViewportBuilder, Visuals};
use match3_editor::{Disk, Editor, Threads};
use match3_ui::{Sprite, Stone, theme};

/// Draws match-3 levels, and playtests them as you draw.
#[derive(Debug, Parser)]
#[command(version)]
struct Args {
    /// The level file to edit. If there is none yet, saving makes it
    level: Option<String>,
}

struct Window(Editor);

impl eframe::App for Window {
    // A window that is out of sight has no `ui`, but can still be closed.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.0.guard_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Args::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "match3-editor: {error}");
    ExitCode::FAILURE
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let mut editor = Editor::new(Disk, Threads);
    if let Some(path) = &args.level {
        editor.open(path).map_err(|error| format!("cannot open {path}: {error}"))?;
    }
    let viewport = ViewportBuilder::default()
        .with_app_id("parlor-gems-editor")
        .with_icon(icon())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([1000.0, 620.0]);
    let options =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        theme::install(&creation.egui_ctx);
        Ok(Box::new(Window(editor)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Parlor Gems editor", options, Box::new(create)).map_err(|error| {
        // winit starts its messages with the place in its own source that they come from.
        let message = error.to_string();
        let after_place = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        format!("cannot open a window: {}", after_place.map_or(&*message, |it| it.1)).into()
    })
}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let image = Sprite::Gem(Stone::Sapphire).render(SIDE);
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
