use parlor_base::{
    BotSpec, Coach, Game, JudgedMove, Judgement, Limits, Line, Merit, Phase, Record, Review,
    Roster, Setup, Side, Theme, TurnGame,
};
use parlor_chess::shakmaty::Move;
use parlor_chess::{ChessGame, ending, pgn};

use crate::{game, said};

const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

fn record(text: &str) -> Record {
    pgn::Reader::new(text.as_bytes()).next().unwrap().unwrap().record.unwrap()
}

fn review(text: &str, threads: usize) -> Review {
    let limits = Limits { threads, ..Limits::nodes(5_000) };
    ChessGame::review(&record(text), &limits, &|_, _| {}).unwrap().unwrap()
}

#[test]
fn a_forced_line_is_explained_by_what_it_does() {
    for (fen, played, name, why) in [
        ("7k/8/6K1/8/8/8/8/R7 w - -", "", "Ra8#", "gives checkmate"),
        ("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", "", "Re8+", "forces a back-rank mate in 2"),
        ("r3k3/7p/8/3N4/8/7P/5PP1/6K1 w - -", "", "Nc7+", "forks king and rook, winning a rook"),
        (
            "8/6pp/8/2k4q/8/8/5PP1/R5K1 w - -",
            "",
            "Ra5+",
            "skewers king and queen, winning the queen",
        ),
        (
            "4k3/pp3p2/4q3/8/8/8/PP3PPP/R2R2K1 w - -",
            "",
            "Re1",
            "pins the queen to the king, winning the queen for a rook",
        ),
        ("4k3/pp6/8/3n4/8/8/PP6/3RK3 w - -", "", "Rxd5", "wins a knight"),
        ("startpos", "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4", "Qxd4", "recaptures on d4"),
    ] {
        let game = game(fen, played);
        let line = best_line(&game);
        assert_eq!([game.move_name(line.first), said(&line.why)], [name, why]);
    }
}

#[test]
fn a_hint_names_the_theme_and_then_the_piece_but_not_the_square() {
    let game = game("r3k3/7p/8/3N4/8/7P/5PP1/6K1 w - -", "");
    assert_eq!(
        hints(&game, &Line::unscored(game.parse_move("Nc7").unwrap())),
        "Look for a fork. Look at your knight on d5."
    );
}

fn hints(game: &ChessGame, best: &Line<Move>) -> String {
    Vec::from_iter(game.hints(best).iter().map(|hint| hint.words.english())).join(" ")
}

fn best_line(game: &ChessGame) -> Line<Move> {
    let mut best = ChessGame::bot(&BotSpec::named("best"), 0).unwrap();
    best.analyze(game, &Limits::nodes(60_000).explained(1)).unwrap().lines.remove(0)
}

fn judged(fen: &str, played: &str) -> JudgedMove {
    let game = game(fen, "");
    game.judge(game.parse_move(played).unwrap(), &Setup::default(), &Limits::nodes(60_000))
}

#[test]
fn a_mate_or_its_threat_comes_before_a_lesser_pattern() {
    let smothered = game("5r1k/6pp/7N/8/8/1Q6/8/6K1 w - -", "");
    let nudge = hints(&smothered, &best_line(&smothered));
    assert_eq!(nudge, "You can force a smothered mate in 2. Look at your queen on b3.");

    let battery = game("2r2r1k/2q3pp/1p6/pn1B3Q/b2B4/1NP3P1/2P4P/2K4R w - -", "");
    let line = best_line(&battery);
    assert!(said(&line.why).starts_with("threatens mate on h7"), "{line:?}");
    let hint = hints(&battery, &line);
    assert!(hint.starts_with("You can threaten mate.") || hint.starts_with("You can force mate"));

    let why = said(&judged("r1bqnrk1/pp3pp1/2npp2p/4P3/3P4/P1PB1N2/4QPPP/R1B2RK1 b - -", "b6").why);
    assert!(why.starts_with("This leaves the knight on c6 unprotected. 2.Qe4"), "{why}");
    assert!(why.contains("threatens mate on h7, winning"), "{why}");
}

#[test]
fn a_missed_mate_is_the_fault_of_a_move_that_still_wins_and_is_shown_to_its_end() {
    let fen = "r4rk1/2p3pp/2n5/4pP2/p1Pp2P1/q2P3P/3QB3/1K3R1R b - c3";
    let judged = judged(fen, "dxc3");
    assert!(said(&judged.why).starts_with("This misses mate in"), "{judged:?}");
    let end = game(fen, &format!("{} {}", judged.best, judged.line.join(" ")));
    assert_eq!(end.outcome().unwrap().reason, ending::CHECKMATE);
}

#[test]
fn a_defence_that_the_move_played_shares_is_not_given_as_the_difference() {
    let judged = judged("r4rk1/2p3pp/8/4pP2/p2n2P1/2pP1B1P/K7/5R1R b - -", "Rad8");
    assert!(judged.judgement.is_fault() && !said(&judged.why).contains("a8"), "{judged:?}");
}

#[test]
fn a_long_game_is_judged_like_its_end_alone() {
    let (shuffle, end) = ("Nf3 Nf6 Ng1 Ng8 ".repeat(50), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    let long = review(&format!("{shuffle}{end}"), 2);
    assert_eq!((long.moves.len(), long.moves[205].ply), (207, 206));
    assert!(said(&long.moves[205].why).contains("Qxf7# is mate"));
}

#[test]
fn a_hung_piece_and_a_stalemate_are_blunders() {
    for (fen, before, played, why) in [
        (
            "startpos",
            "e4 e5 Nf3 Nc6",
            "Ng5",
            "This puts the knight on g5, where it can be taken. 3...Qxg5 wins a knight.",
        ),
        ("k7/8/8/1K6/8/8/8/2Q5 w - -", "", "Qc7", "This allows a draw by stalemate."),
    ] {
        let game = game(fen, before);
        let judged =
            game.judge(game.parse_move(played).unwrap(), &Setup::default(), &Limits::nodes(20_000));
        assert_eq!((judged.ply, judged.judgement), (1, Judgement::Blunder));
        assert!(said(&judged.why).starts_with(why), "{judged:?}");
    }
}

#[test]
fn a_review_finds_the_move_that_allowed_mate() {
    let review = review(SCHOLARS_MATE, 1);
    assert_eq!(review.moves[5].judgement, Judgement::Blunder);
    let blunder = &review.moves[5];
    assert_eq!(
        said(&blunder.cause),
        "This does not stop the threat of mate on f7. 4.Qxf7# is mate."
    );
    assert_eq!(keys(&blunder.themes), ["allowedMate", "ignoredThreat", "mate", "mateIn1"]);
    assert_eq!(blunder.refutation, ["h5f7"]);
    assert!(said(&blunder.cost).ends_with("to White mates in 1"));
    assert_eq!(
        (review.moves[6].judgement, review.moves[6].phase),
        (Judgement::Best, Some(Phase::Opening))
    );
    assert_eq!(review.moves[0].merit, Some(Merit::Book));
    assert_eq!(review.count(Side::First, Judgement::Blunder), 0);
    assert!(review.accuracy[0] > review.accuracy[1]);
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads() {
    let legal = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#";
    assert_eq!(review(legal, 1), review(legal, 3));
}

#[test]
fn games_of_no_moves_or_past_an_automatic_draw_can_be_reviewed() {
    assert_eq!(review("[Event \"Unplayed\"] *", 2), Review::default());
    assert_eq!(review("e4", 2).accuracy.map(|side| side.is_some()), [true, false]);
    assert_eq!(review("[FEN \"8/8/4k3/8/8/4K3/8/8 w - - 0 1\"] Kd3 Kd6 *", 1).moves.len(), 2);
}

#[test]
fn a_stopped_review_gives_nothing() {
    let limits = Limits::nodes(1_000);
    let stopped = ChessGame::review(&record(SCHOLARS_MATE), &limits, &|_, _| limits.stop.request());
    assert_eq!(stopped, Ok(None));
}

fn keys(themes: &[Theme]) -> Vec<&str> {
    themes.iter().map(Theme::key).collect()
}

#[test]
fn a_solution_has_the_themes_of_all_its_moves() {
    for (fen, solution, theme) in [
        ("r3k3/8/8/3N4/8/8/8/6K1 w - -", "Nc7+ Kd7 Nxa8", "fork"),
        ("8/8/8/2k4q/8/8/8/R5K1 w - -", "Ra5+ Kd4 Rxh5", "skewer"),
        ("4k3/5p2/4q3/8/8/8/8/R2R2K1 w - -", "Re1 Kf8 Rxe6", "pin"),
        ("3q2k1/5ppp/8/8/8/3B4/8/3R2K1 w - -", "Bxh7+ Kxh7 Rxd8", "discoveredAttack"),
        ("3qk3/5p2/8/8/2B5/8/8/3Q2K1 w - -", "Bxf7+ Kxf7 Qxd8", "deflection"),
        ("6k1/8/3q4/4N3/8/8/8/K6R w - -", "Rh8+ Kxh8 Nf7+ Kg7 Nxd6", "sacrifice"),
        ("6k1/8/3q4/4N3/8/8/8/K6R w - -", "Rh8+ Kxh8 Nf7+ Kg7 Nxd6", "attraction"),
        ("6k1/8/8/8/8/1P6/b1P5/2K5 w - -", "Kb2 Kf7 Kxa2", "trappedPiece"),
        ("5r1k/6pp/7N/8/8/1Q6/8/6K1 w - -", "Qg8+ Rxg8 Nf7#", "smotheredMate"),
        ("7k/R7/5N2/8/8/8/8/6K1 w - -", "Rh7#", "arabianMate"),
        ("8/4N1pk/8/8/8/3R4/8/6K1 w - -", "Rh3#", "anastasiaMate"),
    ] {
        let moves = game(fen, solution).moves().to_vec();
        let mut line = Line { rest: moves[1..].to_vec(), ..Line::unscored(moves[0]) };
        game(fen, "").explain(&mut line);
        assert!(keys(&line.themes).contains(&theme), "{solution}: {:?}", line.themes);
    }
    assert_eq!(best_line(&game("startpos", "")).themes, []);
}

#[test]
fn a_fault_is_named_by_what_the_move_did_and_its_refutation_can_be_played() {
    for (before, played, cause, theme) in [
        ("e4 e5 Nf3 Nc6", "Nxe5", "The pawn on e5 was protected", "badTrade"),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "d3", "The bishop on b5 was under attack", "ignoredThreat"),
        ("e4 e5 Nf3 Qg5", "d3", "This misses the chance to take the queen on g5", "missedCapture"),
        ("d4 d5 c4 Nf6 Nf3 e6 Bg5 Nbd7 Nc3", "Ne4", "This opens the bishop's line", "hangingPiece"),
    ] {
        let start = game("startpos", before);
        let judged = start.judge(
            start.parse_move(played).unwrap(),
            &Setup::default(),
            &Limits::nodes(20_000),
        );
        assert!(said(&judged.cause).starts_with(cause), "{}", said(&judged.why));
        assert_eq!(judged.themes[0].key(), theme);
        let refuted =
            game("startpos", &format!("{before} {played} {}", judged.refutation.join(" ")));
        assert!(refuted.moves().len() > start.moves().len() + 1);
    }
}

#[test]
fn a_threat_comes_first_in_a_hint_when_the_best_move_meets_it() {
    let game = game("startpos", "e4 e5 Bc4 Nc6 Qh5");
    let hints = game.hints(&Line::unscored(game.parse_move("g6").unwrap()));
    assert_eq!(hints[0].words.english(), "Your opponent threatens mate.");
    assert_eq!((hints.len(), hints[0].shapes.len()), (2, 1));
}

#[test]
fn a_sound_sacrifice_and_an_only_move_are_marked_but_a_plain_capture_is_not() {
    assert_eq!(judged("6k1/6p1/3q4/4N3/8/8/PP6/K6R w - -", "Rh8+").merit, Some(Merit::Sacrifice));
    assert_eq!(judged("r3k3/7p/8/3N4/8/7P/5PP1/6K1 w - -", "Nc7+").merit, Some(Merit::OnlyMove));
    assert_eq!(judged("4k3/pp6/8/3n4/8/8/PP6/3RK3 w - -", "Rxd5").merit, None);
}

#[test]
fn a_distant_mate_gives_way_to_the_material_won_on_the_way() {
    let before = "7Q/p1p1k3/8/8/3Pq3/r5P1/5PK1/8 w - -";
    let after = "7Q/p1p1k3/8/8/3Pq3/r5PK/5P2/8 b - -";
    for (fen, played) in [(before, "Kh3"), (after, "Qe6+")] {
        let why = said(&judged(fen, played).why);
        assert!(why.contains("skewer") && !why.contains("mate"), "{why}");
    }
    let game = game(after, "");
    let mate_in_31 = Line { score: 938.0, ..best_line(&game) };
    assert_eq!(hints(&game, &mate_in_31), "Look for a skewer. Look at your queen on e4.");
}

#[test]
fn a_man_that_the_best_move_loses_too_is_not_the_fault() {
    let why = said(&judged("rnb1k2r/1p5p/pq2pp2/2b3RQ/8/8/PPP2PPP/2K2B1R b kq -", "Kd7").why);
    assert!(why.contains("Ke7") && !why.contains("bishop on c5"), "{why}");
    let why =
        said(&judged("2b2rk1/2P2ppp/p4n2/2q1N3/Q1PpP3/2nP3P/1r1B1KP1/R4B1R w - -", "Rc1").why);
    assert!(why.contains("wins the queen"), "{why}");
}

#[test]
fn a_pin_is_not_exploited_by_a_pinner_that_can_be_taken() {
    let why = said(&judged("rnbq1b2/ppp5/8/3p4/4Q3/kP6/P1PB1P2/R3K3 w Q -", "Qb4+").why);
    assert!(why.starts_with("This puts the queen on b4, where it can be taken"), "{why}");
}

#[test]
fn a_mate_by_one_bishop_is_not_bodens() {
    let before = "rnbqk2r/pppp1p1p/3bpn2/6p1/P2P2P1/2P2P1P/1P2P3/RNBQKBNR w KQkq -";
    let why = said(&judged(before, "Nd2").why);
    assert!(why.contains("Bg3# is mate"), "{why}");
}

#[test]
fn a_move_does_not_trap_what_was_trapped_already() {
    let before = "rnbqkb1r/ppp1n2p/3p1pp1/4p3/2B1P3/5Q1N/PPPP1PPP/RNB1K2R b KQkq -";
    let why = said(&judged(before, "c6").why);
    assert!(why.contains("Qxf6") && !why.contains("gxh3 traps"), "{why}");
}

#[test]
fn what_decides_the_score_comes_before_a_lesser_fault() {
    for (fen, played, cause) in [
        ("5r1k/pR6/4Bp1p/3p1PnN/7b/7P/PP4K1/8 w - -", "Nxf6", "The pawn on f6 was protected"),
        (
            "r1bq1k1r/2p1np2/1p1p2pp/1B2b3/1Q1BP3/P6P/R1P1NPP1/5RK1 b - -",
            "Be6",
            "This misses a fork",
        ),
        ("r5k1/p1p2ppp/1bpq4/3pQ3/3P2r1/1P3N2/PB3P1K/R4R2 b - -", "Qxe5+", "This misses mate in 3"),
        ("r7/pR5p/1p1kprp1/3p4/3Pp3/4K2P/PP3PP1/R7 b - -", "h5", "This leaves the open c-file"),
        (
            "r2q1rk1/ppp2pp1/1b1pnn1p/3N4/2B1P2B/7P/PP3PP1/R2Q1RK1 b - -",
            "Nc5",
            "This lets White break up the pawns in front of the king",
        ),
    ] {
        let why = said(&judged(fen, played).why);
        assert!(why.starts_with(cause), "{why}");
    }
}
