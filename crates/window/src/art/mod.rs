//! The project's own vector drawings, rasterised at exactly the size at which they are shown.

mod chessmen;
mod icons;
mod picture;
mod raster;

use std::collections::HashMap;

use eframe::egui::{Context, TextureHandle, TextureId, TextureOptions};

pub(crate) use icons::Icon;
pub(crate) use picture::Picture;

/// Larger pictures are stretched from this many pixels.
const LARGEST: f32 = 1024.0;
/// Resizing the window leaves pictures of every size behind; above this many, the unused go.
const KEPT: usize = 96;

/// The pictures drawn so far.
#[derive(Default)]
pub(crate) struct Sprites(HashMap<(Picture, u16), Sprite>);

struct Sprite {
    texture: TextureHandle,
    last_used: u64,
}

impl Sprites {
    /// `picture`, `pixels` wide.
    pub fn texture(&mut self, ctx: &Context, picture: Picture, pixels: f32) -> TextureId {
        let frame = ctx.cumulative_frame_nr();
        if self.0.len() > KEPT {
            self.0.retain(|_, sprite| sprite.last_used + 1 >= frame);
        }
        let pixels = pixels.round().clamp(1.0, LARGEST) as u16;
        let sprite = self.0.entry((picture, pixels)).or_insert_with(|| {
            let image = raster::draw(picture, pixels);
            let texture = ctx.load_texture(format!("{picture:?}"), image, TextureOptions::LINEAR);
            Sprite { texture, last_used: frame }
        });
        sprite.last_used = frame;
        sprite.texture.id()
    }
}

/// The logo, for the title bar and the task bar.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn window_icon() -> eframe::egui::IconData {
    const SIDE: u16 = 128;
    let logo = raster::draw(Picture::Logo, SIDE);
    let rgba = logo.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    eframe::egui::IconData { rgba, width: SIDE.into(), height: SIDE.into() }
}
