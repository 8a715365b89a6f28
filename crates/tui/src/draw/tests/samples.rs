//! One view of each kind, made by hand so that a snapshot changes only when the drawing does.

use std::time::Duration;

use parlor_base::{GameResult, Judgement, Side};
use parlor_play::view::*;
use parlor_play::{Action, Key, Look};

pub fn all() -> Vec<(&'static str, View)> {
    let stones = ["...................."; 9].join("/");
    let gomoku = format!("{stones}/........XO........../.........X........../{stones}");
    vec![
        ("menu", menu()),
        ("chess", chess()),
        ("review", review()),
        ("tictactoe", board(BoardStyle::Marks, "X../.O./...")),
        ("gomoku", board(BoardStyle::Stones, &gomoku)),
        ("tetris", tetris(1)),
        ("versus", tetris(2)),
        ("history", history()),
        ("dialog", dialog()),
    ]
}

fn view(title: &str, screen: Screen) -> View {
    View {
        title: title.into(),
        screen,
        sidebar: Sidebar::default(),
        buttons: vec![
            Button { action: Action::Undo, label: "Undo".into(), key: Key::Ctrl('u') },
            Button { action: Action::Help, label: "Help".into(), key: Key::Char('?') },
            Button { action: Action::Back, label: "Back".into(), key: Key::Escape },
        ],
        notice: None,
        warning: None,
        entry: None,
        dialog: None,
        busy: false,
        look: Look::default(),
    }
}

fn menu() -> View {
    let item = |label: &str, value: Option<&str>| MenuItem {
        label: label.into(),
        value: value.map(Into::into),
        adjustable: value.is_some(),
        starts_group: value.is_some(),
        detail: "Who you play against".into(),
        ..MenuItem::default()
    };
    let items = vec![item("Chess", None), item("Tetris", None), item("Opponent", Some("level3"))];
    view(
        "Parlor",
        Screen::Menu(MenuView { is_home: true, items, selected: 2, ..MenuView::default() }),
    )
}

fn man(letter: char) -> Option<Man> {
    use Role::{Bishop, King, Knight, Mark, Pawn, Queen, Rook};
    let roles = [Pawn, Knight, Bishop, Rook, Queen, King, Mark];
    let mut men = Side::BOTH.into_iter().flat_map(|side| roles.map(|role| Man { side, role }));
    men.find(|man| man.letter() == letter)
}

fn board(style: BoardStyle, position: &str) -> View {
    let letters = position.rsplit('/').flat_map(str::chars);
    let squares: Vec<_> =
        letters.map(|letter| Square { man: man(letter), ..Square::default() }).collect();
    let height = position.split('/').count();
    let board = BoardView {
        style,
        width: squares.len() / height,
        height,
        squares,
        flipped: false,
        numbered: height == 3,
        to_move: Side::First,
        cursor: Some(Cell { column: 2, row: 0 }),
        slides: Vec::new(),
        arrows: Vec::new(),
        promotion: None,
    };
    let seat = |name: &str, side_name: &str, to_move| Seat {
        name: name.into(),
        side_name: side_name.into(),
        to_move,
        ..Seat::default()
    };
    let screen = BoardScreen {
        opening: String::new(),
        panel: Default::default(),
        board,
        seats: [seat("Zoë", "White", true), seat("level3", "Black", false)],
        status: "Your move".into(),
        narration: String::new(),
        rules: String::new(),
        result: GameResult::Unfinished,
        evaluation: None,
    };
    let entry = Some(TypedLine { prompt: "Your move".into(), text: "N".into(), is_move: true });
    View { entry, ..view("A game", Screen::Board(Box::new(screen))) }
}

pub fn chess() -> View {
    let position = "rnb.kbnr/ppp.pppp/......../...q..../......../......../PPPP.PPP/RNBQKBNR";
    let mut view = board(BoardStyle::Chess, position);
    let Screen::Board(screen) = &mut view.screen else { unreachable!() };
    let squares = &mut screen.board.squares;
    (squares[1].selected, squares[16].target, squares[18].target) = (true, true, true);
    (squares[35].last_move, squares[59].last_move) = (true, true);
    for (seat, taken) in screen.seats.iter_mut().zip(['p', 'P']) {
        (seat.clock, seat.captured) = (Some(Duration::from_secs(299)), Vec::from_iter(man(taken)));
    }
    screen.evaluation = Some(Evaluation { standing: 60.0, text: "+0.70".into() });
    let listed = |(name, ply): (&str, usize)| ListedMove {
        number: ply / 2 + 1,
        side: Side::BOTH[ply % 2],
        name: name.into(),
        judgement: None,
    };
    view.sidebar.moves = ["e4", "d5", "exd5", "Qxd5"].into_iter().zip(0..).map(listed).collect();
    view.sidebar.shown = 4;
    view
}

fn review() -> View {
    let mut view = chess();
    let Screen::Board(screen) = &mut view.screen else { unreachable!() };
    let [from, to] = [7, 5].map(|row| Cell { column: 6 - (7 - row) / 2, row });
    screen.board.arrows.push(Arrow { from, to, meaning: ArrowMeaning::Best });
    screen.board.flipped = true;
    view.sidebar.moves[3].judgement = Some(Judgement::Inaccuracy);
    view.sidebar.graph = vec![50.0, 52.0, 58.0, 30.0, 90.0];
    let line = "d4 Nxd5 c4 Nb6 Nf3 g6 Nc3 Bg7".into();
    view.sidebar.notes = Some(Notes {
        names_best: false,
        heading: "Qxd5 is an inaccuracy".into(),
        judgement: Some(Judgement::Inaccuracy),
        text: vec!["The queen comes out early and can be chased.".into()],
        candidates: vec![Candidate {
            name: "Nf6".into(),
            score: "-0.50".into(),
            line,
            why: "develops".into(),
        }],
        progress: Some((3, 4)),
        provisional: false,
    });
    view
}

pub fn tetris(fields: usize) -> View {
    let piece = |x: i8, y: i8| Shape {
        block: Block::T,
        cells: [(x + 1, y), (x, y + 1), (x + 1, y + 1), (x + 2, y + 1)],
    };
    let mut rows = vec![[None; 10]; 20];
    rows[19][1..].fill(Some(Block::Garbage));
    let field = FieldView {
        name: "dt20".into(),
        rows,
        falling: Some(piece(3, -1)),
        ghost: Some(piece(3, 17)),
        has_hold: true,
        hold: Some(piece(0, 0)),
        queue: vec![piece(0, 0); 5],
        garbage: Some(3).filter(|_| fields > 1),
        figures: vec![("Score".into(), "1,200".into()), ("Lines".into(), "4".into())],
        announcement: vec!["T-spin double".into()],
        ..FieldView::default()
    };
    let tetris = TetrisView {
        pad: Vec::new(),
        fields: vec![field; fields],
        banner: (fields > 1)
            .then(|| Banner { heading: "Paused".into(), lines: vec!["Press P".into()] }),
        status: "Clear 40 lines".into(),
        controls: vec![
            (vec![Key::Left, Key::Right], "move".into()),
            (vec![Key::Char(' ')], "drop".into()),
        ],
        keys: vec![Key::Char(','), Key::Char('z'), Key::Char('>'), Key::Char('ö')],
        timeline: None,
        running: true,
    };
    view("Tetris", Screen::Tetris(Box::new(tetris)))
}

fn history() -> View {
    let row =
        |id: usize| vec![id.to_string(), "Chess".into(), "Zoë against level3".into(), "1-0".into()];
    let table = TableView {
        caption: "30 games".into(),
        columns: ["Id", "Game", "Players", "Result"].map(String::from).into(),
        rows: (1..=30).rev().map(row).collect(),
        selected: 20,
        charts: vec![Chart {
            title: "Rating 1010".into(),
            values: vec![800.0, 900.0, 860.0, 1010.0],
        }],
    };
    view("History", Screen::Table(table))
}

fn dialog() -> View {
    let dialog = Dialog {
        title: "Resign?".into(),
        table: vec![("Enter".into(), "Answer".into())],
        choices: vec!["Yes".into(), "No".into()],
        selected: 1,
    };
    let notice = Some(Notice { text: "no knight can go to e5".into(), is_error: true });
    View {
        dialog: Some(dialog),
        notice,
        warning: Some("Games are not being saved".into()),
        ..chess()
    }
}
