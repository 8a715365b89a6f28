use eframe::egui::Key::*;
use parlor_catalog::{CHESS, TETRIS};
use parlor_play::view::TetrisView;
use parlor_play::{Command, Key, Stroke};

use super::*;
use crate::keyboard::Keyboard;

#[test]
fn the_keyboard_alone_goes_from_the_menu_to_a_move_and_a_button() {
    let mut desk = Desk::open(Start::Menu);
    desk.press(&[ArrowRight, ArrowDown, ArrowRight, ArrowUp]);
    assert_eq!(desk.focus(), "Tic-tac-toe");
    desk.press(&[Enter, ArrowDown, ArrowRight, ArrowUp, Enter]);
    desk.press(&[ArrowUp, ArrowUp]);
    assert_eq!(desk.focus(), "b3, empty");
    desk.press(&[Enter]);
    assert_eq!(desk.moves(), "b3");

    let undo = desk.view().buttons.iter().position(|button| button.label == "Undo").unwrap();
    desk.press(&vec![Tab; undo + 1]);
    assert_eq!(desk.focus(), "Undo");
    desk.press(&[Enter]);
    assert_eq!(desk.moves(), "");
}

#[test]
fn shift_tab_retraces_tab_on_the_home_screen() {
    let mut desk = Desk::open(Start::Menu);
    desk.press(&[Tab, Tab]);
    let modifiers = Modifiers::SHIFT;
    desk.frame([Event::Key {
        key: Tab,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }]);
    assert_eq!(desk.focus(), "Tetris");
}

/// The commands for `events` on a Tetris screen or on a menu.
fn commands(screen: Screen, events: &[Event]) -> Vec<Command> {
    let view = screens::showing(screen);
    let mut keyboard = Keyboard::default();
    let mut commands: Vec<_> =
        events.iter().filter_map(|event| keyboard.command(event, &view)).collect();
    commands.extend(keyboard.release_all());
    commands
}

#[test]
fn tetris_takes_a_key_by_its_position_and_a_menu_by_what_it_types() {
    // On a French keyboard, held down until it repeats.
    let (down, text) = (stroke(W, Z, true), Event::Text("w".to_owned()));
    let events = [down.clone(), text.clone(), down, text, stroke(W, Z, false)];
    let strokes = [Stroke::Press, Stroke::Repeat, Stroke::Release];
    let sent = |letter, count: usize| {
        strokes.map(|stroke| Command::Key(Key::Char(letter), stroke))[..count].to_vec()
    };
    let menu =
        |awaits_key| Screen::Menu(parlor_play::view::MenuView { awaits_key, ..Default::default() });
    assert_eq!(commands(Screen::Tetris(Box::default()), &events), sent('z', 3));
    assert_eq!(commands(menu(true), &events), sent('z', 3));
    assert_eq!(commands(menu(false), &events), sent('w', 2));
}

#[test]
fn a_key_is_released_as_what_it_was_pressed_as_and_when_the_focus_goes() {
    let events = [
        stroke(Plus, Equals, true),
        stroke(Equals, Equals, false),
        stroke(ArrowLeft, ArrowLeft, true),
    ];
    let both = |key| [Stroke::Press, Stroke::Release].map(|stroke| Command::Key(key, stroke));
    assert_eq!(
        commands(Screen::Tetris(Box::default()), &events),
        [both(Key::Char('+')), both(Key::Left)].concat()
    );
}

fn tetris(desk: &Desk) -> TetrisView {
    let Screen::Tetris(tetris) = desk.view().screen else {
        panic!("no field in {:?}", desk.view())
    };
    *tetris
}

#[test]
fn a_held_key_takes_the_piece_to_the_wall_and_losing_the_focus_pauses() {
    let mut desk =
        Desk::game(GameRequest { mode: Some("zen".to_owned()), ..GameRequest::new(TETRIS) });
    desk.wait_until(|desk| tetris(desk).banner.is_none());
    desk.frame([stroke(ArrowLeft, ArrowLeft, true)]);
    desk.wait_until(|desk| {
        tetris(desk).fields[0].falling.unwrap().cells.iter().any(|&(x, _)| x == 0)
    });
    desk.frame([Event::WindowFocused(false)]);
    assert!(!tetris(&desk).running);
}

#[test]
fn an_input_method_writes_text_but_leaves_moves_alone() {
    let mut desk = Desk::open(Start::Menu);
    desk.click("Player");
    desk.click("New player");
    desk.wait_until(|desk| desk.view().entry.is_some());
    assert!(desk.harness.output().platform_output.ime.is_some());
    for word in ["Ан", "на"] {
        desk.frame([Event::Ime(egui::ImeEvent::Commit(word.to_owned()))]);
    }
    assert_eq!(desk.view().entry.unwrap().text, "Анна");

    let desk = Desk::game(two_players(CHESS, None));
    assert!(desk.view().entry.is_some() && desk.harness.output().platform_output.ime.is_none());
}
