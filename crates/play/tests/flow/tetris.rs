//! Tetris in time and line by line.

use std::time::Duration;

use parlor_base::{GameResult, Limits, Rng, Stop};
use parlor_catalog::TETRIS;
use parlor_play::library::{self, Clues, Export, FileFormat, Games, ImportCounts, Selection};
use parlor_play::view::{FieldView, Screen, TetrisView};
use parlor_play::{
    Action, Command, GameRequest, Interruption, Key, Launch, Seating, Start, Stroke,
};
use parlor_tetris::live::Live;
use tempfile::TempDir;

use crate::bench::Bench;

const DROP: Key = Key::Char(' ');
const READY_FOR_A_TETRIS: &str =
    r#"{"board": "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.", "piece": "I"}"#;

fn mode(mode: &str) -> GameRequest {
    GameRequest {
        mode: Some(mode.to_owned()),
        limits: Limits::nodes(50),
        ..GameRequest::new(TETRIS)
    }
}

fn with_bots(request: GameRequest, bots: &[&str]) -> GameRequest {
    GameRequest { bots: bots.iter().map(|bot| bot.parse().unwrap()).collect(), ..request }
}

fn watched(request: GameRequest, bots: &[&str]) -> Bench {
    Bench::game(GameRequest { seating: Seating::Watch, ..with_bots(request, bots) })
}

fn plain(request: GameRequest) -> Bench {
    Bench::plain(Start::Game(Box::new(request)))
}

impl Bench {
    pub fn tetris(&self) -> TetrisView {
        let Screen::Tetris(view) = self.view().screen else {
            panic!("no field in {:?}", self.view())
        };
        *view
    }

    pub fn field(&self) -> FieldView {
        self.tetris().fields.remove(0)
    }

    fn banner(&self) -> String {
        self.tetris().banner.map(|banner| banner.heading).unwrap_or_default()
    }

    pub fn figure(&self, name: &str) -> String {
        self.field().figures.into_iter().find(|figure| figure.0 == name).unwrap().1
    }

    /// The falling piece's leftmost column and top row.
    pub fn corner(&self) -> (i8, i8) {
        let cells = self.field().falling.unwrap().cells;
        (
            cells.iter().map(|cell| cell.0).min().unwrap(),
            cells.iter().map(|cell| cell.1).min().unwrap(),
        )
    }

    /// Lets time pass, standing still whenever a bot thinks.
    pub fn run(&mut self, ms: u64) {
        let end = self.now + Duration::from_millis(ms);
        while self.now < end {
            self.now = self.app.next_deadline().map_or(end, |due| due.min(end));
            self.app.tick(self.now);
            while self.view().busy {
                std::thread::yield_now();
                self.app.tick(self.now);
            }
        }
    }
}

#[test]
fn a_marathon_is_played_to_its_end_stored_and_started_again() {
    let mut bench = Bench::game(GameRequest::new(TETRIS));
    assert_eq!((bench.view().title.as_str(), bench.field().queue.len()), ("Tetris · marathon", 5));
    bench.press(&[DROP; 30]);
    assert_eq!((bench.banner().as_str(), bench.field().topped_out), ("Game over", true));
    assert_eq!((bench.records()[0].result, bench.app.next_deadline()), (GameResult::Over, None));
    let score = bench.figure("Score");
    bench.press(&[Key::Char('r')]);
    assert_eq!((bench.figure("Score").as_str(), bench.figure("Best")), ("0", score));
}

#[test]
fn a_high_score_is_stored_the_moment_it_is_passed() {
    let mut bench = Bench::game(mode("marathon"));
    bench.press(&[Key::Down]);
    assert_eq!(bench.beside(Start::Game(Box::new(mode("marathon")))).figure("Best"), "1");
}

#[test]
fn points_scored_after_a_hint_are_no_high_score() {
    let mut bench = Bench::game(mode("marathon"));
    bench.press(&[DROP, Key::Char('t')]);
    let best = bench.figure("Best");
    bench.press(&[DROP; 30]);
    assert_eq!((bench.figure("Best"), bench.tetris().banner.unwrap().lines.len()), (best, 1));
}

#[test]
fn a_key_held_through_the_countdown_is_repeating_when_the_sprint_starts() {
    let mut bench = Bench::game(mode("sprint"));
    bench.send(Command::KeyReleases(true));
    bench.press(&[Key::Left, DROP]);
    assert_eq!(bench.banner(), "3");
    bench.run(1200);
    assert_eq!((bench.banner().as_str(), bench.figure("Time").as_str()), ("", "0:00.000"));
    bench.run(100);
    assert_eq!(bench.corner().0, 0);
}

#[test]
fn without_releases_a_key_moves_once_and_the_settings_say_why() {
    let mut bench = Bench::game(mode("marathon"));
    let (left, _) = bench.corner();
    bench.press(&[Key::Left]);
    bench.run(900);
    assert_eq!(bench.corner().0, left - 1);
    bench.press(&[Key::Char('s')]);
    assert!(bench.menu().items[0].detail.contains("reports no key releases"));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut bench = Bench::game(mode("marathon"));
    bench.send(Command::KeyReleases(true));
    bench.run(10);
    bench.press(&[DROP, Key::Right]);
    let corner = bench.corner();
    bench.send(Command::Interrupt(Interruption::FocusLost));
    assert_eq!((bench.banner().as_str(), bench.app.next_deadline()), ("Paused", None));
    bench.run(60_000);
    bench.press(&[Key::Char('p')]);
    bench.run(2000);
    assert_eq!((bench.banner().as_str(), bench.corner()), ("", corner));
    assert!(bench.records()[0].paused);
}

#[test]
fn a_stall_makes_up_no_falling() {
    let mut bench = Bench::game(mode("marathon"));
    let corner = bench.corner();
    bench.app.tick(bench.now + Duration::from_secs(30));
    assert_eq!((bench.banner().as_str(), bench.corner()), ("Paused", corner));
}

#[test]
fn quick_restarts_leave_nothing_in_the_history() {
    let mut bench = Bench::game(mode("sprint"));
    for _ in 0..3 {
        bench.run(1500);
        bench.press(&[DROP, DROP]);
        assert_eq!(bench.records().len(), 1);
        bench.press(&[Key::Char('r')]);
    }
    bench.send(Command::Exit);
    assert_eq!(bench.records(), []);
}

#[test]
fn a_game_left_midway_is_carried_on_paused() {
    let mut bench = Bench::game(with_bots(mode("versus"), &["dt20"]));
    bench.run(4000);
    bench.press(&[Key::Char('c'), DROP, Key::Left]);
    let fields = bench.tetris().fields;
    bench.send(Command::Exit);
    let again = bench.beside(Start::Resume(1));
    assert_eq!((again.banner().as_str(), again.tetris().fields), ("Paused", fields));
}

#[test]
fn zen_is_idle_and_has_undo() {
    let mut bench = Bench::game(mode("zen"));
    let before = bench.field();
    assert_eq!(bench.app.next_deadline(), None);
    bench.press(&[DROP, Key::Char('u')]);
    assert_eq!(bench.field(), before);
    assert!(bench.records()[0].assisted);
}

#[test]
fn a_tetris_is_announced_and_lands_on_the_opponents_meter() {
    let request = GameRequest { from: Some(READY_FOR_A_TETRIS.to_owned()), ..mode("versus") };
    let mut bench = Bench::game(request);
    bench.run(1200);
    bench.press(&[Key::Up, Key::Char('.'), DROP]);
    let fields = bench.tetris().fields;
    assert_eq!(
        (&fields[0].announcement[..], fields[1].garbage),
        (&["Tetris", "Sent 4"].map(String::from)[..], Some(4))
    );
    assert_eq!(fields[1].name, "level1");
}

#[test]
fn losing_to_a_level_moves_the_rating() {
    let mut bench = Bench::game(mode("versus"));
    bench.run(1200);
    bench.press(&[DROP; 30]);
    let banner = bench.tetris().banner.unwrap();
    assert!(
        banner.heading == "You lose" && banner.lines[1].starts_with("Your rating"),
        "{banner:?}"
    );
}

#[test]
fn a_watched_bot_plays_at_the_viewers_pace_and_is_stored_only_on_request() {
    let mut bench = watched(
        GameRequest { rules: Some("classic".to_owned()), ..mode("marathon") },
        &["textbook"],
    );
    assert_eq!(bench.tetris().status, "A key every 100 ms");
    bench.press(&[Key::Char('+')]);
    bench.run(15_000);
    assert_eq!((bench.tetris().status.as_str(), bench.records().len()), ("A key every 50 ms", 0));
    assert_ne!(bench.figure("Lines"), "0");
    bench.send(Command::Do(Action::Why));
    assert_eq!(bench.view().sidebar.notes.unwrap().candidates.len(), 3);
    bench.send(Command::Do(Action::Keep));
    assert_eq!(bench.records().len(), 1);
}

#[test]
fn two_watched_bots_fight_to_a_result() {
    let mut bench = watched(mode("versus"), &["dt20", "random"]);
    bench.run(60_000);
    assert_eq!(bench.banner(), "dt20 wins");
}

#[test]
fn a_sprint_shows_its_splits_against_the_best() {
    let mut bench =
        watched(GameRequest { pace: Some(Duration::from_millis(5)), ..mode("sprint") }, &["dt20"]);
    bench.run(20_000);
    bench.send(Command::Do(Action::Keep));
    // The bot's run, as a person's best and as the same run stopped short.
    let mut run = bench.records().remove(0);
    run.players = vec![parlor_base::Participant::Person(String::new())];
    bench.store().insert(&run).unwrap();
    run.tree.truncate(run.tree.plies() / 2);
    run.result = GameResult::Unfinished;
    let again = bench.beside(Start::Resume(bench.store().insert(&run).unwrap()));
    assert_eq!(
        (again.figure("Split").as_str(), again.figure("Best")),
        ("+0.000", bench.figure("Time"))
    );
}

#[test]
fn a_hint_says_where_to_look_and_then_draws_the_place() {
    let mut bench = Bench::game(mode("zen"));
    bench.send(Command::Do(Action::Hint));
    assert!(bench.view().sidebar.notes.is_some() && bench.field().suggested.is_none());
    bench.send(Command::Do(Action::Hint));
    assert!(bench.field().suggested.is_some());
    bench.press(&[DROP]);
    assert!(bench.view().sidebar.notes.is_none() && bench.records()[0].assisted);
}

#[test]
fn a_replay_plays_steps_seeks_and_is_taken_over() {
    let mut bench = Bench::game(mode("marathon"));
    let mut fields = Vec::new();
    while bench.banner().is_empty() {
        fields.push(bench.field().rows);
        bench.run(300);
        bench.press(&[DROP]);
    }
    bench.send(Command::Do(Action::Replay));
    bench.run(700);
    assert_eq!(bench.tetris().timeline, Some((2, fields.len())));
    bench.send(Command::Seek(6));
    bench.press(&[Key::Left]);
    assert_eq!(bench.field().rows, fields[5]);
    bench.send(Command::Do(Action::TakeOver));
    bench.run(1300);
    bench.press(&[DROP]);
    let taken = bench.records().remove(1);
    assert_eq!(
        (bench.field().rows, taken.assisted, taken.figures["pieces"]),
        (fields[6].clone(), true, 6)
    );
}

#[test]
fn a_rebound_key_works_at_once_and_the_next_time() {
    let mut bench = Bench::game(mode("zen"));
    bench.press(&[Key::Char('s')]);
    bench.enter("hard drop");
    assert!(bench.menu().awaits_key);
    assert_eq!(bench.view().buttons.len(), 1, "every key but Esc would be bound");
    bench.press(&[Key::Char('S'), Key::Escape]);
    for bench in [&mut bench.beside(Start::Game(Box::new(mode("zen")))), &mut bench] {
        bench.press(&[DROP, Key::Char('s'), Key::Char('ы')]);
        assert_eq!(bench.figure("Pieces"), "2");
        assert!(
            bench
                .view()
                .buttons
                .iter()
                .any(|button| (button.action, button.key) == (Action::Settings, Key::Ctrl('s')))
        );
    }
}

#[test]
fn a_bad_setting_is_named() {
    let warning = |settings: &str| {
        let home = TempDir::new().unwrap();
        std::fs::write(parlor_store::Home::at(home.path()).settings(), settings).unwrap();
        Bench::at(home.into(), Launch::default()).view().warning.unwrap_or_default()
    };
    assert_eq!(warning("[tetris]\nrepeat_rate = 0\n[tetris.keys]\nhold = \"Tab c\""), "");
    assert!(warning("[tetris]\nrepeat_rate = -1").contains("line 2: give 0 to 1000 milliseconds"));
    assert!(warning("[tetris.keys]\nhard_dorp = \"x\"").contains("did you mean `hard_drop`"));
    assert!(warning("[tetris.keys]\nhold = \"Esc\"").contains("Esc is kept for back"));
}

#[test]
fn line_by_line_a_placement_is_a_line() {
    let mut bench =
        plain(GameRequest { from: Some(READY_FOR_A_TETRIS.to_owned()), ..mode("marathon") });
    assert!(bench.refusal_of("undo").contains("no piece to take back"));
    assert!(bench.refusal_of("flat 7").contains("columns 0 to 6"));
    bench.enter("moves, 0, undo, upright 9");
    assert_eq!((bench.figure("Score").as_str(), bench.app.next_deadline()), ("800", None));
    bench.enter("resign");
    assert_eq!(
        bench.records()[0].tree.moves().collect::<Vec<_>>(),
        ["[[9,16],[9,17],[9,18],[9,19]]", "resign"]
    );
}

#[test]
fn line_by_line_undo_after_the_end_keeps_the_finished_game() {
    let mut bench = plain(mode("marathon"));
    bench.enter("0, 4, resign, undo, 6");
    let results: Vec<_> = bench.records().iter().map(|record| record.result).collect();
    assert_eq!(results, [GameResult::Over, GameResult::Unfinished]);
}

#[test]
fn a_game_from_a_copied_position_is_known_again_in_its_export() {
    let mut bench = Bench::game(mode("zen"));
    bench.send(Command::Do(Action::CopyPosition));
    let position = bench.app.take_copied().unwrap();
    bench.send(Command::Paste(position));
    bench.press(&[DROP]);
    let (store, mut export) = (bench.store(), Vec::new());
    let first = Export::new(&store, &Selection::Numbered(vec![1]), FileFormat::Parlor).unwrap();
    first.write(&Stop::default(), &mut export).unwrap();
    let mut export = parlor_files::Text::of_bytes(export, None).unwrap();
    let games = Games::new(&mut export, Clues::default()).unwrap();
    let mut counts = ImportCounts::default();
    library::import(&store, games, &Stop::default(), &mut counts, &mut drop).unwrap();
    assert_eq!((counts.added, counts.duplicates), (0, 1));
}

#[test]
fn line_by_line_versus_is_in_lockstep() {
    let mut bench = plain(with_bots(mode("versus"), &["dt20"]));
    bench.enter("0, 4, undo, 4, why");
    assert_eq!(bench.records()[0].tree.plies(), 4);
    assert!(bench.view().sidebar.notes.unwrap().heading.starts_with("Why dt20 chose"));
}

#[test]
#[cfg(unix)]
fn a_bot_that_quits_forfeits() {
    let mut bench = Bench::game(with_bots(mode("versus"), &["pipe:true"]));
    bench.run(1500);
    assert_eq!(bench.tetris().banner.unwrap().lines[0], "by forfeit");
    assert!(bench.view().notice.unwrap().is_error);
}

#[test]
fn whatever_is_pressed_in_any_mode_what_is_stored_replays() {
    use Action::*;
    let actions =
        [Pause, Resume, Resume, Restart, Undo, Why, Resign, Replay, TakeOver, Next, Last, CopyGame];
    let keys = [Key::Left, Key::Right, Key::Down, Key::Up, DROP, DROP, Key::Char('c'), Key::Enter];
    let strokes = [Stroke::Press, Stroke::Press, Stroke::Repeat, Stroke::Release];
    let lines = ["0", "r4", "7", "hold 2", "undo"];
    let versus = || with_bots(mode("versus"), &["random"]);
    let solo = ["marathon", "sprint", "ultra", "cheese", "zen"].map(|name| Bench::game(mode(name)));
    let others = [Bench::game(versus()), plain(versus()), plain(mode("cheese"))];
    let (mut rng, mut stored) = (Rng::new(6), 0);
    for mut bench in solo.into_iter().chain(others) {
        bench.send(Command::KeyReleases(rng.chance(0.7)));
        for _ in 0..400 {
            bench.post(match rng.below(20) {
                0 | 1 => Command::Do(*rng.pick(&actions).unwrap()),
                2..=5 => Command::Line((*rng.pick(&lines).unwrap()).to_owned()),
                _ => Command::Key(*rng.pick(&keys).unwrap(), *rng.pick(&strokes).unwrap()),
            });
            bench.run(1 + rng.below(200) as u64);
        }
        bench.send(Command::Exit);
        for record in bench.records() {
            let again = Live::from_record(&record).unwrap().record(Vec::new());
            assert_eq!((again.result, again.figures), (record.result, record.figures));
            stored += 1;
        }
    }
    assert!(stored >= 8, "{stored}");
}
