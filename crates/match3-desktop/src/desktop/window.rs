//! The native window.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use eframe::egui::{IconData, Ui, ViewportBuilder, Visuals};
use match3_ui::{Sprite, Stone};

use super::console;
use crate::app::App;
use crate::audio::Loudspeaker;
use crate::platform::{Device, Platform};
use crate::store::Store;
use crate::trial::Trial;
use crate::ui::{STAGE, theme};

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {cause}\n\
     To play in a terminal instead, run this in Parlor's source folder:\n  \
     cargo run --release --example match3"
)]
pub struct NoWindow {
    cause: String,
}

impl From<eframe::Error> for NoWindow {
    fn from(error: eframe::Error) -> Self {
        // winit starts its messages with the place in its own source that they come from.
        let message = error.to_string();
        let after_place = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        Self { cause: after_place.map_or(&*message, |(_, cause)| cause).to_owned() }
    }
}

/// Runs the game until its window is closed.
pub fn open(data_dir: PathBuf, seed: Option<u64>, trial: Option<Trial>) -> Result<(), NoWindow> {
    let viewport = ViewportBuilder::default()
        .with_app_id("parlor-gems")
        .with_icon(icon())
        .with_inner_size(STAGE)
        .with_min_inner_size([320.0, 450.0]);
    // The scenery has its own dither, and a second one slows a machine without a graphics card.
    let options =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        theme::install(&creation.egui_ctx);
        let platform = Platform {
            speaker: Box::new(Loudspeaker::open()),
            clock: Box::new(now),
            seeds: Box::new(move || seed.unwrap_or_else(|| rand::random::<u32>().into())),
            device: Device::default(),
        };
        let mut app = App::new(Store::open(data_dir), platform);
        if let Some(trial) = trial {
            app.try_level(trial);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native("Parlor Gems", options, Box::new(create))?)
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let image = Sprite::Gem(Stone::Ruby).render(SIDE);
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}

/// The last save comes as the window closes, when only a terminal can still show that it failed.
fn log(app: &mut App) {
    app.take_complaints().iter().for_each(|complaint| console::complain(complaint));
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
        log(self);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save();
        log(self);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }
}
