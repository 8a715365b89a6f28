//! What is wrong with a bot.

mod every_line;
mod examiner;
mod findings;

use std::time::Duration;

use parlor_base::{BotSpec, Limits, Rng, Side, Stop};

pub use self::every_line::Proof;
use self::examiner::Examiner;
use self::findings::Findings;
pub use self::findings::{Example, Fault};
use crate::error::MatchError;
use crate::field::Field;
use crate::plan::Entrant;
use crate::played::PlayedGame;
use crate::runner::with_pulse;
use crate::venue::Venue;

/// A weak opponent leaves chances to be taken, and a stronger one makes threats to be met.
const PARTNERS: [&str; 3] = ["random", "level1", "level3"];
/// A bot's moves in one game. Later ones would be more of the same ending.
const MOVES_A_GAME: usize = 60;
/// The moves of each bot that a report judges.
const MOVES_IN_A_REPORT: usize = 150;

/// How a bot is to be checked.
#[derive(Clone, Debug)]
pub struct Check {
    /// The bot.
    pub entrant: Entrant,
    /// How many games it plays.
    pub games: u64,
    /// It is asked nothing more after this long.
    pub allowed: Duration,
    /// A move that takes longer is slow.
    pub patience: Duration,
    /// The source of openings and of all bots' chances.
    pub seed: u64,
}

/// What a check found.
#[derive(Debug)]
pub struct Checkup {
    /// Those that forfeit games, then the others from the most costly down.
    pub faults: Vec<Fault>,
    /// How many moves it made.
    pub moves: usize,
    /// The mean time for them, once its program had started.
    pub ms_a_move: Option<f64>,
    /// Whether the check ran to its end.
    pub is_complete: bool,
    /// On a board so small that every line can be tried.
    pub proof: Option<Proof>,
}

impl Check {
    /// Plays the games, passing the number that are done to `progress`, and judges the moves.
    pub fn run(
        &self,
        field: &Field,
        venue: &Venue,
        progress: &mut dyn FnMut(u64),
    ) -> Result<Checkup, MatchError> {
        with_pulse(|| {
            let mut examiner = Examiner::new(self, field, venue)?;
            let start = field.start.as_deref().filter(|start| every_line::suits(*start));
            let proof = start.map(|start| every_line::prove(&mut examiner, start, self.seed));
            for game in 0..self.games {
                if !examiner.gives_up() {
                    self.spar(game, field, &mut examiner)?;
                    progress(game + 1);
                }
            }
            Ok(Checkup { proof, ..examiner.conclude()? })
        })
    }

    fn spar(&self, game: u64, field: &Field, examiner: &mut Examiner) -> Result<(), MatchError> {
        let (rules, mut rng) = (&field.listing.rules, Rng::stream(self.seed, game));
        let own_side = Side::BOTH[game as usize % 2];
        let mut known = PARTNERS.to_vec();
        known.retain(|&name| rules.bots().iter().any(|bot| bot.name == name));
        let name = known.into_iter().cycle().nth(game as usize / 2).unwrap_or(PARTNERS[0]);
        let mut partner =
            rules.player(&BotSpec::named(name), rng.next_u64(), &Default::default())?;
        let mut moves_left = MOVES_A_GAME;
        examiner.new_game(rng.next_u64());
        field.referee.spar(self.seed, game, &mut |side, position| {
            if side != own_side {
                return partner.answer(position, &Limits::default()).ok()?.best().cloned();
            }
            moves_left = moves_left.checked_sub(1)?;
            examiner.ask(position)
        });
        Ok(())
    }
}

/// The faults that the bot called `name` showed in the games of a match.
pub fn faults_in(games: &[&PlayedGame], name: &str, field: &Field, stop: &Stop) -> Vec<Fault> {
    let mut findings = Findings::default();
    for game in games {
        let Some(own_side) = game.side_of(name) else { continue };
        let forfeit = game.forfeits.iter().find(|forfeit| forfeit.side == own_side);
        if forfeit.is_none() && findings.judged() >= MOVES_IN_A_REPORT {
            continue;
        }
        field.referee.retrace(game, &mut |step| match (step.played, forfeit) {
            // Under swap2 the bot that failed may have been laying the other side's stone.
            (None, Some(forfeit)) => findings.note_failure(step.position, forfeit),
            _ if step.side != own_side || step.is_dealt => {}
            (Some(code), _) if findings.judged() < MOVES_IN_A_REPORT => {
                findings.note_move(step.position, code)
            }
            _ => {}
        });
    }
    findings.faults(field.listing, stop)
}

#[cfg(test)]
mod tests {
    use parlor_base::{Participant, Record};
    use parlor_catalog::{GOMOKU, StartOptions};
    use parlor_protocol::host::BotFailure;

    use super::*;
    use crate::field::Terms;
    use crate::played::Forfeit;

    #[test]
    fn a_forfeit_over_the_other_sides_stone_is_among_the_faults() {
        let start = StartOptions { opening: Some("swap2"), ..StartOptions::default() };
        let terms = Terms { start, ..Terms::default() };
        let field = Field::new(parlor_catalog::find(GOMOKU).unwrap(), &terms).unwrap();
        let players = ["A", "B"].map(|name| Participant::Bot(name.to_owned()));
        let mut record = Record::new(GOMOKU, field.start.as_ref().unwrap().setup(), players.into());
        record.tree.push("h8");
        let game = PlayedGame {
            number: 1,
            record,
            second_moves: Vec::new(),
            changed_sides: false,
            forfeits: vec![Forfeit::of(Side::First, BotFailure::no_legal_move())],
            thinking: [None; 2],
        };
        let faults = |name: &str| faults_in(&[&game], name, &field, &Stop::default());
        assert_eq!(faults("A")[0].kind, "illegalMove");
        assert!(faults("B").is_empty());
    }
}
