use parlor_base::{Rng, Side};
use parlor_tetris::live::{Live, Mode, Start};
use parlor_tetris::{Piece, Position, Rules, Solo, Spin, Versus};

use crate::sensible;

fn solo(rows: &[&str], fields: &str) -> Solo {
    Solo::from_position(format!(r#"{{"board": {rows:?}, {fields}}}"#).parse().unwrap(), 1)
}

fn play(game: &mut Solo, name: &str) -> parlor_tetris::Lock {
    game.play(game.position().parse_placement(name).unwrap())
}

#[test]
fn modern_pieces_come_in_bags_of_seven() {
    let mut game = Solo::new(Rules::Modern, 9);
    for _ in 0..4 {
        let mut bag = [0; 7].map(|_| {
            let position = *game.position();
            let own = sensible(&position).into_iter().find(|found| found.piece() == position.piece);
            game.play(own.unwrap()).placement.piece()
        });
        bag.sort();
        assert_eq!((bag, game.position().queue.len()), (Piece::ALL, 5));
    }
}

#[test]
fn a_seed_always_deals_the_same_pieces() {
    let dealt = |rules| {
        let position = *Solo::new(rules, 1).position();
        format!("{}{} {}", position.piece, position.orientation, position.queue)
    };
    assert_eq!([Rules::Modern, Rules::Classic].map(dealt), ["J0 ZTSOL", "J2 Z"]);
}

#[test]
fn random_games_lose_no_cells_and_end() {
    let mut rng = Rng::new(1);
    for rules in [Rules::Classic, Rules::Research { height: 10 }, Rules::Modern] {
        for seed in 0..30 {
            let mut game = Solo::new(rules, seed);
            while let Some(&placement) = rng.pick(&game.position().placements()) {
                assert!(!game.is_over() && game.position().allows(placement));
                let foreseen = game.position().after(placement);
                game.play(placement);
                let (totals, position) = (game.totals(), game.position());
                assert_eq!(
                    u64::from(position.board.cell_count()),
                    4 * totals.pieces - 10 * totals.lines
                );
                assert!(foreseen.is_none_or(|seen| (seen.board, seen.piece, seen.hold)
                    == (position.board, position.piece, position.hold)));
            }
            assert!(game.is_over());
        }
    }
}

#[test]
fn full_rows_clear_together_or_apart() {
    let mut game =
        solo(&["#########.", "#########.", "#.#######.", "#########."], r#""piece": "I""#);
    assert_eq!(play(&mut game, "upright 9").rows, 0b1101);
    assert_eq!(format!("{:?}", game.position().board), r##"["#.########"]"##);
}

#[test]
fn a_research_piece_may_not_stick_out_even_if_it_would_clear() {
    let rows = ["########..", "#########.", "#########.", "#########."];
    let game = solo(&rows, r#""piece": "O", "rules": "research", "height": 4"#);
    assert!(game.is_over());
}

#[test]
fn an_attack_cancels_what_waits_and_the_rest_enters_eight_rows_at_a_time() {
    let mut game = solo(&["#########."; 5], r#""piece": "I", "queue": "OO""#);
    game.receive(7);
    game.receive(7);
    let tetris = play(&mut game, "upright 9");
    assert_eq!((tetris.sent, tetris.entered, game.position().garbage), (0, 0, 10));
    assert_eq!((play(&mut game, "0").entered, game.position().garbage), (8, 2));
    let rows: Vec<_> = (0..8).map(|y| game.position().board.row_text(y)).collect();
    assert!(
        rows[..5].iter().all(|row| *row == rows[0]) && rows[5..].iter().all(|row| *row == rows[7])
    );
    assert!(rows.iter().all(|row| row.matches('.').count() == 1));
}

#[test]
fn the_referee_checks_places_and_spins() {
    let position: Position =
        r#"{"board": ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "piece": "T"}"#.parse().unwrap();
    let slot = position.parse_placement("[[3,18],[4,18],[4,19],[5,18]]").unwrap();
    assert_eq!(slot.spin(), Spin::Full);
    assert!(
        !position.allows(slot.with_spin(Spin::None))
            && !position.allows(slot.with_spin(Spin::Mini))
    );
    assert!(!position.allows(position.parse_placement("up 0").unwrap().with_spin(Spin::Full)));
}

#[test]
fn a_match_in_lockstep_replays_from_its_record() {
    let mut attacks = 0;
    for seed in 0..4 {
        let mut game = Versus::new(seed);
        let mut again = Live::new(Start::untimed(Rules::Modern, Mode::Versus, seed)).unwrap();
        while game.outcome().is_none() {
            let choices = Side::BOTH.map(|side| {
                let ranked = sensible(game.position(side));
                let choice = *ranked.get(side.index()).unwrap_or(&ranked[0]);
                again.place(&game.position(side).record_code(choice)).unwrap();
                choice
            });
            attacks += game.play(choices).iter().filter(|lock| lock.sent > 0).count();
            assert_eq!(
                Side::BOTH.map(|side| game.position(side)),
                Side::BOTH.map(|side| again.player(side).position())
            );
        }
        assert_eq!(again.ending().unwrap().result, game.outcome().unwrap().result());
        assert_eq!(Live::from_record(&again.record(Vec::new())).unwrap(), again);
    }
    assert!(attacks > 0);
}
