//! The window's typeface, cut down to the alphabets of Parlor's languages. The browser's own fonts
//! draw all else, Chinese included.

use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use write_fonts::read::FontRef;
use write_fonts::read::collections::IntSet;

const SIGNS: &str = "Ёё–—‘’“”•…№←↑→↓−●";

pub fn subset() -> anyhow::Result<Vec<u8>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let letters = (' '..='~').chain('\u{a0}'..='ÿ').chain('А'..='я').chain(SIGNS.chars());
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::default(),
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // Its names carry its licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
