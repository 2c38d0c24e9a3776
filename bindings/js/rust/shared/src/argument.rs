use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Fault, Result, script};

#[wasm_bindgen]
extern "C" {
    /// An argument that should be a string.
    #[wasm_bindgen(typescript_type = "string")]
    #[derive(Debug)]
    pub type Text;

    /// An argument that should be a file's contents.
    #[wasm_bindgen(typescript_type = "string | Uint8Array | ArrayBuffer")]
    #[derive(Debug)]
    pub type Source;

    /// An argument that should be a whole number.
    #[wasm_bindgen(typescript_type = "number | bigint")]
    #[derive(Debug)]
    pub type Whole;

    /// An argument that should be a finite number.
    #[wasm_bindgen(typescript_type = "number")]
    #[derive(Debug)]
    pub type Real;
}

impl Text {
    /// The string. An error calls the argument by `name`, here and below.
    pub fn read(&self, name: &str) -> Result<String> {
        script::text_of(name, self).map_err(Fault)
    }
}

impl Source {
    /// The bytes, which for a string are its UTF-8.
    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        script::bytes_of(name, self).map_err(Fault)
    }
}

impl Whole {
    /// The number, if the integer type holds it.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        read_value(name, self)
    }
}

impl Real {
    /// The number.
    pub fn read(&self, name: &str) -> Result<f64> {
        read_value(name, self)
    }
}

/// An argument as the Rust type that its TypeScript type was generated from.
pub fn read<T: Tsify + DeserializeOwned>(name: &str, value: &Ts<T>) -> Result<T> {
    read_value(name, &value.js_value())
}

/// A plain JavaScript value, which holds no memory of the module's.
pub fn write<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(script::decode(&crate::save(value)))
}

/// The seed that was given, or one from the system's entropy.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(script::random_seed)
}

fn read_value<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    let json = script::encode(name, value).map_err(Fault)?;
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&json))
        .map_err(|error| refusal(name, &error))
}

fn refusal(name: &str, error: &serde_path_to_error::Error<serde_json::Error>) -> Fault {
    let name = match error.path().to_string() {
        path if path == "." => name.to_owned(),
        path if path.starts_with('[') => format!("{name}{path}"),
        path => format!("{name}.{path}"),
    };
    Fault::argument(&name, script::reword(&error.inner().to_string()))
}
