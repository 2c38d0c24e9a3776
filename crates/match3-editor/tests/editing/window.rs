//! The editor without a display, and the things that a designer can do to it.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Role, Vec2, ViewportCommand, ViewportEvent,
    ViewportId, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use match3_core::{Board, Level, LevelFile};
use match3_editor::{Disk, Editor, Order, Outbox, Workers};
use match3_ui::{Grid, theme};

/// Workers that never get round to anything.
#[derive(Default)]
pub struct Idle(Vec<Outbox>);

impl Workers for Idle {
    fn start(&mut self, _: Order, outbox: Outbox) {
        self.0.push(outbox);
    }
}

/// A worker like a browser's: orders and findings cross as text, and most findings are skipped.
pub struct Remote;

impl Workers for Remote {
    fn start(&mut self, order: Order, outbox: Outbox) {
        let order = serde_json::to_string(&order).unwrap();
        thread::spawn(move || {
            let mut job = serde_json::from_str::<Order>(&order).unwrap().jobs(1).remove(0);
            while let Some(finding) = job.by_ref().take(5).last().filter(|_| outbox.is_wanted()) {
                outbox
                    .send(serde_json::from_str(&serde_json::to_string(&finding).unwrap()).unwrap());
            }
        });
    }
}

pub struct Window {
    harness: Harness<'static, Editor>,
    time: f64,
    /// All that the editor has asked of its window.
    pub commands: Vec<ViewportCommand>,
}

impl Window {
    pub fn with(workers: impl Workers + 'static, path: Option<&Path>) -> Self {
        let mut editor = Editor::new(Disk, workers);
        if let Some(path) = path {
            editor.open(path.to_str().unwrap()).unwrap();
        }
        Self::of(editor, vec2(1280.0, 1000.0))
    }

    pub fn of(editor: Editor, size: Vec2) -> Self {
        let builder = Harness::builder().with_size(size);
        let builder = builder.with_context_setup(theme::install).with_max_steps(2);
        let harness = builder.build_ui_state(|ui, editor: &mut Editor| editor.show(ui), editor);
        let mut window = Self { harness, time: 1.0, commands: Vec::new() };
        window.send([]);
        window
    }

    /// No game is played in it.
    pub fn blank() -> Self {
        Self::with(Idle::default(), None)
    }

    /// On a file with this text. No game is played in it.
    pub fn on(path: &Path, text: impl AsRef<[u8]>) -> Self {
        std::fs::write(path, text).unwrap();
        Self::with(Idle::default(), Some(path))
    }

    /// Its playtests run as in a browser.
    pub fn playtesting(path: Option<&Path>) -> Self {
        Self::with(Remote, path)
    }

    pub fn editor(&mut self) -> &mut Editor {
        self.harness.state_mut()
    }

    /// The names of the controls that stick out at a side of the window.
    pub fn controls_beyond(&self, width: f32) -> Vec<String> {
        let roles = [Role::Button, Role::ComboBox, Role::SpinButton, Role::TextInput, Role::Grid];
        let controls = roles.into_iter().flat_map(|role| self.harness.query_all_by_role(role));
        let beyond = controls.filter(|it| it.rect().left() < 0.0 || it.rect().right() > width);
        beyond.map(|it| it.accesskit_node().label().unwrap_or_default()).collect()
    }

    pub fn text(&self) -> &str {
        self.harness.state().text()
    }

    pub fn level(&self) -> Level {
        Level::from_toml(self.text()).unwrap_or_else(|error| panic!("{error}\n{}", self.text()))
    }

    fn board(&self) -> Board {
        LevelFile::new(self.text()).unwrap().sketch().unwrap().board().clone()
    }

    /// The first text on the screen that has this in it.
    pub fn saying(&self, part: &str) -> Option<String> {
        let node = self.harness.query_all_by_label_contains(part).next()?.accesskit_node();
        node.label().or(node.value())
    }

    pub fn says(&self, part: &str) -> bool {
        self.saying(part).is_some()
    }

    pub fn frame(&mut self) {
        self.time += 0.25;
        self.harness.input_mut().time = Some(self.time);
        self.harness.step();
        let output = &self.harness.output().viewport_output[&ViewportId::ROOT];
        self.commands.extend(output.commands.iter().cloned());
    }

    /// Delivers events within one frame, and draws what they lead to.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        (0..3).for_each(|_| self.frame());
    }

    pub fn wait_for(&mut self, part: &str) -> String {
        let start = Instant::now();
        loop {
            if let Some(text) = self.saying(part) {
                return text;
            }
            assert!(start.elapsed() < Duration::from_secs(600), "it never says {part:?}");
            thread::sleep(Duration::from_millis(5));
            self.frame();
        }
    }

    pub fn ask_to_close(&mut self) {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.send([]);
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        let (physical_key, repeat) = (None, false);
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key,
            pressed,
            repeat,
            modifiers,
        }));
    }

    fn press(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
    }

    /// Clicks the control of this name: the last one, which is in a menu if one is open.
    pub fn click(&mut self, name: &str) {
        let is_control = |node: &Node| node.accesskit_node().role() != Role::Label;
        let control = self.harness.query_all_by_label(name).rfind(is_control);
        let at = control.unwrap_or_else(|| panic!("there is no {name:?}")).rect().center();
        let click = [true, false].map(|pressed| Self::press(at, PointerButton::Primary, pressed));
        self.harness.input_mut().events.push(Event::PointerMoved(at));
        self.frame();
        self.send(click);
    }

    pub fn click_through(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    /// Replaces the text of a field, and presses Enter.
    pub fn enter(&mut self, field: &str, text: &str) {
        self.type_in(field, text);
        self.key(Modifiers::NONE, Key::Enter);
    }

    /// Types over a field, and leaves the cursor in it.
    pub fn type_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.key(Modifiers::COMMAND, Key::A);
        self.send([Event::Text(text.into())]);
    }

    /// The middle of a cell such as `b2`, or of the edge between two, such as `b2|c2`.
    fn point(&self, place: &str) -> Pos2 {
        let rect = self.harness.get_by_role(Role::Grid).rect();
        let grid = Grid::fit(&self.board(), rect.expand(0.01), 1.0);
        let centre = |cell: &str| grid.square(cell.parse().unwrap()).center();
        let (from, to) = place.split_once('|').unwrap_or((place, place));
        centre(from).lerp(centre(to), 0.45)
    }

    fn stroke(&mut self, button: PointerButton, places: &str) {
        let points: Vec<Pos2> = places.split(' ').map(|place| self.point(place)).collect();
        let (first, last) = (points[0], points[points.len() - 1]);
        let down = [Event::PointerMoved(first), Self::press(first, button, true)];
        let moves = points.into_iter().map(Event::PointerMoved);
        self.send(down.into_iter().chain(moves).chain([Self::press(last, button, false)]));
    }

    /// Drags through these places, all within one frame.
    pub fn drag(&mut self, places: &str) {
        self.stroke(PointerButton::Primary, places);
    }

    pub fn erase(&mut self, places: &str) {
        self.stroke(PointerButton::Secondary, places);
    }

    pub fn paint(&mut self, tool: &str, places: &str) {
        self.click(tool);
        self.drag(places);
    }
}
