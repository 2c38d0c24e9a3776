//! Playtests cross to a Web Worker and back as JSON, so that no step of one can hold up the page.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use match3_editor::{Finding, Job, Order, Outbox, Workers};
use wasm_bindgen::prelude::*;

use crate::page::Host;

/// The page's end: the orders that are out, by number.
#[derive(Debug, Clone)]
pub struct Errands {
    host: Host,
    last: u32,
    open: Rc<RefCell<HashMap<u32, Outbox>>>,
}

impl Errands {
    pub fn new(host: Host) -> Self {
        Self { host, last: 0, open: Rc::default() }
    }

    pub fn deliver(&self, number: u32, finding: Option<Finding>, is_last: bool) {
        let mut open = self.open.borrow_mut();
        if let Some((outbox, finding)) = open.get(&number).zip(finding) {
            outbox.send(finding);
        }
        if is_last {
            open.remove(&number);
        }
    }

    pub fn cancel_unwanted(&self) {
        for (number, _) in self.open.borrow_mut().extract_if(|_, outbox| !outbox.is_wanted()) {
            self.host.cancel(number);
        }
    }
}

impl Workers for Errands {
    fn start(&mut self, order: Order, outbox: Outbox) {
        self.last += 1;
        self.open.borrow_mut().insert(self.last, outbox);
        self.host.order(self.last, &serde_json::to_string(&order).expect("it is plain data"));
    }
}

/// The worker's end: one order, as it is carried out.
#[wasm_bindgen]
pub struct Errand {
    steps: Job,
    latest: Option<Finding>,
}

impl fmt::Debug for Errand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Errand").field("latest", &self.latest).finish_non_exhaustive()
    }
}

#[wasm_bindgen]
impl Errand {
    /// Takes what the page was given by `Host.order`.
    #[wasm_bindgen(constructor)]
    pub fn new(order: &str) -> Result<Self, JsError> {
        let jobs = serde_json::from_str::<Order>(order)?.jobs(1);
        Ok(Self { steps: Box::new(jobs.into_iter().flatten()), latest: None })
    }

    /// Does a short step, and returns whether there was one left to do.
    pub fn step(&mut self) -> bool {
        self.steps.next().map(|finding| self.latest = Some(finding)).is_some()
    }

    /// What it has found since it was last asked, for `Running.deliver`.
    pub fn finding(&mut self) -> Option<String> {
        self.latest.take().map(|it| serde_json::to_string(&it).expect("it is plain data"))
    }
}
