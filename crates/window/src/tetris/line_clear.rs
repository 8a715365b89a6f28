//! The flash and the sparks of a line clear.
//!
//! They are drawn over a game that has already gone on, from nothing but the clear's age,
//! so they cannot hold up input.

use eframe::egui::emath::easing;
use eframe::egui::{Color32, Rect, Vec2, vec2};
use parlor_base::Rng;
use parlor_play::view::{Block, Cleared};

use crate::canvas::Canvas;

const FLASH_SECONDS: f32 = 0.22;
const SPARK_SECONDS: f32 = 0.55;
const SPARKS_A_ROW: usize = 22;
/// In cells a second, and cells a second squared.
const SPARK_SPEED: f32 = 9.0;
const SPARK_GRAVITY: f32 = 26.0;
const SPARK_COLOURS: [Block; 4] = [Block::I, Block::O, Block::T, Block::L];

pub(crate) fn draw(canvas: &Canvas, well: Rect, side: f32, cleared: &Cleared) {
    let age = cleared.age.as_secs_f32();
    for &row in &cleared.rows {
        let area =
            Rect::from_min_size(well.min + vec2(0.0, row as f32 * side), vec2(well.width(), side));
        if age < FLASH_SECONDS {
            let spent = easing::quadratic_out(age / FLASH_SECONDS);
            let beam = area.scale_from_center2(vec2(1.0 + 0.12 * spent, 1.0 - spent));
            canvas.fill(beam, 0.0, Color32::WHITE.gamma_multiply(0.85 * (1.0 - spent * spent)));
        }
        if age < SPARK_SECONDS {
            sparks(canvas, area, age, Rng::new(row as u64));
        }
    }
}

fn sparks(canvas: &Canvas, row: Rect, age: f32, mut rng: Rng) {
    let (side, life) = (row.height(), 1.0 - age / SPARK_SECONDS);
    let mut chance = || rng.unit() as f32;
    for index in 0..SPARKS_A_ROW {
        let along = (index as f32 + chance()) / SPARKS_A_ROW as f32;
        let velocity = SPARK_SPEED * vec2(1.6 * (along - 0.5) + 0.4 * (chance() - 0.5), -chance());
        let flight = velocity * age + vec2(0.0, SPARK_GRAVITY * age * age / 2.0);
        let size = side * (0.12 + 0.2 * chance()) * life.sqrt();
        let spark = Rect::from_center_size(
            row.lerp_inside(vec2(along, 0.5)) + flight * side,
            Vec2::splat(size),
        );
        let colour = canvas.palette.block(SPARK_COLOURS[index % SPARK_COLOURS.len()]);
        canvas.fill(
            spark,
            size * 0.25,
            colour.lerp_to_gamma(Color32::WHITE, life * 0.7).gamma_multiply(life),
        );
    }
}
