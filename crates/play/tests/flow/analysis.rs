//! The analysis board, and the screens that it leads to.

use parlor_base::{Colour, GameName, GameResult, Purpose, Side, Tree};
use parlor_catalog::{CHESS, GOMOKU, TIC_TAC_TOE};
use parlor_play::view::{ArrowMeaning, Panel, Screen, StudyPanel, TableView};
use parlor_play::{Command, Key, Start, StudyRequest, Subject};

use crate::bench::{Bench, against, cell};

const CLUB: &str = r#"
[White "Ann"]
[Black "Bob"]
[Result "1-0"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0

[White "Ann"]
[Black "Cy"]
[Result "0-1"]
1. Nf3 Nc6 2. e4 e5 3. Bc4 {too quiet} Bc5 0-1

[White "Di"]
[Black "Ann"]
[Result "1/2-1/2"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 1/2-1/2
"#;

/// A new study, with an engine that does not keep the test waiting.
fn study(game: GameName) -> Start {
    let engine = "random".parse().ok();
    Start::Study(Box::new(StudyRequest {
        engine,
        ..StudyRequest::new(game, Subject::Position(None))
    }))
}

fn club() -> Bench {
    let mut bench = Bench::start(Start::Menu);
    bench.send(Command::Paste(CLUB.into()));
    bench
}

impl Bench {
    fn panel(&self) -> StudyPanel {
        let Panel::Study(panel) = self.board().panel else { panic!("no analysis board") };
        panel
    }

    /// A paragraph to a `|`, with a `>` for each level of depth and a `*` at the move shown.
    fn outline(&self) -> String {
        let paragraphs = self.panel().outline.into_iter().map(|paragraph| {
            let moves = paragraph.moves.iter().map(|own| {
                let signs = [(own.is_folded, "+"), (own.is_shown, "*")];
                let signs: String = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).collect();
                format!("{}{}{signs}", own.number, own.name)
            });
            ">".repeat(paragraph.depth) + &moves.collect::<Vec<_>>().join(" ")
        });
        paragraphs.collect::<Vec<_>>().join("|")
    }

    fn table(&self) -> TableView {
        let Screen::Table(table) = self.view().screen else {
            panic!("no table in {:?}", self.view())
        };
        table
    }
}

#[test]
fn every_edit_is_saved_at_once_and_can_be_undone() {
    let mut bench = Bench::start(study(CHESS));
    bench.enter("1. e4 e5 2. Nf3, prev, prev, c5! Nf3, comment the open way, arrow d2d4 red");
    assert_eq!(bench.outline(), "1.e4 e5|>1...c5! 2.Nf3*|2.Nf3");
    assert_eq!(bench.board().opening, "B27 Sicilian Defense");
    assert!(
        bench
            .board()
            .board
            .arrows
            .iter()
            .any(|own| own.meaning == ArrowMeaning::Drawn(Colour::Red))
    );
    bench.enter("fold");
    assert_eq!(bench.outline(), "1.e4 e5|>1...c5!+*|2.Nf3");
    let before = bench.records();

    bench.enter("promote, variation, cut, name Open games");
    assert_eq!(bench.outline(), "1.e4* c5! 2.Nf3");
    let after = bench.records();
    assert!(after[0].tree.moves().eq(["e2e4", "c7c5", "g1f3"]));
    assert_eq!(after[0].tree.notes(after[0].tree.end()).prose(), "the open way");
    bench.enter("undo, undo, undo");
    assert_eq!(bench.records(), before);
    bench.enter("redo, redo, redo");
    assert_eq!(bench.records(), after);
}

#[test]
fn a_comment_is_offered_for_changing_and_escape_leaves_it_alone() {
    let mut bench = Bench::start(study(GOMOKU));
    bench.enter("h8, comment Ключ");
    bench.press(&[Key::Char(';'), Key::Char('?')]);
    assert_eq!(bench.view().entry.unwrap().text, "Ключ?");
    bench.press(&[Key::Escape, Key::Char(';'), Key::Char('и'), Key::Enter]);
    assert_eq!(bench.view().sidebar.notes.unwrap().text, ["Ключи"]);
}

#[test]
fn a_move_pasted_into_a_comment_is_not_played() {
    let mut bench = Bench::start(study(CHESS));
    bench.enter("e4, comment");
    bench.send(Command::Paste("c5".into()));
    assert_eq!(bench.view().entry.unwrap().text, "c5");
    assert_eq!(bench.outline(), "1.e4*");
}

#[test]
fn a_study_is_resumed_on_the_analysis_board() {
    let mut bench = Bench::start(study(TIC_TAC_TOE));
    bench.enter("b2 a1, prev, a2");
    assert_eq!(bench.beside(Start::Resume(1)).outline(), bench.outline().replace('*', ""));
}

#[test]
fn a_finished_game_gains_notes_but_never_other_moves() {
    let mut bench = club().beside(Start::Replay(1));
    bench.enter("last, Ba4 Nf6, first, d4");
    assert_eq!(bench.outline(), "1.e4|>1.d4*|1...e5 2.Nf3 Nc6 3.Bb5 a6|>3...a6 4.Ba4 Nf6");
    let game = bench.store().load(1).unwrap();
    assert_eq!((game.tree.plies(), game.result), (6, GameResult::FirstWon));
    bench.enter("promote");
    let study = bench.store().load(4).unwrap();
    assert_eq!(
        (study.purpose(), study.title(), study.tree.plies()),
        (Purpose::Study, Some("Ann v Bob"), 1)
    );
    assert_eq!(bench.store().load(1).unwrap(), game);
    assert!(bench.store().summary(1).unwrap().imported);
}

#[test]
fn studying_a_game_in_play_counts_as_help_and_leaves_its_moves_alone() {
    let mut bench = Bench::game(against(TIC_TAC_TOE, "textbook", Side::First));
    bench.enter("b2, study, first, a1, back");
    let records = bench.records();
    assert!(records[0].assisted && records[0].tree.children(Tree::ROOT).count() == 1);
    assert_eq!(
        (records[1].purpose(), records[1].tree.children(Tree::ROOT).count()),
        (Purpose::Study, 2)
    );
}

#[test]
fn the_threat_and_the_reason_why_a_move_fails_are_shown() {
    let request = StudyRequest::new(TIC_TAC_TOE, Subject::Position(None));
    let mut bench = Bench::start(Start::Study(Box::new(request)));
    bench.enter("b2 a1 a2, threat");
    assert_eq!(bench.heading(), "X threatens c2");
    bench.enter("c3, why");
    assert_eq!(bench.heading(), "2... c3 is a blunder");
    bench.enter("why");
    assert_eq!(bench.board().result, GameResult::FirstWon);
    bench.enter("back, better");
    assert!(bench.outline().contains(">2...c2*"), "{}", bench.outline());
}

#[test]
fn a_pass_in_a_variation_can_be_stepped_through() {
    let mut bench = Bench::start(Start::Menu);
    bench.send(Command::Paste("1. e4 e5 (1... -- 2. d4) 2. Nf3 *".into()));
    bench.enter("next, next, variation, next");
    assert_eq!(bench.outline(), "1.e4 e5|>1...-- 2.d4*|2.Nf3");
    bench.enter("variation, next");
    assert!(bench.board().board.square(cell("e5")).man.is_some());
}

#[test]
fn the_editor_explains_what_is_illegal_and_sets_the_rights() {
    let mut bench = Bench::start(study(CHESS));
    bench.enter("setup, clear, Ke1 Rh1 Pe5 pd5");
    assert_eq!(bench.heading(), "Each side needs a king");
    assert_eq!(bench.refusal_of("study"), "each side needs a king");
    bench.enter("ka8, h1, d6");
    bench.send(Command::Drag(cell("a8"), cell("b8")));
    bench.enter("-e1, undo, study, position");
    assert_eq!(bench.app.take_copied().unwrap(), "1k6/8/8/3pP3/8/8/8/4K2R w K d6 0 1");
}

#[test]
fn the_explorer_counts_transpositions_and_leads_to_the_games() {
    let mut bench = club().beside(study(CHESS));
    let explored = |bench: &Bench| {
        let moves = bench.panel().explorer.unwrap().moves.into_iter();
        moves.map(|own| format!("{} {:?}", own.name, own.results)).collect::<Vec<_>>()
    };
    bench.enter("e4 e5 Nf3 Nc6, explore");
    assert_eq!(explored(&bench), ["Bb5 [1, 1, 0]", "Bc4 [0, 0, 1]"]);
    bench.enter("side, side");
    assert_eq!(explored(&bench), ["Bb5 [0, 1, 0]"]);
    bench.enter("player cy, games");
    assert_eq!(bench.table().rows.len(), 1);
    bench.enter("open");
    assert!(bench.outline().starts_with("1.Nf3 Nc6 2.e4 e5* "));
}

#[test]
fn a_file_of_games_is_listed_searched_and_acted_on_together() {
    let mut bench = club();
    let ids =
        |bench: &Bench| bench.table().rows.iter().map(|row| row[0].clone()).collect::<Vec<_>>();
    assert_eq!(ids(&bench), ["1", "2", "3"]);
    for (query, found) in
        [("quiet", "2"), ("ruy white:di", "3"), ("result:lost", "2"), ("' OR 1 --", "")]
    {
        bench.enter(&format!("search {query}"));
        assert_eq!(ids(&bench).concat(), found, "{query}");
    }
    bench.enter("back, openings");
    assert_eq!(bench.table().rows[0], ["Italian Game", "White", "1", "0", "0", "1", "0%"]);
    bench.enter("back, search ruy, all, study");
    assert_eq!(bench.outline(), "1.e4 e5 2.Nf3 Nc6 3.Bb5 a6|>3...Nf6");
    bench.enter("back, delete, yes");
    assert_eq!(bench.records().len(), 1);
}

#[test]
fn a_repertoire_is_drilled_and_a_game_is_held_against_it() {
    let mut bench = club().beside(study(CHESS));
    bench.enter("e4 e5 Nf3 Nc6 Bc4, prev, d4, prev, Nxe5?, first, e4 c5 c3, repertoire, white");
    let mut drill = bench.beside(Start::Drill(None));
    assert_eq!(drill.view().title, "Repertoire: 1 of 4");
    drill.enter("e4, Nf3, Nxe5");
    assert_eq!(drill.heading(), "Nxe5 is not in your repertoire");
    drill.enter("d4, next, c3, next, Bc4, next");
    assert_eq!(drill.view().notice.unwrap().text, "Drill done: 3 of 4 known at the first try");
    let progress = drill.store().progress::<u32>("", CHESS, "repertoire ").unwrap();
    assert_eq!(progress.iter().map(|own| own.state).sum::<u32>(), 3);

    let said = |id| bench.beside(Start::Replay(id)).view().sidebar.notes.unwrap().text.concat();
    assert_eq!(said(1), "You left your repertoire first, with 3. Bb5; it has Bc4, d4.");
    assert_eq!(said(2), "Both sides kept to your repertoire, which ends before 3... Bc5.");
}

#[test]
fn a_view_of_a_huge_study_holds_only_the_moves_near_the_one_shown() {
    let mut bench = Bench::start(study(GOMOKU));
    bench.enter("h8");
    let mut record = bench.records().remove(0);
    let cells: Vec<_> =
        (1..=10).flat_map(|row| ('a'..='o').map(move |file| format!("{file}{row}"))).collect();
    for first in cells.iter().filter(|&own| own != "h8") {
        let node = record.tree.add(Tree::ROOT, first);
        cells
            .iter()
            .filter(|&own| own != first)
            .for_each(|second| _ = record.tree.add(node, second));
    }
    assert!(record.tree.descendants(Tree::ROOT).count() > 20_000);
    let mut bench = bench.beside(Start::Replay(bench.store().insert(&record).unwrap()));
    bench.enter("o10 n10");
    assert!(bench.outline().contains(">>1...n10*"));
    assert!(bench.panel().outline.iter().map(|own| own.moves.len()).sum::<usize>() <= 600);
}
