//! The editor on a canvas.

use std::any::Any;
use std::fmt;

use eframe::egui::{Context, FullOutput, Ui, Visuals};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use match3_editor::{Draft, Editor};
use match3_ui::theme;
use wasm_bindgen::prelude::*;

use crate::errands::Errands;
use crate::page::Host;

/// Runs the editor on a canvas.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, host: Host) -> Result<Running, JsValue> {
    let errands = Errands::new(host.clone());
    let editor = Editor::in_page(host.clone(), errands.clone());
    let create = move |creation: &eframe::CreationContext| {
        let ctx = creation.egui_ctx.clone();
        theme::install(&ctx);
        ctx.enable_accesskit();
        let (kept, mirror) = (editor.draft(), Default::default());
        Ok(Box::new(Tab { editor, host, errands, ctx, kept, mirror }) as Box<dyn eframe::App>)
    };
    let runner = WebRunner::new();
    // The scenery has its own dither.
    let options = WebOptions { dithering: false, ..Default::default() };
    runner.start(canvas, options, Box::new(create)).await?;
    Ok(Running(runner))
}

/// The running editor.
#[wasm_bindgen]
pub struct Running(WebRunner);

impl fmt::Debug for Running {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Running").finish_non_exhaustive()
    }
}

#[wasm_bindgen]
impl Running {
    /// Opens a file that the designer chose.
    pub fn upload(&self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        self.change(|tab| Ok(tab.editor.upload(name, bytes)?))
    }

    /// Goes on with what `Host.keep` was told, in an earlier visit or another tab.
    pub fn resume(&self, name: Option<String>, text: String, saved: bool) -> Result<(), JsError> {
        self.change(|tab| {
            tab.editor.resume(Draft { name, text, is_saved: saved })?;
            // Or two tabs would hand it to and fro.
            tab.kept = tab.editor.draft();
            Ok(())
        })
    }

    /// Takes what the worker has found.
    pub fn deliver(&self, number: u32, finding: Option<String>, last: bool) -> Result<(), JsError> {
        let finding = finding.map(|json| serde_json::from_str(&json)).transpose()?;
        self.change(|tab| {
            tab.errands.deliver(number, finding, last);
            Ok(())
        })
    }

    fn change(&self, change: impl FnOnce(&mut Tab) -> Result<(), JsError>) -> Result<(), JsError> {
        let mut tab =
            self.0.app_mut::<Tab>().ok_or_else(|| JsError::new("the editor has stopped"))?;
        tab.ctx.request_repaint();
        change(&mut tab)
    }
}

struct Tab {
    editor: Editor,
    host: Host,
    errands: Errands,
    ctx: Context,
    kept: Draft,
    mirror: match3_ui::Mirror,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.editor.show(ui);
        self.errands.cancel_unwanted();
        let draft = self.editor.draft();
        if draft != self.kept {
            self.host.keep(draft.name.as_deref(), &draft.text, draft.is_saved);
            self.kept = draft;
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(controls) = self.mirror.news(ctx, output) {
            self.host.describe(&controls);
        }
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
