//! SGF, Piskvork's files, PlayOK's text and move strings.

use parlor_base::conformance::damaged;
use parlor_base::{
    Colour, Format, Game, GameResult, Participant, Reading, Record, Rng, Shape, Side, Tree,
    TurnGame,
};
use parlor_mnk::{
    FORMATS, GOMOKU, GameOptions, MOVES, MnkGame, Rules, SGF, TIC_TAC_TOE, game_of_position,
};
use parlor_words as _;

const STUDY: &str =
    "(;FF[4]GM[4]SZ[15]RU[Standard]PB[Ann \\] B]PW[小明]RE[W+Resign]DT[2024-03-02,03]EV[Club]
AB[aa:ab]AW[oo][no]KM[0]C[A study\\
 of\n\nthree (;moves)]
;B[hh]TE[2]BL[59.5]LB[gg:a\\:b][ii:2]TR[hh]
(;W[ig]BM[1]CR[gg]AR[aa:bb]XY[kept];C[a remark];B[gg])
(;C[Or else];W[hg]DO[];B[]C[a pass];W[cc])
(;AB[dd]PL[W];W[ee]))";
const TOURNAMENT: &str = "Piskvorky 15x15, 11:11, 1\r\n8,8,0\r\n9,9,120\r\npbrain-one.exe\r\nTWO.zip\r\n-1\r\n1,Standard1\r\n";
const SWAPPED: &str = "[Date \"2024.01.02\"]\n[Time \"17:06:43\"]\n[Black \"me\"]\n[White \"you\"]\n[BlackElo \"1300\"]\n\
    [Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. d11 e13 2. e14 black 3. d10 e9 1-0\n";

fn readings(text: &str) -> Vec<Reading> {
    let mut formats = FORMATS.iter().filter(|format| (format.recognises)(text));
    let format = formats.next().unwrap_or_else(|| panic!("no format takes {text}"));
    assert!(formats.next().is_none(), "two formats take {text}");
    (format.read)(Box::new(text.as_bytes())).map(Result::unwrap).collect()
}

fn game(text: &str) -> Record {
    let [reading] = readings(text).try_into().unwrap();
    reading.record.unwrap_or_else(|fault| panic!("{}: {text}", fault.cause))
}

fn moves(record: &Record) -> String {
    record.tree.moves().collect()
}

fn names(record: &Record) -> Vec<&str> {
    record.players.iter().map(Participant::name).collect()
}

/// The line and the cause of the first game's refusal, or else of its first warning.
fn complaint(text: &str) -> String {
    let reading = readings(text).remove(0);
    let remark = reading.record.err().or(reading.warnings.into_iter().next()).unwrap();
    format!("{}: {}", remark.line, remark.cause)
}

fn written(format: &Format, record: &Record) -> String {
    format.write.unwrap()(record).unwrap()
}

#[test]
fn each_format_gives_the_same_game() {
    for text in [
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jh])",
        "From: a friend\r\n\r\n( ;\rGaMe[4] ;Black [HH];W[ig]\n;B[j8] )",
        "(;B[hh];W[ig];B[jh])",
        "Piskvorky 15x15, 8:8, 0\n8,8,0\n9,7,120\n10,8\n-1\n",
        "[GameType \"61,15\"]\n\n1. h8 i9\n2. j8 *",
        "1. h8 i9\n2. j8",
        "h8i9j8",
        "H8, I9, J8\r\n",
        "h8\ni9\nj8\n",
    ] {
        let record = game(text);
        assert_eq!((record.game, moves(&record).as_str()), (GOMOKU, "h8i9j8"), "{text}");
        assert_eq!(MnkGame::from_record(&record).unwrap().rules().width(), 15);
    }
    assert_eq!(game("h8\ni9\nj8\n1-0\n").result, GameResult::FirstWon);
}

#[test]
fn chess_is_not_taken_for_gomoku() {
    for text in [
        "e4 e5 d4 d5",
        "e4",
        "e2e4",
        "e2e4 e7e5",
        "1. e4 e5",
        "1. e5 e6",
        "e4\nc5\n",
        "x",
        "[Event \"?\"]\n\n1. a3 {\n(;C[x])} *",
    ] {
        assert!(!FORMATS.iter().any(|format| (format.recognises)(text)), "{text}");
    }
}

#[test]
fn a_study_keeps_all_that_it_says() {
    let record = game(STUDY);
    assert_eq!((names(&record), record.result), (vec!["Ann ] B", "小明"], GameResult::SecondWon));
    assert_eq!((record.started, record.setup.rules.as_str()), (1_709_337_600, "exact"));
    assert!(
        record.setup.start.starts_with("X............../X....")
            && record.setup.start.ends_with("OO")
    );
    let tree = &record.tree;
    assert_eq!(moves(&record), "h8i9g9");
    assert_eq!(tree.notes(Tree::ROOT).comments, ["A study of", "three (;moves)"]);
    let [first, second] = [0, 1].map(|ply| tree.notes(tree.main_line()[ply]));
    assert_eq!((&first.marks, first.clock, &second.marks), (&vec![3], Some(59_500), &vec![2]));
    assert_eq!(
        second.shapes[1],
        Shape::Arrow { from: "a15".into(), to: "b14".into(), colour: Colour::Green }
    );
    assert_eq!(tree.notes(tree.main_line()[2]).preambles, ["a remark"]);
    let replies: Vec<_> = tree.children(tree.main_line()[0]).collect();
    assert_eq!(
        replies.iter().map(|&node| tree.code(node)).collect::<Vec<_>>(),
        ["i9", "h9", Tree::PASS]
    );
    assert_eq!(tree.notes(replies[1]).preambles, ["Or else"]);
    assert!(complaint(STUDY).starts_with("8: move 3 is a pass; from there the line is kept"));

    let again = written(&SGF, &record);
    assert_eq!(game(&again), record);
    for kept in [
        "RU[Standard]",
        "RE[W+Resign]",
        "DT[2024-03-02,03]",
        "EV[Club]",
        "KM[0]",
        "LB[gg:a\\:b][ii:2]",
        "XY[kept]",
        ";B[]C[a pass]",
        ";W[cc]",
        ";AB[dd]PL[W]",
    ] {
        assert!(again.contains(kept), "{kept} in {again}");
    }
}

#[test]
fn a_bad_game_is_named_and_given_back_and_the_others_are_read() {
    let (cut, taken) = ("(;GM[4];B[hh];W[aa]\n", "(;GM[4];B[hh]\n;W[hh];B[aa])");
    let all = readings(&format!("(;B[aa])(;B[bb])\n{cut}{taken}\n(;GM[4];B[cc])"));
    let outcomes: Vec<_> = all
        .iter()
        .map(|one| (one.number, one.record.as_ref().map(moves).map_err(|fault| fault.line)))
        .collect();
    assert_eq!(
        outcomes,
        [
            (1, Ok("a15".into())),
            (2, Ok("b14".into())),
            (3, Err(2)),
            (4, Err(4)),
            (5, Ok("c13".into()))
        ]
    );
    assert_eq!(all[3].refused_text, Some(format!("{taken}\n")));

    let all = readings("h8i9\n\n# next\nh8i9h8\nb2 a1 c3\n");
    assert_eq!(
        (all[1].record.as_ref().unwrap_err().line, all[1].refused_text.as_deref()),
        (4, Some("h8i9h8\n"))
    );
    assert_eq!(all[2].record.as_ref().unwrap().game, TIC_TAC_TOE);

    let long = format!("(;C[{}])(;B[aa])", "x".repeat(5 << 20));
    assert!(complaint(&long).contains("longer than") && readings(&long)[1].record.is_ok());
}

#[test]
fn whatever_is_wrong_or_doubtful_is_said() {
    for (text, said) in [
        ("(;GM[1]SZ[19];B[pd];W[dp])", "1: `GM[1]` is a game of Go"),
        ("(;GM[4]SZ[25])", "1: a board has 1 to 20"),
        ("(;GM[4]\n;B[zz];W[aa])", "2: `B[zz]` is no point"),
        ("(;GM[4]C[a [b] c])", "1: `c])` is no property"),
        ("(;GM[4]RU[Caro];B[hh])", "1: Parlor does not play the rules `Caro`"),
        ("(;GM[4]DT[02/03/2024])", "1: the date `02/03/2024`"),
        ("(;GM[4];B[hh])\n;W[aa])", "2: text outside"),
        (
            "(;SZ[3]RE[W+];B[aa];W[ba];B[ab];W[bb];B[ac])",
            "1: the result is given as 0-1, but the moves end 1-0",
        ),
        ("Piskvorky 15x15, 8:8, 0\n8,8,0\n16,1,0\n", "3: 16,1 is off the board"),
        ("Piskvorky 15x15, 8:8, 0\n8,8,0\n9;9\n7,7,0\n", "3: `9;9` is no move"),
        ("a1 b1 a2 b2 a3 b3", "1: the game is over after move 5"),
        ("h8r17", "1: the moves do not fit"),
    ] {
        assert!(complaint(text).starts_with(said), "{text}: {}", complaint(text));
    }
}

#[test]
fn renju_is_kept_and_a_forbidden_move_loses() {
    let sgf = "(;GM[4]RU[Renju];B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga]";
    let string = "renju h8a15i8c15j9e15j10g15";
    for whole in [format!("{sgf})"), string.to_owned()] {
        let record = game(&whole);
        assert_eq!((record.setup.rules.as_str(), record.tree.plies()), ("renju", 8));
        for format in [&SGF, &MOVES] {
            assert_eq!(game(&written(format, &record)).setup, record.setup);
        }
    }
    let psq =
        "Piskvorky 15x15, 8:8, 0\n8,8\n1,1\n9,8\n3,1\n10,7\n5,1\n10,6\n7,1\n10,8\n-1\n1,Renju\n";
    for lost in [format!("{sgf};B[jh])"), format!("{string}j8"), psq.to_owned()] {
        let record = game(&lost);
        for record in [game(&written(&SGF, &record)), record] {
            let end = (record.result, record.ending.as_str(), record.tree.moves().take(8).count());
            assert_eq!(end, (GameResult::SecondWon, "a forbidden move", 8), "{lost}");
        }
    }
    let unclaimed = format!("{sgf};B[jh];W[ia])");
    assert!(complaint(&unclaimed).starts_with("1: renju forbids move 9, j8, yet play goes on"));
    assert_eq!(
        (game(&unclaimed).setup.rules.as_str(), game(&unclaimed).tree.plies()),
        ("freestyle", 10)
    );
}

#[test]
fn play_that_goes_on_past_six_in_a_row_is_under_exact_rules() {
    let six = "a8a1b8c1c8e1e8g1f8i1d8";
    assert_eq!(
        (game(six).setup.rules.as_str(), game(six).result),
        ("freestyle", GameResult::FirstWon)
    );
    let record = game(&format!("{six}k1"));
    assert_eq!((record.setup.rules.as_str(), record.tree.plies()), ("exact", 12));
}

#[test]
fn names_and_results_follow_the_stones_and_not_the_seats() {
    let record = game(TOURNAMENT);
    assert_eq!(
        (names(&record), record.setup.rules.as_str(), moves(&record)),
        (vec!["TWO", "one"], "exact", "h8i7".into())
    );
    let record = game(SWAPPED);
    assert_eq!((names(&record), record.result), (vec!["you", "me"], GameResult::SecondWon));
    assert_eq!((moves(&record).as_str(), record.started), ("d11e13e14d10e9", 1_704_215_203));
    assert_eq!(record.tags, [("WhiteElo".to_owned(), "1300".to_owned())]);
    assert_eq!(game(&written(&SGF, &record)), record);
    let record = game(&SWAPPED.replace("black 3.", "white 3. --"));
    assert_eq!((names(&record), record.result), (vec!["me", "you"], GameResult::FirstWon));
    assert_eq!(readings(&SWAPPED.repeat(3)).len(), 3);
}

#[test]
fn a_move_string_is_a_position() {
    let read = |position| {
        MnkGame::from_options(
            GOMOKU,
            &GameOptions { position: Some(position), ..GameOptions::default() },
        )
    };
    let game = read("h8i9j8").unwrap();
    let marks: Vec<_> = game.marks().map(|(cell, side)| (cell.to_string(), side)).collect();
    assert_eq!(
        marks,
        [("i9".into(), Side::Second), ("h8".into(), Side::First), ("j8".into(), Side::First)]
    );
    assert_eq!(game.side_to_move(), Side::Second);
    assert!(read("h8h8").unwrap_err().to_string().starts_with("move 2: h8 is taken"));
    assert!(read("h8z9").unwrap_err().to_string().starts_with("move 2: `z9` is off the board"));
    assert_eq!((game_of_position("h8i9j8"), game_of_position("h8 i9 j8")), (Some(GOMOKU), None));
}

/// A game on any board, from any start, with variations and notes.
fn random_record(rng: &mut Rng) -> Record {
    let (width, height) =
        *rng.pick(&[(3, 3), (15, 15), (20, 20), (7, 6), (4, 1), (1, 5), (9, 12)]).unwrap();
    let longest: usize = width.max(height);
    let win = if rng.below(2) == 0 { longest.min(5) } else { 2 + rng.below(longest - 1) };
    let rules = Rules::new(width, height, win).unwrap().with_exact(rng.below(3) == 0);
    let marks: Vec<_> = rules.cells().take(rng.below(2) * rng.below(3)).zip(Side::BOTH).collect();
    let start = MnkGame::from_marks(rules, marks, Side::BOTH[rng.below(4) / 3]).unwrap();
    let players = [
        Participant::Person(String::new()),
        Participant::Person("A\\]".into()),
        Participant::Bot("level3".into()),
    ];
    let players = Side::BOTH.map(|_| rng.pick(&players).unwrap().clone()).to_vec();
    let mut record = Record::new([GOMOKU, TIC_TAC_TOE][rng.below(2)], start.setup(), players);
    record.started = rng.below(2) as i64 * rng.below(2_000_000_000) as i64;
    let mut reached = vec![(Tree::ROOT, start)];
    for _ in 0..rng.below(40) {
        let (parent, mut game) =
            reached[reached.len() - 1 - rng.below(reached.len()) * (rng.below(4) / 3)].clone();
        let Some(&cell) = rng.pick(&game.legal_moves()) else { continue };
        let node = record.tree.add(parent, &cell.to_string());
        game.play(cell);
        reached.push((node, game));
        let notes = record.tree.notes_mut(node);
        match rng.below(12) {
            0 => notes.marks.push(rng.below(30) as u8),
            1 => notes.comments.extend(["a\\]) (;é".into(), "two\nlines".into()]),
            2 => notes.preambles.push("or".into()),
            3 => notes.clock = Some(rng.below(1_000_000) as u64),
            4 => notes.shapes.push(Shape::Circle { at: cell.to_string(), colour: Colour::Green }),
            5 => notes.properties.push(("LB".into(), "aa:\\]".into())),
            _ => {}
        }
    }
    match MnkGame::from_record(&record).unwrap().outcome() {
        Some(outcome) => {
            (record.result, record.ending) = (outcome.result(), outcome.reason.code().to_owned())
        }
        None => {
            record.result = *rng
                .pick(&[GameResult::Unfinished, GameResult::Draw, GameResult::SecondWon])
                .unwrap()
        }
    }
    record
}

#[test]
fn whatever_is_written_reads_back() {
    for seed in 0..1_000 {
        let record = random_record(&mut Rng::new(seed));
        let sgf = written(&SGF, &record);
        assert_eq!(game(&sgf), record, "{sgf}");
        let line = written(&MOVES, &record);
        let back = game(&line);
        assert_eq!(
            (&back.setup, moves(&back), back.result),
            (&record.setup, moves(&record), record.result),
            "{line}"
        );

        let end = MnkGame::from_record(&record).unwrap();
        let copied = end.position_with_rules();
        let options = GameOptions { position: Some(&copied), ..GameOptions::default() };
        let pasted = MnkGame::from_options(game_of_position(&copied).unwrap(), &options).unwrap();
        assert_eq!((pasted.rules(), pasted.position_text()), (end.rules(), end.position_text()));
        assert_eq!(game(&copied).setup, pasted.setup());
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_sound_game() {
    let mut accepted = 0;
    for (format, text) in
        FORMATS.iter().zip([STUDY, TOURNAMENT, SWAPPED, "19x19 exact j10k11 1-0\nh8i9j8"])
    {
        for seed in 0..2_000 {
            let file = damaged(text, seed);
            for record in
                (format.read)(Box::new(file.as_slice())).filter_map(|one| one.unwrap().record.ok())
            {
                let again = written(&SGF, &record);
                let back = game(&again);
                assert_eq!(
                    (&back.setup, moves(&back), back.result),
                    (&record.setup, moves(&record), record.result),
                    "{again}"
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 1_000);
}
