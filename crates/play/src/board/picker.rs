//! Making a move by pointing: with the mouse, or with the cursor keys and Enter.

use std::cmp::Reverse;

use parlor_base::{InputError, Side, message};
use parlor_catalog::{LegalMove, Turns};
use parlor_words::{say, tr};

use super::Shown;
use crate::view::{BoardView, Cell, Man, Promotion};
use crate::{Command, FrontEnd, Key};

/// A move in the making.
#[derive(Default)]
pub(crate) struct Picker {
    cursor: Option<Cell>,
    picked_up: Option<Cell>,
    promoting: Option<Promoting>,
}

struct Promoting {
    gesture: (Cell, Cell),
    selected: usize,
}

type Picked = Result<Option<String>, InputError>;

impl Picker {
    /// How moves are made.
    pub fn help(game: &dyn Turns, front_end: FrontEnd) -> Vec<(String, String)> {
        let mut rows = vec![(say(&game.move_examples()), tr!("board-help-typing"))];
        if front_end != FrontEnd::Plain {
            rows.push((tr!("board-help-cursor-keys"), tr!("board-help-cursor")));
            rows.push((tr!("board-help-mouse"), tr!("board-help-pointing")));
        }
        rows
    }

    /// Takes a command on the player's turn, and gives the move if that completes one.
    pub fn pick(&mut self, game: &dyn Turns, command: &Command, flipped: bool) -> Picked {
        if let Command::Line(line) = command {
            self.put_down();
            return game.parse_move(line).map(Some).inspect_err(|_| {
                // A pawn's move that lacks only its piece also brings up the choice.
                let queening = game.choice(&format!("{line}q")).ok();
                self.promoting = queening
                    .filter(|played| played.promotion.is_some())
                    .map(|played| Promoting { gesture: played.gestures[0], selected: 0 });
            });
        }
        if let Some(promoting) = self.promoting.take() {
            return Ok(self.promote(game, promoting, command));
        }
        let Some(gesture) = self.gesture(game, game.side_to_move(), command, flipped) else {
            return Ok(None);
        };
        match &Self::moves(game, gesture)[..] {
            [] if game.men_move() => Err(Self::refusal(game, gesture)),
            [] => game.parse_move(&gesture.1.name()).map(Some),
            [only] => Ok(Some(only.code.clone())),
            _ => {
                self.promoting = Some(Promoting { gesture, selected: 0 });
                Ok(None)
            }
        }
    }

    /// Follows the pointing of the player of `side`, and gives the two cells once both are known.
    pub fn gesture(
        &mut self,
        game: &dyn Turns,
        side: Side,
        command: &Command,
        flipped: bool,
    ) -> Option<(Cell, Cell)> {
        let board = BoardView { flipped, ..game.board() };
        let is_own = |cell: Cell| board.square(cell).man.is_some_and(|man| man.side == side);
        let is_opposing = |cell: Cell| board.square(cell).man.is_some() && !is_own(cell);
        let touched = match *command {
            Command::Touch(cell) if board.holds(cell) => {
                self.cursor = None;
                cell
            }
            Command::Drag(from, to)
                if board.holds(from) && board.holds(to) && (is_own(from) || !game.men_move()) =>
            {
                (self.cursor, self.picked_up) = (None, Some(from));
                to
            }
            Command::Key(Key::Enter | Key::Char(' '), _) if self.cursor.is_some() => self.cursor?,
            Command::Key(key, _) => {
                self.steer(&board, key);
                return None;
            }
            _ => return None,
        };
        if !game.men_move() {
            self.picked_up = None;
            return Some((touched, touched));
        }
        // A click on another of one's own men takes him up instead; a drop on him is a move.
        let changes_man = is_own(touched) && !matches!(command, Command::Drag(..));
        match self.picked_up.take() {
            Some(from) if from == touched => None,
            Some(from) if !changes_man || !Self::moves(game, (from, touched)).is_empty() => {
                Some((from, touched))
            }
            None if side == game.side_to_move() && is_opposing(touched) => Some((touched, touched)),
            _ => {
                self.picked_up = is_own(touched).then_some(touched);
                None
            }
        }
    }

    /// Why a gesture is no move, in the words that typing it would get.
    pub fn refusal(game: &dyn Turns, (from, to): (Cell, Cell)) -> InputError {
        let written = if from == to { from.name() } else { from.name() + &to.name() };
        match game.parse_move(&written) {
            Err(why) if from != to => why,
            _ if from == to => message!(
                "board-not-your-piece",
                square = written,
                side = game.side_name(game.side_to_move())
            )
            .into(),
            _ => message!("board-not-legal", written).into(),
        }
    }

    /// The legal moves that a gesture may mean: several for a promotion, the queen first.
    pub fn moves(game: &dyn Turns, gesture: (Cell, Cell)) -> Vec<LegalMove> {
        let mut moves = game.choices();
        moves.retain(|played| played.gestures.contains(&gesture));
        moves.sort_by_key(|played| Reverse(played.promotion.map(|role| role as u8)));
        moves
    }

    /// Forgets a half-made move, and says whether there was one.
    pub fn put_down(&mut self) -> bool {
        self.picked_up.take().is_some() | self.promoting.take().is_some()
    }

    /// Marks on `board` what the player of `side` has picked up and can do.
    pub fn mark(&self, game: &dyn Turns, side: Side, board: &mut BoardView) {
        board.cursor = self.cursor;
        for square in &mut board.squares {
            square.playable = game.men_move() && square.man.is_some_and(|man| man.side == side);
        }
        let picked_up = self.picked_up.filter(|&cell| board.square(cell).playable);
        if let Some(cell) = picked_up {
            board.square_mut(cell).selected = true;
        }
        if side != game.side_to_move() {
            return;
        }
        for (from, to) in game.choices().into_iter().flat_map(|played| played.gestures) {
            board.square_mut(from).playable = true;
            board.square_mut(to).target |= picked_up == Some(from);
        }
        board.promotion = self.promoting.as_ref().map(|&Promoting { gesture, selected }| {
            let roles =
                Self::moves(game, gesture).into_iter().filter_map(|played| played.promotion);
            Promotion {
                cell: gesture.1,
                choices: roles.map(|role| Man { side, role }).collect(),
                selected,
            }
        });
    }

    pub fn is_promoting(&self) -> bool {
        self.promoting.is_some()
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn steer(&mut self, board: &BoardView, key: Key) {
        let (right, down) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            Key::Enter | Key::Char(' ') => (0, 0),
            _ => return,
        };
        let (x, y) = match self.cursor.map(|cell| board.place_of(cell)) {
            Some((x, y)) => (x.saturating_add_signed(right), y.saturating_add_signed(down)),
            None => (board.width / 2, board.height / 2),
        };
        self.cursor = Some(board.cell_at(x.min(board.width - 1), y.min(board.height - 1)));
    }

    /// Anything but a choice or a cursor key calls the promotion off.
    fn promote(
        &mut self,
        game: &dyn Turns,
        promoting: Promoting,
        command: &Command,
    ) -> Option<String> {
        let moves = Self::moves(game, promoting.gesture);
        let step = match command {
            Command::Choose(choice) => return moves.get(*choice).map(|played| played.code.clone()),
            Command::Key(Key::Enter | Key::Char(' '), _) => {
                return moves.get(promoting.selected).map(|played| played.code.clone());
            }
            Command::Key(Key::Right | Key::Down | Key::Tab, _) => 1,
            Command::Key(Key::Left | Key::Up, _) => moves.len().checked_sub(1)?,
            _ => return None,
        };
        self.promoting = Some(Promoting {
            selected: (promoting.selected + step).checked_rem(moves.len())?,
            ..promoting
        });
        None
    }
}
