//! An app with its own folder and a clock that moves only when told.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use parlor_base::{GameName, Record, Side};
use parlor_play::view::{BoardScreen, Cell, MenuView, Screen, View};
use parlor_play::{
    App, Command, Desktop, FrontEnd, GameRequest, Key, Launch, Seating, Start, Stroke,
};
use parlor_store::{Filter, Home, Store};
use tempfile::TempDir;

pub struct Bench {
    pub app: App,
    pub now: Instant,
    wakes: Receiver<()>,
    pub home: std::sync::Arc<TempDir>,
}

pub fn against(game: GameName, bot: &str, side: Side) -> GameRequest {
    GameRequest {
        seating: Seating::Player(Some(side)),
        bots: vec![bot.parse().unwrap()],
        ..GameRequest::new(game)
    }
}

pub fn two_players(game: GameName, from: Option<&str>) -> GameRequest {
    GameRequest {
        seating: Seating::TwoPlayers,
        from: from.map(str::to_owned),
        ..GameRequest::new(game)
    }
}

pub fn cell(name: &str) -> Cell {
    Cell {
        column: usize::from(name.as_bytes()[0] - b'a'),
        row: name[1..].parse::<usize>().unwrap() - 1,
    }
}

impl Bench {
    pub fn game(request: GameRequest) -> Self {
        Self::start(Start::Game(Box::new(request)))
    }

    pub fn start(start: Start) -> Self {
        Self::at(
            TempDir::new().unwrap().into(),
            Launch { start, front_end: FrontEnd::Terminal, ..Launch::default() },
        )
    }

    pub fn plain(start: Start) -> Self {
        let launch = Launch { start, front_end: FrontEnd::Plain, ..Launch::default() };
        Self::at(TempDir::new().unwrap().into(), launch)
    }

    pub fn at(home: std::sync::Arc<TempDir>, launch: Launch) -> Self {
        let now = Instant::now();
        let app =
            App::new(Launch { seed: Some(1), ..launch }, Desktop::at(home.path()), now).unwrap();
        let (waker, wakes) = mpsc::channel();
        app.set_waker(move || _ = waker.send(()));
        let mut bench = Self { app, now, wakes, home };
        bench.settle();
        bench
    }

    /// Another copy of the program on the same folder.
    pub fn beside(&self, start: Start) -> Self {
        Self::at(
            self.home.clone(),
            Launch { start, front_end: FrontEnd::Terminal, ..Launch::default() },
        )
    }

    /// Waits for the bots and the coach. Time passes only at a board, where a reply is held back.
    pub fn settle(&mut self) {
        self.app.tick(self.now);
        while self.view().busy {
            let is_quiet = self.wakes.recv_timeout(Duration::from_millis(2)).is_err();
            if is_quiet && matches!(self.view().screen, Screen::Board(_)) {
                self.now = self.app.next_deadline().unwrap_or(self.now);
            }
            self.app.tick(self.now);
        }
    }

    /// Lets time pass, ticking whenever the app asks to be.
    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.now = self.app.next_deadline().map_or(end, |due| due.min(end));
            self.app.tick(self.now);
        }
    }

    /// A command, without waiting for what it sets going.
    pub fn post(&mut self, command: Command) {
        self.app.handle(command, self.now);
    }

    pub fn send(&mut self, command: Command) {
        self.post(command);
        self.settle();
    }

    /// Enters each of the comma-separated lines, none of which may be refused.
    pub fn enter(&mut self, lines: &str) {
        for line in lines.split(", ") {
            self.send(Command::Line(line.to_owned()));
            assert_eq!(self.view().notice.filter(|notice| notice.is_error), None, "after {line:?}");
        }
    }

    pub fn refusal_of(&mut self, line: &str) -> String {
        self.send(Command::Line(line.to_owned()));
        self.view().notice.filter(|notice| notice.is_error).expect("a refusal").text
    }

    pub fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.send(Command::Key(key, Stroke::Press)));
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn board(&self) -> BoardScreen {
        let Screen::Board(screen) = self.view().screen else {
            panic!("no board in {:?}", self.view())
        };
        *screen
    }

    pub fn menu(&self) -> MenuView {
        let Screen::Menu(menu) = self.view().screen else { panic!("no menu in {:?}", self.view()) };
        menu
    }

    pub fn heading(&self) -> String {
        self.view().sidebar.notes.unwrap().heading
    }

    pub fn moves(&self) -> String {
        self.view()
            .sidebar
            .moves
            .iter()
            .map(|listed| listed.name.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn store(&self) -> Store {
        Store::open(&Home::at(self.home.path())).unwrap()
    }

    /// Every stored game, oldest first.
    pub fn records(&self) -> Vec<Record> {
        self.store().records(&Filter::default()).unwrap().map(|stored| stored.unwrap().1).collect()
    }
}
