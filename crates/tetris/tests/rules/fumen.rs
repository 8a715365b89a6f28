//! Fumens as positions and as games.

use parlor_base::{Participant, Record, Rng, Side};
use parlor_tetris::live::{Input, Live, Mode, Replay, Start};
use parlor_tetris::{FUMEN, Piece, Position, Rules, Solo};
use parlor_words as _;

use crate::notation::damaged;

const UNLOCKED_PAGES: &str = "v115@HhD8FeC8CeH8AeE8JeVemvhCNrfFrBRxB";
const SPACED_QUIZ: &str = "v115@HhD8FeC8CeH8AeE8JeAgWbAFLDmClcJSAVjrSAVG88?AwnoRBMoAVBJnfBA";
const WRAPPED: &str = "v115@9gilDeR4AtglRpCeR4Btg0RpAewwAexhAtwhi0Aexw?\nzhJeAgH";

/// As a quiz writes them.
fn pieces(position: &Position) -> String {
    let hold = position.hold.map(|held| held.to_string()).unwrap_or_default();
    format!("[{hold}]({}){}", position.piece, position.queue)
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn games(text: &str) -> Vec<Result<Record, String>> {
    let readings = (FUMEN.read)(Box::new(text.as_bytes())).map(Result::unwrap);
    readings
        .map(|one| one.record.map_err(|fault| format!("{}: {}", fault.line, fault.cause)))
        .collect()
}

fn replay(text: &str) -> Replay {
    assert!((FUMEN.recognises)(text));
    Replay::of(&games(text).remove(0).unwrap()).unwrap()
}

fn last_rows(text: &str) -> Vec<String> {
    let board = replay(text).end().player(Side::First).position().board;
    (0..board.height()).rev().map(|y| board.row_text(y)).collect()
}

#[test]
fn only_pieces_that_lock_make_the_queue() {
    assert_eq!(pieces(&position(UNLOCKED_PAGES)), "[](T)I");
    assert_eq!(replay(UNLOCKED_PAGES).turns().len(), 2);
    assert_eq!(pieces(&position("v115@vhARPn")), "[](I)");
}

#[test]
fn a_quiz_may_have_spaces() {
    assert_eq!(pieces(&position(SPACED_QUIZ)), "[S](L)IOJ");
}

#[test]
fn a_remark_after_a_quiz_adds_no_piece_and_takes_none() {
    for (comment, data, right) in [
        (
            "#Q=[](T)IOL is the order",
            "qAFLDmClcJSAVDEHBEooRBUoAVBJHcSASosaEFbEcEo488AwWaoDF8BAA",
            "[](T)IOL",
        ),
        ("#Q=[](T)IOL!", "aAFLDmClcJSAVDEHBEooRBUoAVBJHcSAyZAAA", "[](T)IOL"),
        ("#Q=[s](t) i o l", "hAFLDmClcJSAVjzTAVG88AYO98A5no2Apoo2Avoo2AMBAAA", "[S](T)IOL"),
    ] {
        assert_eq!(pieces(&position(&format!("v115@vhAAgW{data}"))), right, "{comment}");
    }
}

#[test]
fn a_second_quiz_begins_when_the_first_is_used_up() {
    // Under `#Q=[](T);#Q=[L](I)O` a T locks, and then an L.
    let chained =
        replay("v115@vhC1OYtAFLDmClcJSAVDEHBEooRBUoAVBl8ESAysmSATGEHBiSEHBEooRBJoAVBvAAAAywBAAA");
    let seen: Vec<_> = chained.turns().map(|turn| pieces(&turn.position)).collect();
    assert_eq!(seen, ["[](T)", "[L](I)O"]);
}

#[test]
fn a_fumen_may_be_broken_anywhere() {
    let whole = WRAPPED.replace("?\n", "");
    assert_eq!(position(WRAPPED).board.height(), 4);
    for cut in 5..whole.len() {
        for (gap, end) in
            [("\r\n", ""), (" ", " IO"), ("?\n> ", "#english.js"), ("\u{200b}", "[/url]")]
        {
            let broken = format!("{}{gap}{}{end}", &whole[..cut], &whole[cut..]);
            assert_eq!(position(&broken).board, position(&whole).board, "{broken}");
        }
    }
    let file = format!("{WRAPPED}\n\n{UNLOCKED_PAGES}\nv115@9gil\n");
    assert!(
        matches!(&games(&file)[..], [Ok(_), Ok(_), Err(fault)] if fault.starts_with("5: this fumen is cut short"))
    );
}

#[test]
fn version_110_has_a_lower_field() {
    assert_eq!(last_rows("v110@7eAA4G"), [""; 0]);
    assert_eq!(last_rows("v110@neF3tbA4G"), ["######...."]);
}

#[test]
fn flags_mirror_the_field_and_raise_its_garbage() {
    assert_eq!(last_rows("v115@vhAVPJ"), ["..#.......", ".###......"]);
    assert_eq!(last_rows("v115@vhAV/M"), [".......#..", "......###."]);
    assert_eq!(last_rows("v115@lhI8AeVHL"), ["..#.......", ".###......", "#########."]);
}

#[test]
fn a_stored_game_keeps_the_pieces_that_its_fumen_gave_then() {
    for (fumen, then) in [(UNLOCKED_PAGES, "[](T)TTI"), (SPACED_QUIZ, "[](")] {
        let start = Start { from: Some(fumen.into()), ..Start::new(Rules::Modern, Mode::Zen, 1) };
        let mut record = Live::new(start).unwrap().record(Vec::new());
        record.setup.rules_version = 1;
        let stored = Live::from_record(&record).unwrap();
        let seen = stored.player(Side::First).position();
        assert!(pieces(seen).starts_with(then), "{}", pieces(seen));
        assert_eq!(seen.board, position(fumen).board);
        assert_eq!(Live::from_record(&stored.record(Vec::new())).unwrap(), stored);
    }
}

#[test]
fn an_exported_game_reads_back_turn_for_turn() {
    let kinds = [
        (Rules::Modern, Mode::Marathon),
        (Rules::Modern, Mode::Cheese),
        (Rules::Modern, Mode::Zen),
        (Rules::Modern, Mode::Versus),
        (Rules::Classic, Mode::Marathon),
        (Rules::Research { height: 10 }, Mode::Marathon),
    ];
    for (seed, (rules, mode)) in (0..60).zip(kinds.into_iter().cycle()) {
        let (mut rng, mut game) =
            (Rng::new(seed), Live::new(Start::untimed(rules, mode, seed)).unwrap());
        for _ in 0..80 {
            let side = game.side_to_place();
            let mut choices = game.player(side).position().placements();
            choices.retain(|choice| choice.bottom() + choice.height() <= 21);
            choices.sort_by_key(|choice| choice.bottom());
            let Some(&choice) = choices.get(rng.below(4)) else { break };
            game.input(game.ms() + 500, side, Input::Place(choice));
        }
        let fumen = FUMEN.write.unwrap()(&game.record(vec![Participant::Bot("x".into())])).unwrap();
        let seen = |replay: &Replay| -> Vec<_> {
            replay
                .turns()
                .map(|turn| {
                    (turn.position.rules, turn.paint, pieces(&turn.position), turn.lock.placement)
                })
                .collect()
        };
        assert_eq!(seen(&replay(&fumen)), seen(&Replay::from_game(game)), "{fumen}");
        assert_eq!(replay(&fumen).fumen(), fumen.trim());
    }
}

#[test]
fn a_copied_position_is_a_game_not_yet_begun() {
    let copied = *Solo::new(Rules::Modern, 1).position();
    let json = copied.text().replace("\",\"", "\",\n\"");
    assert_eq!(replay(&json).end().player(Side::First).position(), &copied);
    assert_eq!(replay(SPACED_QUIZ).end().player(Side::First).position().hold, Some(Piece::S));
}

#[test]
fn a_damaged_fumen_is_refused_or_gives_a_sound_game() {
    let (mut rng, mut accepted) = (Rng::new(5), 0);
    for _ in 0..10_000 {
        let text = damaged(
            rng.pick(&[UNLOCKED_PAGES, SPACED_QUIZ, WRAPPED, "v115@lhI8AeVHL"]).unwrap(),
            &mut rng,
        );
        for record in games(&text).into_iter().flatten() {
            assert_eq!(Replay::of(&record).unwrap().turns().len(), record.tree.plies(), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
