//! The engine as its users hold it: its settings, and a search at the chosen strength.

use std::ops::RangeInclusive;
use std::time::Duration;

use parlor_base::{Analysis, Bot, BotError, BotSpec, Game, InputError, Limits, Rng};
use shakmaty::{Move, Position};
use web_time::Instant;

use super::levels::LEVELS;
use super::request::{Report, Request};
use super::score::MAX_PLY;
use super::tablebase::Tablebases;
use super::thinker::Thinker;
use super::tuning::Tuning;
use crate::{ChessGame, human};

/// The time for a move when a bot is given no limit.
const OWN_PACE: Duration = Duration::from_secs(1);
/// A level searches so few nodes that this holds them all.
const LEVEL_HASH: u32 = 2;
/// The weaker levels fight on, since their opponents have mates to practise.
const LOWEST_LEVEL_TO_RESIGN: u32 = 1400;

/// The chess engine, at full strength or at one of its levels.
///
/// ```
/// use parlor_base::{BotSpec, Limits};
/// use parlor_chess::ChessGame;
/// use parlor_chess::engine::{Engine, Request};
///
/// let game = ChessGame::from_fen("7k/8/6K1/8/8/8/8/R7 w - - 0 1")?;
/// let mut engine = Engine::from_spec(&BotSpec::named("best"), 0)?.unwrap();
/// let report = engine.search(&game, &Request::new(Limits::nodes(500)), &mut |_| {})?;
/// assert_eq!(report.lines[0].score.moves_to_mate(), Some(1));
/// # Ok::<(), parlor_base::InputError>(())
/// ```
pub struct Engine {
    /// Made when it is first needed, so that making an engine costs nothing.
    thinker: Option<Thinker>,
    hash: u32,
    tuning: Tuning,
    tablebases: Option<Tablebases>,
    depth: Option<u32>,
    /// The rating of the people whom it was made to play like, and one that overrides it.
    own_rating: Option<u32>,
    limited_rating: Option<u32>,
    /// `human` answers a survey with what people would play, and a level with its own choice.
    /// It also resigns at any rating.
    is_human: bool,
    rng: Rng,
}

impl Engine {
    /// The sizes of hash table that can be asked for, in megabytes.
    pub const HASH_SIZES: RangeInclusive<u32> = 1..=65_536;
    /// The size of the hash table unless another is set.
    pub const DEFAULT_HASH: u32 = 16;
    /// The ratings that [`Engine::limit_rating`] can aim at.
    pub const RATINGS: RangeInclusive<u32> = human::RATINGS;

    /// The engine at full strength. `seed` matters only once that is limited.
    pub(super) fn new(seed: u64) -> Self {
        Self {
            thinker: None,
            hash: Self::DEFAULT_HASH,
            tuning: Tuning::default(),
            tablebases: None,
            depth: None,
            own_rating: None,
            limited_rating: None,
            is_human: false,
            rng: Rng::new(seed),
        }
    }

    /// The engine that `spec` names: a level, `human`, or `best` with any of the options `hash`,
    /// `depth`, `elo`, `syzygy` and `tuning`. `None` if it names another bot.
    pub fn from_spec(spec: &BotSpec, seed: u64) -> Result<Option<Self>, InputError> {
        let mut engine = Self::new(seed);
        if let Some(level) = spec.level() {
            spec.allow_options(&[])?;
            engine.own_rating = LEVELS[usize::from(level) - 1].rating;
            engine.hash = LEVEL_HASH;
        } else if spec.name() == human::INFO.name {
            spec.allow_options(&["elo"])?;
            engine.own_rating = spec.number("elo", Self::RATINGS)?.or(Some(human::USUAL_RATING));
            engine.is_human = true;
            engine.hash = LEVEL_HASH;
        } else if spec.name() == super::BEST.name {
            spec.allow_options(&["hash", "depth", "elo", "syzygy", "tuning"])?;
            engine.hash = spec.number("hash", Self::HASH_SIZES)?.unwrap_or(engine.hash);
            engine.depth = spec.number("depth", 1..=MAX_PLY as u32 - 1)?;
            engine.own_rating = spec.number("elo", Self::RATINGS)?;
            engine.tuning = engine.tuning.with(spec.option("tuning").unwrap_or_default())?;
            engine.set_tablebases(spec.option("syzygy").unwrap_or_default())?;
        } else {
            return Ok(None);
        }
        Ok(Some(engine))
    }

    /// Makes an empty hash table of this many megabytes. If that fails, the old size stays.
    pub fn set_hash(&mut self, megabytes: u32) -> Result<(), InputError> {
        self.thinker = None;
        self.thinker = Some(Thinker::new(megabytes, self.tuning)?);
        self.hash = megabytes;
        Ok(())
    }

    /// Uses the Syzygy tables in `folders`, joined as in `PATH`, and returns the number of files.
    /// An empty text turns them off. If they cannot be read, the old ones stay.
    pub fn set_tablebases(&mut self, folders: &str) -> Result<usize, InputError> {
        let opened = (!folders.is_empty()).then(|| Tablebases::open(folders)).transpose()?;
        let (tablebases, files) = opened.unzip();
        self.tablebases = tablebases;
        Ok(files.unwrap_or(0))
    }

    /// Plays at about this rating, or with `None` as it was made to.
    pub fn limit_rating(&mut self, rating: Option<u32>) {
        self.limited_rating = rating;
    }

    /// Sets up the memory now, so that the first search does not pay for it.
    pub fn prepare(&mut self) -> Result<(), InputError> {
        if self.thinker.is_none() { self.set_hash(self.hash) } else { Ok(()) }
    }

    /// Forgets all that earlier searches have taught it.
    pub fn forget(&mut self) {
        self.thinker.iter_mut().for_each(Thinker::forget);
    }

    /// Searches the present position, also if the rules have drawn it, and at full strength shows
    /// each finished depth to `progress`. It fails only for lack of memory.
    pub fn search(
        &mut self,
        game: &ChessGame,
        request: &Request,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, InputError> {
        let started = Instant::now();
        self.prepare()?;
        let mut request = Request { only: choices(game, &request.only), ..request.clone() };
        request.limits.depth = request.limits.depth.into_iter().chain(self.depth).min();
        let rating = self.rating();
        let Some(thinker) = self.thinker.as_mut().filter(|_| !request.only.is_empty()) else {
            return Ok(Report::default());
        };
        let Some(rating) = rating else {
            return Ok(thinker.think(game, &request, self.tablebases.as_ref(), started, progress));
        };
        let search = &mut |request: &_| thinker.think(game, request, None, started, &mut |_| {});
        Ok(match self.is_human && request.limits.is_survey {
            true => human::survey(game, rating, &request, search),
            false => human::play(game, rating, &request, &mut self.rng, search),
        })
    }

    fn rating(&self) -> Option<u32> {
        self.limited_rating.or(self.own_rating)
    }
}

fn choices(game: &ChessGame, only: &[Move]) -> Vec<Move> {
    let mut moves = game.position().legal_moves().to_vec();
    if moves.iter().any(|played| only.contains(played)) {
        moves.retain(|played| only.contains(played));
    }
    moves
}

impl Bot<ChessGame> for Engine {
    fn think(
        &mut self,
        game: &ChessGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<Move>),
    ) -> Result<Analysis<Move>, BotError> {
        if game.legal_moves().is_empty() {
            return Ok(Analysis::of(Vec::new()));
        }
        let mut request = Request::new(limits.clone());
        if limits.is_unset() && self.depth.is_none() && self.rating().is_none() {
            request.limits.time = Some(OWN_PACE);
        }
        let report = self.search(game, &request, &mut |report| progress(&report.analysis()));
        let mut analysis = report.map_err(|error| BotError::new(error.to_string()))?.analysis();
        if let Some(rating) = self.rating() {
            if limits.reasons {
                human::add_chances(game, rating, &mut analysis.lines);
            }
            if let Some(choice) = analysis.lines.first_mut() {
                let may_resign = self.is_human || rating >= LOWEST_LEVEL_TO_RESIGN;
                choice.parley = human::parley(game, rating, choice.score, may_resign);
            }
        }
        Ok(analysis)
    }

    fn new_game(&mut self, seed: u64) -> Result<(), BotError> {
        self.forget();
        self.rng = Rng::new(seed);
        Ok(())
    }
}
