//! Times the window's share of a frame, from input to triangles, while two bots play Tetris.
//!
//! It needs no display, and so leaves out the graphics card's share.

use std::error::Error;
use std::time::{Duration, Instant};

use parlor_catalog::TETRIS;
use parlor_play::{App, Desktop, FrontEnd, GameRequest, Launch, Seating, Start};
use parlor_window::egui::{Context, Pos2, RawInput, Rect, vec2};
use parlor_window::{Local, Window};

const FRAMES: usize = 1200;
/// Until the countdown is over and the glyphs are drawn.
const WARM_UP: usize = 240;
const PERIOD: Duration = Duration::from_micros(16_667);

fn main() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let request = GameRequest {
        seating: Seating::Watch,
        bots: vec!["dellacherie".parse()?; 2],
        mode: Some("versus".to_owned()),
        ..GameRequest::new(TETRIS)
    };
    let launch = Launch {
        front_end: FrontEnd::Window,
        start: Start::Game(Box::new(request)),
        seed: Some(1),
        ..Launch::default()
    };
    let ctx = Context::default();
    let app = App::new(launch, Desktop::at(home.path()), Instant::now())?;
    let mut window = Window::new(Local::new(app, &ctx), &ctx);
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));

    let frame = |_| {
        let start = Instant::now();
        let mut output =
            ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, |ui| window.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        let spent = start.elapsed();
        std::thread::sleep(PERIOD.saturating_sub(spent));
        spent
    };
    let mut times = (0..WARM_UP + FRAMES).map(frame).collect::<Vec<_>>().split_off(WARM_UP);
    times.sort();
    let [low, median, high] = [5, 50, 95].map(|percent| times[FRAMES * percent / 100]);
    println!(
        "{FRAMES} frames: median {median:.2?}, 5th to 95th percentile {low:.2?} to {high:.2?}"
    );
    Ok(())
}
