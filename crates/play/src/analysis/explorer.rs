//! The moves that stored games played from the position on the board.

use parlor_base::{GameName, Side, text};
use parlor_catalog::Turns;
use parlor_store::{Field, Filter, PositionKey};
use parlor_words::tr;

use crate::context::Context;
use crate::history::Indexing;
use crate::library;
use crate::view::{ExploredMove, ExplorerPanel};

pub(super) struct Explorer {
    game: GameName,
    /// Part of a name; with none, the player's own games or everyone's.
    name: Option<String>,
    /// The side that they had; with none, either, and without a name all games.
    side: Option<Side>,
    owner: String,
    indexing: Indexing,
    /// What `panel` is about.
    position: Option<PositionKey>,
    panel: ExplorerPanel,
}

impl Explorer {
    /// The player's own games as `side`, or all.
    pub fn new(game: GameName, side: Option<Side>, cx: &mut Context) -> Self {
        Self {
            game,
            name: None,
            side,
            owner: library::owner(&cx.store, &cx.player).unwrap_or_default(),
            indexing: Indexing::begin(cx),
            position: None,
            panel: ExplorerPanel::default(),
        }
    }

    /// Steps through the first side, the second, and no side in particular.
    pub fn next_side(&mut self) {
        self.side = match self.side {
            None => Some(Side::First),
            Some(Side::First) => Some(Side::Second),
            Some(Side::Second) => None,
        };
        self.position = None;
    }

    /// Shows the games of whoever has `name` in theirs; without one, everyone's.
    pub fn choose_player(&mut self, name: &str) {
        (self.name, self.side) = (Some(name.to_owned()).filter(|name| !name.is_empty()), None);
        self.position = None;
    }

    /// The games that it counts, from any position.
    pub fn filter(&self) -> Filter {
        let all = Filter { game: Some(self.game), ..Filter::default() };
        match (self.name.clone(), self.side) {
            (Some(name), side) => {
                Filter { texts: vec![(side.map_or(Field::Player, Field::PlayerOf), name)], ..all }
            }
            (None, Some(side)) => {
                Filter { person: Some(self.owner.clone()), side: Some(side), ..all }
            }
            (None, None) => all,
        }
    }

    /// The history may have changed.
    pub fn refresh(&mut self, cx: &mut Context) {
        (self.indexing, self.position) = (Indexing::begin(cx), None);
    }

    pub fn tick(&mut self, position: &dyn Turns, cx: &mut Context) {
        let key = position.position_key();
        if !self.indexing.has_just_ended(cx) && self.position == Some(key) {
            return;
        }
        self.position = Some(key);
        let moves = cx.store.explore(key, &self.filter()).inspect_err(|error| cx.complain(error));
        let explored = |(code, tally): (String, parlor_store::Tally)| ExploredMove {
            name: text::excerpt(&position.move_name(&code)),
            results: [tally.wins[0], tally.draws, tally.wins[1]],
        };
        let moves: Vec<_> = moves.unwrap_or_default().into_iter().map(explored).collect();
        let count: usize = moves.iter().map(ExploredMove::games).sum();
        let name = self.name.as_deref().map(text::excerpt);
        let heading = match (name, self.side.map(|side| position.side_name(side))) {
            (None, None) => tr!("explorer-all", count),
            (None, Some(side)) => tr!("explorer-own-as", side, count),
            (Some(name), None) => tr!("explorer-named", name, count),
            (Some(name), Some(side)) => tr!("explorer-named-as", name, side, count),
        };
        self.panel = ExplorerPanel { heading, moves };
    }

    pub fn is_busy(&self) -> bool {
        self.indexing.status().is_some()
    }

    pub fn panel(&self) -> ExplorerPanel {
        let waiting = |heading| ExplorerPanel { heading, moves: Vec::new() };
        self.indexing.status().map_or_else(|| self.panel.clone(), waiting)
    }
}
