//! Times the editor, without a display, from a change of level to the frame that shows its first
//! win rate. It does so for each shipped level.

use std::io;
use std::time::{Duration, Instant};

use egui::{Context, RawInput, Rect, Shape, vec2};
use match3_core::Level;
use match3_editor::{Editor, Files, Threads, Written};

/// A name is a level's number.
struct Shipped;

impl Files for Shipped {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(name.parse().ok().and_then(Level::shipped).map(|level| level.to_toml().into_bytes()))
    }

    fn write(&mut self, _: &str, _: &[u8], _: &[u8]) -> io::Result<Written> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}

fn time(ctx: &Context, editor: &mut Editor, number: u32) -> io::Result<Duration> {
    let start = Instant::now();
    editor.open(&number.to_string())?;
    loop {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1280.0, 800.0)));
        let input = RawInput { screen_rect, ..RawInput::default() };
        let mut output = ctx.run_ui(input, |ui| editor.show(ui));
        output.textures_delta.clear();
        let is_figure = |shape: &Shape| matches!(shape, Shape::Text(it) if it.galley.text().contains("%, from"));
        if output.shapes.iter().any(|clipped| is_figure(&clipped.shape)) {
            return Ok(start.elapsed());
        }
        // As long as the editor asks a window to sleep.
        std::thread::sleep(Duration::from_millis(80));
    }
}

fn main() -> io::Result<()> {
    let (ctx, mut editor) = (Context::default(), Editor::new(Shipped, Threads));
    match3_ui::theme::install(&ctx);
    // The first frame paints the scenery.
    time(&ctx, &mut editor, 2)?;
    let levels = 1..=Level::shipped_count();
    let mut times = levels.map(|it| time(&ctx, &mut editor, it)).collect::<io::Result<Vec<_>>>()?;
    times.sort_unstable();
    println!("median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1]);
    Ok(())
}
