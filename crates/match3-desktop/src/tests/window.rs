//! A window without a display, and the things that a player can do to it.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Ui, Vec2, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use match3_core::{Cell, Match3, Move, Profile, Swap, View};
use match3_ui::Grid;

use crate::app::App;
use crate::audio::{Effect, Speaker, Volumes};
use crate::platform::{Device, Platform};
use crate::store::Store;
use crate::trial::Trial;
use crate::ui::{STAGE, theme};

pub const SEED: u64 = 7;

#[derive(Debug, Default)]
pub struct Heard {
    pub effects: Vec<Effect>,
    pub volumes: Volumes,
}

impl Speaker for Rc<RefCell<Heard>> {
    fn play(&self, effect: Effect) {
        self.borrow_mut().effects.push(effect);
    }

    fn set_volumes(&self, volumes: Volumes) {
        self.borrow_mut().volumes = volumes;
    }
}

/// Dropping it is like `kill -9`: nothing more is saved.
pub struct Window {
    pub harness: Harness<'static, App>,
    pub heard: Rc<RefCell<Heard>>,
    /// The seconds since 1970.
    pub date: Rc<std::cell::Cell<u64>>,
    time: f64,
}

pub fn press(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

impl Window {
    pub fn open(folder: &Path) -> Self {
        Self::open_with(folder, None, true)
    }

    /// As `--level` opens it, on a file with this text.
    pub fn trying(folder: &Path, level: &str) -> Self {
        Self::open_with(folder, Some(level), true)
    }

    pub fn trying_unfocused(folder: &Path, level: &str) -> Self {
        Self::open_with(folder, Some(level), false)
    }

    fn open_with(folder: &Path, level: Option<&str>, focused: bool) -> Self {
        Self::open_on(folder, level, focused, STAGE, Device::default())
    }

    pub fn open_on(
        folder: &Path,
        level: Option<&str>,
        focused: bool,
        size: Vec2,
        device: Device,
    ) -> Self {
        let trial = level.map(|text| {
            let path = folder.join("level.toml");
            std::fs::write(&path, text).unwrap();
            Trial::read(&path).unwrap_or_else(|error| panic!("{error}"))
        });
        let date = Rc::new(std::cell::Cell::new(1_800_000_000));
        let clock = Rc::clone(&date);
        let heard = Rc::<RefCell<Heard>>::default();
        let platform = Platform {
            speaker: Box::new(Rc::clone(&heard)),
            clock: Box::new(move || clock.get()),
            seeds: Box::new(|| SEED),
            device,
        };
        let mut app = App::new(Store::open(folder.to_owned()), platform);
        if let Some(trial) = trial {
            app.try_level(trial);
        }
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(0.01)
            .with_context_setup(theme::install);
        // The harness draws frames of its own, with focus, before a test can say that there is none.
        let is_open = Rc::new(std::cell::Cell::new(false));
        let shows = Rc::clone(&is_open);
        let show = move |ui: &mut Ui, app: &mut App| {
            if shows.get() {
                app.show(ui);
            }
        };
        let harness = builder.build_ui_state(show, app);
        is_open.set(true);
        let mut window = Self { harness, heard, date, time: 1.0 };
        window.focus(focused);
        window.settle();
        window
    }

    pub fn signed_in(folder: &Path, name: &str) -> Self {
        let mut window = Self::open(folder);
        window.sign_in(name);
        window
    }

    /// At level 1 of the mode of this name.
    pub fn playing(folder: &Path, name: &str, mode: &str) -> Self {
        let mut window = Self::signed_in(folder, name);
        window.click_through(&["Levels", mode, "Level 1: Open"]);
        window
    }

    pub fn sign_in(&mut self, name: &str) {
        self.send([Event::Text(name.to_owned())]);
        self.key(Key::Enter);
    }

    pub fn close(mut self) {
        eframe::App::on_exit(self.harness.state_mut(), None);
    }

    pub fn profile(&self) -> &Profile {
        self.harness.state().profile().expect("a player has signed in")
    }

    pub fn game(&self) -> &Match3 {
        self.profile().game().expect("a game has begun")
    }

    pub fn view(&self) -> &View {
        self.game().view()
    }

    /// Whether anything on the screen has exactly this text or name.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label(text).next().is_some()
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// How long the window will sleep if nothing happens.
    pub fn sleep(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    pub fn frame(&mut self, seconds: f64) {
        self.time += seconds;
        self.harness.input_mut().time = Some(self.time);
        self.harness.step();
    }

    /// Delivers events within one frame that takes no time.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.send_after(0.0, events);
    }

    pub fn send_after(&mut self, seconds: f64, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.frame(seconds);
    }

    pub fn focus(&mut self, focused: bool) {
        self.harness.input_mut().focused = focused;
        self.send([Event::WindowFocused(focused)]);
    }

    pub fn wait(&mut self, seconds: u32) {
        (0..seconds * 4).for_each(|_| self.frame(0.25));
    }

    /// Waits until nothing moves.
    pub fn settle(&mut self) {
        for _ in 0..200 {
            self.frame(0.25);
            if !self.sleep().is_zero() {
                return;
            }
        }
        panic!("the window never comes to rest");
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        let (physical_key, repeat) = (None, false);
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key,
            pressed,
            repeat,
            modifiers,
        }));
        self.settle();
    }

    pub fn click_at(&mut self, at: Pos2) {
        for event in [Event::PointerMoved(at), press(at, true), press(at, false)] {
            self.send([event]);
        }
        self.settle();
    }

    /// Where the control of this name is.
    pub fn control(&self, name: &str) -> Rect {
        let is_control = |node: &Node| node.accesskit_node().role() != Role::Label;
        let control = self.harness.get_all_by_label(name).find(is_control).map(|node| node.rect());
        control.expect("it is a control")
    }

    pub fn click(&mut self, name: &str) {
        self.click_at(self.control(name).center());
    }

    pub fn click_through(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    pub fn point(&self, cell: Cell) -> Pos2 {
        let rect = self.harness.get_by_role(Role::Grid).rect();
        Grid::fit(self.view().board(), rect.expand(0.01), 1.0).square(cell).center()
    }

    /// Drags, and does not wait for what follows.
    pub fn drag(&mut self, swap: Swap) {
        let (from, to) = (self.point(swap.from()), self.point(swap.to()));
        self.send([Event::PointerMoved(from), press(from, true)]);
        self.send([Event::PointerMoved(to), press(to, false)]);
    }

    /// The swap that a hint would give.
    pub fn good_swap(&self) -> Swap {
        let mut copy = self.view().playable(0);
        copy.hint().map_or_else(|_| self.view().legal_swaps().get(0).unwrap(), |hint| hint.swap())
    }

    /// Makes the move that a hint would give.
    pub fn play_a_move(&mut self) {
        match self.view().playable(0).hint().map(|hint| hint.best()) {
            Ok(Move::Tap(cell)) => self.click_at(self.point(cell)),
            _ => self.drag(self.good_swap()),
        }
        self.settle();
    }

    /// Turns the pages of whatever is being explained.
    pub fn read_on(&mut self) {
        while let Some(button) = ["More", "Got it"].into_iter().find(|name| self.shows(name)) {
            self.click(button);
        }
    }

    pub fn play_until(&mut self, done: impl Fn(&View) -> bool) {
        while !done(self.view()) {
            self.read_on();
            let before = self.view().moves_played();
            self.play_a_move();
            assert_eq!(self.view().moves_played(), before + 1);
        }
    }
}
