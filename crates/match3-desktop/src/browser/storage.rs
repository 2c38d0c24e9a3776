//! The saved files, each as one item of the browser's storage.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use crate::store::Shelf;

#[wasm_bindgen(typescript_custom_section)]
const STOREHOUSE: &str = r#"
/** Texts by name. Each method throws if the browser refuses. */
export interface Storehouse {
  /** What a notice calls it. */
  readonly root: string;
  names(): string[];
  read(name: string): string | undefined;
  write(name: string, text: string): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[derive(Debug)]
    pub type Storehouse;
    #[wasm_bindgen(method, getter)]
    fn root(storage: &Storehouse) -> String;
    #[wasm_bindgen(method, catch)]
    fn names(storage: &Storehouse) -> Result<Vec<String>, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn read(storage: &Storehouse, name: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn write(storage: &Storehouse, name: &str, text: &str) -> Result<(), js_sys::Error>;
}

#[derive(Debug)]
pub struct PageShelf {
    storage: Storehouse,
    root: PathBuf,
}

impl PageShelf {
    pub fn new(storage: Storehouse) -> Self {
        Self { root: storage.root().into(), storage }
    }
}

fn refusal(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}

impl Shelf for PageShelf {
    fn root(&self) -> &Path {
        &self.root
    }

    fn names(&self) -> Vec<String> {
        self.storage.names().unwrap_or_default()
    }

    fn has(&self, name: &str) -> io::Result<bool> {
        Ok(self.storage.read(name).map_err(refusal)?.is_some())
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = self.storage.read(name).map_err(refusal)?.unwrap_or_default().into_bytes();
        bytes.truncate(most as usize);
        Ok(bytes)
    }

    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        self.storage.write(name, text).map_err(refusal)
    }

    /// A browser has no lock that can be waited for within a frame. Only the tab with the focus is
    /// played, and each save reads and merges first.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
