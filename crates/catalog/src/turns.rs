//! A game of turns, whichever it is.

use parlor_base::{Ending, InputError, Message, Outcome, Rng, Setup, Side};

use crate::arrangement::{Arrangement, Right};
use crate::bargain::{Bargain, Bid};
use crate::board_game::{self, BoardGame};
use crate::diagram::{Cell, Diagram, Man, Role};
use crate::position::{Position, Typed};

/// A legal move, and how to point at it.
pub struct LegalMove {
    /// Its code.
    pub code: String,
    /// See [`BoardGame::gestures`].
    pub gestures: Vec<(Cell, Cell)>,
    /// What it promotes to.
    pub promotion: Option<Role>,
}

/// A move as a list of moves has it.
pub struct NumberedMove {
    /// The number of its row.
    pub number: usize,
    /// Whose it was.
    pub side: Side,
    /// As a person would write it.
    pub name: String,
}

impl NumberedMove {
    /// Its number as it is written before it: `12.`, or for the second side `12...`.
    pub fn dotted(number: usize, side: Side) -> String {
        format!("{number}{}", if side == Side::First { "." } else { "..." })
    }
}

/// A [`BoardGame`] whose type does not show. What is not described here is described there.
#[expect(missing_docs, reason = "each is the game's own method of the same name")]
pub trait Turns: Position {
    /// Plays a move, given its code or whatever else a person might mean by it.
    fn play(&mut self, text: &str) -> Result<(), InputError>;
    /// Takes back the last move, if there is one, and gives its code.
    fn undo(&mut self) -> Option<String>;
    /// How many moves have been played since the setup.
    fn plies(&self) -> usize;
    /// The game after its first `plies` moves.
    fn rewound(&self, plies: usize) -> Box<dyn Turns>;
    /// The moves played.
    fn numbered_moves(&self) -> Vec<NumberedMove>;
    /// The moves that can be played.
    fn choices(&self) -> Vec<LegalMove>;
    /// The move that `text` means.
    fn choice(&self, text: &str) -> Result<LegalMove, InputError>;

    fn setup(&self) -> Setup;
    fn side_to_move(&self) -> Side;
    fn side_name(&self, side: Side) -> Message;
    fn outcome(&self) -> Option<Outcome>;
    fn claimable_draw(&self) -> Option<Ending>;
    fn can_win(&self, side: Side) -> bool;

    fn diagram(&self) -> Diagram;
    fn men_move(&self) -> bool;
    fn copied_position(&self) -> String;
    fn move_examples(&self) -> Message;
    fn rules_in_words(&self) -> Option<Message>;
    fn spoken(&self, code: &str) -> Message;
    fn move_number(&self) -> usize;
    fn material(&self, side: Side) -> (Vec<Man>, u32);
    fn evaluation_text(&self, score: f64) -> Message;

    fn link(&self) -> Option<String>;
    fn position_key(&self) -> u64;
    fn passed(&self) -> Result<Box<dyn Turns>, InputError>;
    fn roles(&self) -> &'static [Role];
    fn rights(&self, arrangement: &Arrangement) -> Vec<Right>;
    fn held_rights(&self) -> Vec<Cell>;
    fn arranged(&self, arrangement: &Arrangement) -> Result<Box<dyn Turns>, InputError>;

    fn bargain(&self) -> Option<Bargain>;
    fn bid_at(&self, score: Option<f64>) -> Option<Bid>;
    fn bid(&mut self, bid: Bid) -> Result<bool, InputError>;
    fn fixed_plies(&self) -> usize;

    /// Whose player is to act: the side to move, unless the sides are still being bargained for.
    fn side_to_act(&self) -> Side {
        self.bargain().map_or(self.side_to_move(), |bargain| bargain.by)
    }

    fn match_terms(&self) -> String;
    fn is_drawish(&self) -> bool;
    fn varied(&self, rng: Rng) -> Box<dyn Turns>;
    fn balanced(&self, rng: Rng) -> Box<dyn Turns>;
    fn moves_on_line(&self, line: &str) -> Result<Vec<String>, InputError>;
    fn with_position(&self, text: &str) -> Result<Box<dyn Turns>, InputError>;
    fn score_comment(&self, score: f64) -> String;
}

impl dyn Turns {
    /// A copy to play on.
    pub fn boxed(&self) -> Box<Self> {
        self.rewound(self.plies())
    }
}

impl Clone for Box<dyn Turns> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

pub(crate) fn erased(game: impl BoardGame) -> Box<dyn Turns> {
    Box::new(Typed(game))
}

fn legal_move<G: BoardGame>(game: &G, played: G::Move) -> LegalMove {
    let (code, gestures) = (game.move_code(played), game.gestures(played));
    LegalMove { code, gestures, promotion: G::promotion(played) }
}

impl<G: BoardGame> Turns for Typed<G> {
    fn play(&mut self, text: &str) -> Result<(), InputError> {
        self.0.parse_move(text).map(|played| self.0.play(played))
    }

    fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|played| self.0.move_code(played))
    }

    fn plies(&self) -> usize {
        self.0.moves().len()
    }

    fn rewound(&self, plies: usize) -> Box<dyn Turns> {
        erased(board_game::rewound(&self.0, plies))
    }

    fn numbered_moves(&self) -> Vec<NumberedMove> {
        board_game::each_move(&self.0, |before, played| NumberedMove {
            number: before.move_number(),
            side: before.side_to_move(),
            name: before.move_name(played),
        })
    }

    fn choices(&self) -> Vec<LegalMove> {
        self.0.legal_moves().into_iter().map(|played| legal_move(&self.0, played)).collect()
    }

    fn choice(&self, text: &str) -> Result<LegalMove, InputError> {
        self.0.parse_move(text).map(|played| legal_move(&self.0, played))
    }

    fn setup(&self) -> Setup {
        self.0.setup()
    }

    fn side_to_move(&self) -> Side {
        self.0.side_to_move()
    }

    fn side_name(&self, side: Side) -> Message {
        G::side_name(side)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn claimable_draw(&self) -> Option<Ending> {
        self.0.claimable_draw()
    }

    fn can_win(&self, side: Side) -> bool {
        self.0.can_win(side)
    }

    fn diagram(&self) -> Diagram {
        self.0.diagram()
    }

    fn men_move(&self) -> bool {
        G::MEN_MOVE
    }

    fn copied_position(&self) -> String {
        self.0.copied_position()
    }

    fn move_examples(&self) -> Message {
        self.0.move_examples()
    }

    fn rules_in_words(&self) -> Option<Message> {
        self.0.rules_in_words()
    }

    fn spoken(&self, code: &str) -> Message {
        self.0.parse_move(code).map_or_else(|_| code.into(), |played| self.0.spoken(played))
    }

    fn move_number(&self) -> usize {
        self.0.move_number()
    }

    fn material(&self, side: Side) -> (Vec<Man>, u32) {
        self.0.material(side)
    }

    fn evaluation_text(&self, score: f64) -> Message {
        self.0.evaluation_text(score)
    }

    fn link(&self) -> Option<String> {
        self.0.link()
    }

    fn position_key(&self) -> u64 {
        self.0.position_key()
    }

    fn passed(&self) -> Result<Box<dyn Turns>, InputError> {
        self.0.passed().map(erased)
    }

    fn roles(&self) -> &'static [Role] {
        G::ROLES
    }

    fn rights(&self, arrangement: &Arrangement) -> Vec<Right> {
        self.0.rights(arrangement)
    }

    fn held_rights(&self) -> Vec<Cell> {
        self.0.held_rights()
    }

    fn arranged(&self, arrangement: &Arrangement) -> Result<Box<dyn Turns>, InputError> {
        self.0.arranged(arrangement).map(erased)
    }

    fn bargain(&self) -> Option<Bargain> {
        self.0.bargain()
    }

    fn bid_at(&self, score: Option<f64>) -> Option<Bid> {
        self.0.bid_at(score)
    }

    fn bid(&mut self, bid: Bid) -> Result<bool, InputError> {
        self.0.bid(bid)
    }

    fn fixed_plies(&self) -> usize {
        self.0.fixed_plies()
    }

    fn match_terms(&self) -> String {
        self.0.match_terms()
    }

    fn is_drawish(&self) -> bool {
        self.0.is_drawish()
    }

    fn varied(&self, rng: Rng) -> Box<dyn Turns> {
        erased(self.0.varied(rng))
    }

    fn balanced(&self, rng: Rng) -> Box<dyn Turns> {
        erased(self.0.balanced(rng))
    }

    fn moves_on_line(&self, line: &str) -> Result<Vec<String>, InputError> {
        self.0.moves_on_line(line)
    }

    fn with_position(&self, text: &str) -> Result<Box<dyn Turns>, InputError> {
        self.0.with_position(text).map(erased)
    }

    fn score_comment(&self, score: f64) -> String {
        G::score_comment(score)
    }
}
