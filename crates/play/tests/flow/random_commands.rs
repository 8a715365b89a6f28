//! Any command is safe at any time, and whatever is stored replays.

use std::time::Duration;

use parlor_base::{GameKind, Limits, Rng, Side};
use parlor_play::view::{Cell, Screen};
use parlor_play::{Action, Command, GameRequest, Interruption, Key, Stroke, library};

use crate::bench::{Bench, against};

const LINES: [&str; 14] = [
    "e4",
    "e5",
    "Nf3",
    "b2",
    "4",
    "0",
    "1",
    "h8",
    "",
    "yes",
    "no",
    "play",
    "é\x1b[",
    "99999999999999999999",
];
const KEYS: [Key; 12] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Enter,
    Key::Escape,
    Key::Backspace,
    Key::End,
    Key::PageUp,
    Key::Char(' '),
    Key::Char('c'),
    Key::Char('z'),
];

fn any_command(bench: &Bench, rng: &mut Rng) -> Command {
    let view = bench.view();
    let inviting: Vec<_> = match &view.screen {
        Screen::Board(screen) => {
            let board = &screen.board;
            let cells = (0..board.height)
                .flat_map(|row| (0..board.width).map(move |column| Cell { column, row }));
            cells.filter(|&cell| board.square(cell).playable || board.square(cell).target).collect()
        }
        _ => Vec::new(),
    };
    let any_cell = |rng: &mut Rng| Cell { column: rng.below(22), row: rng.below(22) };
    match rng.below(20) {
        0..=6 => Command::Touch(rng.pick(&inviting).copied().unwrap_or_else(|| any_cell(rng))),
        7..=10 => Command::Key(
            *rng.pick(&KEYS).unwrap(),
            *rng.pick(&[Stroke::Press, Stroke::Press, Stroke::Repeat, Stroke::Release]).unwrap(),
        ),
        11 | 12 => Command::Line((*rng.pick(&LINES).unwrap()).to_owned()),
        13 | 14 => Command::Do(rng.pick(&view.buttons).unwrap().action),
        15 => Command::Drag(any_cell(rng), any_cell(rng)),
        16 => Command::Choose(rng.below(10)),
        17 => Command::Adjust(rng.below(10), rng.below(3) as i32 - 1),
        18 => Command::Seek(*rng.pick(&[0, 1, 3, usize::MAX]).unwrap()),
        _ => Command::Interrupt(
            *rng.pick(&[Interruption::FocusLost, Interruption::Stalled]).unwrap(),
        ),
    }
}

#[test]
fn random_commands_never_panic_and_store_only_sound_games() {
    for seed in 0..8 {
        let mut rng = Rng::new(seed);
        let game = GameKind::ALL[seed as usize % 4];
        let request = match game {
            GameKind::Tetris => GameRequest::new(game),
            _ => GameRequest {
                clock: Some("1+0".into()),
                limits: Limits::nodes(50),
                ..against(game, "random", Side::First)
            },
        };
        let mut bench = Bench::game(request);
        for _ in 0..400 {
            let command = any_command(&bench, &mut rng);
            // Leaving ends the test early, and exporting would write a file named by chance.
            if !matches!(command, Command::Do(Action::Quit | Action::Export)) {
                bench.now += Duration::from_millis(rng.below(400) as u64);
                bench.post(command);
            }
        }
        bench.post(Command::Exit);
        for record in bench.records() {
            assert!(library::move_labels(&record).is_ok(), "seed {seed}: {record:?}");
        }
    }
}
