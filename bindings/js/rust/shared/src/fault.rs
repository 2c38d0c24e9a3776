use std::fmt::Display;

use parlor_core::{LoadError, ReplayError};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::script;

/// What an exported function returns.
pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// A `ParlorError`, on its way to being thrown.
#[derive(Debug)]
pub struct Fault(pub(crate) JsValue);

impl Fault {
    /// An error whose code is listed in one of the package's `codes.ts`.
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self(script::make_error(code, &message.to_string()))
    }

    /// Refuses the argument, or the part of one, that has this name: `options.lives`.
    pub fn argument(name: &str, reason: impl Display) -> Self {
        Self::new("invalidArgument", format_args!("{name}: {reason}")).with("argument", name)
    }

    /// Refuses a user's file. Every reader's message starts with the line, if one is at fault.
    pub fn bad_file(error: impl Display) -> Self {
        let message = error.to_string();
        let line = message.strip_prefix("line ").and_then(|rest| rest.split([':', ' ']).next());
        Self::new("badFile", &message).with("line", line.and_then(|it| it.parse::<usize>().ok()))
    }

    /// Sets one of the fields that `ParlorError` declares. `None` sets nothing.
    #[must_use]
    pub fn with(self, field: &'static str, value: impl Serialize) -> Self {
        script::add_detail(&self.0, field, &crate::save(&value));
        self
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        fault.0
    }
}

impl From<LoadError> for Fault {
    fn from(error: LoadError) -> Self {
        let code = match error {
            LoadError::OtherGame { .. } => "otherGame",
            LoadError::OtherKind { .. } => "otherKind",
            LoadError::NewerVersion { .. } => "newerVersion",
            _ => "damaged",
        };
        Self::new(code, error)
    }
}

impl<E: Display> From<ReplayError<E>> for Fault {
    fn from(error: ReplayError<E>) -> Self {
        let (code, position) = match error {
            ReplayError::Refused { position, .. } => ("replayRefused", Some(position)),
            ReplayError::OverBudget { position, .. } => ("overBudget", Some(position)),
            ReplayError::UnknownRules { .. } => ("newerVersion", None),
            _ => ("damaged", None),
        };
        Self::new(code, error).with("position", position)
    }
}
