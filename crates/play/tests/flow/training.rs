use std::path::PathBuf;

use parlor_base::{JudgedMove, Judgement, Limits, Participant, Record, Review, Side, Theme};
use parlor_catalog::CHESS;
use parlor_play::training::report::Report;
use parlor_play::training::{Deck, Practice};
use parlor_play::{Action, Command, Start, library};
use parlor_store::Store;

use crate::bench::{Bench, two_players};

const FORK: &str = "r3k3/8/7p/3N4/8/7P/5PP1/6K1 b - - 0 1,h6h5 d5c7 e8d7 c7a8";
const MATE: &str = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a6 d1d8";

fn said(bench: &Bench) -> String {
    let notes = bench.view().sidebar.notes.unwrap();
    format!("{}. {}", notes.heading, notes.text.join(" "))
}

fn file(bench: &Bench, name: &str, text: &str) -> PathBuf {
    let path = bench.home.path().join(name);
    std::fs::write(&path, text).unwrap();
    path
}

fn from_file(name: &str, text: &str, theme: Option<&str>) -> Bench {
    let bench = Bench::start(Start::Menu);
    let deck = Deck::File(file(&bench, name, text));
    bench.beside(Start::Puzzles(Practice { game: None, theme: theme.map(str::to_owned), deck }))
}

#[test]
fn a_combination_is_played_through_and_moves_the_rating() {
    let mut bench = from_file("p.csv", &format!("FEN,Moves,Rating,Themes\n{FORK},1000,fork"), None);
    assert_eq!(said(&bench), "Find the best move for White. ");
    bench.enter("Nc7");
    assert_eq!(said(&bench), "Nc7+ is right. Black answers Kd7. Go on.");
    bench.enter("Nxa8");
    assert!(said(&bench).ends_with("Your puzzle rating is 1120 (+120)."), "{}", said(&bench));
}

#[test]
fn a_theme_counts_however_its_key_is_typed() {
    for typed in ["Fork", "fork.", "ｆｏｒｋ", "\"short,FORK\""] {
        let text = format!("FEN,Moves,Themes\n{MATE},Mate\n{FORK},{typed}");
        let mut bench = from_file("p.csv", &text, Some("fork"));
        bench.enter("Nc7, Nxa8");
        assert!(said(&bench).contains("Themes: forks."), "{typed}: {}", said(&bench));
    }
}

#[test]
fn a_theme_counts_when_written_in_words() {
    let text = format!("FEN,Moves,Themes\n{FORK},fork\n{MATE},short back rank mate");
    let mut bench = from_file("p.csv", &text, Some("backRankMate"));
    bench.enter("Rd8");
    assert!(said(&bench).contains("back-rank mate"), "{}", said(&bench));
}

#[test]
fn a_wrong_try_is_shown_its_refutation_and_the_puzzle_goes_on() {
    let mut bench = from_file("p.csv", &format!("FEN,Moves,Rating\n{FORK},1000"), None);
    bench.enter("Ne7");
    assert!(said(&bench).contains("Kxe7"), "{}", said(&bench));
    bench.enter("line, line");
    assert_eq!(bench.moves(), "Ne7 Kxe7");
    bench.enter("Nc7, Nxa8");
    assert!(said(&bench).ends_with("880 (-120)."), "{}", said(&bench));
}

#[test]
fn hints_give_the_idea_then_the_piece_then_the_move() {
    let mut bench = from_file("p.csv", &format!("FEN,Moves\n{FORK}"), None);
    for ending in ["Look for a fork.", "Look at your knight on d5.", "Play Nc7+."] {
        bench.enter("hint");
        assert!(said(&bench).ends_with(ending), "{}", said(&bench));
    }
}

#[test]
fn every_kind_of_file_gives_the_same_puzzle_and_its_theme_is_found() {
    let fen = "r3k3/8/8/3N3p/8/7P/5PP1/6K1 w - -";
    let semicolons = FORK.replace(',', "\";\"");
    for (name, text) in [
        ("old.csv", format!("a,{MATE},900,0,0,0,mate\r\nb,{FORK},900,0,0,0,fork short\r\n")),
        ("excel.csv", format!("\u{feff}\"FEN\";\"Moves\"\r\n\"{semicolons}\"\r\n;\r\n")),
        (
            "titled.csv",
            format!("My puzzles\n\nFEN,Moves,Rating\n{},\"1,500\"", FORK.replace('-', "–")),
        ),
        ("own.tsv", format!("Position\tMoves\n{fen}\t1.Nc7+ Kd7 2.Nxa8\n")),
        ("p.epd", format!("# Forks\n{fen} bm Nc7+; pv Nc7+ Kd7 Nxa8; id \"one\";\n")),
        ("p.pgn", format!("[FEN \"{fen} 0 1\"]\n\n1. Nc7+ Kd7 2. Nxa8 Kc6 *\n")),
    ] {
        let mut bench = from_file(name, &text, Some("Fork"));
        assert_eq!((bench.view().notice, bench.view().title.as_str()), (None, "Practice 1 of 1"));
        bench.enter("Nc7, Nxa8");
        assert!(said(&bench).starts_with("Solved"), "{name}");
    }
}

#[test]
fn a_bad_row_gets_its_line_and_cause_and_the_rest_are_dealt() {
    let text =
        format!("FEN,Moves,Rating\n\"8/8,a1a2,1\n{MATE},hard\n{FORK} a1a1,900\n{MATE},900\n");
    let view = from_file("p.csv", &text, None).view();
    let complaint = view.notice.unwrap().text;
    for part in ["3 puzzles", "line 2: a row needs", "line 3: `hard` is no rating", "line 4: "] {
        assert!(complaint.contains(part), "{complaint}");
    }
    assert_eq!(view.title, "Practice 1 of 1");
}

#[test]
fn the_puzzle_nearest_the_rating_comes_first_and_a_solved_one_not_again() {
    let mut bench =
        from_file("p.csv", &format!("FEN,Moves,Rating\n{FORK},2.400\n{MATE},950"), None);
    bench.enter("Rd8");
    let deck = Deck::File(bench.home.path().join("p.csv"));
    let mut again = bench.beside(Start::Puzzles(Practice { deck, ..Practice::default() }));
    assert_eq!(again.view().title, "Practice 1 of 1");
    again.enter("Nc7");
}

#[test]
fn every_shipped_puzzle_can_be_read() {
    for game in parlor_catalog::all() {
        let Some(puzzles) = game.puzzles.map(|shipped| shipped()) else { continue };
        let bench = Bench::start(Start::Menu);
        let deck = Deck::File(file(&bench, "p.csv", str::from_utf8(&puzzles).unwrap()));
        let practice = Practice { game: Some(game.name), theme: None, deck };
        assert_eq!(bench.beside(Start::Puzzles(practice)).view().notice, None);
    }
}

/// Stores a game between people, and its review.
fn reviewed(bench: &Bench, moves: &str) -> i64 {
    bench.beside(Start::Game(Box::new(two_players(CHESS, None)))).enter(moves);
    let (id, record) = (bench.records().len() as i64, bench.records().pop().unwrap());
    let review = library::review(&record, &Limits::nodes(3_000), &|_, _| {}).unwrap().unwrap();
    library::keep_review(&bench.store(), id, &record, &review).unwrap();
    id
}

#[test]
fn a_review_deals_the_puzzles_of_its_own_game() {
    let bench = Bench::start(Start::Menu);
    reviewed(&bench, "e4, e5, Qh5, Nc6, Qxe5");
    let second = reviewed(&bench, "d4, d5, Bh6");
    let mut review = bench.beside(Start::Review(second));
    review.send(Command::Do(Action::Practice));
    assert!(said(&review).contains("In game 2 you played Bh6"), "{}", said(&review));
}

#[test]
fn every_lesson_can_be_played_through_by_its_hints_and_is_then_done() {
    for game in parlor_catalog::all().into_iter().filter(|game| !game.lessons.is_empty()) {
        let mut bench = Bench::start(Start::Learn(game.name, Vec::new()));
        for (name, _) in game.lessons {
            bench.send(Command::Choose(0));
            while bench.view().sidebar.notes.is_some() {
                let mut hints = 0..200;
                while bench.view().entry.is_some() {
                    bench.enter("hint");
                    assert!(hints.next().is_some(), "{name} never ends: {}", said(&bench));
                    let steps = bench.view().sidebar.notes.unwrap().text;
                    if let Some(best) = steps.iter().find_map(|step| step.strip_prefix("Play ")) {
                        bench.enter(best.trim_end_matches('.'));
                        let heading = bench.view().sidebar.notes.unwrap().heading;
                        let has_failed =
                            heading.ends_with("taken back") || heading == "Not this time";
                        assert!(!has_failed, "{name}: {}", said(&bench));
                    }
                }
                bench.enter("next");
            }
        }
        let rows = bench.beside(Start::Learn(game.name, Vec::new())).menu().items;
        let undone = rows.iter().filter(|row| row.value.as_deref() != Some("done"));
        assert_eq!(Vec::from_iter(undone.map(|row| &*row.label)), ["From a file"]);
    }
}

#[test]
fn a_stalemate_is_taken_back_and_progress_is_each_players_own() {
    let bench = Bench::start(Start::Menu);
    let text =
        "title = 'Mine'\n[[step]]\nsay = 'Mate'\nposition = 'k7/8/1K6/8/8/8/8/2Q5 w'\ngoal = 'win'";
    let start = Start::Learn(CHESS, vec![file(&bench, "mine.toml", text)]);
    let mut bench = bench.beside(start.clone());
    bench.enter("1, Qc7");
    assert!(said(&bench).starts_with("Qc7 is taken back. That draws the game, by stalemate."));
    bench.enter("Qc8, next");
    assert_eq!(bench.menu().items[0].value.as_deref(), Some("done"));
    let launch = parlor_play::Launch { start, player: Some("Ann".into()), ..Default::default() };
    assert_eq!(Bench::at(bench.home.clone(), launch).menu().items[1].value, None);
}

/// A store of games in each of which White's first move is a blunder of the theme given.
fn history(name: &str, themes: &[&'static str]) -> Store {
    let store = Store::in_memory();
    for (index, &theme) in themes.iter().enumerate() {
        let players = vec![Participant::Person(name.to_owned()), Participant::Bot("best".into())];
        let mut record = Record::new(CHESS, Default::default(), players);
        record.started = index as i64;
        record.tree.push("f2f3");
        let bare = JudgedMove::new(Side::First, "f2f3".into(), "e2e4".into(), Judgement::Blunder);
        let moves = vec![JudgedMove { after: 20.0, themes: vec![Theme::new(theme)], ..bare }];
        let id = store.begin(&record).unwrap().id();
        store.save_review(id, &Review { moves, ..Review::default() }).unwrap();
    }
    store
}

#[test]
fn a_report_names_what_recurs_and_is_modest_about_few_games() {
    let store = history("Ann", &["pin", "fork", "fork", "skewer", "fork", "pin"]);
    let report = Report::of(&store, CHESS, "ann").unwrap();
    let named =
        report.weaknesses.iter().map(|one| (one.name.english(), one.count, one.examples.len()));
    assert_eq!(Vec::from_iter(named), [("Forks".into(), 3, 3), ("Pins".into(), 2, 2)]);
    assert!(report.basis()[1].english().contains("only a first impression"));
    assert_eq!(report.practice(0).unwrap().deck, Deck::Mistakes(vec![(5, 1), (3, 1), (2, 1)]));
}

#[test]
fn a_name_stays_text_in_the_page() {
    let name = "<script>alert(1)</script>";
    let page = Report::of(&history(name, &["pin", "pin"]), CHESS, name).unwrap().html();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"), "{page}");
}
