//! Long work, cut into short steps so that the window never waits for it.

use std::collections::VecDeque;
use std::fmt;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// Each call does a short step of some work, and returns whether any is left.
pub type Job = Box<dyn FnMut() -> bool + Send>;

/// What runs an [`Editor`](crate::Editor)'s playtests.
pub trait Workers {
    /// Takes a job, to call until it returns `false`.
    fn start(&mut self, job: Job);

    /// How many jobs it can run at once.
    fn count(&self) -> usize {
        1
    }

    /// Is called in each frame, and returns whether it needs another at once.
    fn frame(&mut self) -> bool {
        false
    }
}

/// Workers with no thread, as in a browser: they take 8 ms of each frame, or one step if longer.
pub struct BetweenFrames {
    clock: Box<dyn FnMut() -> f64>,
    jobs: VecDeque<Job>,
}

impl BetweenFrames {
    const SECONDS: f64 = 0.008;

    /// `clock` tells the time in seconds, from any start.
    pub fn new(clock: impl FnMut() -> f64 + 'static) -> Self {
        Self { clock: Box::new(clock), jobs: VecDeque::new() }
    }
}

impl fmt::Debug for BetweenFrames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BetweenFrames").field("jobs", &self.jobs.len()).finish()
    }
}

impl Workers for BetweenFrames {
    fn start(&mut self, job: Job) {
        self.jobs.push_front(job);
    }

    fn frame(&mut self) -> bool {
        let end = (self.clock)() + Self::SECONDS;
        while let Some(mut job) = self.jobs.pop_front() {
            if job() {
                self.jobs.push_back(job);
            }
            if (self.clock)() >= end {
                break;
            }
        }
        !self.jobs.is_empty()
    }
}

/// What some jobs yield, as it comes. Dropping it stops them.
#[derive(Debug)]
pub struct Task<T> {
    results: Receiver<T>,
    is_done: bool,
}

impl<T: Send + 'static> Task<T> {
    /// Runs each iterator as a job, an item for a step.
    pub fn start<I>(workers: &mut dyn Workers, jobs: impl IntoIterator<Item = I>) -> Self
    where
        I: Iterator<Item = T> + Send + 'static,
    {
        let (sender, results) = mpsc::channel();
        for mut steps in jobs {
            let sender = sender.clone();
            workers.start(Box::new(move || steps.next().is_some_and(|it| sender.send(it).is_ok())));
        }
        Self { results, is_done: false }
    }

    /// The next result, if one has come.
    pub fn take(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.is_done = matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// Whether every result has been taken.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}
