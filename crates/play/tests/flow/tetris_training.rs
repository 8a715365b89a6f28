//! Tetris's drills, lessons and sandbox.

use parlor_catalog::TETRIS;
use parlor_play::view::{Block, Cell};
use parlor_play::{
    Action, Command, FrontEnd, GameRequest, Interruption, Key, Launch, Start, Stroke, TetrisScreen,
};
use tempfile::TempDir;

use crate::bench::Bench;

const DROP: Key = Key::Char(' ');
const TWO_OS: &str = r#"{"board": "XXXXXX..../XXXXXX....", "piece": "S", "queue": "OO"}"#;

fn drill(name: &str) -> Start {
    Start::Tetris(TetrisScreen::Drill(name.to_owned(), None))
}

fn sandbox(from: Option<&str>) -> Start {
    Start::Tetris(TetrisScreen::Sandbox(from.map(str::to_owned)))
}

impl Bench {
    fn said(&self) -> String {
        let notes = self.view().sidebar.notes.unwrap();
        format!("{}: {}", notes.heading, notes.text.join(" "))
    }

    fn blocks(&self) -> usize {
        self.field().rows.iter().flatten().flatten().count()
    }
}

#[test]
fn a_finesse_fault_names_the_keys_and_those_keys_are_right() {
    let mut bench = Bench::start(drill("finesse"));
    let target = bench.field().suggested.unwrap();
    bench.press(&[Key::Char('x'); 8]);
    bench.press(&[DROP]);
    assert_eq!((bench.field().suggested, bench.figure("Missed").as_str()), (Some(target), "1"));
    let said = bench.said();
    let named = said.split('(').skip(1).map(|rest| rest.split_once(')').unwrap().0);
    for key in named.map(|name| name.parse().unwrap()) {
        bench.wait(1);
        bench.press(&[key]);
    }
    assert!(bench.said().starts_with("Finesse: "), "after {said}: {}", bench.said());
    let again = bench.beside(drill("finesse"));
    assert_eq!(
        [again.figure("Right"), again.figure("Missed")],
        ["0", "1"],
        "only first tries count"
    );
}

#[test]
fn an_openers_guide_fades_as_it_is_learnt() {
    let (mut bench, mut shown) = (Bench::plain(drill("TKI")), Vec::new());
    for _ in 0..6 {
        shown.push(bench.field().guide.len());
        while let Some((_, next)) = bench.said().split_once("Next: ") {
            bench.enter(next);
        }
        assert!(bench.said().starts_with("Well done"), "{}", bench.said());
        bench.enter("");
    }
    assert_eq!(shown, [7, 7, 7, 0, 0, 0]);
    assert_eq!((bench.field().suggested, bench.figure("Streak").as_str()), (None, "6"));
    bench.enter("hint");
    assert!(bench.field().suggested.is_some() && bench.figure("Streak") == "0");
}

#[test]
fn a_drill_takes_the_players_own_keys_and_handling_and_retries_at_once() {
    let home = TempDir::new().unwrap();
    let settings =
        "[tetris]\nrepeat_delay = 40\nrepeat_rate = 0\n[tetris.keys]\nleft = 'h'\nrestart = 'b'";
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    let launch =
        Launch { start: drill("t-spins"), front_end: FrontEnd::Window, ..Launch::default() };
    let mut bench = Bench::at(home.into(), launch);
    let start = bench.field();
    bench.send(Command::KeyReleases(true));
    bench.press(&[Key::Char('h')]);
    bench.run(41);
    assert_eq!((bench.corner().0, bench.app.next_deadline()), (0, None));
    bench.send(Command::Key(Key::Char('h'), Stroke::Release));
    bench.press(&[DROP]);
    assert!(bench.said().starts_with("Not that way"), "{}", bench.said());
    bench.press(&[Key::Char('b')]);
    assert_eq!((bench.field().rows, bench.field().falling), (start.rows, start.falling));
}

#[test]
fn a_lesson_is_marked_as_done() {
    let mut bench = Bench::start(Start::Tetris(TetrisScreen::Lessons));
    bench.enter("hold");
    bench.press(&[Key::Char('c'), DROP, DROP]);
    bench.press(&[Key::Char('c'), Key::Char(','), Key::Right]);
    bench.wait(1);
    bench.press(&[Key::Right, DROP, Key::Char('x'), Key::Char('.'), DROP, Key::Enter]);
    let done: Vec<_> = bench.menu().items.into_iter().filter(|item| item.value.is_some()).collect();
    assert_eq!((done.len(), done[0].label.as_str()), (1, "Hold"));
}

#[test]
fn a_players_own_opener_is_listed_and_a_bad_one_is_named() {
    let bench = Bench::start(Start::Menu);
    let folder = bench.home.path().join("tetris-openers");
    std::fs::create_dir(&folder).unwrap();
    let mine = "\u{feff}name = 'Mine'\r\n[[build]]\r\npicture = 'IIII......'\r\n";
    std::fs::write(folder.join("mine.toml"), mine).unwrap();
    std::fs::write(folder.join("bad.toml"), mine.replace("IIII", "III.")).unwrap();
    let list = bench.beside(Start::Tetris(TetrisScreen::Drills));
    let complaint = list.view().notice.unwrap().text;
    assert!(complaint.contains("bad.toml") && complaint.contains("line 3"), "{complaint}");
    assert_eq!(list.menu().items.iter().nth_back(1).unwrap().label, "Mine");
    assert_eq!(bench.beside(drill("mine")).field().guide.len(), 1);
}

#[test]
fn the_sandbox_paints_plays_undoes_and_is_kept() {
    let mut bench = Bench::start(sandbox(None));
    let cell = |column| Cell { column, row: 0 };
    bench.send(Command::Touch(cell(0)));
    bench.send(Command::Drag(cell(0), cell(3)));
    bench.press(&[Key::Char('e'), Key::Char('t'), Key::Up, DROP, Key::Char('e')]);
    assert_eq!((bench.blocks(), bench.field().rows[18][3]), (5, Some(Block::T)));
    bench.press(&[Key::Char('i')]);
    assert!(bench.refusal_of("TQ").contains("no piece"));
    bench.enter("[S]IO");
    assert_eq!(bench.field().hold.unwrap().block, Block::S);
    bench.press(&[DROP, DROP, Key::Char('u')]);
    assert_eq!((bench.blocks(), bench.tetris().timeline), (9, Some((1, 1))));
    assert_eq!(bench.beside(sandbox(None)).field().rows, bench.field().rows);

    bench.send(Command::Do(Action::CopyPosition));
    let (fumen, mut other) = (bench.app.take_copied().unwrap(), Bench::start(sandbox(None)));
    other.send(Command::Paste(fumen));
    other.press(&[Key::PageDown]);
    assert_eq!(other.field(), bench.field());
}

#[test]
fn the_solver_answers_in_the_sandbox_and_in_a_hint() {
    let mut bench = Bench::plain(sandbox(Some(TWO_OS)));
    bench.enter("solve");
    let said = bench.said();
    let line = said.strip_prefix("A perfect clear in 2 pieces: ").unwrap();
    bench.enter(&line.replace(' ', ", "));
    assert!(bench.field().announcement.contains(&"Perfect clear".to_owned()));
    assert!(bench.refusal_of("solve").contains("no perfect clear"));
    bench.enter("hint");
    assert!(bench.field().suggested.is_some());

    let mut bench =
        Bench::game(GameRequest { from: Some(TWO_OS.into()), ..GameRequest::new(TETRIS) });
    bench.send(Command::Do(Action::Hint));
    assert!(bench.said().contains("There is a perfect clear in 2 pieces."), "{}", bench.said());
}

#[test]
fn a_mistake_is_marked_in_its_review_and_practised_with_the_games_keys() {
    let from = r#"{"board": "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.", "piece": "I", "queue": "SZSZO"}"#;
    let mut bench =
        Bench::game(GameRequest { from: Some(from.into()), ..GameRequest::new(TETRIS) });
    bench.press(&[Key::Char('.'), DROP]);
    bench.send(Command::Do(Action::Resign));
    bench.send(Command::Choose(0));
    bench.send(Command::Do(Action::Review));
    bench.send(Command::Do(Action::NextMistake));
    assert!(bench.field().marks.contains(&(9, 19)), "{}", bench.said());
    assert!(bench.said().contains("blocks the well") && bench.said().contains(" points."));
    bench.send(Command::Do(Action::Practice));
    bench.press(&[Key::Char('x'), Key::Char('.'), DROP]);
    assert!(bench.said().contains("I-upright-9 is best"), "{}", bench.said());

    bench.send(Command::KeyReleases(true));
    bench.press(&[Key::Left]);
    assert!(bench.app.next_deadline().is_some());
    bench.send(Command::Interrupt(Interruption::FocusLost));
    assert_eq!(bench.app.next_deadline(), None, "a key whose release may be missed is let go");
}
