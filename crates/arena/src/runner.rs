//! Playing a match's games side by side.

use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use parlor_base::Stop;
use parlor_protocol::host::HostOptions;

use crate::{Archive, Field, MatchError, Plan, PlayedGame, Shard, Standings};

/// How a match is run. None of it changes the games that limits on nodes give.
#[derive(Clone, Debug)]
pub struct Venue {
    /// How many games are played at once.
    pub jobs: usize,
    /// The time-out and log of outside bots. Each [`Entrant`](crate::Entrant) has its own options.
    pub host: HostOptions,
    /// Abandons the games in progress. The match raises it too, when it ends early.
    pub stop: Stop,
}

/// A match that is ready to be played, or to be carried on.
pub struct Match<'a> {
    field: &'a Field,
    standings: Standings,
    archive: Option<Archive>,
}

impl<'a> Match<'a> {
    /// Checks the plan and its bots, and counts the games that `archive` already holds.
    pub fn new(
        field: &'a Field,
        plan: Plan,
        shard: Shard,
        mut archive: Option<Archive>,
    ) -> Result<Self, MatchError> {
        plan.check()?;
        field.referee.check_bots(&plan)?;
        let mut standings = Standings::new(plan, shard);
        if let Some(archive) = &mut archive {
            archive.resume(&mut standings)?;
        }
        Ok(Self { field, standings, archive })
    }

    /// The results so far.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// Plays until the match is complete or stopped, passing each game to `report` as it ends.
    pub fn play(
        mut self,
        venue: &Venue,
        report: &mut dyn FnMut(&PlayedGame, &Standings),
    ) -> Result<Standings, MatchError> {
        if self.standings.is_complete() {
            return Ok(self.standings);
        }
        let (plan, referee) = (self.standings.plan().clone(), &self.field.referee);
        let unplayed = Mutex::new(self.standings.unplayed());
        let next = || unplayed.lock().unwrap_or_else(PoisonError::into_inner).next();
        let played = thread::scope(|scope| {
            let (finished, games) = mpsc::sync_channel(venue.jobs);
            for _ in 0..venue.jobs.max(1) {
                let (plan, next, finished) = (&plan, &next, finished.clone());
                scope.spawn(move || referee.serve(plan, venue, next, &finished));
            }
            drop(finished);
            let played = self.collect(games, report);
            if played.is_err() || self.standings.verdict().is_some() {
                venue.stop.request();
            }
            played
        });
        let sorted = self.archive.as_mut().map_or(Ok(()), Archive::sort);
        played.and(sorted).map(|()| self.standings)
    }

    fn collect(
        &mut self,
        games: mpsc::Receiver<Result<PlayedGame, MatchError>>,
        report: &mut dyn FnMut(&PlayedGame, &Standings),
    ) -> Result<(), MatchError> {
        for game in games {
            let game = game?;
            if let Some(archive) = &mut self.archive {
                archive.add(self.standings.plan(), &game)?;
            }
            self.standings.add(&game);
            report(&game, &self.standings);
            if self.standings.is_complete() {
                break;
            }
        }
        Ok(())
    }
}
