//! The flow works with no thread or file, and with all that crosses a seam sent as JSON.

use parlor_base::{BotSpec, Limits, Side, Stop};
use parlor_catalog::{CHESS, TETRIS};
use parlor_play::view::{Screen, View};
use parlor_play::work::{Answer, Request, Server, Task};
use parlor_play::{Command, FrontEnd, GameRequest, Start, TetrisScreen};
use parlor_protocol::host::HostOptions;

use crate::bench::against;
use crate::remote::Remote;

#[test]
fn each_game_is_played_hinted_and_reviewed() {
    for game in parlor_catalog::names() {
        let mode = (game == TETRIS).then(|| "versus".to_owned());
        let request = GameRequest { mode, ..against(game, "level3", Side::First) };
        let mut remote = Remote::start(FrontEnd::Plain, Start::Game(Box::new(request)));
        for _ in 0..2 {
            let hinted = remote.hinted_move();
            remote.enter(&hinted);
        }
        let judged_moves = match &remote.view().screen {
            Screen::Tetris(view) => {
                let filled = view.fields.iter().map(|field| field.rows.iter().flatten().flatten());
                assert_eq!(filled.map(Iterator::count).collect::<Vec<_>>(), [8, 8]);
                2
            }
            _ => 4,
        };
        assert!(!remote.enter("why").sidebar.notes.as_ref().unwrap().candidates.is_empty());
        remote.enter("resign");
        let moves = &remote.enter("review").sidebar.moves;
        assert_eq!(
            moves.iter().filter_map(|listed| listed.judgement).count(),
            judged_moves,
            "{game}"
        );
        remote.enter("next");
        for line in ["back", "back"] {
            remote.enter(line);
        }
        let Screen::Table(history) = &remote.enter("history").screen else { panic!("no history") };
        assert_eq!(history.rows.len(), 1);
    }
}

/// Two games between Петров and Иванов, as a Russian Windows saves them.
fn russian_games() -> [Vec<u8>; 2] {
    let players = b"[White \"\xcf\xe5\xf2\xf0\xee\xe2\"]\n[Black \"\xc8\xe2\xe0\xed\xee\xe2\"]\n\n";
    ["1. e4 e5 1-0\n\n", "1. d4 d5 0-1\n\n"].map(|moves| [players, moves.as_bytes()].concat())
}

#[test]
fn games_go_in_and_out_and_the_encoding_assumed_is_named() {
    let mut remote = Remote::start(FrontEnd::Terminal, Start::History);
    let games = russian_games();
    remote
        .files
        .0
        .borrow_mut()
        .extend([("both.pgn".into(), games.concat()), ("one.pgn".into(), games[0].clone())]);
    let mut told = |action, path| {
        remote.enter(action);
        remote.enter(path).notice.clone().unwrap().text
    };
    assert_eq!(told("import", "both.pgn"), "2 games added, 0 stored already; read as windows-1251");
    assert_eq!(told("export", "out.pgn"), "Wrote 2 games to out.pgn");
    assert_eq!(told("import", "out.pgn"), "0 games added, 2 stored already");

    let dropped = remote.send(Command::OpenFile("one.pgn".into()));
    assert_eq!(dropped.notice.as_ref().unwrap().text, "read as windows-1251");
    let Screen::Board(replay) = &dropped.screen else { panic!("no board") };
    assert_eq!(replay.seats[0].name, "Петров");
}

#[test]
fn a_server_keeps_its_bot_until_another_is_named() {
    let rules = &parlor_catalog::find(CHESS).unwrap().rules;
    let game = rules.position(&Default::default()).unwrap();
    let mut server = Server::new(HostOptions::default(), 1);
    let mut served = |seed| {
        let position = game.written();
        let task = Task::Think { bot: "random".to_owned(), seed, position };
        let request = Request { game: CHESS, task, limits: Limits::default() };
        match server.serve(request, Stop::default(), &drop) {
            Answer::Thought(Ok(analysis)) => analysis.lines[0].first.clone(),
            other => panic!("{other:?}"),
        }
    };
    for seed in [1, 2, 1] {
        let mut bot = rules.player(&BotSpec::named("random"), seed, &Default::default()).unwrap();
        for _ in 0..5 {
            let own = bot.think(&*game, &Limits::default(), &mut |_| {}).unwrap();
            assert_eq!(served(seed), own.lines[0].first);
        }
    }
}

#[test]
fn a_lesson_or_an_opener_is_dropped_on_its_list_or_named_there() {
    let lesson = "title = 'Ours'\n[[step]]\nsay = 'Push.'\nsolutions = ['e4']\n";
    let opener = "name = 'Ours'\n[[build]]\npicture = 'IIII......'\n";
    let lists = [
        (Start::Learn(CHESS, Vec::new()), "from a file", lesson),
        (Start::Tetris(TetrisScreen::Drills), "an opener from a file", opener),
    ];
    for (list, row, text) in lists {
        let mut remote = Remote::start(FrontEnd::Terminal, list);
        remote.files.0.borrow_mut().extend([("ours.toml".into(), text.into())]);
        let shown = |view: &View| serde_json::to_string(view).unwrap();
        assert!(!shown(remote.view()).contains("Ours"));
        assert!(shown(remote.send(Command::OpenFile("ours.toml".into()))).contains("Ours"));
        remote.enter("back");
        remote.enter(row);
        assert!(shown(remote.enter("ours.toml")).contains("Ours"));
    }
    let mut home = Remote::start(FrontEnd::Terminal, Start::Menu);
    let refusal = home.send(Command::OpenFile("ours.toml".into())).notice.clone().unwrap();
    assert!(refusal.text.contains("list of lessons"), "{}", refusal.text);
}
