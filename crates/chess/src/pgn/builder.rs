//! Plays a game's moves and variations into a tree, in one alphabet.

use parlor_base::{InputError, Message, Node, Notes, Remark, Tree, TurnGame, message, text};
use shakmaty::{Chess, Move, Position};

use super::letters::Alphabet;
use super::lexer::{Placed, Token, Written};
use super::movetext::{Movetext, depths};
use super::{MAX_PLIES, MAX_WARNINGS, comments, marks, remark};
use crate::arranging::after_pass;
use crate::game::{after, move_number};
use crate::{ChessGame, typed};

pub struct Played {
    pub tree: Tree,
    /// At the end of the main line.
    pub game: ChessGame,
    pub warnings: Vec<Remark>,
    /// How many tokens could be kept only as comments.
    pub unplayed: usize,
}

impl Played {
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }
}

/// A reading in one alphabet, or the token that it reached and the fault there.
pub type Attempt = Result<Played, (usize, Remark)>;

/// A node with its position, and the place of the step before it.
struct Step {
    node: Node,
    position: Chess,
    before: usize,
}

/// A line that is being read.
#[derive(Default)]
struct Line {
    /// The place of the step that it has come to.
    tip: usize,
    has_moved: bool,
    /// The place of the move that it is an alternative to.
    rival: usize,
    /// What came before a variation's first move.
    waiting: Option<Box<Notes>>,
}

pub struct Builder<'a> {
    movetext: Movetext<'a>,
    alphabet: Alphabet,
    played: Played,
    steps: Vec<Step>,
    line: Line,
    /// The lines that are taken up again when this one closes.
    outer: Vec<Line>,
    /// The main line has had a null move, after which it is analysis.
    has_passed: bool,
    /// How far the last move number was from the board's; a set position often has its own count.
    numbering: Option<i64>,
}

impl<'a> Builder<'a> {
    pub fn new(movetext: Movetext<'a>, alphabet: Alphabet, start: &ChessGame) -> Self {
        let (tree, game) = (Tree::default(), start.clone());
        Self {
            movetext,
            alphabet,
            played: Played { tree, game, warnings: Vec::new(), unplayed: 0 },
            steps: vec![Step { node: Tree::ROOT, position: start.position().clone(), before: 0 }],
            line: Line::default(),
            outer: Vec::new(),
            has_passed: false,
            numbering: None,
        }
    }

    pub fn run(mut self) -> Attempt {
        let mut index = 0;
        while let Some(next) = self.movetext.tokens.get(index) {
            if let Some(end) = self.movetext.end_of_figures(index) {
                self.add_comment(self.movetext.between(index + 1, end));
                index = end + 1;
                continue;
            }
            self.check_number(index);
            index = match self.accept(next) {
                Ok(()) => index + 1,
                Err(fault) => self.set_aside(index, fault).map_err(|fault| (index, fault))?,
            };
            if self.played.tree.plies() > MAX_PLIES {
                let fault = message!("pgn-too-many-moves", limit = MAX_PLIES);
                return Err((index, remark(next.line, fault)));
            }
        }
        Ok(self.played)
    }

    /// Moves that are missing or doubled may leave the rest legal, and then only numbers show it.
    fn check_number(&mut self, index: usize) {
        if let [Placed { token: Token::Number(written), line, .. }, next, ..] =
            &self.movetext.tokens[index..]
            && matches!(next.token, Token::Move(_))
            && self.is_in_the_game()
        {
            let lead = i64::from(*written) - i64::from(self.position().fullmoves().get());
            if let Some(earlier) = self.numbering.replace(lead).filter(|&earlier| earlier != lead) {
                let expected = i64::from(*written) - lead + earlier;
                let (written, expected) = (written.to_string(), expected.to_string());
                self.warn(*line, message!("pgn-number-skips", written, expected));
            }
        }
    }

    fn warn(&mut self, line: u64, doubt: Message) {
        if self.played.warnings.len() <= MAX_WARNINGS {
            self.played.warnings.push(remark(line, doubt));
        }
    }

    fn accept(&mut self, next: &Placed) -> Result<(), InputError> {
        match &next.token {
            Token::Move(written) => self.add_move(written)?,
            Token::Pass => {
                let position = after_pass(self.position())?;
                self.add_step(Tree::PASS, position);
                if self.outer.is_empty() && !std::mem::replace(&mut self.has_passed, true) {
                    self.warn(next.line, message!("pgn-pass"));
                }
            }
            Token::Signs(signs) => self.add_signs(signs),
            Token::Comment(comment) => self.add_comment(comment),
            Token::Result(result) if !self.outer.is_empty() && result != "*" => {
                self.add_comment(result)
            }
            Token::OpenVariation => {
                let Line { tip, has_moved, rival, .. } = self.line;
                let (tip, rival) =
                    if has_moved { (self.steps[tip].before, tip) } else { (tip, rival) };
                self.outer.push(std::mem::replace(
                    &mut self.line,
                    Line { tip, rival, ..Line::default() },
                ));
            }
            Token::CloseVariation => {
                if let Some(waiting) = self.line.waiting.take() {
                    let rival = self.steps[self.line.rival].node;
                    let notes = self.played.tree.notes_mut(rival);
                    waiting
                        .preambles
                        .iter()
                        .for_each(|said| comments::add(notes, said, rival != Tree::ROOT));
                    add_marks(notes, waiting.marks);
                }
                self.line = self.outer.pop().unwrap_or_default();
            }
            _ => {}
        }
        Ok(())
    }

    fn position(&self) -> &Chess {
        &self.steps[self.line.tip].position
    }

    fn is_in_the_game(&self) -> bool {
        self.outer.is_empty() && !self.has_passed
    }

    /// The notes that a comment or a mark now belongs to.
    fn notes(&mut self) -> &mut Notes {
        match self.line.has_moved || self.outer.is_empty() {
            true => self.played.tree.notes_mut(self.steps[self.line.tip].node),
            false => self.line.waiting.get_or_insert_default(),
        }
    }

    fn add_move(&mut self, written: &Written) -> Result<(), InputError> {
        let legal = self.read_move(written).map_err(|fault| {
            message!("pgn-at-move", number = move_number(self.position()), fault)
        })?;
        if self.is_in_the_game() {
            self.played.game.play(legal);
        }
        let code = legal.to_uci(self.position().castles().mode()).to_string();
        self.add_step(&code, after(self.position(), legal));
        // After a check, the first sign of `+=` is the check's.
        let unchecked = written.signs.strip_prefix('+').filter(|_| self.position().is_check());
        self.add_signs(
            unchecked.filter(|rest| marks::read(rest).is_some()).unwrap_or(&written.signs),
        );
        Ok(())
    }

    fn read_move(&self, written: &Written) -> Result<Move, InputError> {
        if self.line.rival == 0 && !self.outer.is_empty() {
            return Err(message!("pgn-variation-first").into());
        }
        let quoted = || text::excerpt(&written.name);
        // The odd spellings that a person may type are taken only as English.
        let english = match written.looks_right || typed::names_only_files(&written.name) {
            true => self.alphabet.respell(&written.name),
            false => {
                Some(written.name.as_str().into()).filter(|_| self.alphabet == Alphabet::ENGLISH)
            }
        };
        let english = english.ok_or_else(|| {
            message!("pgn-no-such-letter", written = quoted(), language = self.alphabet.name())
        })?;
        typed::read_move(self.position(), &english).map_err(|fault| match english == written.name {
            true => fault,
            false => {
                message!("pgn-respelt", written = quoted(), language = self.alphabet.name(), fault)
                    .into()
            }
        })
    }

    fn add_step(&mut self, code: &str, position: Chess) {
        let before = self.line.tip;
        let node = self.played.tree.add(self.steps[before].node, code);
        if let Some(waiting) = self.line.waiting.take() {
            *self.played.tree.notes_mut(node) = *waiting;
        }
        (self.line.tip, self.line.has_moved) = (self.steps.len(), true);
        self.steps.push(Step { node, position, before });
    }

    fn add_signs(&mut self, signs: &str) {
        match marks::read(signs) {
            Some(marks) if marks.is_empty() => {}
            Some(marks) => add_marks(self.notes(), marks),
            None => self.add_comment(signs),
        }
    }

    fn add_comment(&mut self, comment: &str) {
        let has_moved = self.line.has_moved;
        if has_moved || self.outer.is_empty() {
            comments::add(self.notes(), comment, has_moved);
        } else {
            let preamble = comments::inert(comment);
            self.notes().preambles.extend((!preamble.is_empty()).then_some(preamble));
        }
    }

    /// Keeps the rest of a line that cannot be played as a comment, and says where to go on.
    /// In the game itself that is a fault, unless it is how an electronic board or a book ends one.
    fn set_aside(&mut self, index: usize, fault: InputError) -> Result<usize, Remark> {
        let tokens = self.movetext.tokens;
        let (line, end) =
            (tokens[index].line, self.movetext.end_of_line(index, self.outer.is_empty()));
        if self.is_in_the_game() && !self.is_slip_at_the_end(&tokens[index..end]) {
            return Err(remark(line, fault));
        }
        let is_numbered = index > 0 && matches!(tokens[index - 1].token, Token::Number(_));
        // Its commands are about moves that were not played.
        let rest =
            self.movetext.between(index - usize::from(is_numbered), end).replace("[%", "[ %");
        self.add_comment(&rest);
        self.played.unplayed += end - index;
        self.warn(line, message!("pgn-set-aside", fault));
        Ok(end)
    }

    /// A board records the kings being set in its centre to show the result; it claims no mate.
    /// A book ends with words such as `Black resigns`.
    fn is_slip_at_the_end(&self, rest: &[Placed]) -> bool {
        let moves = depths(rest).filter_map(|(depth, next)| match &next.token {
            Token::Move(written) if depth == 0 => Some(written),
            _ => None,
        });
        let is_of_a_king = |written: &Written| {
            self.alphabet
                .respell(&written.name)
                .is_some_and(|name| name.starts_with(['K', '♔', '♚']))
        };
        let is_prose =
            moves.clone().all(|word| !word.looks_right && !word.name.contains(char::is_numeric));
        let is_slip = match moves.take(3).collect::<Vec<_>>()[..] {
            [last] => last.looks_right && !last.signs.contains('#'),
            [one, other] => is_of_a_king(one) && is_of_a_king(other),
            _ => false,
        };
        matches!(rest[0].token, Token::Pass)
            || (is_slip || is_prose) && self.movetext.is_decided && self.line.has_moved
    }
}

fn add_marks(notes: &mut Notes, marks: Vec<u8>) {
    for mark in marks {
        if !notes.marks.contains(&mark) {
            notes.marks.push(mark);
        }
    }
}
