use egui_kittest::kittest::NodeT;
use parlor_catalog::{CHESS, GOMOKU, TETRIS, TIC_TAC_TOE};
use parlor_play::view::*;
use parlor_play::{Command, Desktop, Interruption, Key, Look};
use parlor_words::{Language, english_in};

use super::*;
use crate::scene::Scene;

pub(crate) fn showing(screen: Screen) -> View {
    View {
        title: String::new(),
        screen,
        sidebar: Sidebar::default(),
        buttons: Vec::new(),
        notice: None,
        warning: None,
        entry: None,
        dialog: None,
        busy: false,
        look: Look::default(),
    }
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    let mut desk = Desk::game(two_players(CHESS, None));
    desk.enter("e4");
    desk.harness.run();
    assert!(!desk.harness.ctx.has_requested_repaint(), "{:?}", desk.harness.ctx.repaint_causes());
    let viewport = &desk.harness.output().viewport_output[&egui::ViewportId::ROOT];
    assert_eq!(viewport.repaint_delay, Duration::MAX);
}

#[test]
fn settings_are_changed_with_the_pointer() {
    let mut desk = Desk::open(Start::Menu);
    desk.press(&[egui::Key::End]);
    desk.click("Settings");
    desk.click("Previous value of Theme");
    desk.click("Colour-blind palette: Off");
    assert_eq!(
        (desk.harness.ctx.theme(), desk.view().look.colour_blind),
        (egui::Theme::Light, true)
    );
}

#[test]
fn buttons_that_do_not_fit_are_under_more() {
    let mut desk = Desk::game(two_players(CHESS, None));
    desk.enter("e4");
    desk.harness.set_size(vec2(400.0, 400.0)).step();
    assert!(desk.harness.query_by_label("Flip").is_none());
    desk.click("More");
    desk.click("Flip");
    assert!(desk.board().board.flipped);
    assert!(desk.harness.query_by_label("Flip").is_none());
}

#[test]
fn a_stored_game_is_opened_from_the_history() {
    let mut desk = Desk::game(two_players(TIC_TAC_TOE, None));
    desk.enter("a1 b1 a2 b2 a3");
    let launch = Launch { start: Start::History, ..Launch::default() };
    let app = App::new(launch, Desktop::at(desk.home.path()), Instant::now()).unwrap();
    desk.harness.state_mut().host = Local::new(app, &desk.harness.ctx.clone());
    desk.frame([]);
    let row = desk.focus();
    desk.click(&row);
    assert_eq!(desk.moves(), "a1 b1 a2 b2 a3");
}

/// Every kind of screen, with every part that can come with it, and with far too many words.
fn crowded_views() -> Vec<View> {
    let words = "Far too many words. ".repeat(12);
    let item = MenuItem {
        label: words.clone(),
        value: Some(words.clone()),
        adjustable: true,
        ..MenuItem::default()
    };
    let chart = Chart { title: words.clone(), values: vec![3.0, 3.0] };
    let table = TableView {
        columns: vec!["A".into(), "B".into()],
        rows: vec![vec![words.clone(); 2]; 500],
        charts: vec![chart],
        ..TableView::default()
    };
    let field = FieldView {
        rows: vec![[Some(Block::T); 10]; 4],
        garbage: Some(u32::MAX),
        figures: vec![("Score".into(), "1,000,000,000".to_owned()); 8],
        cleared: Some(Cleared { rows: vec![3], age: Duration::from_millis(50) }),
        ..FieldView::default()
    };
    let banner = Some(Banner { heading: words.clone(), lines: vec![words.clone()] });
    let screens = [
        Desk::open(Start::Menu).view().screen,
        Desk::game(two_players(TIC_TAC_TOE, Some("X../.O./..."))).view().screen,
        Screen::Menu(MenuView { items: vec![item; 20], ..MenuView::default() }),
        Screen::Table(table),
        Screen::Tetris(Box::new(TetrisView {
            fields: vec![field; 2],
            banner,
            timeline: Some((0, 0)),
            ..TetrisView::default()
        })),
    ];
    let notes = Notes { text: vec![words.clone()], progress: Some((0, 0)), ..Notes::default() };
    let crowded = |screen| View {
        sidebar: Sidebar {
            notes: Some(notes.clone()),
            graph: vec![50.0, 0.0, 100.0],
            ..Sidebar::default()
        },
        notice: Some(Notice { text: words.clone(), is_error: true }),
        entry: Some(TypedLine { prompt: "Name".to_owned(), text: words.clone(), is_move: false }),
        ..showing(screen)
    };
    screens.map(crowded).to_vec()
}

/// A game in which every square, seat and listed move has all that it can have.
fn adorned(game: GameName) -> View {
    use parlor_base::{Judgement, Side};
    let mut view = Desk::game(two_players(game, None)).view();
    let Screen::Board(screen) = &mut view.screen else { unreachable!() };
    let values = [CellValue::Win(2), CellValue::Draw, CellValue::Loss(1)];
    let men = Side::BOTH.map(|side| Man { side, role: Role::Mark });
    let empty = screen.board.squares.iter_mut().filter(|square| square.man.is_none());
    for (square, value) in empty.zip(values) {
        (square.selected, square.target, square.check) = (true, true, true);
        (square.premove, square.last_move, square.winning) = (true, true, true);
        square.value = Some(value);
    }
    let queen = Man { side: Side::First, role: Role::Queen };
    if screen.board.style == BoardStyle::Chess {
        screen.board.promotion =
            Some(Promotion { cell: Cell::default(), choices: vec![queen], selected: 0 });
    } else {
        screen.board.squares[7..].iter_mut().zip(men).for_each(|(at, man)| at.man = Some(man));
    }
    let seat = &mut screen.seats[0];
    (seat.clock, seat.captured, seat.lead) = (Some(Duration::from_secs(9)), vec![queen], 9);
    screen.evaluation = Some(Evaluation { standing: 50.0, text: "0".into() });
    let judgements =
        [Judgement::Best, Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];
    let listed = |(judgement, number)| ListedMove {
        number,
        side: Side::First,
        name: "a1".into(),
        judgement: Some(judgement),
    };
    view.sidebar.moves = judgements.into_iter().zip(1..).map(listed).collect();
    view
}

#[test]
fn no_screen_has_english_of_its_own() {
    let _pseudo = Language::Pseudo.on_this_thread();
    let mut views = crowded_views();
    views.extend([CHESS, TIC_TAC_TOE, GOMOKU].map(adorned));
    let mut tetris = Desk::game(GameRequest::new(TETRIS)).view();
    let Screen::Tetris(game) = &mut tetris.screen else { unreachable!() };
    game.fields[0].hold = game.fields[0].queue.first().copied();
    game.controls = vec![(vec![Key::Shift, Key::Enter], "1".into())];
    let dialog = Dialog { table: vec![("1".into(), "2".into())], ..Dialog::default() };
    views.extend([View { dialog: Some(dialog), ..tetris.clone() }, tetris]);
    for size in [vec2(100.0, 100.0), vec2(420.0, 420.0), vec2(1080.0, 740.0)] {
        let draw = |ui: &mut egui::Ui, (scene, shown): &mut (Scene, usize)| {
            scene.show(ui, &views[*shown]);
        };
        // The pseudo-language has letters that no real one needs.
        let builder = Harness::builder().with_size(size).allow_missing_glyphs();
        let mut harness = builder.build_ui_state(draw, Default::default());
        for (shown, view) in views.iter().enumerate() {
            harness.state_mut().1 = shown;
            harness.run_steps(2);
            let drawn = harness.output().shapes.iter().filter_map(|drawn| match &drawn.shape {
                egui::Shape::Text(text) => Some(text.galley.text().to_owned()),
                _ => None,
            });
            let nodes = harness.query_all_by(|_| true).map(|node| node.accesskit_node());
            let spoken = nodes.flat_map(|node| [node.label(), node.value()]).flatten();
            let all = drawn.chain(spoken).collect::<Vec<_>>().join("\n");
            let described = format!("{view:?}").to_lowercase();
            let given: Vec<_> =
                described.split('"').skip(1).step_by(2).flat_map(english_in).collect();
            let mut own = english_in(&all);
            // A narrow field scrolls, and shows only the end of a word.
            own.retain(|word| !given.iter().any(|whole| whole.ends_with(&word.to_lowercase())));
            assert!(!all.is_empty());
            assert_eq!(own, [""; 0], "screen {shown} at {size}");
        }
    }
}

#[test]
fn every_screen_is_drawn_and_labelled_at_any_size_and_density() {
    let views = crowded_views();
    for (size, density) in [
        (vec2(300.0, 260.0), 1.25),
        (vec2(310.0, 900.0), 1.0),
        (vec2(1600.0, 270.0), 1.0),
        (vec2(1.0, 1.0), 2.0),
    ] {
        let draw = |ui: &mut egui::Ui, (scene, shown, sent): &mut (Scene, usize, Vec<Command>)| {
            sent.extend(scene.show(ui, &views[*shown]))
        };
        let mut harness = Harness::builder()
            .with_size(size + vec2(16.0, 16.0))
            .with_pixels_per_point(density)
            .build_ui_state(draw, Default::default());
        for shown in 0..views.len() {
            harness.state_mut().1 = shown;
            harness.step();
            harness.check_accessibility();
            for drawn in harness.ctx.tessellate(harness.output().shapes.clone(), density) {
                let egui::epaint::Primitive::Mesh(mesh) = drawn.primitive else { continue };
                assert!(
                    mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()),
                    "screen {shown} at {size}"
                );
            }
        }
        let pause = (size.x < 300.0).then_some(Command::Interrupt(Interruption::TooSmall));
        assert_eq!(harness.state().2, pause.as_slice());
    }
}
