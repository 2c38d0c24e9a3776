//! Long work, done elsewhere so that the window never waits for it.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Weak};

use crate::playtest::{Found, Work};
use crate::{Finding, Order};

/// What plays an [`Editor`](crate::Editor)'s games.
pub trait Workers {
    /// Carries out an order, sends what it finds to the outbox, and drops that at the end.
    fn start(&mut self, order: Order, outbox: Outbox);
}

/// Where the findings of one order go.
#[derive(Debug, Clone)]
pub struct Outbox {
    findings: Sender<Finding>,
    reader: Weak<()>,
}

impl Outbox {
    /// Hands over a finding, and returns whether the editor still wants them.
    pub fn send(&self, finding: Finding) -> bool {
        self.findings.send(finding).is_ok()
    }

    /// Whether the editor still wants findings. If not, the work can stop.
    pub fn is_wanted(&self) -> bool {
        self.reader.strong_count() > 0
    }
}

/// What some work finds, as it comes. Dropping it stops the work.
#[derive(Debug)]
pub struct Task {
    findings: Receiver<Finding>,
    _reader: Arc<()>,
    is_done: bool,
}

impl Task {
    pub fn start(workers: &mut dyn Workers, work: Work) -> Self {
        let ((sender, findings), reader) = (mpsc::channel(), Arc::new(()));
        workers.start(Order(work), Outbox { findings: sender, reader: Arc::downgrade(&reader) });
        Self { findings, _reader: reader, is_done: false }
    }

    /// The next finding, if one has come.
    pub fn take(&mut self) -> Option<Found> {
        let finding = self.findings.try_recv();
        self.is_done = matches!(finding, Err(TryRecvError::Disconnected));
        finding.ok().map(|finding| finding.0)
    }

    /// Whether every finding has been taken.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}
