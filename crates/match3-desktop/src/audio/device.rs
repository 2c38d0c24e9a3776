//! The computer's sound device.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(miniaudio)]
use super::miniaudio::open;
use super::mixer::{Mixer, Order};
use super::synth::{Frame, Track};
use super::{Effect, Speaker, Volumes, tune};

/// How long to leave between two looks for a device.
const RETRY: Duration = Duration::from_secs(2);

/// What a device calls for its next frames.
pub type Source = Box<dyn FnMut(&mut [Frame]) + Send>;
/// An open device. Calling it starts it if it has stopped, and tells whether it is running.
pub type Device = Box<dyn FnMut() -> bool>;

#[cfg(not(miniaudio))]
fn open(_: Source) -> Option<Device> {
    None
}

#[derive(Debug)]
enum Request {
    Play(Effect),
    Set(Volumes),
}

/// Plays through the default sound device, or in silence while there is none.
///
/// A thread of its own opens the device and synthesizes, so that neither holds up the window.
#[derive(Debug)]
pub struct Loudspeaker(Sender<Request>);

impl Loudspeaker {
    pub fn open() -> Self {
        let (requests, inbox) = mpsc::channel();
        // If the thread fails, the inbox is dropped and requests go nowhere.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&inbox));
        Self(requests)
    }
}

impl Speaker for Loudspeaker {
    fn play(&self, effect: Effect) {
        let _ = self.0.send(Request::Play(effect));
    }

    fn set_volumes(&self, volumes: Volumes) {
        let _ = self.0.send(Request::Set(volumes));
    }
}

fn serve(inbox: &Receiver<Request>) {
    let mut player = Player::new(open);
    loop {
        // Music needs no request to come back. Where there never was a device, the thread sleeps.
        let wait = if player.has_sounded { RETRY } else { Duration::MAX };
        match inbox.recv_timeout(wait) {
            Ok(request) => player.obey(request, Instant::now()),
            Err(RecvTimeoutError::Timeout) => player.keep_running(Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// The mixer outlives any one device, so the music and the volumes carry over to the next.
struct Player<Open> {
    open: Open,
    device: Option<Device>,
    last_look: Option<Instant>,
    has_sounded: bool,
    mixer: Arc<Mutex<Mixer>>,
    rendered: HashMap<Effect, Arc<Track>>,
}

impl<Open: FnMut(Source) -> Option<Device>> Player<Open> {
    fn new(open: Open) -> Self {
        let (mixer, rendered) = Default::default();
        Self { open, device: None, last_look: None, has_sounded: false, mixer, rendered }
    }

    fn obey(&mut self, request: Request, now: Instant) {
        self.keep_running(now);
        let order = match request {
            Request::Set(volumes) => Order::Set(volumes),
            // Effects that were kept for a device's return would all sound at once.
            Request::Play(_) if self.device.is_none() => return,
            Request::Play(effect) => {
                let track = self.rendered.entry(effect.canonical());
                Order::Play(Arc::clone(track.or_insert_with(|| Arc::new(effect.render()))))
            }
        };
        lock(&self.mixer).obey(order);
    }

    /// A device that will not start has been unplugged, so the default one is opened afresh.
    fn keep_running(&mut self, now: Instant) {
        self.device.take_if(|run| !run());
        if self.device.is_some() || self.last_look.is_some_and(|last| now < last + RETRY) {
            return;
        }
        self.last_look = Some(now);
        let mixer = Arc::clone(&self.mixer);
        self.device = (self.open)(Box::new(move |out| lock(&mixer).fill(out)));
        self.device.take_if(|run| !run());
        if self.device.is_some() && !std::mem::replace(&mut self.has_sounded, true) {
            let tune = tune();
            lock(&self.mixer).obey(Order::Loop(tune));
        }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::rc::Rc;

    use super::*;

    #[test]
    fn sound_comes_back_with_the_headset_and_without_the_effects_that_it_missed() {
        let (plugged_in, sources) = (Rc::new(Cell::new(true)), RefCell::new(Vec::new()));
        let mut player = Player::new(|source| {
            sources.borrow_mut().push(source);
            let plugged_in = Rc::clone(&plugged_in);
            Some(Box::new(move || plugged_in.get()) as Device)
        });
        let is_heard = || {
            let mut out = [[0.0; 2]; 4410];
            sources.borrow_mut().last_mut().unwrap()(&mut out);
            out != [[0.0; 2]; 4410]
        };
        let start = Instant::now();
        player.obey(Request::Set(Volumes { music: 0.0, effects: 1.0 }), start);

        plugged_in.set(false);
        (0..5).for_each(|_| player.obey(Request::Play(Effect::Blast), start + RETRY));
        assert_eq!((player.device.is_some(), sources.borrow().len()), (false, 2));

        plugged_in.set(true);
        player.keep_running(start + 2 * RETRY);
        assert!(player.device.is_some() && !is_heard());
        player.obey(Request::Play(Effect::Blast), start + 2 * RETRY);
        assert!(is_heard());
    }
}
