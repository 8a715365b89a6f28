//! `review FILE --bot NAME`: one bot's part in a match.

use std::collections::BTreeSet;
use std::path::Path;

use parlor_base::{InputError, Judgement, Record, Side};
use parlor_catalog::dealt_plies;
use parlor_play::library::{Clues, Found, Games};

use super::{Reviewer, other_game};
use crate::commands::matches::short_name;
use crate::output::{say_json, usage};
use crate::{report, stream};

/// The bot that is looked for, and all that were met.
struct Search {
    /// As it was typed, and as a match would shorten that.
    names: Vec<String>,
    met: BTreeSet<String>,
}

impl Search {
    fn side_in(&mut self, record: &Record) -> Option<Side> {
        let names = record.players.iter().map(|player| player.name().to_owned());
        self.met.extend(names.clone());
        names.zip(Side::BOTH).find(|(name, _)| self.names.contains(name)).map(|(_, side)| side)
    }
}

impl Reviewer<'_> {
    pub(super) fn review_bot(&mut self, path: &Path, name: &str) -> anyhow::Result<()> {
        let names = [name.to_owned()].into_iter().chain(name.parse().ok().as_ref().map(short_name));
        let mut search = Search { names: names.collect(), met: BTreeSet::new() };
        if parlor_catalog::find(self.game)?.is_in_turns() {
            let mut source = stream::open(path, "the match", self.common)?;
            for found in Games::new(&mut source, Clues { path: Some(path), game: Some(self.game) })?
            {
                match found? {
                    Found::Game(game, _) => {
                        search
                            .side_in(&game.record)
                            .map(|side| self.review_side(&game.record, side))
                            .transpose()?;
                    }
                    Found::Bad(fault, _) => self.refuse(fault.to_string())?,
                    Found::Header(_) | Found::Rating(_) => {}
                }
            }
            stream::tell_how_read(path, &source);
        } else {
            // Such a game's review is of its first side, and only a journal has the other's moves.
            for game in parlor_arena::read_games(path)? {
                let game = game?;
                if let Some(side) = search.side_in(&game.record) {
                    self.review_side(&game.seen_from(side), Side::First)?;
                }
            }
        }
        if search.names.iter().any(|name| search.met.contains(name)) {
            return Ok(());
        }
        Err(usage(InputError::unknown(
            "bot",
            name,
            &Vec::from_iter(search.met.iter().map(String::as_str)),
        )))
    }

    fn review_side(&mut self, record: &Record, side: Side) -> anyhow::Result<()> {
        if !self.is_for(record.game) {
            return Err(other_game(record.game));
        }
        let Some(mut review) = self.judge(record, &report::title(None, record))? else {
            return Ok(());
        };
        review.accuracy[side.other().index()] = None;
        let dealt = dealt_plies(record);
        let is_own = Vec::from_iter(
            review.moves.iter().map(|judged| judged.side == side && judged.ply > dealt),
        );
        if self.common.json {
            let (mut whole, mut is_own) =
                (report::json(None, record, &review)?, is_own.into_iter());
            if let Some(moves) = whole["moves"].as_array_mut() {
                moves.retain(|_| is_own.next() == Some(true));
            }
            return say_json(&whole);
        }
        // The others stay in the list, for the swing of the game and the numbers of the moves.
        let others = review.moves.iter_mut().zip(is_own).filter(|(_, is_own)| !is_own);
        others.for_each(|(judged, _)| judged.judgement = Judgement::Good);
        self.print(None, record, &review)
    }
}
