//! The bot that plays as people do.

use parlor_base::{Bot, Game, Limits, Line, Parley, Roster, Side, TurnGame};
use parlor_chess::shakmaty::Move;
use parlor_chess::{ChessGame, human};

use crate::game;

fn bot(spec: &str, seed: u64) -> Box<dyn Bot<ChessGame>> {
    ChessGame::bot(&spec.parse().unwrap(), seed).unwrap()
}

fn choice(bot: &mut dyn Bot<ChessGame>, game: &ChessGame) -> Line<Move> {
    bot.analyze(game, &Limits::default()).unwrap().lines.remove(0)
}

fn eight_moves(spec: &str, seed: u64) -> String {
    let (mut bot, mut game) = (bot(spec, seed), ChessGame::new());
    for _ in 0..16 {
        game.play(choice(&mut *bot, &game).first);
    }
    game.position_text()
}

fn chance(game: &ChessGame, typed: &str, rating: u32) -> f64 {
    let played = game.parse_move(typed).unwrap();
    human::chances(game, rating).iter().find(|likely| likely.0 == played).unwrap().1
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up() {
    for fen in [
        "startpos",
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
        "4k3/8/8/8/8/8/8/6KR w H - 0 1",
        "r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 1",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        "4k3/8/8/8/8/8/4r3/R3K3 w Q - 99 4000000",
    ] {
        let game = game(fen, "");
        let chances = human::chances(&game, 1500);
        assert_eq!(chances.len(), game.legal_moves().len(), "{fen}");
        assert!((chances.iter().map(|likely| likely.1).sum::<f64>() - 1.0).abs() < 1e-9, "{fen}");
    }
    assert_eq!(human::chances(&game("startpos", "f3 e5 g4 Qh4"), 1500), []);
}

#[test]
fn people_take_back_and_weaker_ones_fall_for_the_scholars_mate() {
    assert!(chance(&game("startpos", "e4 d5 exd5 Qxd5 Nc3 Qxd2"), "Bxd2", 1500) > 0.3);
    let threatened = game("startpos", "e4 e5 Bc4 Nc6 Qh5");
    assert!(chance(&threatened, "Nf6", 800) > 2.0 * chance(&threatened, "Nf6", 2200));
}

#[test]
fn a_survey_lists_the_likeliest_moves_whatever_the_seed() {
    let (game, limits) = (game("startpos", "e4"), Limits::default().explained(4));
    let likeliest = human::chances(&game, 1100).into_iter().map(|(at, chance)| (at, Some(chance)));
    let likeliest: Vec<_> = likeliest.take(4).collect();
    for seed in 0..3 {
        let limits = Limits { is_survey: true, ..limits.clone() };
        let lines = bot("human:elo=1100", seed).analyze(&game, &limits).unwrap().lines;
        assert_eq!(lines.iter().map(|at| (at.first, at.chance)).collect::<Vec<_>>(), likeliest);
    }
}

#[test]
fn a_seed_decides_the_game() {
    let played = |seed| eight_moves("human:elo=1300", seed);
    assert_eq!(played(1), played(1));
    assert_ne!(played(1), played(2));
}

#[test]
fn a_level_plays_as_people_of_its_rating_do() {
    let played = |spec| eight_moves(spec, 1);
    assert_eq!(played("level4"), played("human:elo=1500"));
    assert_eq!(played("best:elo=1500,hash=2"), played("human:elo=1500"));
}

#[test]
fn a_club_player_opens_as_people_do() {
    let (mut bot, start) = (bot("level4", 1), ChessGame::new());
    let firsts = (0..1000).map(|seed| {
        bot.new_game(seed).unwrap();
        start.move_name(choice(&mut *bot, &start).first)
    });
    let king_pawns = firsts.filter(|first| first == "e4").count();
    assert!((450..=750).contains(&king_pawns), "{king_pawns} of 1000");
}

#[test]
fn a_club_player_mates_with_a_rook() {
    let mut game = game("8/8/8/4k3/8/8/8/KR6 w - -", "");
    let mut bot = bot("human:elo=1500", 1);
    while game.outcome().is_none() && game.claimable_draw().is_none() {
        game.play(choice(&mut *bot, &game).first);
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::First));
}

#[test]
fn a_lasting_loss_is_resigned_but_by_the_low_levels() {
    let fen = "rnbqk2r/pppp4/8/8/8/8/PPPP4/1K6 w - - 0 30";
    let parley = |spec, moves| choice(&mut *bot(spec, 1), &game(fen, moves)).parley;
    assert_eq!(parley("human:elo=2000", "a3 a6 b3 b6"), Some(Parley::Resign));
    assert_eq!(parley("human:elo=2000", ""), None);
    assert_eq!(parley("human:elo=1100", "a3 a6 b3 b6"), Some(Parley::Resign));
    assert_eq!(parley("level3", "a3 a6 b3 b6"), None);
}

#[test]
fn a_dead_draw_is_offered_now_and_then() {
    let parley = |plies| {
        let game = game(&format!("4k3/4r3/8/8/8/8/3R4/3K4 w - - {plies} 60"), "");
        choice(&mut *bot("human:elo=2000", 1), &game).parley
    };
    assert_eq!([0, 16, 18].map(parley), [None, Some(Parley::OfferDraw), None]);
}

#[test]
fn a_rating_out_of_range_is_refused() {
    for spec in ["human:elo=399", "human:elo=2601", "human:elo=", "human:rating=1500"] {
        assert!(ChessGame::bot(&spec.parse().unwrap(), 0).is_err(), "{spec}");
    }
}
