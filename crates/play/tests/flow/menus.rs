use parlor_base::Participant;
use parlor_play::{Command, Key, Launch, Start, Stroke, Theme};
use parlor_store::Home;
use tempfile::TempDir;

use crate::bench::Bench;

#[test]
fn enter_twice_starts_a_first_game_of_chess() {
    let mut bench = Bench::start(Start::Menu);
    assert_eq!(bench.app.next_deadline(), None);
    for _ in 0..2 {
        for stroke in [Stroke::Press, Stroke::Repeat, Stroke::Release] {
            bench.send(Command::Key(Key::Enter, stroke));
        }
    }
    let [own, bot] = bench.board().seats;
    assert_eq!((own.to_move, own.clock, bot.name.as_str()), (true, None, "level1"));
    assert_eq!(bench.board().board.cursor, None, "a key that is held acts once");
}

#[test]
fn the_textbook_depth_is_set_in_the_menu_and_remembered() {
    let mut bench = Bench::start(Start::Menu);
    bench.enter("chess, opponent textbook, depth 2, odds queen");
    let mut later = bench.beside(Start::Menu);
    later.enter("chess, play");
    assert_eq!(later.board().seats[1].name, "textbook:depth=2");
    assert_eq!(later.board().seats[0].lead, 9);
}

#[test]
fn a_bad_position_is_refused_and_can_be_typed_again() {
    let mut bench = Bench::start(Start::Menu);
    bench.enter("tictactoe, players two, from a position");
    assert!(!bench.refusal_of("X../.O").is_empty());
    bench.enter("X.../.O../..../....");
    assert_eq!(bench.board().board.width, 4);
}

#[test]
fn players_keep_separate_records() {
    let mut bench = Bench::start(Start::Menu);
    bench.enter("player, new player, quit, tictactoe, play, 4, menu, back");
    assert_eq!(bench.records()[0].players[0], Participant::Person("quit".into()));
    assert_eq!(bench.beside(Start::Menu).menu().items[0].label, "Carry on");
    bench.enter("player, no name");
    assert_eq!(bench.menu().items[0].label, "Chess");
}

#[test]
fn settings_last() {
    let mut bench = Bench::start(Start::Menu);
    bench.enter("settings, theme light");
    assert_eq!(bench.beside(Start::Menu).view().look.theme, Theme::Light);
}

#[test]
fn a_typed_value_is_taken_whole_before_it_is_taken_as_a_beginning() {
    let mut bench = Bench::start(Start::Menu);
    let value = |bench: &Bench, label: &str| {
        bench.menu().items.into_iter().find(|item| item.label == label).unwrap().value.unwrap()
    };
    bench.enter("tetris, level 10, level 1");
    assert_eq!(value(&bench, "Level"), "1");
    bench.enter("back, gomoku, in a row 6, players two people");
    assert!(bench.refusal_of("rules exat").contains("did you mean `Exact`"));
    let values = ["In a row", "Players", "Rules"].map(|label| value(&bench, label));
    assert_eq!(values, ["6", "Two people", "Freestyle"]);
}

#[test]
fn changing_one_setting_keeps_what_was_changed_elsewhere() {
    let mut bench = Bench::start(Start::Menu);
    let mut other = bench.beside(Start::Menu);
    other.enter("settings, colour-blind, tetris, repeat rate 0");
    bench.enter("settings, theme light, tetris, repeat delay 100");
    let mut later = bench.beside(Start::Menu);
    later.enter("settings, tetris");
    assert!(later.view().look.colour_blind);
    assert_eq!(later.menu().items[1].value.as_deref(), Some("0 ms (no effect)"));
}

#[test]
fn a_switch_turned_on_in_two_copies_stays_on() {
    let mut bench = Bench::start(Start::Menu);
    bench.beside(Start::Menu).enter("settings, numbers on stones");
    bench.enter("settings, numbers on stones");
    assert!(bench.beside(Start::Menu).view().look.stone_numbers);
}

#[test]
fn a_key_time_from_the_settings_file_survives_stepping_round_and_a_refused_value() {
    let home = TempDir::new().unwrap();
    std::fs::write(Home::at(home.path()).settings(), "[tetris]\nrepeat_delay = 141").unwrap();
    let mut bench = Bench::at(home.into(), Launch::default());
    let delay = |bench: &Bench| bench.menu().items.remove(0).value.unwrap();
    bench.enter("settings, tetris");
    assert!(!bench.refusal_of("repeat delay 999").is_empty());
    assert_eq!(delay(&bench), "141 ms");
    bench.enter("repeat delay 60, repeat delay 141");
    assert_eq!(delay(&bench), "141 ms");
}

#[test]
fn a_dash_names_no_row() {
    assert!(Bench::start(Start::Menu).refusal_of("-").contains("a row's name"));
}
