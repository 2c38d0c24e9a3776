//! What one release has saved, every later one opens. The fixtures are never regenerated.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use match3_core::Mode;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::window::Window;
use crate::audio::Volumes;
use crate::store::Store;

fn names(folder: &Path) -> BTreeSet<OsString> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name != "lock").collect()
}

#[test]
fn a_data_folder_of_version_1_opens_and_plays_on() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/v1");
    let folder = tempdir().unwrap();
    for name in names(&fixture) {
        fs::copy(fixture.join(&name), folder.path().join(&name)).unwrap();
    }
    let mut store = Store::open(folder.path().to_owned());
    assert_eq!(store.players(), ["Zoë", "../x"]);
    assert!(store.settings.reduced_motion && store.settings.special_gems);
    let best = store.scores().top(Mode::Normal).next().unwrap();
    assert_eq!((best.name(), best.score()), ("Zoë", 300));

    let mut window = Window::open(folder.path());
    assert_eq!(window.heard.borrow().volumes, Volumes { music: 0.0, effects: 0.8 });
    window.click_through(&["Zoë", "Continuar"]);
    assert_eq!((window.view().moves_played(), window.view().score()), (1, 300));
    window.play_a_move();
    assert_eq!(window.view().moves_played(), 2);
    let mut store = Store::open(folder.path().to_owned());
    assert_eq!(store.profile("Zoë").as_ref(), Some(window.profile()));
    assert_eq!(store.profile("../x").unwrap().game().unwrap().view().mode(), Mode::Puzzle);
    assert_eq!(names(folder.path()), names(&fixture));
}

#[test]
fn a_missing_setting_has_its_default_and_an_unknown_one_is_kept() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let state = json!({ "language": "es", "theme": ["dawn", 2] });
    let file = json!({ "game": "match3", "kind": "settings", "version": 1, "state_v1": state });
    fs::write(&path, file.to_string()).unwrap();
    let mut store = Store::open(folder.path().to_owned());
    assert!(store.settings.language == "es" && store.settings.music.on);
    store.settings.reduced_motion = true;
    store.save_settings();

    let saved: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(saved["version"], 1);
    assert_eq!(saved["state_v1"]["reduced_motion"], true);
    assert_eq!(saved["state_v1"]["theme"], state["theme"]);
}

#[test]
fn a_channel_may_lack_either_of_its_keys() {
    let folder = tempdir().unwrap();
    let state = json!({ "music": { "on": false }, "sound": { "volume": 30 }, "language": "es" });
    let file = json!({ "game": "match3", "kind": "settings", "version": 1, "state_v1": state });
    fs::write(folder.path().join("settings.json"), file.to_string()).unwrap();
    let settings = Store::open(folder.path().to_owned()).settings;
    assert_eq!((settings.language.as_str(), settings.music.volume), ("es", 70));
    assert_eq!(settings.volumes(), Volumes { music: 0.0, effects: 0.3 });
}
