//! `parlor GAME rate`

use crate::Folder;

#[test]
fn a_better_bot_is_rated_clearly_higher() {
    let folder = Folder::new();
    let [random, textbook] = ["random", "textbook"]
        .map(|bot| folder.json(&format!("tictactoe rate {bot} --games 60 --jobs 2 --seed 1")));
    assert_eq!(random["games"], 60);
    assert!(
        random["high"].as_i64().unwrap() < textbook["low"].as_i64().unwrap(),
        "{random} {textbook}"
    );
}

#[cfg(unix)]
#[test]
fn a_bot_that_never_moves_gets_no_rating() {
    Folder::new().run("gomoku rate pipe:false").assert_ended(1, "forfeited every game");
}
