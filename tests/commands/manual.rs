//! The guides' `console` blocks show what the commands really print. `TRYCMD=overwrite` renews them.

use std::path::Path;

use crate::{PARLOR, User};

fn holds(guide: &str) {
    let user = User::new();
    trycmd::TestCases::new()
        .register_bin("parlor", Path::new(PARLOR))
        .env("PARLOR_HOME", user.0.path().to_str().unwrap())
        .case(guide)
        .run();
}

#[test]
fn the_guides_for_players_hold() {
    holds("docs/for-players.md");
    holds("docs/tetris-training.md");
}

#[test]
#[ignore = "needs Python"]
fn the_guide_for_bot_writers_holds() {
    holds("docs/writing-a-bot.md");
}
