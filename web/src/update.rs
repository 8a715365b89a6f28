//! What the flow tells the page.

use parlor_play::view::View;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Update {
    pub view: View,
    /// As [`App::trail`](parlor_play::App::trail), for the browser's history.
    pub trail: Vec<Option<String>>,
    /// The code of the language that the view is in.
    pub language: String,
}
