//! What a canvas shows, in words. eframe gives a browser no accessibility tree, so the site builds
//! one from this (`web/src/site/mirror.ts`).

use std::collections::HashMap;

use egui::accesskit::{Node, Role, Toggled, TreeUpdate};
use egui::{Context, FullOutput};
use serde::Serialize;

/// Follows the controls and texts of a context on which `enable_accesskit` has been called.
#[derive(Debug, Default)]
pub struct Mirror(Vec<Control>);

impl Mirror {
    /// All of them as JSON, in the order of drawing, if any has changed since the last call.
    pub fn news(&mut self, ctx: &Context, output: &mut FullOutput) -> Option<String> {
        let controls = list(output.platform_output.accesskit_update.take()?, ctx.zoom_factor());
        if controls == self.0 {
            return None;
        }
        self.0 = controls;
        serde_json::to_string(&self.0).ok()
    }
}

#[derive(Debug, PartialEq, Serialize)]
struct Control {
    /// The same for as long as the control stays.
    id: String,
    /// Its ARIA role. Plain text has none.
    role: Option<&'static str>,
    name: String,
    /// What a field holds.
    text: Option<String>,
    /// Left, top, width and height, in CSS pixels.
    place: [f64; 4],
    disabled: bool,
    focused: bool,
    checked: Option<bool>,
    number: Option<f64>,
}

fn list(update: TreeUpdate, zoom: f32) -> Vec<Control> {
    let mut nodes: HashMap<_, _> = update.nodes.into_iter().collect();
    let mut ahead = Vec::from_iter(update.tree.map(|tree| tree.root));
    let mut controls = Vec::new();
    while let Some(id) = ahead.pop() {
        let Some(node) = nodes.remove(&id) else { continue };
        ahead.extend(node.children().iter().rev());
        controls.extend(control(id.0.to_string(), &node, id == update.focus, zoom.into()));
    }
    controls
}

fn control(id: String, node: &Node, focused: bool, zoom: f64) -> Option<Control> {
    let role = match node.role() {
        Role::Label => None,
        Role::Button | Role::ComboBox | Role::Link | Role::MenuItem | Role::Tab => Some("button"),
        Role::CheckBox | Role::Switch => Some("checkbox"),
        Role::RadioButton => Some("radio"),
        Role::Slider => Some("slider"),
        Role::SpinButton => Some("spinbutton"),
        Role::TextInput | Role::MultilineTextInput => Some("textbox"),
        Role::Grid | Role::Image => Some("img"),
        _ => return None,
    };
    let name = node.label().or(node.placeholder()).or(node.value());
    let bounds = node.bounds()?;
    Some(Control {
        id,
        role,
        name: name?.to_owned(),
        text: node.value().filter(|_| role.is_some()).map(str::to_owned),
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| points * zoom),
        disabled: node.is_disabled(),
        focused,
        checked: node.toggled().map(|toggled| toggled == Toggled::True),
        number: node.numeric_value(),
    })
}
