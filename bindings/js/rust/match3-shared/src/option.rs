use std::fmt::Display;

use parlor_js_shared::{Fault, Result};

/// Applies the option of this name, if it is given, and names it in any error.
pub fn set<T, V, E: Display>(
    target: T,
    name: &str,
    value: Option<V>,
    with: impl FnOnce(T, V) -> Result<T, E>,
) -> Result<T> {
    match value {
        Some(value) => with(target, value).map_err(|error| bad_option(name, &error)),
        None => Ok(target),
    }
}

pub fn bad_option(name: &str, reason: &dyn Display) -> Fault {
    Fault::argument(&format!("options.{name}"), reason)
}
