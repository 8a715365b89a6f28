use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};
use parlor_catalog::{CHESS, GOMOKU, TETRIS};

use super::*;
use crate::Sound;

const UPRIGHT: Vec2 = vec2(390.0, 844.0);

fn finger(number: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(number), phase, pos, force: None }
}

impl Desk {
    fn on_phone(mut self, size: Vec2) -> Self {
        self.harness.set_size(size);
        self.frame([finger(0, TouchPhase::Start, Pos2::ZERO)]);
        self.frame([finger(0, TouchPhase::End, Pos2::ZERO)]);
        self
    }

    fn falling_column(&self) -> i8 {
        let Screen::Tetris(tetris) = self.view().screen else { panic!("{:?}", self.view()) };
        tetris.fields[0].falling.unwrap().cells.iter().map(|cell| cell.0).min().unwrap()
    }
}

#[test]
fn a_stone_is_placed_only_once_it_is_confirmed() {
    let mut desk = Desk::game(two_players(GOMOKU, None)).on_phone(UPRIGHT);
    desk.click("h8");
    desk.click("j9");
    assert_eq!(desk.moves(), "");
    desk.click("j9");
    desk.click("g7");
    desk.click("Place at g7");
    assert_eq!(desk.moves(), "j9 g7");
}

#[test]
fn a_held_button_slides_the_piece_to_the_wall_until_it_is_let_go() {
    let zen = GameRequest { mode: Some("zen".to_owned()), ..GameRequest::new(TETRIS) };
    let mut desk = Desk::game(zen).on_phone(UPRIGHT);
    desk.wait_until(|desk| matches!(desk.view().screen, Screen::Tetris(it) if it.banner.is_none()));
    let (left, right) = (desk.find("Left"), desk.find("Right"));
    desk.frame([finger(1, TouchPhase::Start, left)]);
    desk.wait_until(|desk| desk.falling_column() == 0);
    let tap = [TouchPhase::Start, TouchPhase::End].map(|phase| finger(2, phase, right));
    desk.frame([finger(1, TouchPhase::End, left)]);
    desk.frame(tap);
    assert_eq!(desk.falling_column(), 1);
}

#[test]
fn on_a_phone_either_way_up_every_button_is_on_the_screen_and_suits_a_finger() {
    use egui_kittest::kittest::NodeT;
    for size in [UPRIGHT, UPRIGHT.yx()] {
        let mut chess = Desk::game(two_players(CHESS, None));
        chess.enter("e4");
        for desk in [chess, Desk::game(GameRequest::new(TETRIS))] {
            let desk = desk.on_phone(size);
            let screen = egui::Rect::from_min_size(Pos2::ZERO, size);
            for button in desk.harness.get_all_by_role(egui::accesskit::Role::Button) {
                let (area, label) = (button.rect(), button.accesskit_node().label());
                assert!(screen.contains_rect(area), "{label:?} at {area} of {size}");
                assert!(area.size().min_elem() >= 43.9, "{label:?} at {area} of {size}");
            }
        }
    }
}

#[test]
fn a_move_a_capture_a_check_and_the_end_each_sound_their_own_unless_muted() {
    let mut desk = Desk::game(two_players(CHESS, None));
    desk.enter("e4 f5");
    let heard =
        ["exf5", "h6", "Nf3", "Kf7", "Ne5", "Ke8", "e9", "Qh5", "g6", "Qxg6"].map(|typed| {
            let before = desk.view();
            desk.enter(typed);
            let mut after = desk.view();
            let sound = Sound::between(&before, &after).unwrap();
            after.look.mute = true;
            assert_eq!(
                (Sound::between(&before, &after), Sound::between(&before, &before)),
                (None, None)
            );
            sound
        });
    use Sound::*;
    assert_eq!(heard, [Capture, Move, Move, Move, Check, Move, Refusal, Check, Move, End]);
}

#[test]
fn one_tap_on_the_first_screen_begins_a_game_or_a_course() {
    for (shortcut, title) in [("Play: Chess", "Chess"), ("Learn: Chess", "lessons")] {
        let mut desk = Desk::open(Start::Menu).on_phone(UPRIGHT);
        desk.click(shortcut);
        assert!(desk.view().title.contains(title), "{}", desk.view().title);
        assert_eq!(matches!(desk.view().screen, Screen::Board(_)), title == "Chess");
    }
}
