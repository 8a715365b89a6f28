//! Trying every line against a bot, on a board where there are few.

use std::collections::{HashMap, HashSet, VecDeque};

use parlor_base::Side;
use parlor_catalog::Turns;

use super::examiner::Examiner;

const MOST_CELLS: usize = 9;
/// How often every line is tried, to see whether the bot chooses by chance.
const ROUNDS: u64 = 4;

/// What came of trying every line, with the bot in either seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The shortest game that it loses.
    Beaten {
        /// The bot's side.
        side: Side,
        /// Both sides' moves.
        moves: Vec<String>,
        /// Whether it then fails to move. Such a game is given only if it loses none on the board.
        by_forfeit: bool,
    },
    /// No line beats it, and it always answers a position alike.
    Unbeatable,
    /// No line beat it, but its answers vary.
    Unbeaten,
    /// The check ended first.
    Unfinished,
}

/// The bot's move by the position's text; none where it failed.
type Answers = HashMap<String, Option<String>>;

pub fn suits(start: &dyn Turns) -> bool {
    start.is_drawish() && !start.men_move() && start.legal_moves().len() <= MOST_CELLS
}

pub fn prove(examiner: &mut Examiner, start: &dyn Turns, seed: u64) -> Proof {
    let (mut earlier, mut varies) = (None, false);
    for round in 0..ROUNDS {
        examiner.new_game(seed.wrapping_add(round));
        let mut answers = Answers::new();
        if let Some(verdict) = shortest_loss(examiner, start, &mut answers) {
            return verdict;
        }
        varies |= *earlier.get_or_insert_with(|| answers.clone()) != answers;
    }
    if varies { Proof::Unbeaten } else { Proof::Unbeatable }
}

/// Goes on past the first loss, since the other lines may show other faults.
fn shortest_loss(
    examiner: &mut Examiner,
    start: &dyn Turns,
    answers: &mut Answers,
) -> Option<Proof> {
    let mut games = VecDeque::from(Side::BOTH.map(|side| (start.boxed(), side)));
    let (mut met, mut lost, mut forfeited) = (HashSet::new(), None, None);
    while let Some((game, side)) = games.pop_front() {
        let text = game.position_text();
        if !met.insert((text.clone(), side)) {
            continue;
        }
        let beaten = |by_forfeit| Proof::Beaten { side, moves: game.written().moves, by_forfeit };
        let moves = match game.outcome() {
            Some(outcome) if outcome.winner == Some(side.other()) => {
                lost.get_or_insert_with(|| beaten(false));
                continue;
            }
            Some(_) => continue,
            None if game.side_to_move() != side => game.legal_moves(),
            None if examiner.gives_up() => return lost.or(forfeited).or(Some(Proof::Unfinished)),
            None => {
                let answer = examiner.ask(&*game);
                if answer.is_none() && !examiner.is_stopped() {
                    forfeited.get_or_insert_with(|| beaten(true));
                }
                answers.insert(text, answer.clone());
                Vec::from_iter(answer)
            }
        };
        for code in moves {
            let mut next = game.clone();
            games.extend(next.play(&code).is_ok().then_some((next, side)));
        }
    }
    lost.or(forfeited).or(examiner.is_stopped().then_some(Proof::Unfinished))
}
