//! The game on a web page: what the page may call. It is the site's alone, and may change.

mod sound;
mod storage;

use std::any::Any;

use eframe::egui::{Context, FullOutput, Ui, ViewportCommand, Visuals};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use match3_ui::Mirror;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::platform::{Device, Platform};
use crate::store::{Settings, Store};
use crate::trial::Trial;
use crate::ui::theme;
use crate::words::Words;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = r#"
export interface Page {
  readonly storage: Storehouse;
  readonly sound: Sound;
  readonly isTouch: boolean;
  /** The settings of a first visit. */
  readonly prefersReducedMotion: boolean;
  readonly language: string;
  /** Is told what the canvas shows, as JSON, whenever that changes. */
  describe(controls: string, language: string): void;
  /** The player has gone on from the level that was opened. */
  forgetLevel(): void;
  leave(): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method, getter)]
    fn storage(page: &Page) -> storage::Storehouse;
    #[wasm_bindgen(method, getter)]
    fn sound(page: &Page) -> sound::Sound;
    #[wasm_bindgen(method, getter = isTouch)]
    fn is_touch(page: &Page) -> bool;
    #[wasm_bindgen(method, getter = prefersReducedMotion)]
    fn prefers_reduced_motion(page: &Page) -> bool;
    #[wasm_bindgen(method, getter)]
    fn language(page: &Page) -> String;
    #[wasm_bindgen(method)]
    fn describe(page: &Page, controls: &str, language: &str);
    #[wasm_bindgen(method, js_name = forgetLevel)]
    fn forget_level(page: &Page);
    #[wasm_bindgen(method)]
    fn leave(page: &Page);
}

/// The running game.
#[wasm_bindgen]
pub struct Game(WebRunner);

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Game").finish_non_exhaustive()
    }
}

#[wasm_bindgen]
impl Game {
    /// Plays the level of a file's text, as `--level` does. The error has a line for each mistake.
    pub fn open(&self, level: &str) -> Result<(), JsError> {
        let trial = Trial::new(level)?;
        self.change(|app| app.try_level(trial));
        Ok(())
    }

    /// Takes in what another tab has saved.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self) {
        self.change(App::catch_up);
    }

    fn change(&self, change: impl FnOnce(&mut App)) {
        if let Some(mut tab) = self.0.app_mut::<Tab>() {
            change(&mut tab.app);
            tab.ctx.request_repaint();
        }
    }
}

/// Runs the game on a canvas. With a `seed`, every new game is dealt from it.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    page: Page,
    seed: Option<u64>,
) -> Result<Game, JsValue> {
    let mut first_settings = Settings::default();
    first_settings.reduced_motion = page.prefers_reduced_motion();
    Words::for_tag(&page.language()).tag.clone_into(&mut first_settings.language);
    let store = Store::on(Box::new(storage::PageShelf::new(page.storage())), first_settings);
    let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    let platform = Platform {
        speaker: Box::new(sound::WebAudio::new(page.sound())),
        clock: Box::new(|| (js_sys::Date::now() / 1000.0) as u64),
        seeds: Box::new(move || seed.unwrap_or_else(random)),
        device: Device { is_page: true, is_touch: page.is_touch() },
    };
    let app = App::new(store, platform);
    let create = move |creation: &eframe::CreationContext| {
        let ctx = creation.egui_ctx.clone();
        theme::install(&ctx);
        ctx.enable_accesskit();
        Ok(Box::new(Tab { app, page, ctx, mirror: Mirror::default() }) as Box<dyn eframe::App>)
    };
    let runner = WebRunner::new();
    // The scenery has its own dither.
    let options = WebOptions { dithering: false, ..Default::default() };
    runner.start(canvas, options, Box::new(create)).await?;
    Ok(Game(runner))
}

struct Tab {
    app: App,
    page: Page,
    ctx: Context,
    mirror: Mirror,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let was_on_trial = self.app.is_on_trial();
        self.app.show(ui);
        if was_on_trial && !self.app.is_on_trial() {
            self.page.forget_level();
        }
        // Each has had its notice, and a page has no terminal.
        self.app.take_complaints();
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let mut commands = output.viewport_output.values().flat_map(|it| &it.commands);
        if commands.any(|command| matches!(command, ViewportCommand::Close)) {
            self.page.leave();
        }
        if let Some(json) = self.mirror.news(ctx, output) {
            self.page.describe(&json, self.app.words().tag);
        }
    }

    /// eframe calls this when the page loses focus, is hidden or is left.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.save();
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
