//! Mines puzzles from games between the middle levels, which miss and allow wins as people do.

use parlor_base::{BotSpec, Limits, Rng, Roster, Theme, TurnGame};
use parlor_mnk::training::{Puzzle, random_opening};
use parlor_mnk::{Cell, MnkGame, Rules};
use parlor_train::Progress;

const PLAYERS: [&str; 3] = ["level5", "level6", "level7"];
/// A board with more stones than this is tiring to read.
const MOST_STONES: usize = 60;
/// The share of the puzzles, in percent, that are wins in 2, 3, 4, 5 and more.
const SHARES: [usize; 5] = [12, 26, 26, 18, 18];

/// So many puzzles as CSV, the easiest first. No two are from one game.
pub fn mine(count: usize, seed: u64) -> anyhow::Result<String> {
    let mut wanted = SHARES.map(|share| (count * share).div_ceil(100));
    let (progress, mut rows) = (Progress::new(0, wanted.iter().sum::<usize>() as u64), Vec::new());
    for index in 0.. {
        if wanted == [0; SHARES.len()] {
            break;
        }
        let mut rng = Rng::stream(seed, index);
        let mut game = play(if index % 2 == 0 { Rules::GOMOKU } else { Rules::RENJU }, &mut rng)?;
        let class = |puzzle: &Puzzle| usize::from(puzzle.moves - 2).min(SHARES.len() - 1);
        let mut found = Vec::new();
        while game.undo().is_some() {
            found.extend(Puzzle::of(&game).map(|puzzle| (puzzle, game.clone())));
        }
        found.retain(|(puzzle, _)| wanted[class(puzzle)] > 0);
        if let Some((puzzle, game)) = found.iter().max_by_key(|(puzzle, _)| class(puzzle)) {
            wanted[class(puzzle)] -= 1;
            rows.push((grade(puzzle), row(game, puzzle)));
            progress.reach(rows.len() as u64);
        }
    }
    rows.sort();
    Ok(rows.into_iter().fold("Position,Moves,Rating,Themes\n".to_owned(), |all, row| all + &row.1))
}

fn play(rules: Rules, rng: &mut Rng) -> anyhow::Result<MnkGame> {
    let mut game = random_opening(rules, rng);
    let mut bot =
        || MnkGame::bot(&BotSpec::named(PLAYERS[rng.below(PLAYERS.len())]), rng.next_u64());
    let mut bots = [bot()?, bot()?];
    while game.outcome().is_none() && game.moves().len() < MOST_STONES {
        let analysis = bots[game.side_to_move().index()].analyze(&game, &Limits::nodes(1_000))?;
        game.play(analysis.lines[0].first);
    }
    Ok(game)
}

/// An order of difficulty on the scale of ratings. It is a guess, as no people have solved them.
fn grade(puzzle: &Puzzle) -> usize {
    200 + 200 * usize::from(puzzle.moves) + 100 * puzzle.threes + 15 * puzzle.decoys
}

fn row(game: &MnkGame, puzzle: &Puzzle) -> String {
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string));
    let (rules, moves) = (game.rules().name(), names(game.moves()).concat());
    let themes = Vec::from_iter(puzzle.themes.iter().map(Theme::key)).join(" ");
    format!("{rules} {moves},{},{},{themes}\n", names(&puzzle.line).join(" "), grade(puzzle))
}
