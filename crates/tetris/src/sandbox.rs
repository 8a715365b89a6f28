//! Pages to paint and play on, as in a fumen, where every change can be undone.

use std::collections::VecDeque;

use parlor_base::{InputError, Rng, message, text};

use crate::live::Turn;
use crate::notation::{Scene, fumen, is_json};
use crate::queue::bags;
use crate::{Block, Paint, Piece, Placement, Position, Queue, Rules, Streak, VISIBLE_ROWS, WIDTH};

/// The changes that can be undone.
const MOST_UNDOS: usize = 200;
const MOST_PAGES: usize = 2000;

/// One picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The stack.
    pub paint: Paint,
    /// The piece in hold.
    pub hold: Option<Piece>,
    /// The piece in hand, and those to come.
    pub pieces: Queue,
    /// What was played here.
    pub placement: Option<Placement>,
    /// Whether that locks, or is only shown on its way.
    pub(crate) locks: bool,
    /// What is said of it.
    pub comment: String,
    pub(crate) streak: Streak,
}

impl Default for Page {
    fn default() -> Self {
        Self::of(Paint::EMPTY)
    }
}

impl Page {
    /// The stack and any pieces of a position in JSON, or of a fumen's first page.
    pub fn read(written: &str) -> Result<Self, InputError> {
        let Scene { position, paint, names_piece } = Scene::parse(written, Some(Rules::Modern))?;
        let mut page = Self::of(paint);
        if names_piece {
            page.set_position(&position);
        }
        Ok(page)
    }

    pub(crate) fn of(paint: Paint) -> Self {
        let (comment, streak) = Default::default();
        Self {
            paint,
            hold: None,
            pieces: Queue::EMPTY,
            placement: None,
            locks: true,
            comment,
            streak,
        }
    }

    /// What a player sees here, if there is a piece to play.
    pub fn position(&self) -> Option<Position> {
        let (mut hold, mut pieces) = (self.hold, self.pieces);
        let piece = pieces.pop().or_else(|| hold.take())?;
        let position = Position::new(Rules::Modern, self.paint.board(), piece);
        Some(Position { hold, queue: pieces, streak: self.streak, ..position })
    }

    /// The hold and the pieces as [`Sandbox::set_pieces`] reads them: `[S]TIO`.
    pub fn pieces_text(&self) -> String {
        self.hold.map_or(String::new(), |hold| format!("[{hold}]")) + &self.pieces.to_string()
    }

    fn set_position(&mut self, position: &Position) {
        let pieces = std::iter::once(position.piece).chain(position.queue.iter().copied());
        (self.hold, self.pieces, self.streak) = (position.hold, pieces.collect(), position.streak);
    }
}

/// What an undo brings back: the pages from `first` on, and which was shown.
#[derive(Clone, Debug)]
struct Change {
    first: usize,
    /// How many pages stand in their place.
    replaced: usize,
    pages: Vec<Page>,
    shown: usize,
}

/// Some pages, of which one is shown.
#[derive(Clone, Debug)]
pub struct Sandbox {
    pages: Vec<Page>,
    shown: usize,
    undos: VecDeque<Change>,
    /// Where further bags come from, unless the pieces were chosen.
    dealer: Option<Rng>,
}

impl Sandbox {
    /// An empty board, with bags that never run out.
    pub fn new(seed: u64) -> Self {
        let mut sandbox = Self::of(vec![Page::default()]);
        sandbox.deal(seed);
        sandbox.undos.clear();
        sandbox
    }

    fn of(pages: Vec<Page>) -> Self {
        Self { pages, shown: 0, undos: VecDeque::new(), dealer: None }
    }

    /// Every page of a fumen, or a position in JSON.
    pub fn read(written: &str) -> Result<Self, InputError> {
        let first = Page::read(written)?;
        let pages =
            if is_json(written) { vec![first] } else { fumen::read_pages(written, MOST_PAGES)? };
        Ok(Self::of(pages))
    }

    /// All the pages as one fumen.
    pub fn fumen(&self) -> String {
        fumen::write_pages(&self.pages)
    }

    /// The page that is shown.
    pub fn page(&self) -> &Page {
        &self.pages[self.shown]
    }

    /// Which page is shown, from 0, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.shown, self.pages.len())
    }

    /// Shows a page, or the last.
    pub fn show(&mut self, page: usize) {
        self.shown = page.min(self.pages.len() - 1);
    }

    /// Puts the pages of `other` in the place of all these.
    pub fn replace(&mut self, other: Self) {
        self.splice(0, self.pages.len(), other.pages);
        (self.shown, self.dealer) = (0, other.dealer);
    }

    /// Fills or empties cells, each a column and a row from the floor.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = (usize, usize)>, block: Option<Block>) {
        self.edit(|page| {
            for (x, y) in cells.into_iter().filter(|&(x, y)| x < WIDTH && y < VISIBLE_ROWS) {
                page.paint.rows[y][x] = block;
                page.placement.take_if(|placed| placed.cells().contains(&(x as i8, y as i8)));
            }
        });
    }

    /// Paints the whole stack from rows of `.`, `X` and pieces' letters, the top one first.
    pub fn set_stack(&mut self, rows: &str) -> Result<(), InputError> {
        let paint = crate::training::read_picture(&rows.replace('/', " "))?;
        self.edit(|page| (page.paint, page.placement) = (paint, None));
        Ok(())
    }

    /// Reads the hold and the pieces: `TIO`, `[S]TIO`, or a quiz.
    pub fn set_pieces(&mut self, written: &str) -> Result<(), InputError> {
        let typed = text::typed(written).replace(['(', ')'], "");
        let typed = typed.trim_start_matches("#Q=");
        let (hold, pieces) =
            typed.strip_prefix('[').and_then(|it| it.split_once(']')).unwrap_or(("", typed));
        let (hold, pieces): (Queue, Queue) = (hold.parse()?, pieces.parse()?);
        if hold.len() > 1 {
            return Err(message!("sandbox-one-held").into());
        }
        self.edit(|page| (page.hold, page.pieces) = (hold.first().copied(), pieces));
        self.dealer = None;
        Ok(())
    }

    /// Gives the page random bags in place of its pieces, and more as they are used.
    pub fn deal(&mut self, seed: u64) {
        let pieces = bags(self.dealer.insert(Rng::new(seed))).take(2 * Piece::ALL.len()).collect();
        self.edit(|page| (page.hold, page.pieces) = (None, pieces));
    }

    /// Notes something on the page.
    pub fn set_comment(&mut self, comment: &str) {
        self.edit(|page| page.comment = text::printable(comment).trim().to_owned());
    }

    /// Plays a turn on the page, in place of any pages that followed it.
    pub fn play(&mut self, turn: &Turn, next: Option<&Position>) -> Result<(), InputError> {
        if self.shown + 1 >= MOST_PAGES {
            return Err(message!("sandbox-too-many-pages", most = MOST_PAGES).into());
        }
        let played =
            Page { placement: Some(turn.lock.placement), locks: true, ..self.page().clone() };
        let mut after = Page::of(played.paint);
        after.paint.place(turn.lock.placement);
        next.into_iter().for_each(|next| after.set_position(next));
        if let Some(dealer) =
            self.dealer.as_mut().filter(|_| after.pieces.len() <= Piece::ALL.len())
        {
            bags(dealer).take(Piece::ALL.len()).for_each(|piece| after.pieces.push(piece));
        }
        self.splice(self.shown, self.pages.len() - self.shown, vec![played, after]);
        self.shown += 1;
        Ok(())
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(Change { first, replaced, pages, shown }) = self.undos.pop_back() else {
            return false;
        };
        self.pages.splice(first..first + replaced, pages);
        self.shown = shown;
        true
    }

    fn edit(&mut self, change: impl FnOnce(&mut Page)) {
        let mut page = self.page().clone();
        change(&mut page);
        if page != *self.page() {
            self.splice(self.shown, 1, vec![page]);
        }
    }

    fn splice(&mut self, first: usize, count: usize, pages: Vec<Page>) {
        let replaced = pages.len();
        let pages = self.pages.splice(first..first + count, pages).collect();
        self.undos.drain(..(self.undos.len() + 1).saturating_sub(MOST_UNDOS));
        self.undos.push_back(Change { first, replaced, pages, shown: self.shown });
    }
}
