use match3_core as rules;
use parlor_js_match3_shared::Cell;
use parlor_js_shared::{Fault, Result, Source, Whole, write};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::view::Goal;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LevelFacts {
    name: String,
    moves: Option<u32>,
    seconds: Option<u32>,
    goals: Vec<Goal>,
    star_scores: (u64, u64),
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Mistake {
    message: String,
    line: Option<usize>,
    cell: Option<Cell>,
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Level(rules::Level);

#[wasm_bindgen]
impl Level {
    pub fn parse(source: &Source) -> Result<Self> {
        rules::Level::from_toml(source.read("source")?).map(Self).map_err(|error| {
            let mistake = |error: &rules::LevelError| Mistake {
                message: error.to_string(),
                line: error.line(),
                cell: error.cell().map(Into::into),
            };
            let code = match error.fault() {
                rules::LevelFault::Version { found: 1.., .. } => "newerVersion",
                _ => "badFile",
            };
            Fault::new(code, &error)
                .with("line", error.line())
                .with("cell", error.cell().map(Cell::from))
                .with("mistakes", error.all().map(mistake).collect::<Vec<_>>())
        })
    }

    #[wasm_bindgen(js_name = shippedCount)]
    pub fn shipped_count() -> u32 {
        rules::Level::shipped_count()
    }

    pub fn shipped(number: &Whole) -> Result<Self> {
        rules::Level::shipped(number.read("number")?).map(Self).ok_or_else(|| {
            let count = Self::shipped_count();
            Fault::argument("number", format_args!("the shipped levels are 1 to {count}"))
        })
    }

    /// A level never changes, but the file that it came from is the caller's and may.
    pub fn park(self) -> String {
        self.to_toml()
    }

    #[wasm_bindgen(js_name = toToml)]
    pub fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    pub fn facts(&self) -> Ts<LevelFacts> {
        let level = &self.0;
        write(&LevelFacts {
            name: level.name().into(),
            moves: level.seconds().is_none().then(|| level.moves()),
            seconds: level.seconds(),
            goals: level.goals().iter().map(Into::into).collect(),
            star_scores: level.star_scores().into(),
            warnings: level.warnings().iter().map(ToString::to_string).collect(),
        })
    }
}

impl Level {
    pub fn rules(&self) -> &rules::Level {
        &self.0
    }
}
