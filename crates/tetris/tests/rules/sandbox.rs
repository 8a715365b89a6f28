use parlor_tetris::live::{Handling, Input, Key, Pad};
use parlor_tetris::sandbox::{Page, Sandbox};
use parlor_tetris::{Block, Piece};

fn play(sandbox: &mut Sandbox, keys: &[Key]) {
    for turn in keys.split_inclusive(|&key| key == Key::HardDrop) {
        let page = sandbox.page();
        let mut pad = Pad::new(&page.position().unwrap(), &page.paint, Handling::USUAL);
        let turn = turn.iter().find_map(|&key| pad.input(Input::Tap(key))).unwrap();
        sandbox.play(&turn, pad.position().as_ref()).unwrap();
    }
}

fn pages(mut sandbox: Sandbox) -> Vec<Page> {
    let page = |number| {
        sandbox.show(number);
        sandbox.page().clone()
    };
    let mut all: Vec<_> = (0..100).map(page).collect();
    all.truncate(sandbox.place().1);
    all
}

#[test]
fn every_page_survives_a_fumen() {
    let mut sandbox = Sandbox::new(1);
    sandbox.set_stack("XXX....XXX/SS........").unwrap();
    sandbox.set_pieces("[I]TOL").unwrap();
    sandbox.set_comment("開幕; 100% 🎉");
    play(&mut sandbox, &[Key::Hold, Key::LeftWall, Key::HardDrop]);
    sandbox.paint([(9, 5)], Some(Block::Piece(Piece::Z)));
    play(&mut sandbox, &[Key::HardDrop; 3]);
    assert_eq!((sandbox.place(), sandbox.page().position()), ((4, 5), None));
    assert_eq!(pages(Sandbox::read(&sandbox.fumen()).unwrap()), pages(sandbox));
}

#[test]
fn a_fumen_without_a_quiz_is_given_back_as_it_came() {
    for fumen in ["v115@9gF8DeF8DeF8DeF8NeAgH", "v115@vhBVQJTJB"] {
        assert_eq!(Sandbox::read(fumen).unwrap().fumen(), fumen);
    }
}

#[test]
fn a_note_that_begins_like_a_quiz_survives_a_fumen() {
    let mut sandbox = Sandbox::read("v115@9gF8DeF8DeF8DeF8NeAgH").unwrap();
    sandbox.set_comment("#Q=what");
    assert_eq!(pages(Sandbox::read(&sandbox.fumen()).unwrap()), pages(sandbox));
}

#[test]
fn any_change_can_be_undone() {
    let mut sandbox = Sandbox::new(1);
    let mut states = vec![sandbox.fumen()];
    let changes: [fn(&mut Sandbox); 5] = [
        |it| play(it, &[Key::HardDrop]),
        |it| it.paint([(0, 0)], Some(Block::Garbage)),
        |it| it.set_pieces("SZ").unwrap(),
        |it| {
            it.show(0);
            play(it, &[Key::Left, Key::HardDrop]);
        },
        |it| it.replace(Sandbox::new(2)),
    ];
    for change in changes {
        change(&mut sandbox);
        states.push(sandbox.fumen());
    }
    while states.pop() == Some(sandbox.fumen()) && sandbox.undo() {}
    assert!(states.is_empty());
}

#[test]
fn dealt_pieces_never_run_out_and_bad_ones_change_nothing() {
    let mut sandbox = Sandbox::new(1);
    for _ in 0..40 {
        play(&mut sandbox, &[Key::HardDrop]);
        sandbox.set_stack("").unwrap();
        assert!(sandbox.page().pieces.len() > 5);
    }
    let before = sandbox.fumen();
    assert!(sandbox.set_pieces("[SZ]T").is_err() && sandbox.set_pieces("TX").is_err());
    assert!(sandbox.set_stack("XX").is_err());
    assert_eq!(sandbox.fumen(), before);
}
