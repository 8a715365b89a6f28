//! What is on the canvas, listed for the page, whose elements a screen reader can reach.

use eframe::egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use eframe::egui::{Context, Event, FullOutput, Plugin, RawInput};
use serde::Serialize;

use crate::page::Surroundings;
use crate::written;

/// A control or a piece of text. `mirror.js` has the same type.
#[derive(Serialize)]
struct Part<'a> {
    /// Too large for a JavaScript number.
    id: String,
    kind: &'static str,
    label: &'a str,
    /// Left, top, width and height.
    place: [i32; 4],
    /// Whether a switch is on.
    checked: Option<bool>,
    disabled: bool,
    focused: bool,
}

impl<'a> Part<'a> {
    fn of(id: NodeId, node: &'a Node, focus: NodeId, zoom: f32) -> Option<Self> {
        let kind = match node.role() {
            Role::Button | Role::ListItem => "button",
            Role::CheckBox => "switch",
            Role::TextInput => "field",
            Role::Label if node.live().is_some() => "status",
            Role::Label | Role::Slider => "text",
            _ => return None,
        };
        let area = node.bounds()?;
        let place = [area.x0, area.y0, area.width(), area.height()];
        Some(Self {
            id: id.0.to_string(),
            kind,
            label: node.label().or(node.value()).unwrap_or_default(),
            place: place.map(|length| (length * f64::from(zoom)).round() as i32),
            checked: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            focused: id == focus,
        })
    }
}

pub struct Mirror {
    surroundings: Surroundings,
    listed: String,
    pressed: Vec<NodeId>,
}

impl Mirror {
    pub fn new(surroundings: Surroundings) -> Self {
        Self { surroundings, listed: String::new(), pressed: Vec::new() }
    }

    pub fn press(&mut self, id: &str) {
        self.pressed.extend(id.parse().map(NodeId));
    }
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.enable_accesskit();
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(self.pressed.drain(..).map(|target_node| {
            let (action, target_tree) = (Action::Click, TreeId::ROOT);
            Event::AccessKitActionRequest(ActionRequest {
                action,
                target_tree,
                target_node,
                data: None,
            })
        }));
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        let (nodes, zoom) = (tree.nodes.iter(), ctx.zoom_factor());
        let mut parts: Vec<_> =
            nodes.filter_map(|(id, node)| Part::of(*id, node, tree.focus, zoom)).collect();
        parts.sort_by(|one, other| {
            let [left, top, ..] = one.place;
            (top, left, &one.id).cmp(&(other.place[1], other.place[0], &other.id))
        });
        let listed = written(&parts);
        if listed != self.listed {
            self.surroundings.mirror(&listed);
            self.listed = listed;
        }
    }
}
